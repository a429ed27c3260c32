"""The facts of one report, in no language."""

from collections import Counter
from dataclasses import asdict, dataclass
from datetime import date, datetime, timedelta
from typing import Any

from peiban.care.report import changes
from peiban.care.report.changes import Change
from peiban.care.report.period import OUTCOMES, Period, outcome
from peiban.store import alerts, consent, doses, transcripts
from peiban.store.alerts import Alert
from peiban.store.database import Database
from peiban.store.doses import Dose
from peiban.store.reminders import Occurrence
from peiban.types import AlertKind, Emotion

MAX_DAYS = 92
LONGEST_QUOTE = 300


@dataclass(frozen=True)
class Summary:
    made: datetime
    period: Period
    earlier: list[Period]
    """The weeks that make up her usual, oldest first."""
    changes: list[Change] | None
    alerts: list[Alert]
    mentioned_doses: list[Dose]
    """What she said of her medicine when no reminder was asking."""
    keeps: bool
    quotes: list[tuple[datetime, str]] | None
    """None when she may not be quoted."""

    def to_json(self) -> dict[str, Any]:
        period = self.period
        return {
            "made": self._time(self.made),
            "from": str(period.first),
            "to": str(period.last),
            "keeps_talk": self.keeps,
            "days": [{"date": str(day), "moods": _moods(it)} for day, it in period.moods.items()],
            "earlier_weeks": [
                {"from": str(week.first), "to": str(week.last), "moods": _moods(week.feelings)}
                for week in self.earlier
            ],
            "complaints": [
                {"topic": topic, "days": list(map(str, days))}
                for topic, days in period.complaints.items()
            ],
            "medicines": self._reminders(period.medicines),
            "other_reminders": self._reminders([it for it in period.reminders if not it.medicine]),
            "mentioned_doses": [
                {"at": self._time(it.at), "taken": it.taken} for it in self.mentioned_doses
            ],
            "alerts": [self._alert(it) for it in self.alerts],
            "changes": self.changes and list(map(asdict, self.changes)),
            "quotes": self.quotes
            and [{"at": self._time(at), "words": words} for at, words in self.quotes],
        }

    def _time(self, moment: datetime) -> str:
        return moment.astimezone(self.made.tzinfo).isoformat(timespec="seconds")

    def _reminders(self, due: list[Occurrence]) -> dict[str, Any]:
        counts = Counter(map(outcome, due))
        each = [{"text": it.text, "due": self._time(it.due), "outcome": outcome(it)} for it in due]
        return {**{name: counts[name] for name in OUTCOMES}, "reminders": each}

    def _alert(self, alert: Alert) -> dict[str, Any]:
        return {
            "number": alert.number,
            "at": self._time(alert.at),
            "kind": alert.kind,
            "reason": alert.reason,
            "called_off": bool(alert.called_off_at),
            "acknowledged": bool(alert.acknowledged_at),
            "reached": reached(alert),
        }


def reached(alert: Alert) -> list[str]:
    return list(dict.fromkeys(each.contact for each in alert.deliveries if each.delivered_at))


def gather(
    database: Database, now: datetime, last: date, days: int, *, quoting: bool = True
) -> Summary:
    """The `days` that end with `last`. `now` is on her clock."""
    period = Period.read(database, last, days, now)
    eve = period.first - timedelta(1)
    weeks = [
        Period.read(database, eve - timedelta(back), 7, now)
        for back in reversed(range(0, changes.USUAL_DAYS, 7))
    ]
    keeps = consent.may_keep(database)
    usual = Period.read(database, eve, changes.USUAL_DAYS, now)
    answers = {it.answered.timestamp() for it in period.medicines if it.answered}
    told = doses.told(database, period.since, period.until)
    return Summary(
        now,
        period,
        [week for week in weeks if week.chatty_days],
        # Once she has said no, the silence is peiban's and not hers.
        changes.find(period, usual) if keeps else None,
        list(filter(_is_news, alerts.listed(database, period.since, period.until))),
        [it for it in told if it.at.timestamp() not in answers and it.at < period.until],
        keeps,
        _quotes(database, period) if quoting and consent.may_quote(database) else None,
    )


def _is_news(alert: Alert) -> bool:
    return not (alert.kind is AlertKind.REPORT or alert.calls_off or alert.reason == "mended")


def _quotes(database: Database, period: Period) -> list[tuple[datetime, str]]:
    """The fullest remark of each day: enough to start a phone call, and far from a transcript."""
    best: dict[date, tuple[datetime, str]] = {}
    for seconds, words in transcripts.quotes(database, period.since, period.until):
        at = datetime.fromtimestamp(seconds, period.since.tzinfo)
        if at.date() not in best or len(words) > len(best[at.date()][1]):
            best[at.date()] = at, words
    return [
        (at, words if len(words) <= LONGEST_QUOTE else words[:LONGEST_QUOTE] + "…")
        for at, words in best.values()
    ]


def _moods(counts: Counter[Emotion]) -> dict[str, int]:
    return {emotion.value: counts[emotion] for emotion in Emotion}
