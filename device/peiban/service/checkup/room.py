"""The checks of what is in her room: the service, its sound, its button and its models."""

import threading
import time
from collections.abc import Iterator
from contextlib import closing, suppress
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from peiban import resources
from peiban.dialogue.bert import Bert
from peiban.hardware import gpio, lending, trial
from peiban.hardware.portaudio import Role
from peiban.service import chime
from peiban.service.checkup.findings import Finding, failed, note, ok
from peiban.settings import Settings
from peiban.speech import recognisers, voice
from peiban.store import state
from peiban.store.database import FILE_NAME, Database, StoreError

PRESS_SECONDS = 30
_UNIT = Path("/etc/systemd/system/peiban.service")
_STALE_SECONDS = 180
_RESTART = "Run `sudo systemctl restart peiban`; `sudo journalctl -u peiban -n 20` gives the cause."


def _kept(name: str) -> Any:
    if (resources.home() / FILE_NAME).exists():
        with suppress(StoreError), Database.open() as database:
            return state.get(database, name)
    return None


@dataclass(frozen=True)
class Room:
    settings: Settings
    running: bool
    report: dict[str, Any] | None
    """What the running service has lately said of itself."""

    @classmethod
    def found(cls, settings: Settings) -> "Room":
        running, report = lending.service_has_sound(), _kept("service") or {}
        fresh = running and abs(time.time() - report.get("at", 0)) < _STALE_SECONDS
        return cls(settings, running, report if fresh else None)

    def service(self) -> Iterator[Finding]:
        if self.report:
            yield from map(failed, self.report["faults"])
            if not self.report["faults"]:
                yield ok("It is running, and reports no fault.")
        elif self.running:
            yield failed(f"It is running, but has not reported for three minutes. {_RESTART}")
        elif _UNIT.exists() and resources.home() == resources.SERVICE_HOME:
            yield failed(f"It is not running, or is still starting. {_RESTART}")
        else:
            yield note("It is not running. `sudo peiban install` makes it start by itself.")

    def port(self, role: Role) -> Iterator[Finding]:
        if not self.report:
            with trial.opened(self.settings.hardware, role):
                yield ok("It opens for this user, and sound passes.")
        elif self.report[role]:
            yield ok("The service has it open, and sound passes.")
        else:
            yield failed(
                "The service cannot use it. Plug it in again, or choose another with "
                "`sudo peiban setup`."
            )

    def echo(self) -> Iterator[Finding]:
        heard = trial.record(self.settings.hardware, chime.CHIME, 2.0, with_cue=True)
        decibels, verdict = trial.level(heard)
        if chime.find(heard.samples) is not None:
            yield ok(f"The microphone heard the speaker's chime, at {decibels} dB.")
            return
        which = "It gave only silence" if verdict == "silent" else "It heard only the room"
        yield failed(
            f"The microphone did not hear the speaker's chime. {which}. Check the speaker's power "
            "and knob, and unmute and raise both in `alsamixer`. A speakerphone that cancels its "
            "own echo fails this check though it works."
        )

    def button(self, wait: bool) -> Iterator[Finding]:
        pin = self.settings.hardware.button_pin
        wiring = f"Check that it joins GPIO {pin} to ground, or set hardware.button_pin."
        if not gpio.expected():
            yield note("This is not a Raspberry Pi, so Enter stands in for the button.")
        elif self.running:
            yield self._button_of_service(wait, wiring)
        else:
            with closing(gpio.GpioPanel(self.settings.hardware)) as panel:
                pressed = threading.Event()
                panel.watch(pressed.set, lambda: None)
                if panel.is_down:
                    yield failed(f"It reads as held down, so it is stuck or shorted. {wiring}")
                elif not wait:
                    yield ok(f"GPIO {pin} can be read. To try a press, add --press.")
                elif pressed.wait(PRESS_SECONDS):
                    yield ok("The press arrived.")
                else:
                    yield failed(f"No press arrived in {PRESS_SECONDS} seconds. {wiring}")

    def _button_of_service(self, wait: bool, wiring: str) -> Finding:
        last, deadline = _kept("last_pressed"), time.monotonic() + PRESS_SECONDS
        while wait and _kept("last_pressed") == last:
            if time.monotonic() > deadline:
                return failed(f"No press reached the service in {PRESS_SECONDS} seconds. {wiring}")
            time.sleep(0.5)
        if wait:
            return ok("The press reached the service.")
        if last is None:
            return note("The service has never felt a press. To try one, add --press.")
        return ok(f"The service last felt a press {(time.time() - last) / 3600:.1f} hours ago.")

    def recogniser(self) -> Iterator[Finding]:
        models = recognisers.candidates(self.settings)
        whole = []
        for model in models:
            if fault := model.fault():
                yield failed(f"{model.name}: {fault}. {model.remedy}")
            else:
                whole.append(model.name)
        # Beside the running service, a second copy might not fit in a small Pi's memory.
        if whole and self.running:
            yield ok(f"{whole[0]} is whole.")
        elif whole or not models:
            yield ok(f"{recognisers.load(self.settings).name} loads.")

    def speech(self) -> Iterator[Finding]:
        for model in voice.candidates(self.settings):
            if fault := model.fault():
                yield failed(f"{model.name}: {fault}. {model.remedy}")
        with closing(voice.load(self.settings)) as speech:
            speaking = speech.name
        wanted = self.settings.speaking.voice.strip().lower()
        if wanted not in ("auto", speaking):
            yield failed(f"{wanted} does not speak, so {speaking} does. See `peiban models list`.")
        elif wanted == "auto" and speaking == "espeak":
            yield note("Only the robotic espeak speaks. `peiban models list` has clearer voices.")
        else:
            yield ok(f"{speaking} speaks.")

    def dialogue(self) -> Iterator[Finding]:
        Bert(resources.shipped("models", self.settings.language.family))
        yield ok(f"The model for {self.settings.language} loads.")
