"""What the report reads beyond the other records, and which week was sent last."""

import sqlite3
from dataclasses import dataclass
from datetime import date, datetime

from peiban.store import state
from peiban.store.alerts import RaiseAlert
from peiban.store.database import Database

SENT = "report_sent"


def complaint_days(database: Database, since: datetime, until: datetime) -> dict[str, list[date]]:
    """The days of each complaint, by its topic, which is the same in every language."""
    days: dict[str, list[date]] = {}
    for topic, day in database.query(
        "SELECT DISTINCT topic, turns.day FROM turns JOIN complaints ON turn = turns.id "
        "WHERE at >= ? AND at < ? ORDER BY turns.day, topic",
        since.timestamp(),
        until.timestamp(),
    ):
        days.setdefault(topic, []).append(date.fromisoformat(day))
    return days


def last_sent(database: Database) -> date | None:
    """The day on which the latest weekly report fell due."""
    day = state.get(database, SENT)
    return date.fromisoformat(day) if day else None


@dataclass(frozen=True)
class Send:
    """The alert and its mark are one write, so that a kill neither loses nor repeats a report."""

    due: date
    alert: RaiseAlert | None = None

    def apply(self, db: sqlite3.Connection) -> None:
        if self.alert:
            self.alert.apply(db)
        state.Keep(SENT, self.due.isoformat()).apply(db)
