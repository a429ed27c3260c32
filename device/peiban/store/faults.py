"""What went wrong with the database, and what a caregiver can do about it."""

import errno
import sqlite3
from enum import Enum
from pathlib import Path

from peiban.store.files import DamagedError, NewerError

FAILURES = (sqlite3.Error, OSError, UnicodeError, DamagedError, NewerError)


class Fault(Enum):
    FULL = "The disk that holds {path} is full. Free some space on it."
    FORBIDDEN = (
        "{path} cannot be written to. Check that the disk is not read-only, "
        "and that this user may write to the folder and the file."
    )
    FAILING = "The disk that holds {path} is full or failing. Free some space, or replace it."
    BUSY = "Another program is keeping {path} locked. Close that program, or try again."
    DAMAGED = (
        "{path} is damaged. Run `peiban restore` with a backup, or restart peiban, "
        "which keeps that file and starts a new one from what can be read."
    )
    NEWER = "{path} was written by a newer peiban, and is left as it is. Upgrade peiban."

    def sentence(self, path: Path | None) -> str:
        return self.value.format(path=path or "the database")


_SQLITE = {
    sqlite3.SQLITE_FULL: Fault.FULL,
    sqlite3.SQLITE_READONLY: Fault.FORBIDDEN,
    sqlite3.SQLITE_CANTOPEN: Fault.FORBIDDEN,
    sqlite3.SQLITE_PERM: Fault.FORBIDDEN,
    sqlite3.SQLITE_IOERR: Fault.FAILING,
    sqlite3.SQLITE_BUSY: Fault.BUSY,
    sqlite3.SQLITE_PROTOCOL: Fault.BUSY,
    sqlite3.SQLITE_CORRUPT: Fault.DAMAGED,
    sqlite3.SQLITE_NOTADB: Fault.DAMAGED,
}
_SYSTEM = {
    errno.ENOSPC: Fault.FULL,
    errno.EDQUOT: Fault.FULL,
    errno.EIO: Fault.FAILING,
    errno.EAGAIN: Fault.BUSY,
}
# These two come with no error code of their own.
_GARBLED = ("Could not decode to UTF-8", "unsupported file format")


def diagnose(error: BaseException) -> Fault | None:
    """None when the statement is at fault, and not the file."""
    if isinstance(error, NewerError):
        return Fault.NEWER
    if isinstance(error, DamagedError | UnicodeDecodeError) or str(error).startswith(_GARBLED):
        return Fault.DAMAGED
    if isinstance(error, OSError):
        return _SYSTEM.get(error.errno or 0, Fault.FORBIDDEN)
    return _SQLITE.get(getattr(error, "sqlite_errorcode", 0) & 0xFF)
