"""Takes her turns from the microphone, on a thread of its own."""

from collections.abc import Callable
from functools import partial

import numpy as np
from numpy.typing import NDArray

from peiban.service.events import Event, Failed, Heard, NotBegun, Paused
from peiban.service.hearing import Hearing
from peiban.service.worker import Worker
from peiban.types import Audio


class Listener:
    """Orders and sound share one queue, so a turn starts and ends at the right sample."""

    def __init__(self, post: Callable[[Event], None]) -> None:
        self.worker = Worker("Listening", hung_seconds=30)
        self._post = post
        self._number = 0
        self._hearing: Hearing | None = None

    def start(self, number: int, hearing: Hearing) -> None:
        self.worker.submit(partial(self._switch, number, hearing))

    def stop(self) -> None:
        self.worker.submit(partial(self._switch, 0, None))

    def feed(self, samples: NDArray[np.float32]) -> None:
        self.worker.submit(partial(self._advance, samples))

    def end_turn(self) -> None:
        self.worker.submit(partial(self._advance, None))

    def seems_finished(self, lull: Audio) -> None:
        self.worker.submit(partial(self._judge, lull))

    def _judge(self, lull: Audio) -> None:
        if self._hearing:
            self._hearing.seems_finished(lull)

    def _switch(self, number: int, hearing: Hearing | None) -> None:
        self._number, self._hearing = number, hearing

    def _advance(self, samples: NDArray[np.float32] | None) -> None:
        hearing, self._hearing = self._hearing, None
        if hearing is None:
            return
        try:
            lull = hearing.lull
            ending = hearing.finish() if samples is None else hearing.feed(samples)
        except Exception:
            self._post(Failed(self._number))
            raise
        if ending is None:
            self._hearing = hearing
            if hearing.lull is not lull:
                self._post(Paused(self._number, hearing.lull))
        elif samples is None and ending.audio is None:
            self._post(NotBegun(self._number))
        else:
            self._post(Heard(self._number, ending.audio, ending.cut))
