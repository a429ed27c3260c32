"""Vosk, from a folder on this machine."""

import json
from pathlib import Path

import numpy as np
import vosk

from peiban.speech import activity
from peiban.speech.activity import RATE, Samples

_PASSAGE_SECONDS = 60
_BLOCK = RATE // 4


class Vosk:
    def __init__(self, folder: Path) -> None:
        # Vosk goes to the network unless it is given a path.
        if not any(folder.glob("**/final.mdl")):
            raise ValueError("it has no final.mdl")
        vosk.SetLogLevel(-2)
        self._model = vosk.Model(model_path=str(folder))

    def transcribe(self, samples: Samples) -> str:
        recogniser = vosk.KaldiRecognizer(self._model, RATE)
        segments = []
        for passage in activity.passages(samples, _PASSAGE_SECONDS):
            pcm = (passage * 32767).astype(np.int16)
            for start in range(0, len(pcm), _BLOCK):
                # Vosk ends a segment at every pause, and forgets it unless it is collected.
                if recogniser.AcceptWaveform(pcm[start : start + _BLOCK].tobytes()):
                    segments.append(recogniser.Result())
            segments.append(recogniser.FinalResult())
        words = [word for segment in segments for word in json.loads(segment)["text"].split()]
        # Such as [unk] and <noise>, which stand for what it could not make out.
        return " ".join(word for word in words if word[0] not in "[<")
