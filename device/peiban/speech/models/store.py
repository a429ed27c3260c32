"""The installed recognisers and voices: one folder each, with a card that lists its files.

A model is put together in a hidden folder and renamed into place, so it is there whole or not
at all.
"""

import fcntl
import json
import logging
import os
import re
import shutil
import zlib
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path

from peiban import resources
from peiban.speech.models import catalogue
from peiban.types import InputError, PeibanError

CARD = "peiban.json"
ENGINES = ("vosk", "whisper", *catalogue.SHERPA, *catalogue.VOICES)
FAMILIES = ("zh", "en")
_NAME = re.compile(r"[a-z0-9][a-z0-9._-]{0,99}")

log = logging.getLogger(__name__)


@dataclass(frozen=True)
class Model:
    folder: Path
    engine: str
    """Empty when the card is lost and the name gives no clue."""
    languages: tuple[str, ...]
    checksums: dict[str, int]

    @property
    def name(self) -> str:
        return self.folder.name

    @property
    def is_voice(self) -> bool:
        return self.engine in catalogue.VOICES

    @property
    def remedy(self) -> str:
        if self.name in catalogue.OFFERS:
            return f"Run `peiban models get {self.name}` to repair it."
        return f"Run `peiban models remove {self.name}`, and add it again."

    def fault(self) -> str | None:
        """What is wrong with the files. Kaldi can abort the process on a damaged one."""
        if not self.checksums:
            return f"its {CARD} is missing or damaged"
        for name, expected in self.checksums.items():
            try:
                if _checksum(self.folder / name) != expected:
                    return f"its file {name} is damaged"
            except OSError as error:
                return f"its file {name} cannot be read ({error.strerror})"
        return None


def _checksum(path: Path) -> int:
    checksum = 0
    with path.open("rb") as file:
        while block := file.read(1 << 20):
            checksum = zlib.crc32(block, checksum)
    return checksum


def _read(folder: Path) -> Model | None:
    try:
        card = json.loads((folder / CARD).read_bytes())
        if card["engine"] in ENGINES:
            return Model(folder, card["engine"], tuple(card["languages"]), dict(card["crc32"]))
    except (OSError, ValueError, KeyError, TypeError):
        pass
    if offer := catalogue.OFFERS.get(folder.name):
        return Model(folder, offer.engine, offer.languages, {})
    # PEIBAN_MODELS may name a folder that holds other things, which are not ours to remove.
    return Model(folder, "", FAMILIES, {}) if os.path.lexists(folder / CARD) else None


def installed() -> list[Model]:
    root = resources.speech_models()
    folders = sorted(root.iterdir()) if root.is_dir() else []
    models = (_read(f) for f in folders if _NAME.fullmatch(f.name) and f.is_dir())
    return [model for model in models if model]


def find(name: str) -> Model | None:
    return next((model for model in installed() if model.name == name), None)


def check_name(name: str) -> None:
    if not _NAME.fullmatch(name) or name in ("auto", "espeak", *ENGINES):
        raise InputError(
            f"{name!r} cannot name a model. With --name, give one of lower-case letters, digits "
            f"and hyphens, other than auto, espeak, {', '.join(ENGINES)}."
        )


@contextmanager
def workshop() -> Iterator[Path]:
    """An empty folder beside the models, for one process at a time. It is removed afterwards."""
    root = resources.speech_models()
    try:
        root.mkdir(parents=True, exist_ok=True)
        lock = os.open(root, os.O_RDONLY)
    except OSError as error:
        raise _unwritable(root, error) from error
    folder = root / ".incoming"
    try:
        try:
            fcntl.flock(lock, fcntl.LOCK_EX | fcntl.LOCK_NB)
        except BlockingIOError:
            log.warning("Waiting for another `peiban models` to finish.")
            fcntl.flock(lock, fcntl.LOCK_EX)
        # Whatever is here was left by a process that was killed.
        shutil.rmtree(folder, ignore_errors=True)
        try:
            folder.mkdir()
            yield folder
        finally:
            shutil.rmtree(folder, ignore_errors=True)
    except OSError as error:
        raise _unwritable(root, error) from error
    finally:
        os.close(lock)


def _unwritable(root: Path, error: OSError) -> PeibanError:
    return PeibanError(
        f"Models cannot be stored in {root} ({error.strerror or error}). "
        "Check its permissions and free space, or set PEIBAN_MODELS to another folder."
    )


def _sync(path: Path) -> None:
    descriptor = os.open(path, os.O_RDONLY)
    try:
        os.fsync(descriptor)
    finally:
        os.close(descriptor)


def publish(ready: Path, name: str, engine: str, languages: tuple[str, ...], bench: Path) -> Model:
    """Move a finished model from the workshop `bench` into place, over any of the same name."""
    files = sorted(path for path in ready.rglob("*") if path.is_file() and path.name != CARD)
    checksums = {path.relative_to(ready).as_posix(): _checksum(path) for path in files}
    card = {"engine": engine, "languages": languages, "crc32": checksums}
    (ready / CARD).write_text(json.dumps(card, indent=1), "utf-8")
    for path in (*ready.rglob("*"), ready):
        # The service runs as a user of its own, and a Pi may lose its power at any moment.
        path.chmod(0o755 if path.is_dir() else 0o644)
        _sync(path)
    folder = bench.parent / name
    if os.path.lexists(folder):
        folder.rename(bench / "replaced")
    ready.rename(folder)
    _sync(folder.parent)
    return Model(folder, engine, languages, checksums)


def remove(name: str) -> None:
    model = find(name)
    if not model:
        raise InputError(f"No model called {name!r} is installed. See `peiban models list`.")
    with workshop() as bench:
        model.folder.rename(bench / "removed")
