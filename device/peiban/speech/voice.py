"""Turn a reply into sound, with pyttsx3 and espeak-ng."""

import json
import os
import re
import subprocess
import sys
import tempfile
import threading
from collections.abc import Iterator
from contextlib import suppress
from functools import lru_cache
from pathlib import Path

import numpy as np
import soundfile

from peiban import resources
from peiban.settings import Settings
from peiban.speech import pronunciation
from peiban.types import Audio, PeibanError

_RATE = 22_050
_ATTEMPTS = 3
_TIMEOUT_SECONDS = 20.0
_LOUDNESS = 0.16
"""The root mean square of the voiced parts: -16 dB of full scale."""
_CEILING = 0.95
_CACHED_CLAUSES = 256
_CLAUSE_END = re.compile(r"(?<=[。？！；])|(?<=[.?!;]) ")
_CHILD = Path(__file__).with_name("synthesis.py")
_REMEDY = "Install or repair espeak-ng: sudo apt install --reinstall espeak-ng"


class _SynthesisError(Exception):
    """Says why one attempt gave no sound."""


class Voice:
    """Each reply is rendered by a fresh process.

    pyttsx3 hangs when two threads share it, prints to standard output and keeps espeak's state
    from one text to the next. A process can be given a deadline, and takes all that with it.
    """

    def __init__(self, settings: Settings) -> None:
        self._language = settings.language
        rules = resources.rules(settings.language.family, "speech.yaml")["voice"]
        self._voices: list[str] = rules.get(settings.region) or rules["names"]
        self._words_a_minute = round(rules["words_a_minute"] * settings.speaking.speed)
        self._lock = threading.Lock()
        self._children: set[subprocess.Popen[bytes]] = set()
        self._closed = False
        self.pace = 1.0
        """A factor on the configured speed."""
        self._clause = lru_cache(_CACHED_CLAUSES)(lambda text, _pace: self.render(text))

    def clauses(self, text: str) -> Iterator[Audio]:
        """`text` aloud, in parts. Each is rendered when it is asked for."""
        for clause in filter(str.strip, _CLAUSE_END.split(text)):
            yield self._clause(clause, self.pace)

    def prepare(self, text: str) -> None:
        """Render `text` now, so that `clauses` need not."""
        list(self.clauses(text))

    def render(self, text: str) -> Audio:
        """`text` aloud. A text with nothing to pronounce gives a moment of silence."""
        script = pronunciation.script(text, self._language)
        if not script:
            return Audio(np.zeros(_RATE // 10, np.float32), _RATE)
        for _ in range(_ATTEMPTS):
            try:
                return _levelled(self._synthesise(script))
            except _SynthesisError as error:
                cause, remedy = str(error), _REMEDY
            except OSError as error:
                cause, remedy = str(error), "Check the memory and the temporary folder."
        raise PeibanError(f"The voice does not work ({cause}). {remedy}")

    def close(self) -> None:
        """Stop any rendering that is under way. The voice cannot be used again."""
        with self._lock:
            self._closed = True
            for child in self._children:
                child.kill()

    def _start(self) -> subprocess.Popen[bytes]:
        with self._lock:
            if self._closed:
                raise PeibanError("The voice has been closed. Load it again to speak.")
            child = subprocess.Popen(
                [sys.executable, "-P", str(_CHILD)],
                stdin=subprocess.PIPE,
                stdout=subprocess.PIPE,
                stderr=subprocess.DEVNULL,
                # espeak-ng opens a sound server even to write a file, and waits for a frozen one.
                env=os.environ | {"PULSE_SERVER": f"unix:{os.devnull}"},
            )
            self._children.add(child)
            return child

    def _synthesise(self, script: str) -> Audio:
        timeout = _TIMEOUT_SECONDS * (1 + len(script) / 1000)
        with tempfile.TemporaryDirectory(prefix="peiban-voice-") as folder:
            path = Path(folder, "speech.wav")
            # On standard input, since anyone on the machine can read a command line.
            request = {
                "text": script,
                "voices": self._voices,
                "rate": round(self._words_a_minute * self.pace),
                "path": str(path),
                "timeout": timeout,
            }
            with self._start() as child:
                try:
                    complaint, _ = child.communicate(json.dumps(request).encode(), timeout)
                except subprocess.TimeoutExpired:
                    raise _SynthesisError("it did not finish") from None
                finally:
                    child.kill()
                    with self._lock:
                        self._children.discard(child)
            if child.returncode:
                raise _SynthesisError(complaint.decode(errors="replace").strip() or "it crashed")
            with suppress(soundfile.LibsndfileError):
                samples, rate = soundfile.read(path, dtype="float32")
                if samples.any():
                    return Audio(samples, rate)
            raise _SynthesisError("it made no sound")


def _levelled(audio: Audio) -> Audio:
    size = np.abs(audio.samples)
    voiced = audio.samples[size > size.max() / 50]
    gain = _LOUDNESS / np.sqrt(np.mean(np.square(voiced)))
    # The few peaks that would clip are rounded off instead.
    return Audio(
        (_CEILING * np.tanh(audio.samples * gain / _CEILING)).astype(np.float32), audio.rate
    )


def load(settings: Settings) -> Voice:
    """A voice that has been heard to work, so that a fault shows at the start."""
    voice = Voice(settings)
    voice.render("1")
    return voice
