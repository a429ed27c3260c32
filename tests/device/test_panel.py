import gpiozero
import pytest
from gpiozero.pins.mock import MockFactory

from peiban.hardware import gpio
from peiban.hardware.panel import Debouncer, Pattern
from peiban.settings import Hardware
from peiban.types import InputError, PeibanError

from .rig import wait_for


@pytest.mark.parametrize(
    ("edges", "presses"),
    [
        ([0, 0.002, 0.004, 0.2], [0]),
        ([0, 0.1, 0.4, 0.5, 0.8, 0.9], [0]),
        ([0, 3, 3.002, 3.004], [0]),
        ([0, 0.1, 1, 1.1], [0, 1]),
    ],
    ids=["bounce", "tremble", "bounce after a long hold", "two presses"],
)
def test_debouncing(edges, presses):
    now, seen = [0], []
    debouncer = Debouncer(lambda: seen.append(now[0]), clock=lambda: now[0])
    for count, now[0] in enumerate(edges):
        (debouncer.up if count % 2 else debouncer.down)()
    assert seen == presses


@pytest.fixture
def pins(monkeypatch):
    monkeypatch.setenv("GPIOZERO_PIN_FACTORY", "mock")
    with MockFactory() as factory:
        monkeypatch.setattr(gpiozero.Device, "pin_factory", factory)
        yield factory


def test_the_button_and_the_light_use_the_configured_pins(pins):
    panel, presses = gpio.GpioPanel(Hardware(button_pin=5, light_pin=6)), []
    panel.watch(lambda: presses.append(1), on_end=pytest.fail)
    pins.pin(5).drive_low()
    assert presses == [1]
    light = pins.pin(6)
    for pattern in (Pattern.THINKING, Pattern.SPEAKING):
        panel.show(Pattern.OFF)
        assert not light.state
        light.clear_states()
        panel.show(pattern)
        wait_for(lambda: len(light.states) > 3)
    panel.show(Pattern.LISTENING)
    assert light.state
    panel.close()
    assert not light.state


def test_one_pin_cannot_be_both(pins):
    with pytest.raises(InputError, match="its own pin"):
        gpio.GpioPanel(Hardware(button_pin=5, light_pin=5))


def test_a_pin_in_use_gives_the_remedy(pins):
    with gpiozero.LED(17), pytest.raises(PeibanError, match="no other peiban"):
        gpio.GpioPanel(Hardware())


def test_pins_are_expected_on_a_pi_or_when_a_factory_is_named(tmp_path, monkeypatch):
    model = tmp_path / "model"
    monkeypatch.setattr(gpio, "_MODEL", model)
    monkeypatch.delenv("GPIOZERO_PIN_FACTORY", raising=False)
    assert not gpio.expected()
    model.write_bytes(b"Raspberry Pi 5 Model B Rev 1.0\0")
    assert gpio.expected()
    model.unlink()
    monkeypatch.setenv("GPIOZERO_PIN_FACTORY", "mock")
    assert gpio.expected()
