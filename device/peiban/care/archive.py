"""The backup file: a zip of her database, settings and word list, with a checksum for each."""

import hashlib
import io
import json
import re
import sqlite3
import zipfile
import zlib
from contextlib import closing, suppress
from dataclasses import dataclass, field
from datetime import UTC, datetime
from importlib import metadata
from pathlib import Path

from peiban import resources
from peiban.settings import MAX_BYTES
from peiban.store import files, snapshots
from peiban.store.database import FILE_NAME, StoreError
from peiban.store.faults import Fault
from peiban.types import InputError, PeibanError

FORMAT = 1
CONFIG, WORDS = "config.toml", "words.txt"
MAX_DATABASE_BYTES = 500_000_000
_MANIFEST = "peiban-backup.json"
_LIMITS = {FILE_NAME: MAX_DATABASE_BYTES, CONFIG: MAX_BYTES, WORDS: MAX_BYTES}
_UNREADABLE = (
    *(zipfile.BadZipFile, zlib.error, EOFError, NotImplementedError, RuntimeError, OverflowError),
    *(ValueError, KeyError, TypeError, OSError, sqlite3.Error, files.DamagedError),
)


@dataclass(frozen=True)
class Backup:
    made: datetime
    database: sqlite3.Connection
    texts: dict[str, bytes] = field(repr=False)
    """The settings and the word list, by file name, where she had them."""


def texts() -> dict[str, bytes]:
    found = {}
    for name in (CONFIG, WORDS):
        with suppress(FileNotFoundError), (resources.home() / name).open("rb") as file:
            found[name] = file.read(MAX_BYTES + 1)
    return found


def pack(snapshot: sqlite3.Connection, own_texts: dict[str, bytes]) -> bytes:
    """It is all done in memory, so that a kill leaves no stray copy of her words."""
    try:
        with closing(snapshot):
            members = {FILE_NAME: snapshots.image(snapshot), **own_texts}
    except (sqlite3.Error, files.DamagedError) as error:
        raise StoreError(Fault.DAMAGED.sentence(resources.home() / FILE_NAME)) from error
    for name, content in members.items():
        if len(content) > _LIMITS[name]:
            raise PeibanError(
                f"{resources.home() / name} is over {_LIMITS[name]:,} bytes, which is the most "
                "that a backup holds. Make it smaller, or stop peiban and copy the folder."
            )
    manifest = {
        "format": FORMAT,
        "peiban": metadata.version("peiban"),
        "made": datetime.now(UTC).isoformat(timespec="seconds"),
        "sha256": {name: hashlib.sha256(each).hexdigest() for name, each in members.items()},
    }
    packed = io.BytesIO()
    with zipfile.ZipFile(packed, "w", zipfile.ZIP_DEFLATED) as archive:
        for name, content in {_MANIFEST: json.dumps(manifest).encode(), **members}.items():
            archive.writestr(name, content)
    return packed.getvalue()


def unpack(path: Path) -> Backup:
    """Check every byte. Only the known members are read, and none is written to disk."""
    if not path.is_file():
        raise InputError(f"{path} is not a file. Give the one that `peiban backup` made.")
    with path.open("rb") as file:
        try:
            with zipfile.ZipFile(file) as archive:
                return _read(archive)
        except files.NewerError as error:
            raise InputError(
                f"{path} was made by a newer peiban. Upgrade this one first. Nothing was changed."
            ) from error
        except _UNREADABLE as error:
            raise InputError(
                f"{path} is damaged, or is not a backup of peiban. Copy it again as it was made, "
                "or use another backup. Nothing was changed."
            ) from error


def _release(version: str) -> list[int]:
    return [int(part) for part in re.findall(r"\d+", version)[:3]]


def _member(archive: zipfile.ZipFile, name: str, limit: int) -> bytes:
    entry = archive.getinfo(name)
    usual = entry.compress_type in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED)
    if entry.file_size > limit or not usual:
        raise files.DamagedError
    with archive.open(entry) as member:
        return member.read(entry.file_size + 1)


def _read(archive: zipfile.ZipFile) -> Backup:
    manifest = json.loads(_member(archive, _MANIFEST, MAX_BYTES))
    ours = _release(metadata.version("peiban"))
    if manifest["format"] > FORMAT or _release(manifest["peiban"]) > ours:
        raise files.NewerError
    members = {name: _member(archive, name, _LIMITS[name]) for name in manifest["sha256"]}
    for name, content in members.items():
        if hashlib.sha256(content).hexdigest() != manifest["sha256"][name]:
            raise files.DamagedError
    made = datetime.fromisoformat(manifest["made"]).astimezone(UTC)
    return Backup(made, files.from_image(members.pop(FILE_NAME)), members)
