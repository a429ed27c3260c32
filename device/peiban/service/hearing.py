"""One turn of hers at the microphone, with the device's own sounds left out."""

from functools import partial

import numpy as np
from numpy.typing import NDArray

from peiban.service import chime
from peiban.settings import Listening
from peiban.speech.activity import VoiceDetector
from peiban.speech.endpoint import RATE, Ending, Endpointer
from peiban.speech.recordings import MAX_SECONDS
from peiban.types import Audio

ECHO_SECONDS = 2.0
"""The longest that our own voice may take to come back through the microphone."""

# A sound system delays both the chime and her first word by more than it reports.
_GRACE_SECONDS = 0.5


class Hearing:
    """Starts when the chime is sent, `chime_in` seconds before it sounds.

    `after_voice` says that the device has just spoken. Nothing is then taken until the chime is
    due. If the chime comes back later still, all that came before it is dropped too: the reply
    travelled the same path, so this holds whatever the path's delay.

    Each pause is given `trailing_seconds` more, unless `seems_finished` is called for it. So a slow
    recogniser makes the device more patient, and costs no time: the reply would not be ready.
    """

    def __init__(
        self,
        settings: Listening,
        *,
        chime_in: float,
        after_voice: bool,
        detector: VoiceDetector | None = None,
        trailing_seconds: float = 0,
    ) -> None:
        self._pause = settings.pause_seconds
        self._long_pause = settings.pause_seconds + trailing_seconds
        self._finished: Audio | None = None
        self._to_skip = round(chime_in * RATE) if after_voice else 0
        self._held = np.zeros(0, np.float32) if after_voice else None
        wait = (0 if after_voice else chime_in) + chime.CHIME.seconds + _GRACE_SECONDS
        self._afresh = partial(
            Endpointer,
            begin_seconds=wait + settings.begin_seconds,
            pause_seconds=self._long_pause,
            max_seconds=MAX_SECONDS,
            tones=chime.PITCHES,
            detector=detector,
        )
        self._endpointer = self._afresh()

    @property
    def lull(self) -> Audio | None:
        return self._endpointer.lull

    @property
    def longest_gap(self) -> float:
        """At most the usual pause: a longer one followed a filler, and teaches nothing."""
        return min(self._endpointer.longest_gap, self._pause)

    def seems_finished(self, lull: Audio) -> None:
        self._finished = lull

    def feed(self, samples: NDArray[np.float32]) -> Ending | None:
        finished = self.lull is not None and self.lull is self._finished
        self._endpointer.pause_seconds = self._pause if finished else self._long_pause
        if self._held is None:
            return self._endpointer.feed(samples)
        fed = max(len(self._held), self._to_skip)
        held = self._held = np.concatenate([self._held, samples])
        # The search takes in the skipped part, where the chime lies if it came early.
        if (start := chime.find(held)) is not None:
            self._held, self._endpointer = None, self._afresh()
            return self._endpointer.feed(held[start:])
        # Meanwhile it is taken for her, so that a quick answer is thought about without delay.
        ending = self._endpointer.feed(held[fed:])
        if len(held) < self._to_skip + (ECHO_SECONDS + 0.5) * RATE:
            return None
        self._held = None
        return ending

    def finish(self) -> Ending:
        return self._endpointer.finish()
