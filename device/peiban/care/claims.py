"""Keeps two couriers, such as the service's and a chat's, from sending the same letter."""

import fcntl
import os
import struct
import zlib
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path

from peiban.store import files

FILE_NAME = "alerts.lock"


def claim(database_path: Path | None, name: str) -> Callable[[], None] | None:
    """The way to release `name`, or None while another holds it.

    It is a lock on one byte of an empty file, so it needs no room on the disk, and it ends the
    moment that its holder is killed. Where there can be no lock, twice is better than never.
    """
    if database_path is None:
        return lambda: None
    path = database_path.with_name(FILE_NAME)
    with suppress(OSError):
        path.touch(files.SHARED_MODE, exist_ok=False)
        files.share(path)
    try:
        handle = os.open(path, os.O_WRONLY)
    except OSError:
        return lambda: None
    byte = struct.pack("hhqqi4x", fcntl.F_WRLCK, os.SEEK_SET, zlib.crc32(name.encode()), 1, 0)
    try:
        fcntl.fcntl(handle, fcntl.F_OFD_SETLK, byte)
    except (BlockingIOError, PermissionError):
        os.close(handle)
        return None
    except (OSError, AttributeError):
        pass
    return lambda: os.close(handle)
