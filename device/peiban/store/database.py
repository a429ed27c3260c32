"""The SQLite file that the service and the caregiver's commands share."""

import logging
import shutil
import sqlite3
import threading
import time
from collections.abc import Callable, Iterable, Sequence
from contextlib import ExitStack, suppress
from pathlib import Path
from typing import Self, TypeVar

from peiban import resources
from peiban.store import files
from peiban.store.faults import FAILURES, Fault, diagnose
from peiban.types import Effect, PeibanError

log = logging.getLogger(__name__)

FILE_NAME = "peiban.db"
VERSION = files.VERSION
DAMAGE = files.DAMAGE
RETRY_SECONDS = 15.0
MAX_BACKLOG = 50_000
"""Commits that are held for the disk's return. Later ones last only as long as the process."""
_ROOM_TO_RECOVER = 256 * 1024
_SCRUB_WAIT_MS = 250

_Result = TypeVar("_Result")


class StoreError(PeibanError):
    """The database could not be read or written."""


def _erases(batch: Sequence[Effect]) -> bool:
    return any(getattr(effect, "erases", False) for effect in batch)


class Database:
    """Safe from any thread. With no `path` it is empty, and lives in memory."""

    def __init__(self, path: Path | None = None, *, endures: bool = False) -> None:
        """One that `endures` goes on in memory when its file fails, where another would raise."""
        self.path = path
        self.fault: str | None = None
        """Why nothing is being kept on disk, as a sentence with the remedy."""
        self._endures = endures
        self._lock = threading.RLock()
        self._opened: tuple[int, int] | None = None
        self._damaged: tuple[int, int] | None = None
        self._backlog: list[Sequence[Effect]] = []
        self._retry_at = 0.0
        self._scrubbed = True
        self._rebuild = False
        self._closed = False
        try:
            self._db = self._open_file(path) if path else files.in_memory()
        except FAILURES as error:
            self._fail(error, diagnose(error))

    @classmethod
    def hers(cls) -> Self:
        """The database in `PEIBAN_HOME`, for a conversation, which must go on without it."""
        return cls(resources.home() / FILE_NAME, endures=True)

    @classmethod
    def open(cls) -> Self:
        """The database in `PEIBAN_HOME`, for a caregiver's command: any fault is a `StoreError`."""
        return cls(resources.home() / FILE_NAME)

    def query(self, sql: str, *values: object) -> list[sqlite3.Row]:
        with self._lock:
            return self._attempt(lambda: self._db.execute(sql, values).fetchall())

    def commit(self, effects: Iterable[Effect]) -> None:
        """Apply all the effects, or none and raise `StoreError`.

        The tables that an effect `checks` are first searched for damage. After one that
        `erases`, the whole file is written afresh.
        """
        batch = tuple(effects)
        if not batch:
            return
        with self._lock:
            self.recover()
            self._attempt(lambda: self._write(batch))
            if self.fault and len(self._backlog) < MAX_BACKLOG:
                self._backlog.append(batch)
            self._scrub()

    def snapshot(self) -> sqlite3.Connection:
        """A copy in memory, as it was at one instant. Other processes may go on writing."""
        copy = files.in_memory()
        with self._lock:
            self._attempt(lambda: self._db.backup(copy))
        return copy

    def recover(self) -> None:
        """Go back to the disk if it is time to try. Cheap when all is well."""
        with self._lock:
            self._scrub()
            if self.path and self.fault and not self._closed and time.monotonic() >= self._retry_at:
                self._retry_at = time.monotonic() + RETRY_SECONDS
                self._return_to(self.path)

    def close(self) -> None:
        with self._lock:
            if self._backlog:
                self._retry_at = 0.0
                self.recover()
            self._closed = True
            self._db.close()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    def _open_file(self, path: Path) -> sqlite3.Connection:
        self._opened = files.identity(path)
        db = files.on_disk(path)
        self._opened = files.identity(path)
        return db

    def _attempt(self, work: Callable[[], _Result]) -> _Result:
        if self._closed:
            raise StoreError("The database has been closed. Start the command again.")
        try:
            if self.path and not self.fault and files.identity(self.path) != self._opened:
                # Another process has restored the file, or has set it aside.
                self._db.close()
                self._db = self._open_file(self.path)
            return work()
        except FAILURES as error:
            self._fail(error, None if self.fault else diagnose(error))
        return self._attempt(work)

    def _write(self, batch: Sequence[Effect]) -> None:
        before = self._db.total_changes
        with self._db:
            self._db.execute("BEGIN IMMEDIATE")
            for table in {each for effect in batch for each in getattr(effect, "checks", ())}:
                files.check(self._db, table)
            for effect in batch:
                effect.apply(self._db)
        self._scrubbed &= self._db.total_changes == before
        self._rebuild |= _erases(batch)

    def _scrub(self) -> None:
        """Erased words stay in the file and its log until the log is folded in and emptied."""
        if self._scrubbed or self.fault or self._closed:
            return
        # A long reader, such as a backup, is not waited for: the next call tries again.
        with suppress(sqlite3.Error):
            self._db.execute(f"PRAGMA busy_timeout = {_SCRUB_WAIT_MS}")
            try:
                if self._rebuild:
                    # secure_delete misses the stale copies left when rows move between pages.
                    self._rebuild = False
                    self._db.execute("VACUUM")
                busy = self._db.execute("PRAGMA wal_checkpoint(TRUNCATE)").fetchone()[0]
                self._scrubbed = not busy
            finally:
                self._db.execute(f"PRAGMA busy_timeout = {round(1000 * files.BUSY_SECONDS)}")

    def _fail(self, error: Exception, fault: Fault | None) -> None:
        """Raise `StoreError`, or go on in memory with what can be read."""
        if fault is None:
            cause = error if isinstance(error, sqlite3.Error) else type(error).__name__
            raise StoreError(
                f"The database refused a request ({cause}). {resources.REINSTALL}"
            ) from error
        if not (self.path and self._endures):
            raise StoreError(fault.sentence(self.path)) from error
        self._note(fault)
        if hasattr(self, "_db"):
            self._db.close()
        self._db = files.salvage(self.path)

    def _note(self, fault: Fault) -> None:
        if fault is Fault.DAMAGED:
            self._damaged = self._opened
        if self.fault != (sentence := fault.sentence(self.path)):
            log.warning("%s Until then, peiban works from memory.", sentence)
        self.fault = sentence

    def _return_to(self, path: Path) -> None:
        try:
            if path.parent.is_dir() and shutil.disk_usage(path.parent).free < _ROOM_TO_RECOVER:
                return
            if self._damaged and (kept := files.replace_damaged(path, self._damaged, self._db)):
                log.warning("The damaged file is kept as %s. What could be read is saved.", kept)
                self._backlog = []
            self._damaged = None
            with ExitStack() as unless_done:
                disk = self._open_file(path)
                unless_done.callback(disk.close)
                self._catch_up(disk)
                unless_done.pop_all()
        except FAILURES as error:
            self._note(diagnose(error) or Fault.DAMAGED)
            return
        log.warning("%s is being written to again.", path)
        self._db.close()
        self._db, self.fault = disk, None
        self._rebuild, self._backlog = any(map(_erases, self._backlog)), []
        self._scrubbed, self._retry_at = False, 0.0

    def _catch_up(self, disk: sqlite3.Connection) -> None:
        with disk:
            disk.execute("BEGIN IMMEDIATE")
            # A write even with nothing to catch up on, to prove that the disk takes one.
            disk.execute(f"PRAGMA user_version = {VERSION}")
            for batch in self._backlog:
                disk.execute("SAVEPOINT batch")
                try:
                    for effect in batch:
                        effect.apply(disk)
                except sqlite3.IntegrityError:
                    # Another process has changed the file meanwhile, and its word stands.
                    disk.execute("ROLLBACK TO batch")
                disk.execute("RELEASE batch")
