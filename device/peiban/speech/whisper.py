"""Whisper, run by CTranslate2."""

import json
import math
import os
import re
import zlib
from pathlib import Path

import ctranslate2

from peiban.speech import activity, spectrogram
from peiban.speech.activity import RATE, Samples
from peiban.types import Language

_FULL_WINDOW = 30
_LEAST_WINDOW, _SPARE_SECONDS = 10, 4
"""Time goes with the window. One that only just fits the speech doubles the errors."""
_PASSAGE_SECONDS = 11
"""Given more at once, Whisper stops at a pause and drops the sentences after it."""
_TOKENS_A_SECOND = 12
_BEAM = 5
_MAYBE_NOISE, _UNSURE = 0.3, -0.8
"""A murmur of voices passes for speech. Whisper doubts both that it is, and its own words."""
_LOOP = re.compile(r"(?!\d)(.{1,40}?)\1{5,}")
_NOT_MANDARIN = re.compile(rb"\d|\xe3[\x81-\x83]")
"""Digits and kana. Without digits it writes the numerals that she said, as Vosk does."""
_NOTE = re.compile(r"\[[^\]]*\]|\([^)]*\)|（[^）]*）|【[^】]*】|[♪♫]")


def _vocabulary(folder: Path) -> list[bytes]:
    """The bytes of each token of text. The file writes every byte as a printable character."""
    if (folder / "vocabulary.json").exists():
        tokens = json.loads((folder / "vocabulary.json").read_bytes())
    else:
        tokens = (folder / "vocabulary.txt").read_text("utf-8").split("\n")
    printable = [*range(0x21, 0x7F), *range(0xA1, 0xAD), *range(0xAE, 0x100)]
    others = [byte for byte in range(256) if byte not in printable]
    table = {256 + index: byte for index, byte in enumerate(others)}
    return [t.translate(table).encode("latin-1") for t in tokens[: tokens.index("<|endoftext|>")]]


class Whisper:
    def __init__(self, folder: Path, language: Language) -> None:
        self._vocabulary = _vocabulary(folder)
        self._model = ctranslate2.models.Whisper(
            str(folder), "cpu", compute_type="int8", intra_threads=min(4, os.cpu_count() or 1)
        )
        task = [f"<|{language.family}|>", "<|transcribe|>"] if self._model.is_multilingual else []
        self._prompt = ["<|startoftranscript|>", *task, "<|notimestamps|>"]
        self._suppressed = [-1]  # -1 stands for the model's own list of symbols.
        if language is not Language.EN:
            self._suppressed += [
                n for n, w in enumerate(self._vocabulary) if _NOT_MANDARIN.search(w)
            ]

    def transcribe(self, samples: Samples) -> str:
        passages = activity.passages(samples, _PASSAGE_SECONDS)
        return " ".join(self._hear(passage) for passage in passages)

    def _hear(self, passage: Samples) -> str:
        window = max(_LEAST_WINDOW, math.ceil(len(passage) / RATE) + _SPARE_SECONDS)
        text = self._decode(passage, window)
        if not _loops(text):
            return text
        return _LOOP.sub(r"\1\1\1", self._decode(passage, _FULL_WINDOW))

    def _decode(self, passage: Samples, window: int) -> str:
        features = spectrogram.log_mel(passage, self._model.n_mels, window)
        # CTranslate2 keeps half of max_length for the prompt.
        max_length = min(448, 2 * (16 + _TOKENS_A_SECOND * len(passage) // RATE))
        (result,) = self._model.generate(
            ctranslate2.StorageView.from_array(features[None]),
            [self._prompt],
            beam_size=_BEAM,
            max_length=max_length,
            suppress_tokens=self._suppressed,
            return_scores=True,
            return_no_speech_prob=True,
        )
        if result.no_speech_prob > _MAYBE_NOISE and result.scores[0] < _UNSURE:
            return ""
        words = self._vocabulary
        raw = b"".join(words[token] for token in result.sequences_ids[0] if token < len(words))
        return _NOTE.sub("", raw.decode("utf-8", "ignore")).strip()


def _loops(text: str) -> bool:
    """Whether the decoder got stuck, repeating itself."""
    raw = text.encode()
    return bool(_LOOP.search(text)) or len(raw) > 2 * len(zlib.compress(raw))
