"""The button and the status light on a Raspberry Pi's pins."""

import contextlib
import itertools
import os
import tempfile
import warnings
from collections.abc import Callable
from pathlib import Path

import gpiozero

from peiban.hardware.panel import Debouncer, Hold, Pattern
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
        self._sensors: list[Debouncer | Hold] = []
        self._pattern, self._buzzing = Pattern.OFF, False
        self._pins = _pins(settings)
        self._claim(self._pins)

    def watch(
        self,
        on_press: Callable[[], None],
        on_end: Callable[[], None],
        on_hold: Callable[[], None] | None = None,
    ) -> None:
        self._sensors = [Debouncer(on_press), *([Hold(on_hold)] if on_hold else [])]

    @property
    def is_down(self) -> bool:
        return bool(self._button.is_pressed)

    def show(self, pattern: Pattern) -> None:
        self._pattern = pattern
        if pattern in _BLINKS:
            self._light.blink(*_BLINKS[pattern])
        elif pattern is Pattern.LISTENING:
            self._light.on()
        else:
            self._light.off()

    def buzz(self, on: bool) -> None:
        self._buzzing = on
        if self._buzzer:
            self._buzzer.value = on

    def configure(self, settings: Hardware) -> None:
        if (pins := _pins(settings)) == self._pins:
            return
        self.close()
        try:
            self._claim(pins)
            self._pins = pins
        except PeibanError:
            self._claim(self._pins)
            raise

    def close(self) -> None:
        self._claimed.close()

    def _claim(self, pins: dict[str, int]) -> None:
        try:
            # lgpio makes a pipe in the working directory when imported, and crashes if it cannot.
            with (
                tempfile.TemporaryDirectory() as writable,
                contextlib.chdir(writable),
                warnings.catch_warnings(action="ignore"),
                contextlib.ExitStack() as claimed,
            ):
                button = claimed.enter_context(gpiozero.Button(pins["button_pin"]))
                self._light = _output(pins["light_pin"], claimed)
                buzzer = pins.get("buzzer_pin")
                self._buzzer = None if buzzer is None else _output(buzzer, claimed)
                self._claimed = claimed.pop_all()
        except Exception as error:
            # Each pin library has exceptions of its own, with no common base.
            raise PeibanError(_remedy(error)) from error
        self._button = button
        button.when_pressed, button.when_released = self._down, self._up
        self.show(self._pattern)
        self.buzz(self._buzzing)

    def _down(self) -> None:
        for sensor in self._sensors:
            sensor.down()

    def _up(self) -> None:
        for sensor in self._sensors:
            sensor.up()


def _pins(settings: Hardware) -> dict[str, int]:
    pins = settings.model_dump(include={"button_pin", "light_pin", "buzzer_pin"}, exclude_none=True)
    for first, second in itertools.combinations(pins, 2):
        if pins[first] == pins[second]:
            raise InputError(
                f"hardware.{first} and hardware.{second} are both {pins[first]}. "
                "Give each its own pin in config.toml."
            )
    return pins


def _output(pin: int, claimed: contextlib.ExitStack) -> gpiozero.DigitalOutputDevice:
    output = claimed.enter_context(gpiozero.DigitalOutputDevice(pin))
    claimed.callback(output.off)
    return output


def _remedy(error: Exception) -> str:
    if not expected():
        return "This is not a Raspberry Pi, so it has no GPIO button. Use --button keyboard."
    return (
        f"The GPIO pins cannot be used ({str(error) or type(error).__name__}). Check that "
        "python3-lgpio is installed, that this user is in the gpio group and that no other "
        "peiban is running, or use --button keyboard."
    )
