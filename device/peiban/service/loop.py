"""The running device: one queue of events, the state machine, and its effects carried out."""

import queue
import time
from collections.abc import Callable
from functools import partial
from typing import assert_never

from peiban.hardware.panel import Panel, Pattern
from peiban.hardware.sound import Sound
from peiban.service import effects, events, machine, systemd
from peiban.service.ears import Ears
from peiban.service.reloading import Loaded, Reloader
from peiban.service.state import Phase, State
from peiban.service.teller import Teller
from peiban.service.thinker import Thinker
from peiban.service.upkeep import Upkeep
from peiban.service.worker import Worker
from peiban.settings import Listening, Settings
from peiban.store.database import Database
from peiban.types import Audio, PeibanError, Turn

_TICK_SECONDS = 1.0
# A small Pi may take this many times as long to recognise her words as she took to say them.
_SLOWEST = 4
_PATTERNS = {
    Phase.IDLE: Pattern.OFF,
    Phase.LISTENING: Pattern.LISTENING,
    Phase.WAITING: Pattern.THINKING,
    Phase.THINKING: Pattern.THINKING,
    Phase.SPEAKING: Pattern.SPEAKING,
}


class Service:
    def __init__(
        self,
        settings: Settings | Listening,
        panel: Panel,
        sound: Sound,
        thinker: Thinker,
        report: Callable[[Turn], None],
        database: Database | None = None,
        reloader: Reloader | None = None,
    ) -> None:
        """`database` is the companion's. With no `reloader`, the settings never change."""
        if isinstance(settings, Listening):
            settings = Settings(listening=settings)
        self._loaded = Loaded(settings, thinker)
        self._panel = panel
        self._sound = sound
        self._report = report
        self._reloader = reloader
        self._state = State()
        self._buzzing = False
        self._events: queue.SimpleQueue[events.Event | None] = queue.SimpleQueue()
        self._post = self._events.put
        self._upkeep = Upkeep(settings, database or Database())
        self._ears = Ears(settings, sound, self._upkeep.rhythm, self._post)
        self._teller = Teller(sound.speaker, self._post)
        self._teller.plan(settings)
        self._thinking = Worker("Thinking", hung_seconds=120)
        self._workers = (
            *(self._ears.listener.worker, self._thinking, *self._teller.workers),
            *(self._upkeep.worker, *([reloader.worker] if reloader else [])),
        )

    def run(self, on_ready: Callable[[], None]) -> None:
        """Hold conversations until `stop`, or until the keyboard's input has ended."""
        self._upkeep.courier.start()
        self._follow_records()
        self._handle(events.MicrophoneChanged(self._sound.microphone.is_open))
        self._ears.attend(Phase.IDLE)
        self._sound.watch(lambda working: self._post(events.MicrophoneChanged(working)))
        self._panel.watch(
            on_press=partial(self._post, events.Pressed()),
            on_end=partial(self._post, events.InputEnded()),
            on_hold=partial(self._post, events.Held()),
        )
        systemd.notify("READY=1")
        on_ready()
        tick_at = 0.0
        while not self._state.finished:
            if time.monotonic() >= tick_at:
                tick_at = time.monotonic() + _TICK_SECONDS
                self._tick()
            try:
                event = self._events.get(timeout=max(0, tick_at - time.monotonic()))
            except queue.Empty:
                continue
            if event is None:
                return
            self._handle(event)
            # It may hold her voice.
            del event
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
        for worker in self._workers:
            worker.dismiss()
        self._loaded.thinker.voice.close()
        self._upkeep.courier.stop()
        ended = [worker.stop() for worker in self._workers]
        return all(ended)

    def _tick(self) -> None:
        self._feed_watchdog()
        sound, reloader, phase = self._sound, self._reloader, self._state.phase
        self._ears.tick()
        self._follow_records()
        self._upkeep.tick(
            (sound.fault, self._loaded.thinker.fault, reloader.fault if reloader else None),
            microphone=not self._state.deaf,
            speaker=sound.speaker.working,
        )
        if reloader and phase in (Phase.IDLE, Phase.LISTENING):
            reloader.tick(self._loaded, self._adopt)
        # A reminder that nobody could hear must not count as given.
        if sound.speaker.working and self._thinking.idle:
            self._handle(events.Ticked())
        if phase is Phase.IDLE:
            self._teller.prepare(self._loaded.thinker.voice)

    def _feed_watchdog(self) -> None:
        hung = [worker.task for worker in self._workers if not worker.healthy]
        if not self._upkeep.courier.healthy:
            hung.append("Sending alerts")
        if hung:
            raise PeibanError(f"{hung[0]} has hung. Start peiban again.")
        self._sound.check()
        systemd.notify("WATCHDOG=1")

    def _adopt(self, new: Loaded) -> None:
        # The pins come first, since only they can refuse.
        self._panel.configure(new.settings.hardware)
        old, self._loaded = self._loaded, new
        self._sound.configure(new.settings.hardware)
        self._upkeep.configure(new.settings)
        self._ears.configure(new.settings)
        self._ears.attend(self._state.phase)
        self._teller.plan(new.settings)
        self._follow_records()
        if new.settings.language is not old.settings.language:
            self._handle(events.LanguageChanged())
        if new.thinker.voice is not old.thinker.voice:
            self._thinking.submit(old.thinker.voice.close)

    def _follow_records(self) -> None:
        try:
            adjustments, buzzing = self._upkeep.adjustments(), self._upkeep.alarm_is_open()
        except Exception as error:
            self._upkeep.worker.note_failure(error)
            return
        self._sound.speaker.volume = adjustments.volume
        if adjustments.speed != self._loaded.thinker.voice.pace:
            self._loaded.thinker.voice.pace = adjustments.speed
            self._teller.plan(self._loaded.settings)
        if buzzing != self._buzzing:
            self._buzzing = buzzing
            self._panel.buzz(buzzing)

    def _handle(self, event: events.Event) -> None:
        before = self._state.phase
        if isinstance(event, events.Pressed):
            self._upkeep.note_press()
        self._ears.learn(self._state, event)
        self._step(event)
        if (phase := self._state.phase) is not before:
            self._ears.attend(phase)
            self._sound.speaker.keep_awake(phase is not Phase.IDLE)
            self._panel.show(_PATTERNS[phase])
            if phase is Phase.IDLE:
                self._thinking.submit(self._loaded.thinker.forget)

    def _step(self, event: events.Event) -> None:
        self._state, asked = machine.step(self._state, event)
        for effect in asked:
            self._carry_out(effect, self._loaded.thinker)

    def _carry_out(self, effect: effects.Effect, thinker: Thinker) -> None:
        match effect:
            case effects.Listen(number):
                self._ears.listen(number)
            case effects.Wait(number):
                self._ears.wait(number)
            case effects.EndTurn():
                self._ears.listener.end_turn()
            case effects.StopListening():
                self._ears.listener.stop()
                thinker.expect(None)
            case effects.Think(audio=audio):
                thinker.expect(audio)
                self._think(partial(thinker.think, effect), audio)
            case effects.ThinkAhead(job):
                thinker.expect(job.audio if job else None)
                if job:
                    self._think(partial(thinker.think_ahead, job, self._ears.weigh), job.audio)
            case effects.Overhear():
                self._think(partial(thinker.overhear, effect))
            case effects.Poll():
                self._think(partial(thinker.offer, effect))
            case effects.Alarm() | effects.Acknowledge():
                self._step(thinker.by_button(effect))
            case effects.Commit(answer):
                pace = thinker.voice.pace
                answer = self._upkeep.store(partial(thinker.commit, answer))
                self._follow_records()
                self._step(answer if pace == thinker.voice.pace else thinker.afresh(answer))
            case effects.Speak():
                self._teller.speak(effect, thinker.lines["trouble"])
            case effects.SayLine(number, name):
                spoken = partial(self._post, events.Spoken(number))
                self._sound.speaker.play(thinker.lines[name], on_end=spoken)
            case effects.Report(turn):
                self._report(turn)
            case _:
                assert_never(effect)

    def _think(self, job: Callable[[], events.Event | None], audio: Audio | None = None) -> None:
        def think() -> None:
            if result := job():
                self._post(result)

        self._thinking.submit(think, _SLOWEST * audio.seconds if audio else 0)
