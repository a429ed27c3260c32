"""What her family may know of a run of her days.

Only turns with a mood are counted. Talk of abuse has none, and neither has a spoken command,
so the one cannot be told from the other, or from saying nothing.
"""

from collections import Counter
from dataclasses import dataclass
from datetime import date, datetime, time, timedelta
from typing import Self

from peiban.store import reminders, reports, transcripts
from peiban.store.database import Database
from peiban.store.reminders import Occurrence, Status
from peiban.types import Emotion

OUTCOMES = ("confirmed", "heard", "declined", "missed", "unspoken", "waiting")


def outcome(it: Occurrence) -> str:
    """A reminder that peiban never spoke is not one that she missed."""
    if it.status is Status.MISSED and not it.tries:
        return "unspoken"
    return "confirmed" if it.status is Status.DONE else it.status.value


@dataclass(frozen=True)
class Period:
    since: datetime
    until: datetime
    """Midnight after the last day, or now if that day is today."""
    moods: dict[date, Counter[Emotion]]
    """Every day, also one with no chat."""
    complaints: dict[str, list[date]]
    """By topic, the most frequent first."""
    reminders: list[Occurrence]

    @classmethod
    def read(cls, database: Database, last: date, days: int, now: datetime) -> Self:
        first = last - timedelta(days - 1)
        since = datetime.combine(first, time(), now.tzinfo)
        until = min(now, datetime.combine(last + timedelta(1), time(), now.tzinfo))
        # A turn keeps the date of its own time zone, which may since have been corrected.
        moods = {first + timedelta(each): Counter[Emotion]() for each in range(days)}
        for day, counts in transcripts.moods(database, since, until).items():
            moods[min(max(day, first), last)] += counts
        found = reports.complaint_days(database, since, until)
        complaints = {topic: found[topic] for topic in sorted(found, key=lambda t: -len(found[t]))}
        return cls(since, until, moods, complaints, reminders.history(database, since, until))

    @property
    def first(self) -> date:
        return min(self.moods)

    @property
    def last(self) -> date:
        return max(self.moods)

    @property
    def feelings(self) -> Counter[Emotion]:
        return sum(self.moods.values(), Counter())

    @property
    def chatty_days(self) -> list[date]:
        return [day for day, counts in self.moods.items() if counts]

    @property
    def medicines(self) -> list[Occurrence]:
        return [it for it in self.reminders if it.medicine]
