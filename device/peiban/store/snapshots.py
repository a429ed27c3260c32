"""The database as it goes into a backup, and as it comes back from one."""

import json
import sqlite3
from dataclasses import dataclass
from datetime import date, datetime, time, timedelta
from typing import ClassVar

from peiban.store import facts, files, reports
from peiban.store.deliveries import MAX_ATTEMPTS
from peiban.store.facts import Fact
from peiban.store.reminders import Advance, Reminder
from peiban.store.state import Keep
from peiban.store.transcripts import Note

_STALE_ALERT = timedelta(days=1)
_UNSENT = "it had not been sent when the backup was made"
_OF_THE_DEVICE = ("service", "clock*", "silence", "fault_notices", "incident_*", files.DAMAGE)
"""State that describes the present, and would be false if it came from a backup."""
_LATEST_STANDS = ("consent.*", "last_heard", "self_harm_question", reports.SENT)


def image(copy: sqlite3.Connection) -> bytes:
    """A snapshot as the bytes of a file. The family keeps it, so it holds nothing of abuse."""
    if copy.execute("PRAGMA integrity_check").fetchone()[0] != "ok":
        raise files.DamagedError
    abuse = "FROM alerts WHERE kind = 'abuse'"
    copy.execute(f"DELETE FROM deliveries WHERE alert IN (SELECT key {abuse})")
    copy.execute(f"DELETE {abuse}")
    copy.execute("UPDATE turns SET command = NULL WHERE command = 'abuse'")
    copy.execute("DELETE FROM transcripts WHERE NOT shown")
    facts.drop(copy, [row[0] for row in copy.execute("SELECT id FROM facts WHERE NOT shown")])
    copy.execute("VACUUM")
    return copy.serialize()


def _names(patterns: tuple[str, ...]) -> str:
    return " OR ".join(f"name GLOB '{each}'" for each in patterns)


def _insert(db: sqlite3.Connection, table: str, row: dict[str, object]) -> None:
    names, marks = ", ".join(f'"{name}"' for name in row), ", ".join("?" * len(row))
    db.execute(f"REPLACE INTO {table} ({names}) VALUES ({marks})", tuple(row.values()))


@dataclass(frozen=True)
class Restore:
    """Put a backup's rows in place of these, but turn back nothing that could do harm.

    It is one transaction in the same file, so a running service sees the old or the new.
    """

    backup: sqlite3.Connection
    now: datetime
    """On her clock."""
    erases: ClassVar[bool] = True

    def apply(self, db: sqlite3.Connection) -> None:
        def rows(sql: str) -> list[sqlite3.Row]:
            return db.execute(f"SELECT * FROM {sql}").fetchall()

        present = rows(f"state WHERE {_names(_OF_THE_DEVICE + _LATEST_STANDS)}")
        alerts, deliveries = rows("alerts ORDER BY rowid"), rows("deliveries ORDER BY rowid")
        confided = rows("facts WHERE NOT shown AND replaced_by IS NULL ORDER BY id")
        self._copy(db)
        db.execute(f"DELETE FROM state WHERE {_names(_OF_THE_DEVICE)}")
        db.executemany("REPLACE INTO state VALUES (?, ?)", map(tuple, present))
        self._restart_silence(db)
        self._merge_alerts(db, alerts, deliveries)
        self._skip_past_reminders(db)
        for row in confided:
            terms = frozenset(row["terms"].split("\n"))
            fact = Fact(row["text"], row["at"], terms, row["about"], confirmed=True, shown=False)
            Note(datetime.fromtimestamp(row["at"], self.now.tzinfo), facts=(fact,)).apply(db)

    def _copy(self, db: sqlite3.Connection) -> None:
        tables = "SELECT name FROM sqlite_master WHERE type = 'table' AND name NOT GLOB 'sqlite_*'"
        for (table,) in db.execute(tables).fetchall():
            db.execute(f'DELETE FROM "{table}"')
            source = self.backup.execute(f'SELECT * FROM "{table}"')
            marks = ", ".join("?" * len(source.description))
            db.executemany(f'INSERT INTO "{table}" VALUES ({marks})', source)

    def _restart_silence(self, db: sqlite3.Connection) -> None:
        """A new card has not been listening, so it cannot say that she has been silent."""
        found = dict(
            db.execute(
                "SELECT name, value FROM state WHERE name IN ('last_heard', 'silence')"
            ).fetchall()
        )
        heard = json.loads(found.get("last_heard", "null"))
        if json.loads(found.get("silence", "{}")).get("heard", ...) != heard:
            Keep("silence", {"heard": heard, "since": self.now.timestamp(), "told": 0}).apply(db)

    def _merge_alerts(
        self, db: sqlite3.Connection, alerts: list[sqlite3.Row], deliveries: list[sqlite3.Row]
    ) -> None:
        """None that is on its way is lost, and last month's emergency is not sent again."""
        stale = "open AND at < ?", (self.now - _STALE_ALERT).timestamp()
        db.execute(
            "UPDATE deliveries SET attempts = ?, problem = ? WHERE delivered_at IS NULL"
            f" AND alert IN (SELECT key FROM alerts WHERE {stale[0]})",
            (MAX_ATTEMPTS, _UNSENT, stale[1]),
        )
        db.execute(f"UPDATE alerts SET open = 0, attachment = '' WHERE {stale[0]}", stale[1:])
        for sql in ("DELETE FROM deliveries WHERE alert = ?", "DELETE FROM alerts WHERE key = ?"):
            db.executemany(sql, [(alert["key"],) for alert in alerts])
        for alert in map(dict, alerts):
            if db.execute("SELECT 1 FROM alerts WHERE number = ?", (alert["number"],)).fetchone():
                alert["number"] = db.execute("SELECT max(number) + 1 FROM alerts").fetchone()[0]
            _insert(db, "alerts", alert)
        for delivery in deliveries:
            _insert(db, "deliveries", dict(delivery))

    def _skip_past_reminders(self, db: sqlite3.Connection) -> None:
        """She may have taken those doses. They are neither spoken again nor counted as missed."""
        db.execute("DELETE FROM occurrences WHERE status = 'waiting'")
        for row in db.execute("SELECT * FROM reminders WHERE active").fetchall():
            first, weekdays = date.fromisoformat(row["day"]), frozenset(map(int, row["weekdays"]))
            reminder = Reminder(
                "", time(*divmod(row["minute"], 60)), first, weekdays, row["instant"]
            )
            day: date | None = first
            while day and reminder.due(self.now.tzinfo, day).timestamp() <= self.now.timestamp():
                day = reminder.after(day)
            Advance(row["id"], first, day).apply(db)
