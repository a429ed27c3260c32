import gpiozero
import pytest
from gpiozero.pins.mock import MockFactory

from peiban.hardware import gpio
from peiban.hardware.panel import Debouncer, Hold, Pattern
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


@pytest.mark.parametrize(
    ("edges", "holds"),
    [
        ([0, 2.9], 0),
        ([0, 3.1], 1),
        ([0, 1, 1.05, 2.95, 3.05, 9], 1),
        ([0, 2, 2.5, 5], 0),
        ([0.4 * count + held for count in range(12) for held in (0, 0.2)], 0),
        ([0, 4, 4.002, 4.004, 6, 10], 2),
    ],
    ids=["short", "long", "slipping", "let go", "tapping", "twice"],
)
def test_holding(edges, holds):
    now, seen = [0], []
    hold = Hold(lambda: seen.append(True), clock=lambda: now[0])
    for count, now[0] in enumerate(edges):
        (hold.up if count % 2 else hold.down)()
    assert len(seen) == holds


@pytest.fixture
def pins(monkeypatch):
    monkeypatch.setenv("GPIOZERO_PIN_FACTORY", "mock")
    with MockFactory() as factory:
        monkeypatch.setattr(gpiozero.Device, "pin_factory", factory)
        yield factory


def test_the_button_and_the_light_use_the_configured_pins(pins, monkeypatch):
    monkeypatch.setattr(gpio, "_BLINKS", dict.fromkeys(gpio._BLINKS, (0.01, 0.01)))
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


def test_a_move_to_a_pin_in_use_leaves_the_old_ones_working(pins):
    panel, presses = gpio.GpioPanel(Hardware(buzzer_pin=22)), []
    panel.watch(lambda: presses.append(1), on_end=pytest.fail)
    panel.buzz(True)
    with gpiozero.LED(6), pytest.raises(PeibanError):
        panel.configure(Hardware(button_pin=5, light_pin=6))
    pins.pin(17).drive_low()
    assert (presses, pins.pin(22).state) == ([1], True)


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
