"""Her own answers on being remembered and on being quoted."""

import sqlite3
from dataclasses import dataclass
from datetime import datetime

from peiban.store import state
from peiban.store.database import Database


def may_keep(database: Database) -> bool:
    """True until she says no."""
    return state.get(database, "consent.keep") is not False


def may_quote(database: Database) -> bool:
    """False until she says yes."""
    return state.get(database, "consent.quote") is True


def refused_quotes(database: Database) -> bool:
    return state.get(database, "consent.quote") is False


def next_asking(database: Database) -> float | None:
    """The earliest time to ask her, or None when no request is open."""
    after: float | None = state.get(database, "consent.ask")
    return after


@dataclass(frozen=True)
class RequestConsent:
    """Has her asked at the first chance, or the first one `after` a time."""

    after: datetime | None = None

    def apply(self, db: sqlite3.Connection) -> None:
        state.Keep("consent.ask", self.after.timestamp() if self.after else 0).apply(db)


@dataclass(frozen=True)
class Consent:
    """Her answers. A question that is None stays as it was; one on quoting ends the request."""

    keep: bool | None = None
    quote: bool | None = None

    def apply(self, db: sqlite3.Connection) -> None:
        if self.keep is not None:
            state.Keep("consent.keep", self.keep).apply(db)
        if self.quote is not None:
            state.Keep("consent.quote", self.quote).apply(db)
            state.Keep("consent.ask", None).apply(db)
