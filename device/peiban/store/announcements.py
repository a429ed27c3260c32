"""Messages from her family, to be spoken in her room."""

import sqlite3
from dataclasses import dataclass, field
from datetime import UTC, datetime

from peiban.store.database import Database

_KEPT_SECONDS = 7 * 86400


@dataclass(frozen=True)
class Announce:
    text: str = field(repr=False)
    at: datetime
    expires: datetime
    sender: str = ""
    urgent: bool = False

    def apply(self, db: sqlite3.Connection) -> None:
        db.execute(
            "INSERT INTO announcements (at, text, sender, urgent, expires) VALUES (?, ?, ?, ?, ?)",
            (self.at.timestamp(), self.text, self.sender, self.urgent, self.expires.timestamp()),
        )


@dataclass(frozen=True)
class Read:
    """It has been read out once more."""

    number: int
    at: datetime

    def apply(self, db: sqlite3.Connection) -> None:
        db.execute(
            "UPDATE announcements SET readings = readings + 1, read_at = ? WHERE number = ?",
            (self.at.timestamp(), self.number),
        )


@dataclass(frozen=True)
class Answered:
    number: int

    def apply(self, db: sqlite3.Connection) -> None:
        db.execute("UPDATE announcements SET answered = 1 WHERE number = ?", (self.number,))


@dataclass(frozen=True)
class Withdraw:
    number: int

    def apply(self, db: sqlite3.Connection) -> None:
        db.execute("DELETE FROM announcements WHERE number = ?", (self.number,))


@dataclass(frozen=True)
class Expire:
    now: datetime

    def apply(self, db: sqlite3.Connection) -> None:
        before = self.now.timestamp() - _KEPT_SECONDS
        db.execute("DELETE FROM announcements WHERE expires < ?", (before,))


@dataclass(frozen=True)
class Announcement:
    number: int
    at: datetime
    text: str = field(repr=False)
    sender: str
    urgent: bool
    expires: datetime
    readings: int
    read_at: datetime | None
    answered: bool


def listed(database: Database, fresh_at: datetime | None = None) -> list[Announcement]:
    """Oldest first: all that are kept, or those not yet stale at a time."""
    rows = database.query(
        "SELECT * FROM announcements WHERE expires > ? ORDER BY +number",
        fresh_at.timestamp() if fresh_at else float("-inf"),
    )
    return [
        Announcement(
            row["number"],
            datetime.fromtimestamp(row["at"], UTC),
            row["text"],
            row["sender"],
            bool(row["urgent"]),
            datetime.fromtimestamp(row["expires"], UTC),
            row["readings"],
            None if row["read_at"] is None else datetime.fromtimestamp(row["read_at"], UTC),
            bool(row["answered"]),
        )
        for row in rows
    ]
