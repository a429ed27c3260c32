"""Compose an empathic reply: her event, then her feeling, then perhaps a question."""

import math
import zlib
from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from itertools import islice

from peiban.dialogue.choosing import Chooser, Place
from peiban.dialogue.classifier import Understanding
from peiban.dialogue.echoes import Echo, Echoes, Parts
from peiban.dialogue.phrasing import UNSURE, Phrase, Phrasing
from peiban.dialogue.slots import TOPIC
from peiban.language.folding import fold
from peiban.types import Act, Emotion, Slot

_ECHOES_WEIGHED = 3
_GENERATOR_TRUST = 0.12
"""Its weight beside the reader's in the choice of an echo. It favours echoes that are too short."""
_LEAST_ECHO = -3.0
"""Below this log probability, naming the topic is safer than saying her words back."""
_LEAST_ENDING = 0.2
"""The chance that an echo ends where this one does. With less, it is mostly a clause cut short."""
_FULLNESS = 0.2
"""For each character. An echo that is too short loses the point."""
_OFF_TOPIC = 2.5
_SURE_ECHO = 0.0
"""Below this worth, a plain remark is quoted rather than stated."""
_PHRASE_TRUST = 0.5
_CUE_BONUS = 2.0
_STALE_PENALTY = 6.0
_RESTING = 6
"""Replies for which a shade's phrase is not used again."""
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
    shade: str = ""


def spoken(parts: Parts, gap: str = " ") -> str:
    return "".join(each if isinstance(each, str) else gap + fold(each.value) for each in parts)


def _words(phrase: Phrase) -> str:
    return max(phrase.text.split("{}"), key=len)


def candidates(echoes: Echoes, brief: Brief, gap: str) -> list[tuple[Echo, float]]:
    """The reader's proposals that may be said, the worthiest first."""
    topic, found = brief.found.topic, []
    endings: dict[int, float] = defaultdict(float)
    for (_, end), chance in brief.found.echoes:
        endings[end] += math.exp(chance)
    for (start, end), chance in brief.found.echoes:
        only_topic = topic and topic.start <= start and end <= topic.end
        if chance < _LEAST_ECHO or endings[end] < _LEAST_ENDING or only_topic:
            continue
        if echo := echoes.smoothed(brief.hers, start, end, brief.slots):
            fullness = _FULLNESS * echo.size * (1.5 if gap else 1)
            found.append((echo, chance + fullness - _OFF_TOPIC * (not echo.holds(topic))))
    return sorted(found, key=lambda pair: -pair[1])[:_ECHOES_WEIGHED]


def _setting(kinds: Sequence[str], brief: Brief, echo: Echo | None = None) -> Slot | None:
    """The illness, person or occasion that a reply about the topic or the echo would leave out."""
    topic = brief.found.topic
    if topic is None or not (echo.holds(topic) if echo else "part" not in brief.cues):
        return None
    start, end = (echo.start, echo.end) if echo else (topic.start, topic.end)
    inside = [each for each in brief.slots if each.start < end and start < each.end]
    if echo and any(each.type != TOPIC for each in inside):
        return None
    said = fold(brief.hers[start:end])
    left = [each for each in brief.slots if each.type in kinds and fold(each.value) not in said]
    left = [each for each in left if each not in inside and (not echo or each.end <= start)]
    return min(left, key=lambda each: kinds.index(each.type), default=None)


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
        brief, topic = self._brief, self._brief.found.topic
        names = self._names(topic)
        if brief.carried:
            yield from self._carrying(start)
        else:
            yield from self._echoing(start, names)
        yield from self._ended(islice(self._about(start, self._pairs()), 1))
        yield from self._ended(islice(self._about(start, names), 3))
        yield from self._ended(self._rank(start, self._plain("alone")))

    def _names(self, slot: Slot | None) -> list[Parts]:
        return list(self._echoes.names(self._brief.hers, slot)) if slot else []

    def _pairs(self, echo: Echo | None = None) -> list[Parts]:
        """The topic and its setting together, unless `echo` has the setting already."""
        topic, other = self._brief.found.topic, _setting(self._echoes.settings, self._brief)
        if topic is None or other is None or (echo and echo.holds(other)):
            return []
        first, second = map(self._names, sorted((topic, other), key=lambda each: each.start))
        return [(*a, self._gap + self._echoes.conjunction, *b) for a in first for b in second]

    def _carrying(self, start: Place) -> Iterator[Parts]:
        answer = self._echoes.answer(self._brief.hers, self._brief.slots)
        lead = (*answer, self._echoes.lead) if answer else ()
        found = islice(self._about(start, [(self._gap + self._brief.carried,)], lead), 3)
        # An answer said back as a sentence of its own leaves no room for a third.
        yield from (parts for parts, _ in found) if "." in lead else self._ended(found)

    def _echoing(self, start: Place, names: Sequence[Parts]) -> Iterator[Parts]:
        topic, speaking_of = self._brief.found.topic, self._echoes.speaking_of
        options: dict[Parts, tuple[float, Sequence[Parts], bool]] = {}
        for echo, worth in candidates(self._echoes, self._brief, self._gap):
            setting = _setting(self._echoes.settings, self._brief, echo)
            lacking = self._names(setting) if echo.holds(topic) else self._pairs(echo) or names
            joint = "." if lacking and not speaking_of else ","
            for parts in echo.wordings:
                options.setdefault((*parts, joint), (worth, lacking, echo.holds(topic)))
        listed = list(options)
        texts = [spoken(each, self._gap) for each in listed]
        worths = [worth for worth, _, _ in options.values()]
        for choice in islice(self._chooser.rank(start, texts, worths, _GENERATOR_TRUST), 2):
            parts = listed[choice.index]
            worth, lacking, on_topic = options[parts]
            self.trace.append(f"echo {worth:.1f}, {choice.likelihood:.1f}: {texts[choice.index]}")
            if parts[-1] == ".":
                # The sentence for her feeling names the topic, and leaves no room for a third.
                yield from ((*parts, *x) for x, _ in islice(self._about(choice.place, lacking), 2))
                continue
            doubted = self._brief.mood in (Emotion.NEUTRAL, UNSURE) and worth < _SURE_ECHO
            before, _, after = speaking_of.partition("{}")
            leads: list[Parts] = [(before, *name, after) for name in lacking[:1]]
            if on_topic or not leads:
                leads.append(tuple(self._echoes.quoting) if doubted else ())
            for lead in leads:
                feelings = islice(self._rank(choice.place, self._plain("after")), 2)
                yield from self._ended(((*lead, *parts, *x), end) for x, end in feelings)

    def _ended(self, sentences: Iterable[tuple[Parts, Place]]) -> Iterator[Parts]:
        for opening, place in sentences:
            for ending, _ in islice(self._rank(place, self._plain(self._brief.act)), 2):
                yield (*opening, *ending)
            yield opening

    def _plain(self, place: str) -> list[tuple[Parts, Phrase]]:
        return [((self._gap + each.text,), each) for each in self._offered(place)]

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
        brief, recent = self._brief, self._lately[-_RESTING:]
        shaded = self._phrasing.offered(brief.shade, place, brief.cues)
        rested = [each for each in shaded if not any(_words(each) in line for line in recent)]
        return rested or self._phrasing.offered(brief.mood, place, brief.cues)

    def _rank(
        self, place: Place, options: Sequence[tuple[Parts, Phrase]]
    ) -> Iterator[tuple[Parts, Place]]:
        texts = [spoken(parts, self._gap) for parts, _ in options]
        bonuses = [self._bonus(phrase) for _, phrase in options]
        for choice in self._chooser.rank(place, texts, bonuses, _PHRASE_TRUST):
            yield options[choice.index][0], choice.place

    def _bonus(self, phrase: Phrase) -> float:
        words = _words(phrase)
        stale = sum(0.8**age for age, line in enumerate(reversed(self._lately)) if words in line)
        whim = zlib.crc32((fold(self._brief.hers) + phrase.text).encode()) / 2**32
        return _CUE_BONUS * bool(phrase.needs) - _STALE_PENALTY * stale + _WHIM * whim
