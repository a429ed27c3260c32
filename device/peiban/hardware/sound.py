"""The microphone and the speaker together, kept open. PortAudio can only restart both at once."""

import logging
import os
import threading
import time
from collections.abc import Callable
from concurrent.futures import Future

from peiban.hardware import portaudio
from peiban.hardware.microphone import Microphone
from peiban.hardware.speaker import Speaker
from peiban.settings import Hardware
from peiban.types import PeibanError

log = logging.getLogger(__name__)

_TICK_SECONDS = 0.5
# Counted in ticks and not by the clock, so that a stalled process does not blame its devices.
_DEAD_TICKS = 5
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
        self._reopening_since: float | None = None
        self._renamed = False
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

    def check(self) -> None:
        """Raises if only a new process can help: a frozen device never lets go of PortAudio."""
        since = self._reopening_since
        if since is not None and time.monotonic() - since > _FROZEN_SECONDS:
            raise self._frozen()

    def close(self) -> bool:
        """Says whether the devices let go in time."""
        self._closing.set()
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

    def _report(self, fault: str) -> None:
        if fault and fault != self.fault:
            log.error("%s peiban keeps trying.", fault)
        elif self.fault and not fault:
            log.warning("The microphone and the speaker work again.")
        self.fault = fault or None

    def _keep(self, on_microphone: Callable[[bool], None]) -> None:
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
            self._reopening_since = time.monotonic()
            for port in self._ports:
                port.close()
            portaudio.rescan()
            failures = self._open_ports()
            self._reopening_since = None
            on_microphone(self.microphone.is_open)
            self._report(" ".join(map(str, failures)))

    def _wait_for_loss(self) -> list[portaudio.Port] | None:
        """The ports that have stopped, once it is time to open both again. None at closing."""
        seen = [[port.beats for port in self._ports]]
        while not self._closing.wait(_TICK_SECONDS):
            seen = [*seen[-_DEAD_TICKS:], [port.beats for port in self._ports]]
            lost = [
                port
                for port, then, now in zip(self._ports, seen[0], seen[-1], strict=True)
                if then == now and len(seen) > _DEAD_TICKS
            ]
            # A speaker that still works is left to finish its sentence.
            talking = self.speaker not in lost and self.speaker.quiet_seconds == 0
            if (lost or self._renamed) and not talking:
                return lost
        return None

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
