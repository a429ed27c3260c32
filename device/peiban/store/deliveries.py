"""What becomes of an alert once it is stored."""

import json
import sqlite3
from dataclasses import dataclass
from datetime import datetime

MAX_ATTEMPTS = 1000
"""About a month of trying."""
_PRIVATE_SECONDS = 3600


def _settle(db: sqlite3.Connection, key: str) -> None:
    db.execute(
        "UPDATE alerts SET open = EXISTS (SELECT 1 FROM deliveries"
        " WHERE alert = key AND delivered_at IS NULL AND attempts < ?) WHERE key = ?",
        (MAX_ATTEMPTS, key),
    )
    db.execute(
        "UPDATE alerts SET attachment = '', words = iif(kind = 'abuse', '', words)"
        " WHERE key = ? AND NOT open",
        (key,),
    )


@dataclass(frozen=True)
class Address:
    """Make these (route, name) pairs the ones that the alert is still to go to."""

    key: str
    contacts: tuple[tuple[str, str], ...]

    def apply(self, db: sqlite3.Connection) -> None:
        db.execute(
            "DELETE FROM deliveries WHERE alert = ? AND delivered_at IS NULL"
            " AND route NOT IN (SELECT value FROM json_each(?))",
            (self.key, json.dumps([route for route, _ in self.contacts])),
        )
        db.executemany(
            "INSERT OR IGNORE INTO deliveries (alert, route, contact) VALUES (?, ?, ?)",
            [(self.key, *each) for each in self.contacts],
        )
        _settle(db, self.key)


@dataclass(frozen=True)
class Delivered:
    key: str
    route: str
    at: float

    def apply(self, db: sqlite3.Connection) -> None:
        db.execute(
            "UPDATE deliveries SET attempts = attempts + 1, delivered_at = ?, problem = ''"
            " WHERE alert = ? AND route = ? AND delivered_at IS NULL",
            (self.at, self.key, self.route),
        )
        # The route works again, so what else waits for it need wait no longer.
        db.execute(
            "UPDATE deliveries SET due = 0"
            " WHERE route = ? AND alert IN (SELECT key FROM alerts WHERE open)",
            (self.route,),
        )
        _settle(db, self.key)


@dataclass(frozen=True)
class Failed:
    key: str
    route: str
    problem: str
    due: float

    def apply(self, db: sqlite3.Connection) -> None:
        db.execute(
            "UPDATE deliveries SET attempts = attempts + 1, problem = ?, due = ?"
            " WHERE alert = ? AND route = ? AND delivered_at IS NULL",
            (self.problem, self.due, self.key, self.route),
        )
        _settle(db, self.key)


@dataclass(frozen=True)
class NoteTold:
    """She has been given this news of an alert."""

    key: str
    news: frozenset[str]

    def apply(self, db: sqlite3.Connection) -> None:
        for row in db.execute("SELECT told FROM alerts WHERE key = ?", (self.key,)).fetchall():
            told = json.dumps(sorted(self.news.union(json.loads(row["told"]))))
            db.execute("UPDATE alerts SET told = ? WHERE key = ?", (told, self.key))


@dataclass(frozen=True)
class Expire:
    """Of alerts that need no more sending, erase old quotations, and all trace of abuse."""

    now: datetime
    days: int

    def apply(self, db: sqlite3.Connection) -> None:
        now = self.now.timestamp()
        db.execute(
            "UPDATE alerts SET words = '' WHERE (words != '' OR attachment != '')"
            " AND at <= ? AND NOT open",
            (now - self.days * 86400,),
        )
        private = "FROM alerts WHERE kind = 'abuse' AND +at <= ? AND NOT open"
        for sql in (f"FROM deliveries WHERE alert IN (SELECT key {private})", private):
            db.execute(f"DELETE {sql}", (now - _PRIVATE_SECONDS,))
