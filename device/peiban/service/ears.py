"""Where the microphone's sound goes: to her turn, to the watch for cries, or nowhere."""

import math
import time
from collections.abc import Callable

import numpy as np
from numpy.typing import NDArray

from peiban.hardware.sound import Sound
from peiban.service.chime import CHIME
from peiban.service.cries import Bursts
from peiban.service.events import Event, Heard, Overheard, Pressed
from peiban.service.hearing import ECHO_SECONDS, Hearing
from peiban.service.hesitation import TRAILING_SECONDS, Hesitation, Rhythm
from peiban.service.listener import Listener
from peiban.service.state import Phase, State
from peiban.settings import Settings
from peiban.speech.activity import VoiceDetector
from peiban.types import Audio

_CUT_OFF_SECONDS = 2.0
"""A press this soon after a silence has ended her turn means that she had not finished."""


class Ears:
    def __init__(
        self, settings: Settings, sound: Sound, rhythm: Rhythm, post: Callable[[Event], None]
    ) -> None:
        self.listener = Listener(post)
        self._sound = sound
        self._rhythm = rhythm
        self._post = post
        self._detector = VoiceDetector()
        self._bursts = Bursts()
        self._hearing: Hearing | None = None
        self._ended_at = -math.inf
        self._deadline: tuple[float, int] | None = None
        self.configure(settings)

    def configure(self, settings: Settings) -> None:
        self._listening = settings.listening
        self._for_cries = settings.watching.listen_for_cries
        self._hesitation = Hesitation(settings.language)

    def listen(self, number: int) -> None:
        speaker = self._sound.speaker
        after_voice = speaker.quiet_seconds < ECHO_SECONDS
        self._hearing = Hearing(
            self._listening.model_copy(update={"pause_seconds": self._pause}),
            chime_in=speaker.play(CHIME),
            after_voice=after_voice,
            detector=self._detector,
            trailing_seconds=TRAILING_SECONDS,
        )
        self.listener.start(number, self._hearing)

    def wait(self, number: int) -> None:
        self._deadline = time.monotonic() + self._listening.begin_seconds, number

    def tick(self) -> None:
        if self._deadline and time.monotonic() >= self._deadline[0]:
            self._post(Heard(self._deadline[1], None))
            self._deadline = None

    def weigh(self, lull: Audio, heard: str) -> None:
        """These are her words up to this pause. Safe from any thread."""
        if not self._hesitation.trails_off(heard):
            self.listener.seems_finished(lull)

    def learn(self, state: State, event: Event) -> None:
        """Adapt the pause to her. `state` is the one that `event` finds."""
        match event:
            case Heard(number, Audio(), cut=False) if number == state.number and self._hearing:
                self._rhythm.note(self._hearing.longest_gap)
                self._ended_at = time.monotonic()
            case Pressed() if state.phase is Phase.LISTENING:
                self._hearing = None
            case Pressed() if time.monotonic() - self._ended_at < _CUT_OFF_SECONDS:
                self._rhythm.note(self._pause)
                self._ended_at = -math.inf

    def attend(self, phase: Phase) -> None:
        microphone = self._sound.microphone
        self._sound.rest_microphone(phase is Phase.IDLE and not self._for_cries)
        if phase is Phase.IDLE:
            self._hearing = None
        if phase is Phase.LISTENING:
            microphone.deliver_to(self.listener.feed)
        elif phase is Phase.IDLE and self._for_cries:
            microphone.deliver_to(self._overhear)
        else:
            microphone.deliver_to(None)

    @property
    def _pause(self) -> float:
        return self._rhythm.pause(self._listening.pause_seconds)

    def _overhear(self, samples: NDArray[np.float32]) -> None:
        if self._sound.speaker.quiet_seconds < ECHO_SECONDS:
            self._bursts.forget()
        elif burst := self._bursts.feed(samples):
            self._post(Overheard(burst))
