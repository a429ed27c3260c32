"""The speaker: one sound at a time, padded so that neither end is lost."""

import math
import threading
import time
from collections.abc import Callable
from dataclasses import dataclass

import numpy as np
import soxr
from numpy.typing import NDArray

from peiban.hardware.portaudio import Port
from peiban.types import Audio, PeibanError

# Covers the device's buffer, and lets the room fall quiet before the next sound.
_TAIL_SECONDS = 0.3
_AWAKE_SECONDS = 2.0
# Some amplifiers sleep through exact zeros, so the lead-in is a hiss too faint to hear.
_HISS = 2 / 32768


@dataclass
class _Playing:
    audio: Audio
    on_end: Callable[[], None] | None
    left: NDArray[np.float32]


class Speaker(Port):
    def __init__(self, name: str | None, lead_in_seconds: float) -> None:
        super().__init__("speaker", name)
        self._lead_in = lead_in_seconds
        self._rate = 48_000
        self._lock = threading.Lock()
        self._playing: _Playing | None = None
        self._ended_at = -math.inf

    def open(self) -> None:
        """A sound that was under way starts again, or ends if there is no device to play it."""
        try:
            self._open(self._prepare, self._fill)
        except PeibanError:
            with self._lock:
                self._end()
            raise

    @property
    def quiet_seconds(self) -> float:
        """How long ago the last sound ended; 0 while one is playing."""
        return 0 if self._playing else time.monotonic() - self._ended_at

    def play(self, audio: Audio, on_end: Callable[[], None] | None = None) -> float:
        """Start `audio` in place of any other sound, and give the seconds until it is heard.

        `on_end` must not block. It is not called for a sound that is cut off.
        """
        if self._playing:
            lead = _TAIL_SECONDS
        else:
            lead = self._lead_in if self.quiet_seconds > _AWAKE_SECONDS else 0
        with self._lock:
            self._playing = _Playing(audio, on_end, self._padded(audio, lead))
        return lead + self.latency

    def hush(self) -> None:
        with self._lock:
            self._playing = None

    def _padded(self, audio: Audio, lead: float) -> NDArray[np.float32]:
        hiss = np.random.default_rng(0).uniform(-_HISS, _HISS, round(lead * self._rate))
        sound = soxr.resample(audio.samples, audio.rate, self._rate).clip(-1, 1)
        tail = np.zeros(round(_TAIL_SECONDS * self._rate))
        return np.concatenate([hiss, sound, tail], dtype=np.float32)

    def _prepare(self, device_rate: int) -> None:
        with self._lock:
            self._rate = device_rate
            if self._playing:
                self._playing.left = self._padded(self._playing.audio, self._lead_in)

    def _fill(self, block: NDArray[np.float32]) -> None:
        block.fill(0)
        with self._lock:
            if playing := self._playing:
                part, playing.left = playing.left[: len(block)], playing.left[len(block) :]
                block[: len(part)] = part[:, None]
                if not len(playing.left):
                    self._end()

    def _end(self) -> None:
        playing, self._playing = self._playing, None
        if playing:
            self._ended_at = time.monotonic()
            if playing.on_end:
                playing.on_end()
