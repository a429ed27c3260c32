"""The aches and clinic visits to ask about, each once."""

import sqlite3
from dataclasses import dataclass
from datetime import date, timedelta

from peiban.store.database import Database

STALE = timedelta(days=3)


@dataclass(frozen=True)
class FollowUp:
    topic: str
    line: str
    """The name of the line that asks."""
    label: str
    """What she called it."""
    day: date
    """The day of the ache or the visit. It is asked about on a later one."""


def due(database: Database, today: date) -> FollowUp | None:
    rows = database.query(
        "SELECT * FROM follow_ups WHERE day < ? AND day >= ? ORDER BY day DESC, turn DESC LIMIT 1",
        today.isoformat(),
        (today - STALE).isoformat(),
    )
    for row in rows:
        return FollowUp(row["topic"], row["line"], row["label"], date.fromisoformat(row["day"]))
    return None


def plan(db: sqlite3.Connection, follow_up: FollowUp, turn: int, today: date) -> None:
    db.execute("DELETE FROM follow_ups WHERE day < ?", ((today - STALE).isoformat(),))
    db.execute(
        "REPLACE INTO follow_ups VALUES (?, ?, ?, ?, ?)",
        (follow_up.topic, turn, follow_up.line, follow_up.label, follow_up.day.isoformat()),
    )


@dataclass(frozen=True)
class LetGo:
    """It has been asked about, or she is better, or the visit is off."""

    topic: str

    def apply(self, db: sqlite3.Connection) -> None:
        db.execute("DELETE FROM follow_ups WHERE topic = ?", (self.topic,))
