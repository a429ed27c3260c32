"""ALSA gives a card to one process, so the service lends it to a caregiver's sound check.

Each side shows its wish by a lock, which ends with its process, and the service takes the card
back after `MAX_SECONDS` in any case. So a dropped SSH connection cannot leave her without it.
"""

import fcntl
import os
import threading
import time
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager, suppress

from peiban import resources
from peiban.types import PeibanError

MAX_SECONDS = 30.0
_SENTENCE_SECONDS = 60.0
_POLL_SECONDS = 0.1
_WANTED, _HELD = ".sound-wanted", ".sound-held"


@contextmanager
def _locked(name: str) -> Iterator[None]:
    resources.home().mkdir(parents=True, exist_ok=True)
    handle = os.open(resources.home() / name, os.O_RDONLY | os.O_CREAT | os.O_NOFOLLOW, 0o664)
    try:
        fcntl.flock(handle, fcntl.LOCK_SH)
        yield
    finally:
        os.close(handle)


def _is_locked(name: str) -> bool:
    try:
        with (resources.home() / name).open("rb") as file:
            fcntl.flock(file, fcntl.LOCK_EX | fcntl.LOCK_NB)
    except OSError as error:
        return isinstance(error, BlockingIOError)
    return False


def service_has_sound() -> bool:
    return _is_locked(_HELD)


@contextmanager
def borrowed() -> Iterator[None]:
    """Begins once the service, if it runs, has finished its sentence and let go."""
    with _locked(_WANTED):
        deadline = time.monotonic() + _SENTENCE_SECONDS
        while service_has_sound():
            if time.monotonic() > deadline:
                raise PeibanError(
                    "The service has not let go of the microphone and the speaker. "
                    "Try again, or run: sudo systemctl restart peiban"
                )
            time.sleep(_POLL_SECONDS)
        yield


class Loan:
    """The service's side."""

    def __init__(self) -> None:
        self._overdue = False
        self._held = ExitStack()

    def hold(self) -> None:
        with suppress(OSError):
            self._held.enter_context(_locked(_HELD))

    def release(self) -> None:
        self._held.close()

    def asked(self) -> bool:
        wanted = _is_locked(_WANTED)
        self._overdue &= wanted
        return wanted and not self._overdue

    def grant(self, closing: threading.Event) -> None:
        """Returns when the devices are to be opened again."""
        self.release()
        deadline = time.monotonic() + MAX_SECONDS
        while self.asked() and not closing.wait(_POLL_SECONDS):
            self._overdue = time.monotonic() > deadline
        self.hold()
