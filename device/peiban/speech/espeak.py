"""The voice that is always there: pyttsx3 and espeak-ng."""

import json
import os
import subprocess
import sys
import tempfile
import threading
from contextlib import suppress
from pathlib import Path

import soundfile

from peiban import resources
from peiban.settings import Settings
from peiban.speech import pronunciation
from peiban.types import Audio, PeibanError

REMEDY = "Install or repair espeak-ng: sudo apt install --reinstall espeak-ng"
CLOSED = "The voice has been closed. Load it again to speak."
_ATTEMPTS = 3
_TIMEOUT_SECONDS = 20.0
_CHILD = Path(__file__).with_name("synthesis.py")


class _SynthesisError(Exception):
    """Says why one attempt gave no sound."""


def environment() -> dict[str, str]:
    """espeak-ng opens a sound server even to write a file, and waits for a frozen one."""
    return os.environ | {"PULSE_SERVER": f"unix:{os.devnull}"}


class Espeak:
    """Each text is rendered by a fresh process.

    pyttsx3 hangs when two threads share it, prints to standard output and keeps espeak's state
    from one text to the next. A process can be given a deadline, and takes all that with it.
    """

    name = "espeak"

    def __init__(self, settings: Settings) -> None:
        self._language = settings.language
        rules = resources.rules(settings.language.family, "speech.yaml")["voice"]
        self._voices: list[str] = rules.get(settings.region) or rules["names"]
        self._words_a_minute: int = rules["words_a_minute"]
        self.identity = f"espeak {self._voices} {self._words_a_minute}"
        self._lock = threading.Lock()
        self._children: set[subprocess.Popen[bytes]] = set()
        self._closed = False

    def speak(self, text: str, speed: float) -> Audio:
        script = pronunciation.script(text, self._language)
        for _ in range(_ATTEMPTS):
            try:
                return self._synthesise(script, speed)
            except _SynthesisError as error:
                cause, remedy = str(error), REMEDY
            except OSError as error:
                cause, remedy = str(error), "Check the memory and the temporary folder."
        raise PeibanError(f"The voice does not work ({cause}). {remedy}")

    def close(self) -> None:
        with self._lock:
            self._closed = True
            for child in self._children:
                child.kill()

    def _start(self) -> subprocess.Popen[bytes]:
        with self._lock:
            if self._closed:
                raise PeibanError(CLOSED)
            child = subprocess.Popen(
                [sys.executable, "-P", str(_CHILD)],
                stdin=subprocess.PIPE,
                stdout=subprocess.PIPE,
                stderr=subprocess.DEVNULL,
                env=environment(),
            )
            self._children.add(child)
            return child

    def _synthesise(self, script: str, speed: float) -> Audio:
        timeout = _TIMEOUT_SECONDS * (1 + len(script) / 1000)
        with tempfile.TemporaryDirectory(prefix="peiban-voice-") as folder:
            path = Path(folder, "speech.wav")
            # On standard input, since anyone on the machine can read a command line.
            request = {
                "text": script,
                "voices": self._voices,
                "rate": round(self._words_a_minute * speed),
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
