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
        self._jobs: queue.SimpleQueue[Callable[[], None] | None] = queue.SimpleQueue()
        self._busy_since: float | None = None
        self._stopping = False
        self._last_failure: tuple[type, str] | None = None
        self._thread = threading.Thread(target=self._work, name=task, daemon=True)
        self._thread.start()

    def submit(self, job: Callable[[], None]) -> None:
        self._jobs.put(job)

    @property
    def idle(self) -> bool:
        return self._busy_since is None and self._jobs.empty()

    @property
    def healthy(self) -> bool:
        since = self._busy_since
        hung = since is not None and time.monotonic() - since > self._hung_seconds
        return self._thread.is_alive() and not hung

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
        while (job := self._jobs.get()) and not self._stopping:
            self._busy_since = time.monotonic()
            try:
                job()
            except Exception as error:
                # A job that is repeated every few seconds must not fill the journal.
                if (type(error), str(error)) != self._last_failure and not self._stopping:
                    log_failure(self.task, error)
                self._last_failure = type(error), str(error)
            # It may hold her voice.
            del job
            self._busy_since = None
