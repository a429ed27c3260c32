"""Reminders, and what became of each time that one came up."""

import sqlite3
from dataclasses import dataclass, field
from datetime import UTC, date, datetime, time, timedelta, tzinfo
from enum import StrEnum
from typing import Literal

from peiban.store.database import Database
from peiban.types import Effect

MAX_ACTIVE = 500
MAX_TEXT = 200
EVERY_DAY = frozenset(range(7))


class Status(StrEnum):
    WAITING = "waiting"
    HEARD = "heard"
    """She answered or pressed the button, but did not say that it was done."""
    DONE = "done"
    DECLINED = "declined"
    MISSED = "missed"


@dataclass(frozen=True)
class Reminder:
    """Two are equal when they would say the same thing at the same times."""

    text: str
    at: time
    day: date = field(compare=False)
    """The local date on which it next comes up."""
    weekdays: frozenset[int] = frozenset()
    """0 is Monday. Empty for once."""
    instant: float | None = None
    """When one that does not repeat is due, since a local time can occur twice."""
    medicine: bool = field(default=False, compare=False)
    tell_family: bool = field(default=False, compare=False)
    origin: str = field(default="voice", compare=False)
    """`voice`, `caregiver` or `import`."""
    id: int = field(default=0, compare=False)

    @property
    def repeat(self) -> Literal["daily", "weekly"] | None:
        return "daily" if self.weekdays == EVERY_DAY else "weekly" if self.weekdays else None

    def due(self, zone: tzinfo | None, day: date | None = None) -> datetime:
        """A time that daylight saving skips falls an hour later, and a doubled one comes first."""
        local = datetime.combine(day or self.day, self.at, zone)
        return datetime.fromtimestamp(self.instant or local.timestamp(), zone)

    def after(self, day: date) -> date | None:
        days = (day + timedelta(ahead) for ahead in range(1, 8))
        return next((each for each in days if each.weekday() in self.weekdays), None)


@dataclass(frozen=True)
class Occurrence:
    reminder: int
    day: date
    text: str
    due: datetime
    medicine: bool
    tell_family: bool
    status: Status = Status.WAITING
    tries: int = 0
    """How often it was spoken. A miss with none came up while peiban was off or held back."""
    next_try: float = 0
    answered: datetime | None = None


def active(database: Database) -> list[Reminder]:
    return [
        Reminder(
            row["text"],
            time(*divmod(row["minute"], 60)),
            date.fromisoformat(row["day"]),
            frozenset(map(int, row["weekdays"])),
            row["instant"],
            bool(row["medicine"]),
            bool(row["tell_family"]),
            row["origin"],
            row["id"],
        )
        for row in database.query("SELECT * FROM reminders WHERE active ORDER BY id")
    ]


def _occurrences(
    database: Database, zone: tzinfo | None, clause: str, *values: object
) -> list[Occurrence]:
    rows = database.query(
        "SELECT o.*, text, medicine, tell_family FROM occurrences o "
        f"JOIN reminders ON id = reminder WHERE {clause}",
        *values,
    )
    return [
        Occurrence(
            row["reminder"],
            date.fromisoformat(row["day"]),
            row["text"],
            datetime.fromtimestamp(row["due"], zone or UTC),
            bool(row["medicine"]),
            bool(row["tell_family"]),
            Status(row["status"]),
            row["tries"],
            row["next_try"],
            row["answered"] and datetime.fromtimestamp(row["answered"], zone or UTC),
        )
        for row in rows
    ]


def history(database: Database, since: datetime, until: datetime) -> list[Occurrence]:
    """Those due from `since` up to but not at `until`, oldest first, in the zone of `since`."""
    span = since.timestamp(), until.timestamp()
    return _occurrences(database, since.tzinfo, "due >= ? AND due < ? ORDER BY due, id", *span)


def waiting(database: Database, zone: tzinfo | None) -> list[Occurrence]:
    return _occurrences(database, zone, "status = 'waiting' ORDER BY next_try")


def _key(reminder: Reminder) -> tuple[object, ...]:
    weekdays = "".join(map(str, sorted(reminder.weekdays)))
    return reminder.text, 60 * reminder.at.hour + reminder.at.minute, weekdays, reminder.instant


_SAME = "active AND text = ? AND minute = ? AND weekdays = ? AND instant IS ?"


@dataclass(frozen=True)
class Add:
    """One that is there already keeps its place, so that asking twice does not double a dose."""

    reminder: Reminder

    def apply(self, db: sqlite3.Connection) -> None:
        new = self.reminder
        values = new.medicine, new.tell_family, new.origin, *_key(new)
        if new.origin != "voice":
            db.execute(
                f"UPDATE reminders SET medicine = ?, tell_family = ?, origin = ? WHERE {_SAME}",
                values,
            )
        db.execute(
            "INSERT INTO reminders (medicine, tell_family, origin, text, minute, weekdays, "
            "instant, day) SELECT ?, ?, ?, ?, ?, ?, ?, ? "
            f"WHERE NOT EXISTS (SELECT 1 FROM reminders WHERE {_SAME})",
            (*values, new.day.isoformat(), *_key(new)),
        )


@dataclass(frozen=True)
class Cancel:
    """Its words are erased too, unless it has a history."""

    reminder: Reminder

    def apply(self, db: sqlite3.Connection) -> None:
        found = db.execute(f"SELECT id FROM reminders WHERE {_SAME}", _key(self.reminder))
        for (number,) in found.fetchall():
            db.execute(
                "UPDATE occurrences SET status = 'declined' "
                "WHERE reminder = ? AND status = 'waiting'",
                (number,),
            )
            db.execute("UPDATE reminders SET active = 0 WHERE id = ?", (number,))
            db.execute(
                "DELETE FROM reminders WHERE id = :id "
                "AND NOT EXISTS (SELECT 1 FROM occurrences WHERE reminder = :id)",
                {"id": number},
            )


@dataclass(frozen=True)
class Advance:
    """Move a reminder on from `old` to `new`, or end it."""

    reminder: int
    old: date
    new: date | None

    def apply(self, db: sqlite3.Connection) -> None:
        db.execute(
            "UPDATE reminders SET day = ?, active = ? WHERE id = ? AND day = ? AND active",
            (str(self.new or self.old), self.new is not None, self.reminder, str(self.old)),
        )


@dataclass(frozen=True)
class Record:
    """Keep how an occurrence stands. Her answer outranks a miss that was noted as she gave it."""

    occurrence: Occurrence
    then: Effect | None = None
    """Applied only if this changed anything."""

    def apply(self, db: sqlite3.Connection) -> None:
        it = self.occurrence
        answered = it.answered and it.answered.timestamp()
        changed = db.execute(
            "INSERT INTO occurrences SELECT id, ?, ?, ?, ?, ?, ? FROM reminders WHERE id = ? "
            "ON CONFLICT DO UPDATE SET status = excluded.status, answered = excluded.answered, "
            "tries = coalesce(nullif(excluded.tries, 0), tries), next_try = excluded.next_try "
            "WHERE status = 'waiting' OR excluded.answered IS NOT NULL",
            (
                str(it.day),
                it.due.timestamp(),
                it.status.value,
                it.tries,
                it.next_try,
                answered,
                it.reminder,
            ),
        ).rowcount
        if changed and self.then:
            self.then.apply(db)


@dataclass(frozen=True)
class Rewind:
    """The clock had run ahead: what it wrote off unspoken, and is still to come, stands again."""

    now: datetime

    def apply(self, db: sqlite3.Connection) -> None:
        unspoken, now = "due > ? AND status = 'missed' AND tries = 0", (self.now.timestamp(),)
        firsts = f"SELECT min(day), reminder FROM occurrences WHERE {unspoken} GROUP BY reminder"
        db.executemany(
            "UPDATE reminders SET day = ?, active = active OR weekdays = '' WHERE id = ?",
            [tuple(row) for row in db.execute(firsts, now)],
        )
        db.execute(f"DELETE FROM occurrences WHERE {unspoken}", now)
