"""Put a backup in place of what is in `PEIBAN_HOME`, whether or not the service is running."""

import os
import sqlite3
import stat
import tempfile
import time
from contextlib import ExitStack, closing, suppress
from dataclasses import dataclass
from pathlib import Path

from peiban import clock, resources, settings
from peiban.care import archive
from peiban.care.archive import CONFIG, WORDS, Backup
from peiban.settings import Settings, reading, text
from peiban.store import files, state
from peiban.store.database import DAMAGE, FILE_NAME, Database, StoreError
from peiban.store.faults import Fault, diagnose
from peiban.store.snapshots import Restore
from peiban.types import InputError


@dataclass(frozen=True)
class Restored:
    before: Path | None
    """A backup of what was replaced."""
    bad_settings: Path | None
    """The backup's settings, when they hold a mistake and so were not put to use."""


def is_occupied() -> bool:
    return any((resources.home() / name).exists() for name in (FILE_NAME, CONFIG, WORDS))


def restore(backup: Backup) -> Restored:
    """Everything that needs room on the disk is written before anything is replaced."""
    home = resources.home()
    home.mkdir(parents=True, exist_ok=True)
    with ExitStack() as tidying:
        drafts = {name: _draft(name, each, tidying) for name, each in backup.texts.items()}
        theirs = _settings_in(drafts[CONFIG]) if CONFIG in drafts else Settings()
        before, damaged = _keep_the_present(tidying) if is_occupied() else (None, False)
        effect = Restore(backup.database, clock.now(theirs or _present_settings()))
        if damaged:
            _replace_damaged(effect)
        with Database.open() as database:
            if not damaged:
                database.commit([effect])
            if damage := state.get(database, DAMAGE):
                database.commit([state.Keep(DAMAGE, {**damage, "told": True, "restored": True})])
        aside = None if theirs else home / f"{CONFIG}.from-backup"
        with text.editing(home / CONFIG):
            for name in (WORDS, CONFIG):
                if name in drafts:
                    drafts[name].replace(aside if aside and name == CONFIG else home / name)
                else:
                    (home / name).unlink(missing_ok=True)
        _sync(home)
    return Restored(before, aside)


def _sync(folder: Path) -> None:
    handle = os.open(folder, os.O_RDONLY)
    try:
        os.fsync(handle)
    finally:
        os.close(handle)


def _draft(name: str, content: bytes, tidying: ExitStack) -> Path:
    """A hidden file beside its place, which the service can read whoever has made it."""
    home = resources.home()
    handle, made = tempfile.mkstemp(prefix=f".{name}.", dir=home)
    draft = Path(made)
    tidying.callback(draft.unlink, missing_ok=True)
    with os.fdopen(handle, "wb") as file:
        files.share(draft)
        if not home.stat().st_mode & stat.S_IWGRP:
            os.fchmod(handle, 0o600)
        file.write(content)
        file.flush()
        os.fsync(handle)
    return draft


def _settings_in(path: Path) -> Settings | None:
    with suppress(InputError, ValueError):
        return Settings.model_validate(reading.parse(text.read(path)))
    return None


def _present_settings() -> Settings:
    with suppress(InputError):
        return settings.load()
    return Settings()


def _keep_the_present(tidying: ExitStack) -> tuple[Path, bool]:
    """A backup of what is there, and whether its database is damaged."""
    home, damaged = resources.home(), False
    try:
        with Database.open() as database:
            packed = archive.pack(database.snapshot(), archive.texts())
    except StoreError as error:
        if not error.__cause__ or diagnose(error.__cause__) is not Fault.DAMAGED:
            raise
        packed, damaged = archive.pack(files.salvage(home / FILE_NAME), archive.texts()), True
    kept = home / f"before-restore-{time.strftime('%Y%m%d-%H%M%S')}.zip"
    while kept.exists():
        kept = kept.with_stem(f"{kept.stem}+")
    _draft(kept.name, packed, tidying).replace(kept)
    _sync(home)
    return kept, damaged


def _replace_damaged(effect: Restore) -> None:
    path = resources.home() / FILE_NAME
    found = files.identity(path)
    try:
        with closing(files.salvage(path)) as rescued:
            with rescued:
                rescued.execute("BEGIN")
                effect.apply(rescued)
            replaced = found and files.replace_damaged(path, found, rescued)
    except sqlite3.Error as error:
        raise StoreError((diagnose(error) or Fault.FAILING).sentence(path)) from error
    if not replaced:
        # The service has mended it meanwhile.
        with Database.open() as database:
            database.commit([effect])
