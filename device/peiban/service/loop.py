"""The running device: one queue of events, the state machine, and its effects carried out."""

import queue
import time
from collections.abc import Callable
from functools import partial
from typing import assert_never

from peiban.hardware.panel import Panel, Pattern
from peiban.hardware.sound import Sound
from peiban.service import machine, systemd
from peiban.service.chime import CHIME
from peiban.service.hearing import ECHO_SECONDS, Hearing
from peiban.service.listener import Listener
from peiban.service.machine import Phase
from peiban.service.thinker import Thinker
from peiban.service.worker import Worker
from peiban.settings import Listening
from peiban.types import Audio, PeibanError, Turn

_TICK_SECONDS = 1.0
_PATTERNS = {
    Phase.IDLE: Pattern.OFF,
    Phase.LISTENING: Pattern.LISTENING,
    Phase.THINKING: Pattern.THINKING,
    Phase.SPEAKING: Pattern.SPEAKING,
}


class Service:
    def __init__(
        self,
        settings: Listening,
        panel: Panel,
        sound: Sound,
        thinker: Thinker,
        report: Callable[[Turn], None],
    ) -> None:
        self._settings = settings
        self._panel = panel
        self._sound = sound
        self._thinker = thinker
        self._report = report
        self._events: queue.SimpleQueue[machine.Event | None] = queue.SimpleQueue()
        self._post = self._events.put
        self._listener = Listener(self._post)
        # Two minutes of speech may take a small Pi several minutes to recognise.
        self._thinking = Worker("Thinking", hung_seconds=600)
        self._workers = (self._listener.worker, self._thinking)

    def run(self, on_ready: Callable[[], None]) -> None:
        """Hold conversations until `stop`, or until the keyboard's input has ended."""
        self._sound.watch(lambda working: self._post(machine.MicrophoneChanged(working)))
        self._panel.watch(
            on_press=partial(self._post, machine.Pressed()),
            on_end=partial(self._post, machine.InputEnded()),
        )
        systemd.notify("READY=1")
        on_ready()
        state, checked = machine.State(), 0.0
        while not state.finished:
            if time.monotonic() - checked >= _TICK_SECONDS:
                checked = time.monotonic()
                self._feed_watchdog()
            try:
                event = self._events.get(timeout=_TICK_SECONDS)
            except queue.Empty:
                continue
            if event is None:
                return
            state = self._handle(state, event)
        if self._sound.fault:
            raise PeibanError(self._sound.fault)

    def stop(self) -> None:
        """Make `run` return. Safe from any thread, and from a signal handler."""
        self._post(None)

    def close(self) -> bool:
        """End the threads. Says whether they all ended."""
        systemd.notify("STOPPING=1")
        self._sound.microphone.deliver_to(None)
        self._sound.speaker.hush()
        ended = [worker.stop() for worker in self._workers]
        return all(ended)

    def _feed_watchdog(self) -> None:
        for worker in self._workers:
            if not worker.healthy:
                raise PeibanError(f"{worker.task} has hung. Start peiban again.")
        self._sound.check()
        systemd.notify("WATCHDOG=1")

    def _handle(self, before: machine.State, event: machine.Event) -> machine.State:
        state, effects = machine.step(before, event)
        for effect in effects:
            self._carry_out(effect)
        if state.phase is not before.phase:
            if state.phase is not Phase.LISTENING:
                self._sound.microphone.deliver_to(None)
            self._panel.show(_PATTERNS[state.phase])
        return state

    def _carry_out(self, effect: machine.Effect) -> None:
        match effect:
            case machine.Listen(number):
                self._listen(number)
            case machine.EndTurn():
                self._listener.end_turn()
            case machine.StopListening():
                self._listener.stop()
            case machine.Think() as job:
                self._thinking.submit(lambda: self._post(self._thinker.think(job)))
            case machine.Speak(number, audio):
                self._speak(number, audio)
            case machine.SayLine(number, name):
                self._speak(number, self._thinker.lines[name])
            case machine.Report(turn):
                self._report(turn)
            case _:
                assert_never(effect)

    def _listen(self, number: int) -> None:
        after_voice = self._sound.speaker.quiet_seconds < ECHO_SECONDS
        chime_in = self._sound.speaker.play(CHIME)
        hearing = Hearing(self._settings, chime_in=chime_in, after_voice=after_voice)
        self._listener.start(number, hearing)
        self._sound.microphone.deliver_to(self._listener.feed)

    def _speak(self, number: int, audio: Audio) -> None:
        self._sound.speaker.play(audio, on_end=partial(self._post, machine.Spoken(number)))
