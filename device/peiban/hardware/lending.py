"""ALSA gives a card to one process, so the service lends it to a caregiver's sound check.

The request is a lock, which ends with the process that holds it, and the service takes the card
back after `MAX_SECONDS` in any case. So a dropped SSH connection cannot leave her without it.
"""

import fcntl
import os
import threading
import time
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from peiban import resources

MAX_SECONDS = 30.0
_POLL_SECONDS = 0.1


def _path() -> Path:
    return resources.home() / ".sound-wanted"


@contextmanager
def borrowed() -> Iterator[None]:
    """Asks for the devices. They come free once the service has finished its sentence."""
    _path().parent.mkdir(parents=True, exist_ok=True)
    handle = os.open(_path(), os.O_RDONLY | os.O_CREAT | os.O_NOFOLLOW, 0o664)
    try:
        fcntl.flock(handle, fcntl.LOCK_SH)
        yield
    finally:
        os.close(handle)


def _is_wanted() -> bool:
    try:
        with _path().open("rb") as file:
            fcntl.flock(file, fcntl.LOCK_EX | fcntl.LOCK_NB)
    except OSError as error:
        return isinstance(error, BlockingIOError)
    return False


class Loan:
    """The service's side."""

    def __init__(self) -> None:
        self._overdue = False

    def asked(self) -> bool:
        wanted = _is_wanted()
        self._overdue &= wanted
        return wanted and not self._overdue

    def grant(self, closing: threading.Event) -> None:
        """Returns when the devices are to be opened again."""
        deadline = time.monotonic() + MAX_SECONDS
        while self.asked() and not closing.wait(_POLL_SECONDS):
            self._overdue = time.monotonic() > deadline
