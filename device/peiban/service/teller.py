"""Speaks a reply clause by clause, and renders the fixed lines ahead while the device rests."""

from collections.abc import Callable, Iterable
from functools import partial

from peiban import resources
from peiban.dialogue.lines import Lines
from peiban.dialogue.phrasing import Phrasing
from peiban.dialogue.protection import fixed_lines
from peiban.hardware.speaker import Speaker
from peiban.language.script import localise
from peiban.service.effects import Speak
from peiban.service.events import Event, Spoken
from peiban.service.worker import Worker
from peiban.settings import Settings
from peiban.speech.voice import Voice
from peiban.types import Audio


class Teller:
    def __init__(self, speaker: Speaker, post: Callable[[Event], None]) -> None:
        self.workers = Worker("Speaking", hung_seconds=300), Worker("Preparing", hung_seconds=300)
        self._speaking, self._preparing = self.workers
        self._speaker = speaker
        self._post = post
        self._unprepared: list[str] = []

    def speak(self, job: Speak, apology: Audio) -> None:
        """`apology` stands in for the clauses that cannot be rendered."""
        add = self._speaker.stream(on_end=partial(self._post, Spoken(job.number)))
        if job.audio:
            add(job.audio)
        self._speaking.submit(partial(self._go_on, job.rest, add, apology))

    def plan(self, settings: Settings) -> None:
        """Choose the lines to render ahead, those of safety first."""
        lines = Lines(settings.language)
        ordinary = [
            lines.say(name, count)
            for name, wordings in resources.rules(settings.language.family, "lines.yaml").items()
            for count in range(len(wordings))
        ]
        phrases = [localise(each, settings.language) for each in Phrasing(settings.language).fixed]
        self._unprepared = [*fixed_lines(settings), *ordinary, *phrases]

    def prepare(self, voice: Voice) -> None:
        """One line at a time, so that the voice is soon free when she presses."""
        if self._unprepared and self._preparing.idle:
            self._preparing.submit(partial(voice.prepare, self._unprepared.pop(0)))

    def _go_on(
        self, rest: Iterable[Audio], add: Callable[[Audio | None], bool], apology: Audio
    ) -> None:
        try:
            for clause in rest:
                if not add(clause):
                    break
        except Exception:
            add(apology)
            raise
        finally:
            add(None)
