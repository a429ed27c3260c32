"""The stand-in for the button and the light: a line on standard input is a press.

The line `hold` is the button held down.
"""

import contextlib
import os
import sys
import threading
from collections.abc import Callable, Iterator

from peiban.hardware.panel import Debouncer, Pattern
from peiban.settings import Hardware

_LONGEST_LINE = 4096


class KeyboardPanel:
    def watch(
        self,
        on_press: Callable[[], None],
        on_end: Callable[[], None],
        on_hold: Callable[[], None] | None = None,
    ) -> None:
        button = Debouncer(on_press)

        def read() -> None:
            for line in _lines():
                held = line.strip().lower() == b"hold"
                (on_hold if held and on_hold else button.down)()
            on_end()

        threading.Thread(target=read, name="keyboard", daemon=True).start()
        self.show(Pattern.OFF)

    def show(self, pattern: Pattern) -> None:
        resting = "press Enter to talk, type hold for the alarm, Ctrl-C to stop"
        _hint(resting if pattern is Pattern.OFF else pattern)

    def buzz(self, on: bool) -> None:
        _hint("the alarm is on" if on else "the alarm is off")

    def configure(self, settings: Hardware) -> None:
        """A keyboard has no pins."""

    def close(self) -> None:
        """A read of standard input cannot be interrupted; its thread ends with the process."""


def _hint(text: str) -> None:
    if os.isatty(0) and os.isatty(2):
        print(f"({text})", file=sys.stderr, flush=True)


def _lines() -> Iterator[bytes]:
    unfinished = b""
    # Not sys.stdin: a thread that waits inside its buffer makes Python abort at exit.
    with contextlib.suppress(OSError):
        while sys.stdin is not None and (chunk := os.read(0, _LONGEST_LINE)):
            *lines, unfinished = (unfinished[:_LONGEST_LINE] + chunk).split(b"\n")
            yield from lines
    if unfinished:
        yield unfinished
