"""Her words, which expire, and the moods and complaints that outlive them."""

import sqlite3
from collections import Counter
from dataclasses import dataclass, replace
from datetime import date, datetime
from typing import ClassVar

from peiban.settings import Settings
from peiban.store import alerts, consent, facts, follow_ups
from peiban.store.database import Database
from peiban.store.facts import Fact
from peiban.store.follow_ups import FollowUp
from peiban.types import Effect, Emotion

LEAD_UP_GAP = 3600
"""Seconds of silence before which a turn no longer counts as leading up to a disclosure."""
_DAY = 86400


@dataclass(frozen=True)
class Complaint:
    topic: str
    """The same for every wording of one trouble."""
    label: str
    """Her word for the part of the body or the symptom."""


@dataclass(frozen=True)
class Note:
    """One turn of hers. With no `words`, it only marks that she spoke.

    It claims the doses that were kept just before it, so that they are erased with it.
    """

    at: datetime
    words: str = ""
    shown: bool = True
    emotion: Emotion | None = None
    command: str | None = None
    facts: tuple[Fact, ...] = ()
    complaints: tuple[Complaint, ...] = ()
    follow_ups: tuple[FollowUp, ...] = ()

    def apply(self, db: sqlite3.Connection) -> None:
        at, day = self.at.timestamp(), self.at.date().isoformat()
        row = at, day, self.emotion, self.command
        turn = db.execute("INSERT INTO turns VALUES (NULL, ?, ?, ?, ?)", row).lastrowid or 0
        db.execute("UPDATE doses SET turn = ? WHERE at = ? AND turn IS NULL", (turn, at))
        if self.words:
            db.execute(
                "INSERT INTO transcripts VALUES (?, ?, ?, ?)", (turn, at, self.words, self.shown)
            )
        for fact in self.facts:
            facts.Learn(replace(fact, turn=turn)).apply(db)
        for each in self.complaints:
            db.execute(
                "REPLACE INTO complaints VALUES (?, ?, ?, ?)", (turn, each.topic, each.label, day)
            )
        for follow_up in self.follow_ups:
            follow_ups.plan(db, follow_up, turn, self.at.date())


def _column(db: sqlite3.Connection, sql: str, *values: object) -> list[int]:
    return [row[0] for row in db.execute(sql, values).fetchall()]


def _drop_turn(db: sqlite3.Connection, turn: int) -> None:
    for table in ("transcripts", "complaints", "follow_ups"):
        db.execute(f"DELETE FROM {table} WHERE turn = ?", (turn,))
    db.execute("UPDATE turns SET emotion = NULL WHERE id = ?", (turn,))
    alerts.forget_messages(db, turn)


@dataclass(frozen=True)
class Erase:
    """Remove facts and turns, with every record that was made from them."""

    facts: tuple[int, ...] = ()
    turns: tuple[int, ...] = ()
    alone: bool = False
    """Spare the statements that went on from these, as a correction should."""
    erases: ClassVar[bool] = True

    def apply(self, db: sqlite3.Connection) -> None:
        waiting, turns = list(self.facts), set(self.turns)
        for turn in self.turns:
            waiting += _column(db, "SELECT id FROM facts WHERE turn = ?", turn)
        while waiting:
            number = waiting.pop()
            for turn in _column(db, "SELECT turn FROM facts WHERE id = ?", number):
                if turn is not None and turn not in turns:
                    turns.add(turn)
                    waiting += _column(db, "SELECT id FROM facts WHERE turn = ?", turn)
                if not self.alone:
                    waiting += _column(db, "SELECT id FROM facts WHERE follows = ?", number)
                # The same words told on another day would leave them in the file.
                waiting += _column(
                    db,
                    "SELECT id FROM facts WHERE text = (SELECT text FROM facts WHERE id = ?)",
                    number,
                )
            facts.drop(db, [number])
        for turn in turns:
            _drop_turn(db, turn)
            db.execute("DELETE FROM doses WHERE turn = ?", (turn,))


@dataclass(frozen=True)
class EraseAll:
    erases: ClassVar[bool] = True

    def apply(self, db: sqlite3.Connection) -> None:
        for table in ("turns", "transcripts", "complaints", "follow_ups", "facts", "cues", "doses"):
            db.execute(f"DELETE FROM {table}")
        alerts.forget_messages(db)


@dataclass(frozen=True)
class Withhold:
    """She has spoken of abuse: take back the talk that led up to it.

    It is deleted, since whoever can list it can also open the file. What she was promised would
    be kept stays, for her ears only.
    """

    at: datetime
    erases: ClassVar[bool] = True

    def apply(self, db: sqlite3.Connection) -> None:
        later, turns = self.at.timestamp(), []
        for turn, at in db.execute("SELECT id, at FROM turns ORDER BY id DESC"):
            if later - at > LEAD_UP_GAP:
                break
            turns.append(turn)
            later = at
        for turn in turns:
            facts.drop(
                db, _column(db, "SELECT id FROM facts WHERE turn = ? AND NOT confirmed", turn)
            )
            db.execute("UPDATE facts SET shown = 0 WHERE turn = ?", (turn,))
            _drop_turn(db, turn)


@dataclass(frozen=True)
class _Expire:
    before: float

    def apply(self, db: sqlite3.Connection) -> None:
        db.execute("DELETE FROM transcripts WHERE at <= ?", (self.before,))
        passing = "SELECT id FROM facts WHERE (lasting = 0 OR replaced_by IS NOT NULL) AND at <= ?"
        facts.drop(db, _column(db, passing, self.before))


def sweep(settings: Settings, now: datetime) -> Effect:
    """Deletes the words that are older than `privacy.transcript_days`."""
    return _Expire(now.timestamp() - settings.privacy.transcript_days * _DAY)


def last_turn(database: Database) -> sqlite3.Row | None:
    """Her latest turn: its `id`, `at` and `command`, and whether anything of it is `kept`."""
    rows = database.query(
        "SELECT id, at, command, EXISTS (SELECT 1 FROM transcripts WHERE turn = turns.id) "
        "OR EXISTS (SELECT 1 FROM facts WHERE turn = turns.id) "
        "OR EXISTS (SELECT 1 FROM doses WHERE doses.at = turns.at AND turn = turns.id) "
        "OR EXISTS (SELECT 1 FROM complaints WHERE turn = turns.id) AS kept "
        "FROM turns ORDER BY id DESC LIMIT 1"
    )
    return rows[0] if rows else None


def complained(database: Database, topic: str, since: date, until: date) -> bool:
    """Whether she made this complaint on a day from `since` up to, but not on, `until`."""
    sql = "SELECT 1 FROM complaints WHERE topic = ? AND day >= ? AND day < ? LIMIT 1"
    return bool(database.query(sql, topic, since.isoformat(), until.isoformat()))


def moods(database: Database, since: datetime, until: datetime) -> dict[date, Counter[Emotion]]:
    """How many turns had each emotion, for each of her days that had any."""
    days: dict[date, Counter[Emotion]] = {}
    for day, emotion, count in database.query(
        "SELECT day, emotion, count(*) FROM turns WHERE at >= ? AND at < ? "
        "AND emotion IS NOT NULL GROUP BY day, emotion ORDER BY day",
        since.timestamp(),
        until.timestamp(),
    ):
        days.setdefault(date.fromisoformat(day), Counter())[Emotion(emotion)] = count
    return days


def complaints(database: Database, since: datetime, until: datetime) -> dict[str, list[date]]:
    """The days of each complaint, under her latest word for it. The most frequent is first."""
    labels: dict[str, str] = {}
    days: dict[str, set[date]] = {}
    for topic, label, day in database.query(
        "SELECT topic, label, turns.day FROM turns JOIN complaints ON turn = turns.id "
        "WHERE at >= ? AND at < ? ORDER BY at",
        since.timestamp(),
        until.timestamp(),
    ):
        labels[topic] = label
        days.setdefault(topic, set()).add(date.fromisoformat(day))
    return {labels[t]: sorted(days[t]) for t in sorted(days, key=lambda t: -len(days[t]))}


def quotes(database: Database, since: datetime, until: datetime) -> list[tuple[float, str]]:
    """When she said what, for her family's eyes: nothing unless she agreed to be quoted."""
    if not consent.may_quote(database):
        return []
    rows = database.query(
        "SELECT at, words FROM transcripts WHERE at >= ? AND at < ? AND shown ORDER BY at, turn",
        since.timestamp(),
        until.timestamp(),
    )
    return [(at, words) for at, words in rows]
