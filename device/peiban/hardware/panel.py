"""The button and the status light: what they do, whichever hardware stands behind them."""

import math
import threading
import time
from collections.abc import Callable
from enum import StrEnum
from typing import Protocol

from peiban.settings import Hardware

REST_SECONDS = 0.6
HOLD_SECONDS = 3.0
# A trembling finger lets the contacts part for a moment.
_SLIP_SECONDS = 0.15


class Pattern(StrEnum):
    OFF = "off"
    LISTENING = "listening"
    THINKING = "thinking"
    SPEAKING = "speaking"


class Panel(Protocol):
    def watch(
        self,
        on_press: Callable[[], None],
        on_end: Callable[[], None],
        on_hold: Callable[[], None] | None = None,
    ) -> None:
        """Report presses and holds, and `on_end` if no more can come. None may block."""

    def show(self, pattern: Pattern) -> None: ...

    def buzz(self, on: bool) -> None: ...

    def configure(self, settings: Hardware) -> None:
        """Move to other pins, or raise and stay on the old ones."""

    def close(self) -> None: ...


class Debouncer:
    """A press counts at once, but only if the button had been at rest.

    That covers contacts that bounce on the way down or up, and a hand that trembles.
    """

    def __init__(
        self, on_press: Callable[[], None], clock: Callable[[], float] = time.monotonic
    ) -> None:
        self._on_press = on_press
        self._clock = clock
        self._moved_at = -math.inf

    def down(self) -> None:
        before, self._moved_at = self._moved_at, self._clock()
        if self._moved_at - before >= REST_SECONDS:
            self._on_press()

    def up(self) -> None:
        self._moved_at = self._clock()


class Hold:
    """Tells once of each hold. gpiozero's own starts again at every bounce of the contacts."""

    def __init__(
        self, on_hold: Callable[[], None], clock: Callable[[], float] = time.monotonic
    ) -> None:
        self._on_hold = on_hold
        self._clock = clock
        self._lock = threading.Lock()
        self._due = math.inf
        self._released_at: float | None = -math.inf

    def down(self) -> None:
        with self._lock:
            released_at, self._released_at = self._released_at, None
            if released_at is None or self._clock() - released_at > _SLIP_SECONDS:
                self._due = self._clock() + HOLD_SECONDS
                timer = threading.Timer(HOLD_SECONDS + 0.01, self.check)
                timer.daemon = True
                timer.start()
        self.check()

    def up(self) -> None:
        self.check()
        with self._lock:
            self._released_at = self._clock()

    def check(self) -> None:
        with self._lock:
            if self._released_at is not None or self._clock() < self._due:
                return
            self._due = math.inf
        self._on_hold()
