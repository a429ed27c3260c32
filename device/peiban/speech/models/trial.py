"""Load a new model once, in a process of its own, since a damaged one can crash its library."""

import subprocess
import sys
from pathlib import Path

from peiban.speech import recognisers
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


if __name__ == "__main__":
    try:
        recognisers.open_engine(sys.argv[1], Path(sys.argv[2]), Language.EN)
    except Exception as error:  # Vosk raises a bare Exception.
        print(" ".join(str(error).split()).rstrip("."))
        sys.exit(1)
