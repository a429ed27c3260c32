"""Picks short, loud bursts out of the room's sound, by level alone, which costs little.

It holds a few seconds of sound in memory, and nothing is ever written.
"""

import math
from collections import deque

import numpy as np
from numpy.typing import NDArray

from peiban.speech.endpoint import RATE
from peiban.types import Audio

MAX_SECONDS = 5.0
_MIN_SECONDS = 0.2
_BEFORE_SECONDS = 0.4
_QUIET_SECONDS = 0.7
_RISE_DECIBELS = 10
_STILLEST_DECIBELS = -70
_SETTLE_SECONDS = 3.0
# A busy room must not keep the recogniser running.
_BURSTS_IN_HAND = 6
_SECONDS_A_BURST = 20.0
# A cry is louder than the talk that used up the allowance.
_SHOUT_DECIBELS = 6


class Bursts:
    def __init__(self) -> None:
        self._blocks: deque[NDArray[np.float32]] = deque()
        self._held = self._loud = self._quiet = 0.0
        self._background: float | None = None
        self._peak = self._usual_peak = float(_STILLEST_DECIBELS)
        self._allowance = float(_BURSTS_IN_HAND)

    def forget(self) -> None:
        self._blocks.clear()
        self._held = self._loud = self._quiet = 0.0
        self._peak = _STILLEST_DECIBELS

    def feed(self, samples: NDArray[np.float32]) -> Audio | None:
        """Take the next block. Gives a burst once it is over, or the start of one that goes on."""
        power = float(samples.var()) if len(samples) else math.nan
        if not math.isfinite(power):
            return None
        seconds = len(samples) / RATE
        level = max(10 * math.log10(power + 1e-12), _STILLEST_DECIBELS)
        self._allowance = min(self._allowance + seconds / _SECONDS_A_BURST, _BURSTS_IN_HAND)
        self._blocks.append(samples)
        self._held += seconds
        if self._stands_out(level, seconds):
            self._loud, self._quiet = self._loud + seconds, 0
            self._peak = max(self._peak, level)
        else:
            self._quiet += seconds
        while not self._loud and self._held > _BEFORE_SECONDS:
            self._held -= len(self._blocks.popleft()) / RATE
        if not self._loud or (self._quiet < _QUIET_SECONDS and self._held < MAX_SECONDS):
            return None
        wanted = self._loud >= _MIN_SECONDS and self._is_afforded()
        burst = Audio(np.concatenate(self._blocks), RATE) if wanted else None
        self.forget()
        return burst

    def _stands_out(self, level: float, seconds: float) -> bool:
        background = level if self._background is None else self._background
        self._background = background + (level - background) * min(1, seconds / _SETTLE_SECONDS)
        return level > background + _RISE_DECIBELS

    def _is_afforded(self) -> bool:
        shout = self._peak > self._usual_peak + _SHOUT_DECIBELS
        self._usual_peak += (self._peak - self._usual_peak) / 4
        if self._allowance < (1 - _BURSTS_IN_HAND if shout else 1):
            return False
        self._allowance -= 1
        return True
