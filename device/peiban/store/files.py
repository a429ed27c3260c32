"""The database as files on a disk: making, upgrading, salvaging and setting aside."""

import fcntl
import json
import os
import sqlite3
import time
from collections.abc import Iterator
from contextlib import closing, contextmanager, suppress
from pathlib import Path

SCHEMA = Path(__file__).parent / "schema"
"""Folder N holds the scripts that take a database from version N - 1 to N."""
VERSION = 1
DAMAGE = "damage"
"""The `store.state` value {"at": Unix seconds, "file": name} for the last file set aside."""
BUSY_SECONDS = 5.0
SHARED_MODE = 0o660
_SIDE_FILES = ("-wal", "-shm", "-journal")


class NewerError(Exception):
    """A later peiban wrote the file."""


class DamagedError(Exception):
    """SQLite can read the file, but it is not what its version says."""


def in_memory() -> sqlite3.Connection:
    db = _connect(":memory:")
    _upgrade(db)
    return db


def on_disk(path: Path) -> sqlite3.Connection:
    """Open the file, having made or upgraded it if need be."""
    path.parent.mkdir(parents=True, exist_ok=True)
    with _one_at_a_time(path.parent):
        # Opened only when new: closing a second handle would drop SQLite's locks on the file.
        with suppress(FileExistsError):
            os.close(os.open(path, os.O_CREAT | os.O_EXCL, SHARED_MODE))
        if not path.stat().st_size:
            share(path)
        db = _connect(str(path))
        try:
            if _version(db) > VERSION:
                raise NewerError
            db.execute("PRAGMA journal_mode = WAL")
            db.execute("PRAGMA synchronous = FULL")
            _upgrade(db)
            _compare_with_schema(db)
        except BaseException:
            db.close()
            raise
    for side in _side_files(path):
        with suppress(OSError):
            os.chown(side, -1, path.stat().st_gid)
    return db


def from_image(image: bytes) -> sqlite3.Connection:
    """A database in memory from the bytes of a file, checked throughout and upgraded."""
    db = _connect(":memory:")
    try:
        # Bytes 18 and 19 may ask for a write-ahead log, which memory cannot have.
        db.deserialize(image[:18] + b"\1\1" + image[20:])
        db.execute("PRAGMA trusted_schema = OFF")
        if _version(db) > VERSION:
            raise NewerError
        if not _version(db) or db.execute("PRAGMA integrity_check").fetchone()[0] != "ok":
            raise DamagedError
        _upgrade(db)
        _compare_with_schema(db)
    except BaseException:
        db.close()
        raise
    return db


def _compare_with_schema(db: sqlite3.Connection) -> None:
    with closing(in_memory()) as model:
        if any(_columns(model, each) != _columns(db, each) for each in _tables(model)):
            raise DamagedError


def check(db: sqlite3.Connection, table: str) -> None:
    if db.execute(f"PRAGMA integrity_check({table})").fetchall()[0][0] != "ok":
        raise DamagedError


def share(path: Path) -> None:
    """Let the folder's owner and group write, whoever made the file and with whatever umask."""
    with suppress(OSError):
        path.chmod(SHARED_MODE)
        folder = path.parent.stat()
        os.chown(path, folder.st_uid if os.geteuid() == 0 else -1, folder.st_gid)


def identity(path: Path) -> tuple[int, int] | None:
    """What changes when the file is replaced."""
    try:
        status = path.stat()
    except OSError:
        return None
    return status.st_dev, status.st_ino


def replace_damaged(
    path: Path, damaged: tuple[int, int], rescued: sqlite3.Connection
) -> Path | None:
    """Put `rescued` in the place of the `damaged` file, and return the name that it is kept under.

    None if another process has replaced it. The new file is whole before the old one moves.
    """
    with _one_at_a_time(path.parent):
        if identity(path) != damaged:
            return None
        kept = path.with_name(f"{path.name}.damaged-{time.strftime('%Y%m%d-%H%M%S')}")
        while kept.exists():
            kept = kept.with_name(f"{kept.name}+")
        fresh = path.with_name(f"{path.name}.new")
        try:
            for leftover in (fresh, *_side_files(fresh)):
                leftover.unlink(missing_ok=True)
            fresh.touch(SHARED_MODE)
            share(fresh)
            with closing(_connect(str(fresh))) as db:
                rescued.backup(db)
                damage = json.dumps({"at": time.time(), "file": kept.name})
                db.execute("REPLACE INTO state VALUES (?, ?)", (DAMAGE, damage))
            for old, new in zip(_side_files(path), _side_files(kept), strict=True):
                with suppress(FileNotFoundError):
                    old.rename(new)
            path.rename(kept)
            fresh.rename(path)
        finally:
            fresh.unlink(missing_ok=True)
    return kept


def salvage(path: Path) -> sqlite3.Connection:
    """A database in memory with every row that can still be read from the file."""
    db = in_memory()
    # The usual way in needs room and leave to write beside the file. The second needs neither.
    for way in ("mode=ro", "immutable=1"):
        with (
            suppress(sqlite3.Error, UnicodeError),
            closing(_connect(f"{path.absolute().as_uri()}?{way}", uri=True)) as source,
        ):
            source.execute("PRAGMA busy_timeout = 100")
            # This lets SQLite read the start of a file that has lost its end.
            source.execute("PRAGMA writable_schema = ON")
            if _version(source) <= VERSION:
                db.execute("BEGIN")
                _copy_rows(source, db)
                db.commit()
            break
    return db


def _copy_rows(source: sqlite3.Connection, target: sqlite3.Connection) -> None:
    for table in _tables(target):
        columns = [f"[{column[1]}]" for column in _columns(target, table)]
        names, marks = ", ".join(columns), ", ".join("?" * len(columns))
        for row in _readable(source, f'SELECT {names} FROM "{table}"'):
            with suppress(sqlite3.IntegrityError):
                target.execute(f'INSERT OR IGNORE INTO "{table}" ({names}) VALUES ({marks})', row)


def _readable(source: sqlite3.Connection, select: str) -> Iterator[sqlite3.Row]:
    """Rows up to the first bad page, and then from the far end back to the last."""
    for order in ("", " ORDER BY rowid DESC"):
        with suppress(sqlite3.Error, UnicodeError):
            yield from source.execute(select + order)
            return


def _connect(target: str, *, uri: bool = False) -> sqlite3.Connection:
    db = sqlite3.connect(
        target, BUSY_SECONDS, isolation_level=None, check_same_thread=False, uri=uri
    )
    db.row_factory = sqlite3.Row
    db.execute("PRAGMA secure_delete = ON")
    db.execute("PRAGMA temp_store = MEMORY")
    return db


def _version(db: sqlite3.Connection) -> int:
    return int(db.execute("PRAGMA user_version").fetchone()[0])


def _tables(db: sqlite3.Connection) -> list[str]:
    rows = db.execute("SELECT name FROM sqlite_master WHERE type = 'table'")
    return [row[0] for row in rows if not row[0].startswith("sqlite_")]


def _columns(db: sqlite3.Connection, table: str) -> list[tuple[object, ...]]:
    return [tuple(row) for row in db.execute(f'PRAGMA table_info("{table}")')]


def _upgrade(db: sqlite3.Connection) -> None:
    """All in one transaction, so that a kill leaves the old version whole."""
    found = _version(db)
    if found == VERSION:
        return
    if found < 0 or (found == 0 and _tables(db)):
        raise DamagedError
    scripts = [
        script.read_text(encoding="utf-8")
        for version in range(found + 1, VERSION + 1)
        for script in sorted((SCHEMA / str(version)).glob("*.sql"))
    ]
    steps = ["BEGIN IMMEDIATE", *scripts, f"PRAGMA user_version = {VERSION}", "COMMIT"]
    db.executescript("\n;".join(steps))


def _side_files(path: Path) -> list[Path]:
    return [path.with_name(path.name + suffix) for suffix in _SIDE_FILES]


@contextmanager
def _one_at_a_time(folder: Path) -> Iterator[None]:
    """SQLite does not wait its turn to switch a new file to WAL, and cannot guard a rename."""
    handle = os.open(folder, os.O_RDONLY | os.O_DIRECTORY)
    try:
        deadline = time.monotonic() + BUSY_SECONDS
        while True:
            try:
                fcntl.flock(handle, fcntl.LOCK_EX | fcntl.LOCK_NB)
                break
            except BlockingIOError:
                if time.monotonic() > deadline:
                    raise
                time.sleep(0.01)
        yield
    finally:
        os.close(handle)
