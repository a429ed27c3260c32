"""The button and the status light: what they do, whichever hardware stands behind them."""

import math
import time
from collections.abc import Callable
from enum import StrEnum
from typing import Protocol

REST_SECONDS = 0.6


class Pattern(StrEnum):
    OFF = "off"
    LISTENING = "listening"
    THINKING = "thinking"
    SPEAKING = "speaking"


class Panel(Protocol):
    def watch(self, on_press: Callable[[], None], on_end: Callable[[], None]) -> None:
        """Report presses from now on, and `on_end` if no more can come. Neither may block."""

    def show(self, pattern: Pattern) -> None: ...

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
