"""Compose an empathic reply: her event, then her feeling, then perhaps a question."""

import zlib
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import islice

from peiban.dialogue.choosing import Chooser, Place
from peiban.dialogue.classifier import Understanding
from peiban.dialogue.echoes import Echoes, Parts
from peiban.dialogue.phrasing import Phrase, Phrasing
from peiban.language.folding import fold
from peiban.types import Act, Slot

_ECHOES_WEIGHED = 4
_GENERATOR_TRUST = 0.25
"""Its weight beside the reader's in the choice of an echo. It favours echoes that are too short."""
_LEAST_ECHO = -3.6
"""Below this score, naming the topic is safer than saying her words back."""
_PHRASE_TRUST = 0.5
_CUE_BONUS = 2.0
_STALE_PENALTY = 6.0
_WHIM = 0.8
"""How far her wording shifts each phrase's score, so that like turns do not get like replies."""


@dataclass(frozen=True)
class Brief:
    """What one reply is to be made from."""

    hers: str
    found: Understanding
    slots: Sequence[Slot]
    mood: str
    act: Act
    cues: set[str]
    lately: Sequence[str]
    carried: str = ""
    """The topic of an earlier turn, when this one is a short answer."""


def spoken(parts: Parts, gap: str = " ") -> str:
    return "".join(each if isinstance(each, str) else gap + fold(each.value) for each in parts)


class Composer:
    def __init__(
        self, phrasing: Phrasing, echoes: Echoes, chooser: Chooser, brief: Brief, gap: str
    ) -> None:
        self._phrasing, self._echoes, self._chooser = phrasing, echoes, chooser
        self._brief, self._gap = brief, gap
        self._lately = [fold(each) for each in brief.lately]
        self.trace: list[str] = []

    def replies(self, start: Place) -> Iterator[Parts]:
        """Whole replies, the best first. Each is written only when it is asked for."""
        brief = self._brief
        for opening, place in self._first_sentences(start):
            ends = self._phrasing.offered(brief.mood, brief.act, brief.cues)
            if not ends or (brief.carried and len(opening) > 2):
                yield opening
            for ending, _ in islice(
                self._rank(place, [((self._gap + p.text,), p) for p in ends]), 2
            ):
                yield (*opening, *ending)

    def _first_sentences(self, start: Place) -> Iterator[tuple[Parts, Place]]:
        brief = self._brief
        if brief.carried:
            answer = self._echoes.answer(brief.hers, brief.slots)
            lead = (*answer, self._echoes.lead.format("").rstrip()) if answer else ()
            yield from islice(self._about(start, [(self._gap + brief.carried,)], lead), 2)
        else:
            for echo, place in self._echo(start):
                afters = [((self._gap + p.text,), p) for p in self._offered("after")]
                for after, end in islice(self._rank(place, afters), 2):
                    yield (*echo, *after), end
        if brief.found.topic:
            names = list(self._echoes.names(brief.hers, brief.found.topic))
            yield from islice(self._about(start, names), 3)
        yield from self._rank(start, [((each.text,), each) for each in self._offered("alone")])

    def _echo(self, start: Place) -> Iterator[tuple[Parts, Place]]:
        brief, topic = self._brief, self._brief.found.topic
        sayable = (
            (echo, score)
            for (first, last), score in brief.found.echoes
            if (echo := self._echoes.stretch(brief.hers, first, last, brief.slots))
        )
        options: dict[Parts, float] = {}
        for echo, score in islice(sayable, _ECHOES_WEIGHED):
            on_topic = topic is None or echo.start <= topic.start < topic.end <= echo.end
            bonus = score - 0.7 * echo.commas - 1.0 * (not on_topic)
            for parts in echo.wordings if bonus > _LEAST_ECHO else ():
                options.setdefault((*parts, self._echoes.joint.strip()), bonus)
        listed = list(options)
        texts = [spoken(each, self._gap) for each in listed]
        ranked = self._chooser.rank(start, texts, list(options.values()), _GENERATOR_TRUST)
        for choice in islice(ranked, 2):
            self.trace.append(f"echo {choice.score:.1f}: {texts[choice.index].strip()}")
            if choice.score < _LEAST_ECHO:
                return
            yield listed[choice.index], choice.place

    def _about(
        self, start: Place, names: Sequence[Parts], lead: Parts = ()
    ) -> Iterator[tuple[Parts, Place]]:
        frames = [
            ((*lead, (self._gap + before).rstrip(), *name, after), phrase)
            for phrase in self._offered("about")
            for before, _, after in [phrase.text.partition("{}")]
            for name in names
        ]
        return self._rank(start, frames)

    def _offered(self, place: str) -> list[Phrase]:
        return self._phrasing.offered(self._brief.mood, place, self._brief.cues)

    def _rank(
        self, place: Place, options: Sequence[tuple[Parts, Phrase]]
    ) -> Iterator[tuple[Parts, Place]]:
        texts = [spoken(parts, self._gap) for parts, _ in options]
        bonuses = [self._bonus(phrase) for _, phrase in options]
        for choice in self._chooser.rank(place, texts, bonuses, _PHRASE_TRUST):
            yield options[choice.index][0], choice.place

    def _bonus(self, phrase: Phrase) -> float:
        words = max(phrase.text.split("{}"), key=len)
        stale = sum(0.8**age for age, line in enumerate(reversed(self._lately)) if words in line)
        whim = zlib.crc32((fold(self._brief.hers) + phrase.text).encode()) / 2**32
        return _CUE_BONUS * bool(phrase.needs) - _STALE_PENALTY * stale + _WHIM * whim
