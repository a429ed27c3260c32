"""Compose an empathic reply: her event, then her feeling, then perhaps a question."""

import zlib
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import islice

from peiban.dialogue.choosing import Chooser, Place
from peiban.dialogue.classifier import Understanding
from peiban.dialogue.echoes import Echo, Echoes, Parts
from peiban.dialogue.phrasing import UNSURE, Phrase, Phrasing
from peiban.language.folding import fold
from peiban.types import Act, Emotion, Slot

_ECHOES_WEIGHED = 3
_GENERATOR_TRUST = 0.12
"""Its weight beside the reader's in the choice of an echo. It favours echoes that are too short."""
_LEAST_ECHO = -3.5
"""Below this log probability, naming the topic is safer than saying her words back."""
_FULLNESS = 0.3
"""For each character. An echo that is too short loses the point."""
_OFF_TOPIC = 2.5
_SURE_ECHO = 0.5
"""Below this worth, a plain remark is quoted rather than stated."""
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


def candidates(echoes: Echoes, brief: Brief, gap: str) -> list[tuple[Echo, float]]:
    """The reader's proposals that may be said, the worthiest first."""
    topic, found = brief.found.topic, []
    for (start, end), chance in brief.found.echoes:
        only_topic = topic and topic.start <= start and end <= topic.end
        if chance < _LEAST_ECHO or only_topic:
            continue
        if echo := echoes.stretch(brief.hers, start, end, brief.slots):
            on_topic = topic is None or echo.start <= topic.start < topic.end <= echo.end
            fullness = _FULLNESS * echo.size * (1.5 if gap else 1)
            found.append((echo, chance + fullness - echo.commas - _OFF_TOPIC * (not on_topic)))
    return sorted(found, key=lambda pair: -pair[1])[:_ECHOES_WEIGHED]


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
            if brief.carried and len(opening) > 3:
                yield opening
            for ending, _ in islice(
                self._rank(place, [((self._gap + p.text,), p) for p in ends]), 2
            ):
                yield (*opening, *ending)
            yield opening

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
        options: dict[Parts, float] = {}
        for echo, worth in candidates(self._echoes, self._brief, self._gap):
            for parts in echo.wordings:
                options.setdefault((*parts, self._echoes.joint.strip()), worth)
        listed, worths = list(options), list(options.values())
        texts = [spoken(each, self._gap) for each in listed]
        for choice in islice(self._chooser.rank(start, texts, worths, _GENERATOR_TRUST), 2):
            text, worth = texts[choice.index], worths[choice.index]
            self.trace.append(f"echo {worth:.1f}, {choice.likelihood:.1f}: {text.strip()}")
            yield (*self._preface(text, worth), *listed[choice.index]), choice.place

    def _preface(self, echo: str, score: float) -> Parts:
        topic = self._brief.found.topic
        if topic and fold(topic.value) not in echo and self._echoes.speaking_of:
            before, _, after = self._echoes.speaking_of.partition("{}")
            return next(
                ((before, *n, after) for n in self._echoes.names(self._brief.hers, topic)), ()
            )
        plain = self._brief.mood in (Emotion.NEUTRAL, UNSURE)
        return tuple(self._echoes.quoting) if plain and score < _SURE_ECHO else ()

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
