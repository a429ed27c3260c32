"""What she has said about taking her medicine. peiban knows nothing beyond her word."""

import sqlite3
from dataclasses import dataclass
from datetime import datetime

from peiban.store.database import Database


@dataclass(frozen=True)
class Dose:
    """Also the effect that keeps it."""

    at: datetime
    taken: bool
    text: str = ""
    """The reminder that she was answering, if any."""

    def apply(self, db: sqlite3.Connection) -> None:
        row = self.at.timestamp(), self.taken, self.text
        db.execute("INSERT INTO doses (at, taken, text) VALUES (?, ?, ?)", row)


def told(database: Database, since: datetime, until: datetime) -> list[Dose]:
    """Oldest first, both ends included."""
    rows = database.query(
        "SELECT * FROM doses WHERE at BETWEEN ? AND ? ORDER BY at, rowid",
        since.timestamp(),
        until.timestamp(),
    )
    return [
        Dose(datetime.fromtimestamp(row["at"], until.tzinfo), bool(row["taken"]), row["text"])
        for row in rows
    ]
