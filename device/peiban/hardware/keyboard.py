"""The stand-in for the button and the light: a line on standard input is a press."""

import contextlib
import os
import sys
import threading
from collections.abc import Callable

from peiban.hardware.panel import Debouncer, Pattern


class KeyboardPanel:
    def watch(self, on_press: Callable[[], None], on_end: Callable[[], None]) -> None:
        reader = threading.Thread(
            target=self._read, args=(Debouncer(on_press), on_end), name="keyboard", daemon=True
        )
        reader.start()
        self.show(Pattern.OFF)

    def show(self, pattern: Pattern) -> None:
        if os.isatty(0) and os.isatty(2):
            hint = "press Enter to talk, Ctrl-C to stop" if pattern is Pattern.OFF else pattern
            print(f"({hint})", file=sys.stderr, flush=True)

    def close(self) -> None:
        """A read of standard input cannot be interrupted; its thread ends with the process."""

    @staticmethod
    def _read(button: Debouncer, on_end: Callable[[], None]) -> None:
        last = b"\n"
        # Not sys.stdin: a thread that waits inside its buffer makes Python abort at exit.
        with contextlib.suppress(OSError):
            while sys.stdin is not None and (chunk := os.read(0, 4096)):
                last = chunk
                if b"\n" in chunk:
                    button.down()
        if not last.endswith(b"\n"):
            button.down()
        on_end()
