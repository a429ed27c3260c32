"""The microphone and the speaker together, kept open. PortAudio can only restart both at once."""

import logging
import os
import threading
import time
from collections.abc import Callable
from concurrent.futures import Future

from peiban.hardware import lending, portaudio
from peiban.hardware.microphone import Microphone
from peiban.hardware.speaker import Speaker
from peiban.settings import Hardware
from peiban.types import PeibanError

log = logging.getLogger(__name__)

_TICK_SECONDS = 0.5
# Counted in ticks and not by the clock, so that a stalled process does not blame its devices.
_DEAD_TICKS = 5
_REST_TICKS = 10
_FROZEN_SECONDS = 15
_CLOSE_SECONDS = 3


class Sound:
    def __init__(self, settings: Hardware, rate: int) -> None:
        """`rate` is that of the blocks that the microphone delivers."""
        self.microphone = Microphone(settings.microphone, rate)
        self.speaker = Speaker(settings.speaker, settings.lead_in_seconds)
        self.fault: str | None = None
        """What is wrong just now, with the remedy."""
        self._ports = (self.microphone, self.speaker)
        self._closing = threading.Event()
        self._keeper: threading.Thread | None = None
        self._busy_since: float | None = None
        self._renamed = self._at_rest = False
        self._stirred = threading.Event()
        self._loan = lending.Loan()
        self._standard_error = os.dup(2)

    def open(self, *, or_wait: bool = False) -> None:
        """Open both devices, or raise with the remedy. A frozen one cannot make this hang.

        With `or_wait`, a missing device is only a `fault`, and `watch` opens it when it comes.
        """
        opened: Future[None] = Future()

        def open_ports() -> None:
            try:
                portaudio.library()
                if (failures := self._open_ports()) and not or_wait:
                    raise failures[0]
                self._report(" ".join(map(str, failures)))
                opened.set_result(None)
            except Exception as error:
                opened.set_exception(error)

        self._keep_with(open_ports)
        try:
            opened.result(_FROZEN_SECONDS)
        except TimeoutError:
            raise self._frozen() from None

    def configure(self, settings: Hardware) -> None:
        self.speaker.lead_in_seconds = settings.lead_in_seconds
        names = settings.microphone, settings.speaker
        if names != (self.microphone.name, self.speaker.name):
            self.microphone.name, self.speaker.name = names
            self._renamed = True

    def watch(self, on_microphone: Callable[[bool], None]) -> None:
        """From now on, open lost devices again, and tell whether the microphone works."""
        self._keep_with(lambda: self._keep(on_microphone))

    def rest_microphone(self, rest: bool) -> None:
        """An idle stream costs 1% of a core. At rest it runs only now and then, to prove itself."""
        self._at_rest = rest
        self._stirred.set()

    def check(self) -> None:
        """Raises if only a new process can help: a frozen device never lets go of PortAudio."""
        since = self._busy_since
        if since is not None and time.monotonic() - since > _FROZEN_SECONDS:
            raise self._frozen()

    def close(self) -> bool:
        """Says whether the devices let go in time."""
        self._closing.set()
        self._stirred.set()
        closer = threading.Thread(target=self._close, name="sound closer", daemon=True)
        closer.start()
        closer.join(_CLOSE_SECONDS)
        os.close(self._standard_error)
        return not closer.is_alive()

    def _keep_with(self, job: Callable[[], None]) -> None:
        self._keeper = threading.Thread(target=job, name="sound", daemon=True)
        self._keeper.start()

    def _frozen(self) -> PeibanError:
        # sounddevice silences standard error while PortAudio starts, which may be for ever.
        os.dup2(self._standard_error, 2)
        return PeibanError(
            "The sound system has frozen. Unplug the microphone and the speaker, plug them in "
            "again, and start peiban again."
        )

    def _close(self) -> None:
        if self._keeper:
            self._keeper.join()
        for port in self._ports:
            port.close()
        self._loan.release()

    def _report(self, fault: str) -> None:
        if fault and fault != self.fault:
            log.error("%s peiban keeps trying.", fault)
        elif self.fault and not fault:
            log.warning("The microphone and the speaker work again.")
        self.fault = fault or None

    def _keep(self, on_microphone: Callable[[bool], None]) -> None:
        self._loan.hold()
        on_microphone(self.microphone.is_open)
        while (lost := self._wait_for_loss()) is not None:
            if lost and not self.fault:
                roles = " and the ".join(port.role for port in lost)
                self._report(f"The {roles} stopped working. Check the plugs and the sound system.")
            for port in lost:
                port.working = False
            if self.microphone in lost:
                on_microphone(False)
            self._renamed = False
            self._busy_since = time.monotonic()
            for port in self._ports:
                port.close()
            self._lend(on_microphone)
            portaudio.rescan()
            failures = self._open_ports()
            self._busy_since = None
            on_microphone(self.microphone.is_open)
            self._report(" ".join(map(str, failures)))

    def _lend(self, on_microphone: Callable[[bool], None]) -> None:
        """Leave the closed devices to `peiban setup` or `doctor` for the length of one check."""
        if self._loan.asked():
            self._busy_since, self.speaker.working = None, False
            on_microphone(False)
            self._loan.grant(self._closing)
            self._busy_since = time.monotonic()

    def _wait_for_loss(self) -> list[portaudio.Port] | None:
        """The ports that have stopped, once it is time to open both again. None at closing."""
        beats = {port: port.beats for port in self._ports}
        still = dict.fromkeys(self._ports, 0)
        rested = 0
        while True:
            stirred = self._stirred.wait(_TICK_SECONDS)
            self._stirred.clear()
            if self._closing.is_set():
                return None
            for port in self._ports:
                alive = port.resting or port.beats != beats[port]
                still[port], beats[port] = 0 if alive else still[port] + (not stirred), port.beats
            rested = rested + 1 if self.microphone.resting else 0
            if not still[self.microphone]:
                self._pace_microphone(try_it=rested >= _REST_TICKS)
                rested %= _REST_TICKS
            lost: list[portaudio.Port] = [
                port for port in self._ports if still[port] >= _DEAD_TICKS
            ]
            # A speaker that still works is left to finish its sentence.
            talking = self.speaker not in lost and self.speaker.quiet_seconds == 0
            if (lost or self._renamed or self._loan.asked()) and not talking:
                return lost

    def _pace_microphone(self, *, try_it: bool) -> None:
        microphone = self.microphone
        self._busy_since = time.monotonic()
        if try_it or not self._at_rest:
            microphone.run(True)
        # One that gives nothing is left running, to be found dead.
        if self._at_rest and not microphone.resting and microphone.comes_alive(_TICK_SECONDS):
            microphone.run(not self._at_rest)
        self._busy_since = None

    def _open_ports(self) -> list[PeibanError]:
        failures = []
        for port in self._ports:
            try:
                port.open()
                port.working = True
            except PeibanError as error:
                port.working = False
                failures.append(error)
        return failures
