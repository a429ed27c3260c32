"""Word for her contacts. `store.deliveries` follows each alert on its way to each of them."""

import json
import secrets
import sqlite3
from contextlib import suppress
from dataclasses import dataclass, field
from datetime import UTC, datetime
from itertools import groupby
from typing import ClassVar

from peiban.store.database import Database
from peiban.types import AlertKind

CALLED_OFF = "called_off"
"""The reason of an alert that calls off an earlier one."""


def _new_key() -> str:
    return secrets.token_hex(8)


def _storable(text: str) -> str:
    """A stray surrogate must not stop an alert."""
    return text.encode("utf-8", "replace").decode()


@dataclass(frozen=True)
class RaiseAlert:
    """Tell the contacts who chose this kind. Raise one about abuse only with her yes."""

    kind: AlertKind
    at: datetime
    reason: str = ""
    """A short key, such as "button". `rules/<language>/alerts.yaml` has the sentence for it."""
    words: str = field(default="", repr=False)
    """Text to quote."""
    attachment: str = field(default="", repr=False)
    """A whole HTML page, for the routes that can carry a file."""
    key: str = field(default_factory=_new_key, compare=False, repr=False)
    checks: ClassVar = ("alerts", "deliveries")
    """A damaged index can take a row without complaint, and never give it back."""

    def apply(self, db: sqlite3.Connection) -> None:
        number = None
        if self.kind is not AlertKind.ABUSE:
            number = db.execute("SELECT coalesce(max(number), 0) + 1 FROM alerts").fetchone()[0]
        texts = _storable(self.words), _storable(self.attachment)
        db.execute(
            "INSERT OR IGNORE INTO alerts (key, number, kind, at, reason, words, attachment)"
            " VALUES (?, ?, ?, ?, ?, ?, ?)",
            (self.key, number, self.kind, self.at.timestamp(), self.reason, *texts),
        )


@dataclass(frozen=True)
class CallOff:
    """Tell the contacts that the last alert of this kind is over. With none, it does nothing."""

    kind: AlertKind
    at: datetime
    key: str = field(default_factory=_new_key, compare=False, repr=False)

    def apply(self, db: sqlite3.Connection) -> None:
        last = db.execute(
            "SELECT key, at, calls_off FROM alerts WHERE kind = ? ORDER BY rowid DESC LIMIT 1",
            (self.kind,),
        ).fetchone()
        if last is None or last["calls_off"]:
            return
        # One scare can raise several alarms, and she calls them off together.
        db.execute(
            "UPDATE alerts SET called_off_at = ?"
            " WHERE kind = ? AND at BETWEEN ? AND ? AND coalesce(calls_off, called_off_at) IS NULL",
            (self.at.timestamp(), self.kind, last["at"] - 600, last["at"]),
        )
        RaiseAlert(self.kind, self.at, CALLED_OFF, key=self.key).apply(db)
        db.execute("UPDATE alerts SET calls_off = ? WHERE key = ?", (last["key"], self.key))


@dataclass(frozen=True)
class Acknowledge:
    """A caregiver has seen it."""

    number: int
    at: datetime

    def apply(self, db: sqlite3.Connection) -> None:
        db.execute(
            "UPDATE alerts SET acknowledged_at = ? WHERE number = ? AND acknowledged_at IS NULL",
            (self.at.timestamp(), self.number),
        )


def forget_messages(db: sqlite3.Connection, turn: int | None = None) -> None:
    """Erase the words of her sent messages: the one that a turn confirmed, or all."""
    db.execute(
        "UPDATE alerts SET words = '' WHERE kind = 'message' AND NOT open"
        " AND (?1 IS NULL OR at = (SELECT at FROM turns WHERE id = ?1))",
        (turn,),
    )


@dataclass(frozen=True)
class Delivery:
    route: str
    contact: str
    attempts: int
    due: float
    """Unix seconds before which it is not tried again."""
    delivered_at: datetime | None
    problem: str
    """Why the last attempt failed. It never holds an address."""


@dataclass(frozen=True)
class Alert:
    key: str
    number: int | None
    kind: AlertKind
    at: datetime
    reason: str = ""
    words: str = field(default="", repr=False)
    calls_off: str | None = None
    called_off_at: datetime | None = None
    acknowledged_at: datetime | None = None
    open: bool = True
    told: frozenset[str] = frozenset()
    deliveries: tuple[Delivery, ...] = ()


def listed(
    database: Database, since: datetime | None = None, until: datetime | None = None
) -> list[Alert]:
    """What a caregiver may see, oldest first. Listings and reports must read alerts only so."""
    start = since.timestamp() if since else float("-inf")
    end = until.timestamp() if until else float("inf")
    return _select(database, "+kind != 'abuse' AND at >= ? AND at < ?", start, end)


def unsettled(database: Database) -> list[Alert]:
    """Those that a courier has work left on."""
    return _select(database, "open")


def recent(database: Database, since: datetime) -> list[Alert]:
    """Of every kind, so for her ears only."""
    return _select(database, "at >= ?", since.timestamp())


def find(database: Database, key: str) -> Alert | None:
    return next(iter(_select(database, "key = ?", key)), None)


def attachment(database: Database, key: str) -> str:
    rows = database.query("SELECT attachment FROM alerts WHERE key = ?", key)
    return rows[0][0] if rows else ""


def _time(seconds: float | None) -> datetime | None:
    return None if seconds is None else datetime.fromtimestamp(seconds, UTC)


def _select(database: Database, where: str, *values: object) -> list[Alert]:
    rows = database.query(
        "SELECT key, number, kind, at, reason, words, calls_off, called_off_at, acknowledged_at,"
        " open, told, route, contact, attempts, due, delivered_at, problem"
        f" FROM alerts LEFT JOIN deliveries ON alert = key WHERE {where}"
        " ORDER BY +alerts.rowid, deliveries.rowid",
        *values,
    )
    found = []
    for _, group in groupby(rows, lambda row: row["key"]):
        # SQLite does not notice damage inside a row, and one such must not hold up the rest.
        with suppress(ValueError, TypeError, OverflowError, OSError):
            found.append(_alert(list(group)))
    return found


def _alert(rows: list[sqlite3.Row]) -> Alert:
    first = rows[0]
    deliveries = tuple(
        Delivery(
            row["route"],
            row["contact"],
            row["attempts"],
            row["due"],
            _time(row["delivered_at"]),
            row["problem"],
        )
        for row in rows
        if row["route"]
    )
    return Alert(
        first["key"],
        first["number"],
        AlertKind(first["kind"]),
        datetime.fromtimestamp(first["at"], UTC),
        first["reason"],
        first["words"],
        first["calls_off"],
        _time(first["called_off_at"]),
        _time(first["acknowledged_at"]),
        bool(first["open"]),
        frozenset(json.loads(first["told"])),
        deliveries,
    )
