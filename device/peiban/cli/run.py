"""`peiban run`: the device."""

import atexit
import os
import signal
import sys
from collections.abc import Callable
from contextlib import ExitStack
from functools import partial

import click

from peiban.cli.common import json_option, language_option, print_turn
from peiban.hardware import gpio
from peiban.hardware.keyboard import KeyboardPanel
from peiban.hardware.sound import Sound
from peiban.service import systemd
from peiban.service.loop import Service
from peiban.service.reloading import Reloader
from peiban.speech import endpoint
from peiban.store.database import Database
from peiban.types import Language, Source, Turn


@click.command()
@language_option
@json_option
@click.option(
    "--button",
    type=click.Choice(["gpio", "keyboard"]),
    help="With keyboard, a line on standard input is a press, and the line 'hold' is the alarm."
    "  [default: gpio on a Raspberry Pi]",
)
def run(language: Language | None, as_json: bool, button: str | None) -> None:
    """Be the device: button, microphone and speaker."""
    _on_signal(sys.exit)
    report = partial(_report, as_json=as_json, journalled=systemd.supervised())
    with ExitStack() as opened:
        database = opened.enter_context(Database.hers())
        reloader = Reloader(language, database)
        # The hardware comes first, so that a missing part is named before the models have loaded.
        on_pins = button == "gpio" if button else gpio.expected()
        panel = reloader.start(
            lambda chosen: gpio.GpioPanel(chosen.hardware) if on_pins else KeyboardPanel()
        )
        opened.callback(panel.close)
        sound = Sound(reloader.settings.hardware, endpoint.RATE)
        opened.push(_or_abandon(sound.close))
        sound.open(or_wait=True)
        loaded = reloader.start(reloader.load)
        # Loading may have fallen back on the last good settings.
        panel.configure(loaded.settings.hardware)
        sound.configure(loaded.settings.hardware)
        reloader.remember()
        service = Service(loaded.settings, panel, sound, loaded.thinker, report, database, reloader)
        opened.push(_or_abandon(service.close))
        _on_signal(service.stop)
        service.run(on_ready=lambda: click.echo("ready", err=True))


def _report(turn: Turn, *, as_json: bool, journalled: bool) -> None:
    if journalled and turn.private:
        # Caregivers read the journal. To them it looks as if nothing was heard.
        turn = Turn("", "", Source.REPAIR)
    if as_json or not journalled:
        print_turn(turn, as_json=as_json)


def _on_signal(stop: Callable[[], None]) -> None:
    for number in (signal.SIGINT, signal.SIGTERM):
        signal.signal(number, lambda *_: stop())


def _or_abandon(close: Callable[[], bool]) -> Callable[..., None]:
    """An exit callback. A thread left in native code would hang or abort Python's own exit."""

    def leave(_kind: object, error: BaseException | None, _trace: object) -> None:
        if not close():
            atexit.register(os._exit, int(isinstance(error, Exception)))

    return leave
