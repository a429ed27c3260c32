"""The neural voices: Piper's for English and Kokoro for Mandarin, both run by onnxruntime."""

import json
import os
import pickle
import socket
import subprocess
import sys
import threading
import unicodedata
from collections.abc import Mapping
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import NDArray

from peiban.speech import clauses, phonemes
from peiban.types import Audio, Language, PeibanError

_CHILD = Path(__file__).with_name("inference.py")
_TIMEOUT_SECONDS = 8.0
"""For any clause, on top of the time for its phonemes."""
_LOADING_SECONDS = 60.0
"""Short enough for the next voice to speak before the service takes its thinking for hung."""
_ENVIRONMENT = {
    "OPENBLAS_NUM_THREADS": "1",
    # Otherwise a quarter of the time goes on handing each layer's memory back to the kernel.
    # A long clause's layers are handed back all the same, as keeping them would cost 150 MB.
    "MALLOC_MMAP_THRESHOLD_": str(8 << 20),
    "MALLOC_TRIM_THRESHOLD_": str(128 << 20),
}
_ONSET_SECONDS, _DECAY_SECONDS = 0.03, 0.08
_COMMA_SECONDS, _STOP_SECONDS = 0.15, 0.4


class Network:
    """An ONNX model in a process of its own, which can be killed when it hangs."""

    def __init__(self, model: Path) -> None:
        self._model = model
        self.loading_seconds = _LOADING_SECONDS
        self._in_use = threading.Lock()
        self._changing = threading.Lock()
        self._running: tuple[subprocess.Popen[bytes], socket.socket] | None = None
        self._closed = False

    def run(self, inputs: Mapping[str, NDArray[Any]], timeout: float) -> NDArray[np.float32]:
        with self._in_use:
            try:
                timeout += 0 if self._running else self.loading_seconds
                link = self._link()
                link.settimeout(timeout)
                link.sendall(pickle.dumps((inputs, timeout)))
                with link.makefile("rb") as replies:
                    return np.asarray(pickle.load(replies), np.float32)
            except (OSError, EOFError, pickle.UnpicklingError) as error:
                self._stop()
                hung = isinstance(error, TimeoutError)
                raise PeibanError("it did not finish" if hung else "it crashed") from error

    def close(self) -> None:
        with self._changing:
            self._closed = True
            if self._running:
                self._running[0].kill()
        with self._in_use:
            self._stop()

    def _link(self) -> socket.socket:
        with self._changing:
            if self._closed:
                raise PeibanError("it has been closed")
            if self._running is None:
                ours, theirs = socket.socketpair()
                with theirs:
                    child = subprocess.Popen(
                        [sys.executable, "-P", str(_CHILD), str(self._model)],
                        stdin=theirs.fileno(),
                        stdout=subprocess.DEVNULL,
                        stderr=subprocess.DEVNULL,
                        env=os.environ | _ENVIRONMENT,
                    )
                self._running = child, ours
            return self._running[1]

    def _stop(self) -> None:
        with self._changing:
            running, self._running = self._running, None
        if running:
            child, link = running
            child.kill()
            child.wait()
            link.close()


class Neural:
    """What the two share. Neither is ever given more than a clause, which bounds the memory."""

    rate: int
    _SECONDS_A_PHONEME: float
    """More than this is a hang. It is about three times the speed published for a Pi 4."""

    def __init__(self, folder: Path, language: Language, identity: str) -> None:
        self.name = folder.name
        self.identity = identity
        self._language = language
        self.network = Network(folder / "model.onnx")

    def speak(self, text: str, speed: float) -> Audio:
        parts = [self._clause(each, speed) for each in clauses.split(text, self._language)]
        return Audio(np.concatenate(parts), self.rate)

    def close(self) -> None:
        self.network.close()

    def _sounds(self, clause: str) -> str:
        raise NotImplementedError

    def _inputs(self, sounds: str, speed: float) -> dict[str, NDArray[Any]]:
        raise NotImplementedError

    def _clause(self, clause: str, speed: float) -> NDArray[np.float32]:
        sounds = self._sounds(clause)
        timeout = _TIMEOUT_SECONDS + len(sounds) * self._SECONDS_A_PHONEME / speed
        samples = self.network.run(self._inputs(sounds, speed), timeout)
        if not (np.isfinite(samples).all() and np.abs(samples).max(initial=0) > 1e-3):
            raise PeibanError("it made no sound")
        pause = _COMMA_SECONDS if sounds.endswith(",") else _STOP_SECONDS
        return np.pad(self._trimmed(samples), (0, round(pause / speed * self.rate)))

    def _trimmed(self, samples: NDArray[np.float32]) -> NDArray[np.float32]:
        """Silence before the first word would be a wait."""
        sounding = np.flatnonzero(np.abs(samples) > np.abs(samples).max() / 100)
        start = max(0, sounding[0] - round(_ONSET_SECONDS * self.rate))
        return samples[start : sounding[-1] + round(_DECAY_SECONDS * self.rate)]


class Piper(Neural):
    _PACE = 0.87
    _SECONDS_A_PHONEME = 0.07

    def __init__(self, folder: Path, language: Language, identity: str) -> None:
        super().__init__(folder, language, identity)
        card = json.loads((folder / "model.onnx.json").read_bytes())
        self.rate = int(card["audio"]["sample_rate"])
        self._accent = str(card["espeak"]["voice"])
        self._ids: dict[str, list[int]] = dict(card["phoneme_id_map"])
        self._scales = [card["inference"][n] for n in ("noise_scale", "length_scale", "noise_w")]

    def _sounds(self, clause: str) -> str:
        sounds = phonemes.english(clause, self._accent)
        return unicodedata.normalize("NFD", sounds)

    def _inputs(self, sounds: str, speed: float) -> dict[str, NDArray[Any]]:
        known = [self._ids[sound] for sound in f"^{sounds}" if sound in self._ids]
        ids = [number for each in known for number in each + self._ids["_"]] + self._ids["$"]
        noise, length, rhythm = self._scales
        return {
            "input": np.array([ids], np.int64),
            "input_lengths": np.array([len(ids)], np.int64),
            "scales": np.array([noise, length / (self._PACE * speed), rhythm], np.float32),
            "sid": np.zeros(1, np.int64),
        }


class Kokoro(Neural):
    rate = 24_000
    _PACE = 0.9
    _SECONDS_A_PHONEME = 0.5
    _STYLE_WIDTH = 256

    def __init__(self, folder: Path, language: Language, identity: str) -> None:
        super().__init__(folder, language, identity)
        self._ids = dict(json.loads((folder / "tokenizer.json").read_bytes())["model"]["vocab"])
        # A voice is one style for each length of input.
        self._styles = np.fromfile(folder / "voice.bin", "<f4").reshape(-1, 1, self._STYLE_WIDTH)

    def _sounds(self, clause: str) -> str:
        return phonemes.mandarin(clause, self._language)

    def _inputs(self, sounds: str, speed: float) -> dict[str, NDArray[Any]]:
        ids = [self._ids[sound] for sound in sounds if sound in self._ids][: len(self._styles) - 1]
        return {
            "input_ids": np.array([[0, *ids, 0]], np.int64),
            "style": self._styles[len(ids)],
            "speed": np.array([self._PACE * speed], np.float32),
        }


def open_engine(engine: str, folder: Path, language: Language, identity: str = "") -> Neural:
    """`identity` tells this voice's clauses from any other's in the cache."""
    return (Piper if engine == "piper" else Kokoro)(folder, language, identity)
