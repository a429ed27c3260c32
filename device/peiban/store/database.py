"""The SQLite file that the service and the caregiver's commands share."""

import sqlite3
import threading
from collections.abc import Iterable
from pathlib import Path
from typing import Self

from peiban import resources
from peiban.types import Effect, PeibanError

FILE_NAME = "peiban.db"
VERSION = 1


class StoreError(PeibanError):
    """The database could not be read or written."""


class Database:
    """Safe from any thread. With no `path` it is empty, and lives in memory."""

    def __init__(self, path: Path | None = None) -> None:
        self.path = path
        self.fault: str | None = None
        """Why nothing is being kept on disk, as a sentence with the remedy."""
        self._lock = threading.RLock()
        self._db = sqlite3.connect(path or ":memory:", check_same_thread=False, timeout=10)
        self._db.row_factory = sqlite3.Row
        if not self.query("PRAGMA user_version")[0][0]:
            for script in sorted((Path(__file__).parent / "schema" / "1").glob("*.sql")):
                self._db.executescript(script.read_text(encoding="utf-8"))
            self._db.execute(f"PRAGMA user_version = {VERSION}")

    @classmethod
    def hers(cls) -> Self:
        """The database in `PEIBAN_HOME`, for a conversation, which must go on without it."""
        resources.home().mkdir(parents=True, exist_ok=True)
        return cls(resources.home() / FILE_NAME)

    def query(self, sql: str, *values: object) -> list[sqlite3.Row]:
        with self._lock:
            return self._db.execute(sql, values).fetchall()

    def commit(self, effects: Iterable[Effect]) -> None:
        """Apply all the effects, or none and raise `StoreError`."""
        with self._lock, self._db:
            for effect in effects:
                effect.apply(self._db)

    def close(self) -> None:
        self._db.close()
