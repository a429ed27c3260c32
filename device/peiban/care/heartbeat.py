"""A regular fetch of one address, so that a service outside can tell "fine" from "unplugged"."""

import logging
import threading
import time

from peiban.care import sending
from peiban.settings import Watching

log = logging.getLogger(__name__)

RETRY_SECONDS = 60.0


class Heartbeat:
    def __init__(self) -> None:
        self._url: str | None = None
        self._sent_at = 0.0
        self._problem: str | None = None
        self._thread: threading.Thread | None = None

    def keep(self, watching: Watching) -> None:
        """Begin a beat if one is due. It never waits for the network."""
        url, now = watching.heartbeat_url, time.monotonic()
        if not url:
            return
        period = 60 * watching.heartbeat_minutes
        under_way = self._thread is not None and self._thread.is_alive()
        wait = RETRY_SECONDS if self._problem and not under_way else period
        if url != self._url or now - self._sent_at >= wait:
            self._url, self._sent_at = url, now
            self._thread = threading.Thread(
                target=self._beat, args=(url,), name="heartbeat", daemon=True
            )
            self._thread.start()

    def _beat(self, url: str) -> None:
        problem = sending.ping(url)
        if problem and problem != self._problem:
            log.warning("The heartbeat was not sent: %s.", problem)
        self._problem = problem
