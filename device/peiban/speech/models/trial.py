"""Load a new model once, in a process of its own, since a damaged one can crash its library."""

import subprocess
import sys
from contextlib import closing
from pathlib import Path

from peiban.speech import neural, recognisers
from peiban.speech.models import catalogue
from peiban.types import Language

_TIMEOUT_SECONDS = 900


def fault(engine: str, folder: Path) -> str | None:
    """Why the model in `folder` does not load, if it does not."""
    command = [sys.executable, "-P", "-m", __name__, engine, str(folder)]
    try:
        result = subprocess.run(
            command, stdin=subprocess.DEVNULL, capture_output=True, timeout=_TIMEOUT_SECONDS
        )
    except subprocess.TimeoutExpired:
        return "loading it never finished"
    if result.returncode == 0:
        return None
    return result.stdout.decode(errors="replace").strip() or f"it crashed {engine}"


def _try(engine: str, folder: Path) -> None:
    if engine not in catalogue.VOICES:
        recognisers.open_engine(engine, folder, Language.EN)
        return
    language = Language.EN if engine == "piper" else Language.ZH_CN
    with closing(neural.open_engine(engine, folder, language)) as voice:
        voice.network.loading_seconds = _TIMEOUT_SECONDS
        voice.speak("1", 1)


if __name__ == "__main__":
    try:
        _try(sys.argv[1], Path(sys.argv[2]))
    except Exception as error:  # Vosk raises a bare Exception.
        print(" ".join(str(error).split()).rstrip("."))
        sys.exit(1)
