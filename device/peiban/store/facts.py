"""What she has said of her life, with the terms by which it is found again.

A term is `sort:value`, such as `who:daughter`, `thing:key`, `kind:name` or `word:tainan`.
"""

import sqlite3
import zlib
from collections.abc import Iterable, Set
from dataclasses import dataclass

from peiban.store.database import Database

PER_CUE = 8
"""How many of the latest facts a cue brings back. It keeps ten years as quick as ten days."""


@dataclass(frozen=True)
class Fact:
    text: str
    at: float
    terms: frozenset[str]
    about: str = ""
    """Whom or what it is about, where only an earlier sentence named them."""
    topic: str | None = None
    """A later fact on the same topic replaces this one."""
    follows: int | None = None
    """The fact that lent it terms."""
    lasting: bool = True
    """If not, it expires with the transcript."""
    confirmed: bool = False
    """She was told that it would be kept."""
    shown: bool = True
    turn: int | None = None
    """None for one that a caregiver wrote."""
    id: int = 0


def _cues(terms: Set[str]) -> set[int]:
    # "daughter" and "name" are each in thousands of facts, but the pair is in few.
    anchors = [term for term in terms if term.startswith(("who:", "thing:"))]
    others = [term for term in terms if term.startswith(("kind:", "thing:", "idea:"))]
    cues = [term for term in terms if not term.startswith("char:") or len(terms) < 12]
    cues += [f"{anchor} {other}" for anchor in anchors for other in others if anchor != other]
    return {zlib.crc32(cue.encode()) for cue in cues}


def _fact(row: sqlite3.Row) -> Fact:
    return Fact(
        row["text"],
        row["at"],
        frozenset(row["terms"].split("\n")),
        row["about"],
        row["topic"],
        row["follows"],
        bool(row["lasting"]),
        bool(row["confirmed"]),
        bool(row["shown"]),
        row["turn"],
        row["id"],
    )


def cued(database: Database, terms: Set[str], per_cue: int = PER_CUE) -> list[Fact]:
    """The latest facts that share something with `terms`, newest first. -1 brings all."""
    cues = sorted(_cues(terms))[:400]
    if not cues:
        return []
    one = "SELECT * FROM (SELECT fact FROM cues WHERE cue = ? ORDER BY fact DESC LIMIT ?)"
    rows = database.query(
        f"SELECT * FROM facts WHERE id IN ({' UNION ALL '.join([one] * len(cues))}) "
        "ORDER BY id DESC",
        *(value for cue in cues for value in (cue, per_cue)),
    )
    return [_fact(row) for row in rows]


def get(database: Database, number: int) -> Fact | None:
    return next(map(_fact, database.query("SELECT * FROM facts WHERE id = ?", number)), None)


def latest(database: Database, count: int) -> list[Fact]:
    return list(map(_fact, database.query("SELECT * FROM facts ORDER BY id DESC LIMIT ?", count)))


def listed(database: Database) -> list[Fact]:
    """All that a caregiver may see, oldest first."""
    rows = database.query(
        "SELECT * FROM facts WHERE lasting AND shown AND replaced_by IS NULL ORDER BY id"
    )
    return list(map(_fact, rows))


@dataclass(frozen=True)
class Learn:
    fact: Fact

    def apply(self, db: sqlite3.Connection) -> None:
        fact = self.fact
        values = fact.turn, fact.at, fact.text, "\n".join(sorted(fact.terms)), fact.about
        flags = fact.lasting, fact.confirmed, fact.shown
        number = db.execute(
            "INSERT INTO facts VALUES (NULL, ?, ?, ?, ?, ?, ?, ?, NULL, ?, ?, ?)",
            (*values, fact.topic, fact.follows, *flags),
        ).lastrowid
        db.executemany("INSERT INTO cues VALUES (?, ?)", [(c, number) for c in _cues(fact.terms)])
        db.execute(
            "UPDATE facts SET replaced_by = ? WHERE topic = ? AND replaced_by IS NULL AND id < ?",
            (number, fact.topic, number),
        )


def drop(db: sqlite3.Connection, numbers: Iterable[int]) -> None:
    """Delete facts and their cues. What one replaced passes to its own successor, if any."""
    for number in list(numbers):
        found = db.execute("SELECT terms, replaced_by FROM facts WHERE id = ?", (number,))
        for terms, successor in found.fetchall():
            cues = [(cue, number) for cue in _cues(set(terms.split("\n")))]
            db.executemany("DELETE FROM cues WHERE cue = ? AND fact = ?", cues)
            db.execute("DELETE FROM facts WHERE id = ?", (number,))
            db.execute(
                "UPDATE facts SET replaced_by = ? WHERE replaced_by = ?", (successor, number)
            )
