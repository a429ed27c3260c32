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
_HISS = np.random.default_rng(0).uniform(-2 / 32768, 2 / 32768, 8192).astype(np.float32)
_KNEE = 0.7


@dataclass
class _Playing:
    parts: list[Audio]
    on_end: Callable[[], None] | None
    complete: bool
    left: NDArray[np.float32]


class Speaker(Port):
    def __init__(self, name: str | None, lead_in_seconds: float) -> None:
        super().__init__("speaker", name)
        self.lead_in_seconds = lead_in_seconds
        self.volume = 1.0
        """A factor on the samples, from the next sound on."""
        self._rate = 48_000
        self._lock = threading.Lock()
        self._playing: _Playing | None = None
        self._ended_at = -math.inf
        self._awake_since: float | None = None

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

    def keep_awake(self, awake: bool) -> None:
        """While it is kept awake, a sound needs no lead-in."""
        self._awake_since = (self._awake_since or time.monotonic()) if awake else None

    def play(self, audio: Audio, on_end: Callable[[], None] | None = None) -> float:
        """Start `audio` in place of any other sound, and give the seconds until it is heard.

        `on_end` must not block. It is not called for a sound that is cut off.
        """
        lead = self._lead()
        self._start([audio], on_end, lead, complete=True)
        return lead + self.latency

    def stream(self, on_end: Callable[[], None]) -> Callable[[Audio | None], bool]:
        """Start a sound that comes in parts. Call the result with each part, then with None.

        It says whether the sound is still wanted.
        """
        playing = self._start([], on_end, self._lead(), complete=False)

        def add(part: Audio | None) -> bool:
            rate = self._rate
            samples = self._samples(part)
            with self._lock:
                if rate != self._rate:
                    samples = self._samples(part)
                playing.parts += [part] if part else []
                playing.left = np.concatenate([playing.left, samples])
                playing.complete = part is None
                return self._playing is playing

        return add

    def hush(self) -> None:
        with self._lock:
            self._playing = None

    def _lead(self) -> float:
        if self._playing:
            return _TAIL_SECONDS
        if self.quiet_seconds <= _AWAKE_SECONDS:
            return 0
        awake = time.monotonic() - self._awake_since if self._awake_since else 0
        return max(0, self.lead_in_seconds - awake)

    def _start(
        self, parts: list[Audio], on_end: Callable[[], None] | None, lead: float, *, complete: bool
    ) -> _Playing:
        with self._lock:
            self._playing = _Playing(parts, on_end, complete, self._padded(parts, lead, complete))
            return self._playing

    def _padded(self, parts: list[Audio], lead: float, complete: bool) -> NDArray[np.float32]:
        hiss = np.resize(_HISS, round(lead * self._rate))
        tail = [self._samples(None)] if complete else []
        return np.concatenate([hiss, *map(self._samples, parts), *tail], dtype=np.float32)

    def _samples(self, part: Audio | None) -> NDArray[np.float32]:
        if part is None:
            return np.zeros(round(_TAIL_SECONDS * self._rate), np.float32)
        sound = soxr.resample(part.samples, part.rate, self._rate) * self.volume
        # Peaks are rounded off, since a clipped voice is harder to follow than a quieter one.
        body = sound.clip(-_KNEE, _KNEE)
        return np.asarray(body + (1 - _KNEE) * np.tanh((sound - body) / (1 - _KNEE)), np.float32)

    def _prepare(self, device_rate: int) -> None:
        with self._lock:
            self._rate = device_rate
            if playing := self._playing:
                playing.left = self._padded(playing.parts, self.lead_in_seconds, playing.complete)

    def _fill(self, block: NDArray[np.float32]) -> None:
        if self._awake_since or self._playing:
            block[:] = np.resize(_HISS, len(block))[:, None]
        else:
            block.fill(0)
        with self._lock:
            if playing := self._playing:
                part, playing.left = playing.left[: len(block)], playing.left[len(block) :]
                block[: len(part)] = part[:, None]
                if playing.complete and not len(playing.left):
                    self._end()

    def _end(self) -> None:
        playing, self._playing = self._playing, None
        if playing:
            self._ended_at = time.monotonic()
            if playing.on_end:
                playing.on_end()
