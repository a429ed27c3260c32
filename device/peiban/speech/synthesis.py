"""The process that runs pyttsx3 for one reply. See `espeak.Espeak`.

It reads a JSON request on standard input and writes a WAV file, or prints why it could not.
It imports nothing from peiban, so that it starts quickly.
"""

import json
import os
import signal
import sys
import threading
from typing import Any


def _choose(engine: Any, names: list[str]) -> None:
    """pyttsx3 ignores a voice that it does not know, and goes on in English."""
    for name in names:
        engine.setProperty("voice", name)
        if engine.getProperty("voice") == name.lower():
            return
    raise LookupError(f"espeak-ng has no voice {names[0]}")


def _speak(request: dict[str, Any]) -> None:
    import pyttsx3

    engine = pyttsx3.init("espeak")
    # Commands wait in a queue until the engine has once been told that it is idle.
    engine.proxy.setBusy(False)
    _choose(engine, request["voices"])
    engine.setProperty("rate", request["rate"])
    # runAndWait can return before the file is written, so wait for the event that follows it.
    finished = threading.Event()
    engine.connect("finished-utterance", lambda **_: finished.set())
    engine.save_to_file(request["text"], request["path"])
    engine.proxy.setBusy(True)
    engine.runAndWait()
    finished.wait()


def main() -> None:
    request = json.load(sys.stdin)
    # The parent has a deadline too, but may itself be killed.
    signal.alarm(int(request["timeout"]) + 5)
    complaints, sys.stdout = sys.stdout, sys.stderr
    status = 0
    try:
        _speak(request)
    except Exception as error:
        print(str(error).rstrip("!.") or type(error).__name__, file=complaints, flush=True)
        status = 1
    # espeak can fail an assertion while the interpreter shuts down.
    os._exit(status)


if __name__ == "__main__":
    main()
