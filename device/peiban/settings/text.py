"""The files that a caregiver edits, as text: read as any editor saves them, written whole."""

import codecs
import fcntl
import os
import re
import stat
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from peiban import resources
from peiban.types import InputError, PeibanError

MAX_BYTES = 1_000_000
_JOIN = "Use sudo, or join the group with `sudo adduser $USER peiban` and log in again."


def _remedy(path: Path, error: OSError, otherwise: str) -> str:
    shut_out = isinstance(error, PermissionError) and path.parent == resources.SERVICE_HOME
    return _JOIN if shut_out else otherwise


def read(path: Path) -> str:
    """The text, with plain line ends. A file that is not there is empty."""
    try:
        with path.open("rb") as file:
            raw = file.read(MAX_BYTES + 1)
    except FileNotFoundError:
        return ""
    except OSError as error:
        remedy = _remedy(path, error, "Check the file, or set PEIBAN_HOME.")
        raise InputError(f"{path} cannot be read ({error.strerror}). {remedy}") from error
    if len(raw) > MAX_BYTES:
        raise InputError(f"{path} is over {MAX_BYTES:,} bytes. Replace it with a settings file.")
    wide = raw.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE))
    try:
        text = raw.decode("utf-16" if wide else "utf-8")
    except UnicodeDecodeError as error:
        where = "" if wide else f" at line {len((raw[: error.start] + b'.').splitlines())}"
        raise InputError(f"{path} is not Unicode text{where}. Save it again as UTF-8.") from None
    if "\0" in text:
        raise InputError(f"{path} is not plain text: it holds zero bytes. Save it again as UTF-8.")
    # Joining two Windows files leaves a byte-order mark at the start of a line.
    return re.sub("(?m)^\ufeff+", "", re.sub(r"\r+\n|\r", "\n", text)).removesuffix("\x1a")


@contextmanager
def editing(path: Path) -> Iterator[None]:
    """Keeps two caregivers from writing over each other's change."""
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        folder = os.open(path.parent, os.O_RDONLY | os.O_DIRECTORY)
        try:
            fcntl.flock(folder, fcntl.LOCK_EX)
            yield
        finally:
            os.close(folder)
    except OSError as error:
        remedy = _remedy(path, error, "Check the disk's free space and the folder's permissions.")
        raise PeibanError(f"{path} was not changed ({error.strerror}). {remedy}") from error


def write(path: Path, text: str) -> None:
    """As UTF-8, with the line ends that it had. A power cut leaves the old file or the new."""
    folder = path.parent.stat()
    # Under sudo, a link that another user made must not lead the write out of her folder.
    if path.is_symlink() and path.lstat().st_uid == os.geteuid():
        path = path.resolve()
    mode = 0o600
    with suppress(FileNotFoundError):
        mode = stat.S_IMODE(path.stat().st_mode)
        if b"\r" in path.read_bytes():
            text = text.replace("\n", "\r\n")
    content = text.encode()
    if len(content) > MAX_BYTES:
        raise InputError(f"{path} would be over {MAX_BYTES:,} bytes. Remove something first.")
    handle, draft = tempfile.mkstemp(prefix=f".{path.name}.", dir=path.parent)
    try:
        with os.fdopen(handle, "wb") as file:
            with suppress(PermissionError):
                os.fchown(handle, folder.st_uid if os.geteuid() == 0 else -1, folder.st_gid)
            os.fchmod(handle, mode | 0o660 if folder.st_mode & stat.S_IWGRP else mode)
            file.write(content)
            file.flush()
            os.fsync(handle)
        Path(draft).replace(path)
    finally:
        Path(draft).unlink(missing_ok=True)
    handle = os.open(path.parent, os.O_RDONLY)
    try:
        os.fsync(handle)
    finally:
        os.close(handle)
