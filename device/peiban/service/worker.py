"""A thread that does jobs in order, and outlives their failures."""

import logging
import queue
import threading
import time
import traceback
from collections.abc import Callable
from pathlib import Path

from peiban.types import PeibanError

log = logging.getLogger(__name__)


def log_failure(task: str, error: Exception) -> None:
    """Only our own messages are logged: a library's may quote her words."""
    if isinstance(error, PeibanError):
        log.error("%s failed: %s", task, error)
        return
    frame = traceback.extract_tb(error.__traceback__)[-1]
    place = f"{Path(frame.filename).name}:{frame.lineno}"
    log.error("%s failed with %s at %s. Report it if it recurs.", task, type(error).__name__, place)


class Worker:
    def __init__(self, task: str, *, hung_seconds: float) -> None:
        self.task = task
        self._hung_seconds = hung_seconds
        self._jobs: queue.SimpleQueue[tuple[Callable[[], None], float] | None] = queue.SimpleQueue()
        self._deadline: float | None = None
        self._stopping = False
        self._last_failure: tuple[type, str] | None = None
        self._thread = threading.Thread(target=self._work, name=task, daemon=True)
        self._thread.start()

    def submit(self, job: Callable[[], None], extra_seconds: float = 0) -> None:
        """A big job may take `extra_seconds` longer before it counts as hung."""
        self._jobs.put((job, extra_seconds))

    @property
    def idle(self) -> bool:
        return self._deadline is None and self._jobs.empty()

    @property
    def healthy(self) -> bool:
        deadline = self._deadline
        hung = deadline is not None and time.monotonic() > deadline
        return self._thread.is_alive() and not hung

    def note_failure(self, error: Exception) -> None:
        """A job that is repeated every few seconds must not fill the journal."""
        failure = type(error), str(error)
        if failure != self._last_failure and not self._stopping:
            log_failure(self.task, error)
        self._last_failure = failure

    def dismiss(self) -> None:
        """Drop the jobs that wait."""
        self._stopping = True
        self._jobs.put(None)

    def stop(self) -> bool:
        """Dismiss it, and say whether the thread ended."""
        self.dismiss()
        self._thread.join(1)
        return not self._thread.is_alive()

    def _work(self) -> None:
        while (entry := self._jobs.get()) and not self._stopping:
            job, extra_seconds = entry
            self._deadline = time.monotonic() + self._hung_seconds + extra_seconds
            try:
                job()
            except Exception as error:
                self.note_failure(error)
            # It may hold her voice.
            del entry, job
            self._deadline = None
