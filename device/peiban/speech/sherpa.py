"""Paraformer and SenseVoice, run by sherpa-onnx from a folder on this machine."""

import os
import re
from pathlib import Path

import numpy as np
from sherpa_onnx import OfflineRecognizer

from peiban.speech import activity
from peiban.speech.activity import RATE, Samples
from peiban.types import Language

_PASSAGE_SECONDS = 20
"""Both were trained on single sentences, and their memory grows with the square of the length."""
_SHORTEST = RATE // 2
"""They stack seven frames into one, and fail on fewer."""
_TAG = re.compile(r"<[^<>]*>")
"""Such as <unk>, and SenseVoice's <|Laughter|>."""


class Sherpa:
    def __init__(self, engine: str, folder: Path, language: Language) -> None:
        model, tokens = str(folder / "model.onnx"), str(folder / "tokens.txt")
        threads = min(4, os.cpu_count() or 1)
        if engine == "paraformer":
            self._model = OfflineRecognizer.from_paraformer(model, tokens, num_threads=threads)
        else:
            # With use_itn off it writes the numerals that she said, as the others do.
            self._model = OfflineRecognizer.from_sense_voice(
                model, tokens, num_threads=threads, language=language.family, use_itn=False
            )

    def transcribe(self, samples: Samples) -> str:
        return " ".join(map(self._hear, activity.passages(samples, _PASSAGE_SECONDS)))

    def _hear(self, passage: Samples) -> str:
        stream = self._model.create_stream()
        stream.accept_waveform(RATE, np.pad(passage, (0, max(0, _SHORTEST - len(passage)))))
        self._model.decode_stream(stream)
        text = _TAG.sub(" ", stream.result.text).strip()
        # SenseVoice can write English in capitals, which an echo would repeat.
        return text.lower() if text.isupper() else text
