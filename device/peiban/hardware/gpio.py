"""The button and the status light on a Raspberry Pi's pins."""

import contextlib
import os
import tempfile
import warnings
from collections.abc import Callable
from pathlib import Path

import gpiozero

from peiban.hardware.panel import Debouncer, Pattern
from peiban.settings import Hardware
from peiban.types import InputError, PeibanError

_MODEL = Path("/proc/device-tree/model")
# Seconds on, then off.
_BLINKS = {Pattern.THINKING: (0.25, 0.25), Pattern.SPEAKING: (1.2, 0.3)}


def expected() -> bool:
    """Whether this is a Raspberry Pi, or gpiozero has been told where to find pins."""
    if os.environ.get("GPIOZERO_PIN_FACTORY"):
        return True
    try:
        return b"Raspberry Pi" in _MODEL.read_bytes()
    except OSError:
        return False


class GpioPanel:
    def __init__(self, settings: Hardware) -> None:
        if settings.button_pin == settings.light_pin:
            raise InputError(
                f"hardware.button_pin and hardware.light_pin are both {settings.light_pin}. "
                "Give each its own pin in config.toml."
            )
        try:
            # lgpio makes a pipe in the working directory when imported, and crashes if it cannot.
            with (
                tempfile.TemporaryDirectory() as writable,
                contextlib.chdir(writable),
                warnings.catch_warnings(action="ignore"),
            ):
                self._button = gpiozero.Button(settings.button_pin)
                self._light = gpiozero.LED(settings.light_pin)
        except Exception as error:
            # Each pin library has exceptions of its own, with no common base.
            raise PeibanError(_remedy(error)) from error

    def watch(self, on_press: Callable[[], None], on_end: Callable[[], None]) -> None:
        debouncer = Debouncer(on_press)
        self._button.when_pressed = debouncer.down
        self._button.when_released = debouncer.up

    def show(self, pattern: Pattern) -> None:
        if pattern in _BLINKS:
            self._light.blink(*_BLINKS[pattern])
        elif pattern is Pattern.LISTENING:
            self._light.on()
        else:
            self._light.off()

    def close(self) -> None:
        self._light.off()
        self._light.close()
        self._button.close()


def _remedy(error: Exception) -> str:
    if not expected():
        return "This is not a Raspberry Pi, so it has no GPIO button. Use --button keyboard."
    return (
        f"The GPIO pins cannot be used ({str(error) or type(error).__name__}). Check that "
        "python3-lgpio is installed, that this user is in the gpio group and that no other "
        "peiban is running, or use --button keyboard."
    )
