"""What she is told unasked from outside the room: how an alert has fared, and her family's word."""

from dataclasses import dataclass
from datetime import datetime, timedelta

from peiban.care.contacts import told_of
from peiban.care.routine import is_quiet
from peiban.dialogue.answers import Answers
from peiban.dialogue.lines import Lines
from peiban.dialogue.stage import Moment, Outcome, Question, Stage
from peiban.language.times.saying import Saying
from peiban.settings import Settings
from peiban.store import alerts, announcements, state
from peiban.store.alerts import Alert
from peiban.store.announcements import Announcement
from peiban.store.database import Database
from peiban.store.deliveries import NoteTold
from peiban.types import AlertKind, Source, Turn

GATHER = timedelta(seconds=4)
"""How long the first delivery waits for the others, so that one sentence can name them all."""
PATIENCE = timedelta(seconds=30)
"""After this with no delivery, she is told that it has not gone."""
REREAD = timedelta(minutes=20)
"""An announcement that got no answer is read once more, so long after."""
_FRESH = timedelta(minutes=10)
_STALE = timedelta(hours=24)
_AWAKE = {AlertKind.EMERGENCY: timedelta(hours=3), AlertKind.SELF_HARM: timedelta(hours=1)}
"""How long after an alert its news is worth breaking her quiet hours for."""
_HERS = (*_AWAKE, AlertKind.SCAM, AlertKind.ABUSE, AlertKind.MESSAGE)


@dataclass(frozen=True)
class _Told(Question):
    """An announcement has been read. It needs no answer, but one shows that she heard it."""

    announcement: int


class News(Stage):
    def __init__(self, settings: Settings, database: Database) -> None:
        super().__init__(settings, database)
        self._lines = Lines(settings.language, "news.yaml")
        self._answers, self._saying = Answers(settings.language), Saying(settings.language)

    def speak_first(self, now: datetime) -> Outcome | None:
        return self.of_alerts(now) or self._announce(now)

    def resume(self, moment: Moment) -> Outcome | None:
        if not isinstance(moment.question, _Told):
            return None
        if not moment.heard:
            return Outcome(Turn("", self._lines.say("leave"), Source.COMMAND, closes=True))
        return self.acknowledge(moment) if self._answers.means("assent", moment.heard) else None

    def acknowledge(self, moment: Moment) -> Outcome | None:
        if not isinstance(moment.question, _Told):
            return None
        effects = (announcements.Answered(moment.question.announcement),)
        reply = self._lines.say("noted", moment.turns)
        return Outcome(Turn(moment.heard, reply, Source.COMMAND, effects=effects))

    def of_alerts(self, now: datetime, since: datetime | None = None) -> Outcome | None:
        """Who has been reached, and who has not. Alerts with the same news share one telling."""
        due = [
            (alert, *found)
            for alert in alerts.recent(self._database, since or now - _STALE)
            if self._is_timely(alert, now) and (found := self._news(alert, now))
        ]
        if not due:
            return None
        due.sort(key=lambda each: _HERS.index(each[0].kind))
        first, reply, _ = due[0]
        effects = tuple(NoteTold(alert.key, news) for alert, line, news in due if line == reply)
        source = Source.COMMAND if first.kind is AlertKind.MESSAGE else Source.SAFETY
        # While she may be in danger, peiban goes on listening.
        closes = first.kind not in _AWAKE or bool(first.calls_off)
        return Outcome(Turn("", reply, source, closes=closes, effects=effects))

    def _is_timely(self, alert: Alert, now: datetime) -> bool:
        age = now - alert.at
        if alert.kind not in _HERS or alert.called_off_at or age < -PATIENCE:
            return False
        if age <= _FRESH:
            return True
        # Later, the one whom she fears may be in the room.
        if alert.kind is AlertKind.ABUSE:
            return False
        awake = not alert.calls_off and age <= _AWAKE.get(alert.kind, _FRESH)
        return awake or not is_quiet(self._settings, now)

    def _news(self, alert: Alert, now: datetime) -> tuple[str, frozenset[str]] | None:
        age = now - alert.at
        names = list(dict.fromkeys(each.contact for each in alert.deliveries))
        if not names and alert.open and age >= PATIENCE:
            # No courier has even looked at it.
            names = [each.name for each in told_of(self._settings, alert.kind)]
        reached = {each.contact for each in alert.deliveries if each.delivered_at}
        waiting = [name for name in dict.fromkeys(names) if name not in reached]
        sent = [name for name in names if name in reached and f"sent {name}" not in alert.told]
        # One failure is often a hiccup, and the second attempt follows within seconds.
        hopeful = {each.contact for each in alert.deliveries if each.attempts < 2}
        failed = [
            name
            for name in waiting
            if f"failed {name}" not in alert.told and (age >= PATIENCE or name not in hopeful)
        ]
        if age < GATHER and hopeful.intersection(waiting):
            return None
        kind = "called_off" if alert.calls_off else alert.kind.value
        sentences = []
        if sent:
            late = age > _FRESH and kind != "called_off"
            sentences.append(self._say("sent_late" if late else f"sent_{kind}", sent))
        if failed and (reached or not alert.acknowledged_at):
            sentences.append(self._say("others_failed" if reached else f"failed_{kind}", failed))
        news = {*(f"sent {name}" for name in sent), *(f"failed {name}" for name in failed)}
        seen = alert.acknowledged_at and kind == "emergency" and "seen" not in alert.told
        if seen and age <= _AWAKE[AlertKind.EMERGENCY]:
            sentences.append(self._lines.say("seen"))
            news.add("seen")
        return (self._lines.say("space").join(sentences), frozenset(news)) if sentences else None

    def _say(self, line: str, names: list[str]) -> str:
        # Names go in last, since a change of script would spoil a surname.
        return self._lines.say(line).format(names=self._saying.listed(names))

    def _announce(self, now: datetime) -> Outcome | None:
        due = [
            each for each in announcements.listed(self._database, now) if self._is_due(each, now)
        ]
        if not due:
            return None
        it = min(due, key=lambda each: (each.readings, not each.urgent))
        when = "again" if it.readings else "earlier" if now - it.at > REREAD else "now"
        opening = self._lines.say(f"announce_{when}")
        sender = it.sender or self._lines.say("family")
        stop = "" if it.text[-1] in self._lines.say("stops") else self._lines.say("stops")[0]
        parts = opening.format(sender=sender), it.text + stop, self._lines.say("announce_end")
        effects = (announcements.Read(it.number, now),)
        turn = Turn("", self._lines.say("space").join(parts), Source.COMMAND, effects=effects)
        return Outcome(turn, _Told(it.number))

    def _is_due(self, it: Announcement, now: datetime) -> bool:
        if it.read_at:
            if it.answered or it.readings > 1 or now - it.read_at < REREAD:
                return False
            if state.get(self._database, "last_heard", 0) > it.read_at.timestamp():
                return False
        return it.urgent or not is_quiet(self._settings, now)
