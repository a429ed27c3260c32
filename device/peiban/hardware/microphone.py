"""The microphone, as mono blocks at one rate whatever the device's own."""

from collections.abc import Callable
from contextlib import suppress

import numpy as np
import soxr
from numpy.typing import NDArray

from peiban.hardware.portaudio import Port
from peiban.types import PeibanError

Receiver = Callable[[NDArray[np.float32]], None]


class Microphone(Port):
    def __init__(self, name: str | None, rate: int) -> None:
        super().__init__("microphone", name)
        self._rate = rate
        self._receiver: Receiver | None = None
        self._served: Receiver | None = None

    def open(self) -> None:
        self._open(self._prepare, self._take)

    def run(self, running: bool) -> None:
        """Rest or wake. A device that refuses is found out by its `beats`.

        It is closed, not stopped: PortAudio hangs on restarting a stream whose device has gone.
        """
        if running and self.resting:
            self.resting = False
            with suppress(PeibanError):
                self.open()
        elif not running and self.is_open:
            self.close()
            self.resting = True

    def deliver_to(self, receiver: Receiver | None) -> None:
        """`receiver` must not block. With none, the sound is dropped unread."""
        self._receiver = receiver

    def _prepare(self, device_rate: int) -> None:
        self._resampler = soxr.ResampleStream(device_rate, self._rate, 1, dtype="float32")

    def _take(self, block: NDArray[np.float32]) -> None:
        receiver = self._receiver
        if receiver != self._served:
            self._served = receiver
            # The end of one turn must not start the next.
            self._resampler.clear()
        if receiver:
            # Several times quicker than block.mean(axis=1), which counts while it waits for cries.
            mono = sum(block.T[1:], block.T[0]) / block.shape[1]
            receiver(self._resampler.resample_chunk(mono))
