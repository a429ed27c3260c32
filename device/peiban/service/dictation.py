"""Recognises a growing turn, without going over the whole of a long story at every pause."""

import numpy as np

from peiban.speech.recognisers import Recogniser
from peiban.types import Audio

_SETTLED_SECONDS = 7.0
"""A stretch this long that ends in a pause has context enough, and is not heard again."""


class Dictation:
    def __init__(self, recogniser: Recogniser) -> None:
        self._recogniser = recogniser
        self.forget()

    def forget(self) -> None:
        self._settled = np.zeros(0, np.float32)
        self._text = ""

    def transcribe(self, audio: Audio) -> str:
        if not np.array_equal(audio.samples[: len(self._settled)], self._settled):
            self.forget()
        rest = Audio(audio.samples[len(self._settled) :], audio.rate)
        text = f"{self._text} {self._recogniser.transcribe(rest)}".strip()
        if rest.seconds >= _SETTLED_SECONDS:
            self._settled, self._text = audio.samples, text
        return text
