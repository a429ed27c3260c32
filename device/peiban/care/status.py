"""Whether the device is well and when she last spoke, from what the service has stored."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from datetime import datetime, timedelta

from peiban.care import schedule
from peiban.care.contacts import told_of
from peiban.care.family import Wording, one_line
from peiban.care.report.prose import GRAVE, alert_title
from peiban.settings import Settings
from peiban.store import alerts, reminders, state
from peiban.store.alerts import Alert
from peiban.store.database import DAMAGE, Database
from peiban.types import AlertKind

_SERVICE_GONE = timedelta(minutes=3)
_SLOW_TO_SEND = timedelta(minutes=2)
_RECENT = timedelta(days=7)
_LONGEST_RETRY = timedelta(days=45)


@dataclass(frozen=True)
class Problem:
    kind: str
    text: str
    """With the remedy."""


@dataclass(frozen=True)
class Status:
    running: bool | None = None
    """None when the database cannot be read."""
    service_seen: datetime | None = None
    microphone: bool | None = None
    speaker: bool | None = None
    last_heard: datetime | None = None
    next_reminder: tuple[datetime, str] | None = None
    problems: list[Problem] = field(default_factory=list)


def ago(say: Wording, moment: datetime, now: datetime) -> str:
    minutes = int((now.timestamp() - moment.timestamp()) / 60)
    if minutes < 0:
        return say.time(moment)
    unit, count = "now" if minutes < 1 else "minutes", minutes
    if minutes >= 120:
        unit, count = ("hours", minutes // 60) if minutes < 2880 else ("days", minutes // 1440)
    return say("common.aside", text=say(f"ago.{unit}", count=count), aside=say.time(moment))


def read(settings: Settings, database: Database, now: datetime, say: Wording) -> Status:
    def moment(seconds: float | None) -> datetime | None:
        return None if seconds is None else datetime.fromtimestamp(seconds, now.tzinfo)

    def problem(kind: str, **values: object) -> Problem:
        return Problem(kind, say(f"problems.{kind}", **values))

    service = state.get(database, "service") or {}
    seen, heard = moment(service.get("at")), moment(state.get(database, "last_heard"))
    running = abs(now.timestamp() - service.get("at", 0)) <= _SERVICE_GONE.total_seconds()
    health = service if running else {}
    found = alerts.listed(database, now - _LONGEST_RETRY)
    problems = [
        problem("unseen", alert=alert_title(say, it), time=say.time(it.at), number=it.number)
        for it in found
        if it.kind in GRAVE and now - it.at < _RECENT and _is_unanswered(it)
    ]
    if not running:
        problems.append(problem("stopped" if seen else "never_started"))
    problems += [problem(it) for it in ("microphone", "speaker") if health.get(it) is False]
    problems += [Problem("fault", one_line(each)) for each in health.get("faults", ())]
    if schedule.is_held(database):
        problems.append(problem("clock"))
    damage = state.get(database, DAMAGE)
    is_recent = damage and now.timestamp() - damage["at"] < _RECENT.total_seconds()
    if is_recent and not damage.get("restored"):
        problems.append(problem("damaged", file=damage["file"]))
    limit = settings.watching.silence_hours
    since = heard.timestamp() if heard else (state.get(database, "silence") or {}).get("since")
    if limit and since and now.timestamp() - since > limit * 3600:
        problems.append(problem("silence", hours=f"{limit:g}"))
    if count := len(list(_undelivered(found, now))):
        problems.append(problem("undelivered", count=count))
    if not told_of(settings, AlertKind.EMERGENCY):
        problems.append(problem("no_contacts"))
    coming = [(it.due(now.tzinfo), it.text) for it in reminders.active(database)]
    return Status(
        running,
        seen,
        health.get("microphone"),
        health.get("speaker"),
        heard,
        min((it for it in coming if it[0] >= now), default=None),
        problems,
    )


def _is_unanswered(alert: Alert) -> bool:
    return not (alert.calls_off or alert.called_off_at or alert.acknowledged_at)


def _undelivered(found: list[Alert], now: datetime) -> Iterator[Alert]:
    for alert in found:
        failing = any(each.problem and not each.delivered_at for each in alert.deliveries)
        if alert.open and (failing or now - alert.at > _SLOW_TO_SEND):
            yield alert
