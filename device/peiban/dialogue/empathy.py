"""Classify her turn, have replies drafted, and pick the best draft that passes the checks."""

import logging
import re
import time
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from pathlib import Path

from peiban.dialogue.bert import Bert, ModelError
from peiban.dialogue.checking import Checker, repeats, splices
from peiban.dialogue.classifier import Classifier, Understanding
from peiban.dialogue.filling import fill
from peiban.dialogue.generator import Draft, Generator
from peiban.dialogue.layout import Conditions
from peiban.dialogue.planning import plan
from peiban.dialogue.slots import Lexicon, with_topic
from peiban.language.folding import HAN, bare, fold
from peiban.types import Act, Emotion, Experience, Language, Slot

log = logging.getLogger(__name__)

_SAID = "said lately"
_LEAST_FLUENCY = -1.2
_LEAST_FIT = 0.04
_GOOD_ENOUGH = 0.78
"""The merit at which no other act is tried."""


@dataclass(frozen=True)
class Reply:
    text: str
    template: str
    act: Act
    merit: float
    fault: str | None
    draft: Draft


@dataclass(frozen=True)
class Answer:
    """What the models made of a turn. With no `reply`, ELIZA has to answer."""

    slots: tuple[Slot, ...]
    emotion: Emotion | None = None
    experience: Experience | None = None
    act: Act | None = None
    reply: Reply | None = None
    trace: tuple[str, ...] = ()
    ms: dict[str, int] = field(default_factory=dict)


def _merit(draft: Draft, text: str, hers: str, slots: Sequence[Slot], topic: Slot | None) -> float:
    spoken = bare(text).text
    named = sum(value in spoken for value in {bare(slot.value).text for slot in slots})
    on_topic = topic is None or bare(topic.value).text in spoken
    content = 0.5 * on_topic + 0.08 * min(named, 2)
    clumsiness = 0.45 * splices(text, hers) + 0.12 * repeats(text)
    return 0.7 * draft.fit + draft.fluency + content - clumsiness


class Empathy:
    def __init__(self, language: Language, folder: Path, lexicon: Lexicon) -> None:
        self._language = language
        self._legible = re.compile("[a-z]" if language is Language.EN else f"[{HAN}]")
        self._classifier: Classifier | None = None
        self._generator: Generator | None = None
        try:
            bert = Bert(folder)
            self._capitals = bert.card.capitals
            self._checker = Checker(language, lexicon, bert.card.is_own)
            self._classifier = Classifier(bert)
            self._generator = Generator(bert)
        except ModelError as error:
            log.warning("%s Until then, replies are simpler.", error)

    def answer(
        self, hers: str, slots: Sequence[Slot], previous: str, lately: Sequence[str]
    ) -> Answer:
        if self._classifier is None or not self._legible.search(fold(hers)):
            return Answer(tuple(slots), trace=("no model can read this",))
        started = time.perf_counter()
        found = self._classifier.understand(hers, slots, previous)
        classified = time.perf_counter()
        slots = with_topic(slots, found.topic)
        emotion, acts = plan(found.emotions, found.acts, lately, bool(slots))
        if emotion is Emotion.NEUTRAL and self._checker.tells_of_a_death(hers):
            # However flatly she says it, "I see" is no answer to that.
            emotion = Emotion.SADNESS
        replies: list[Reply] = []
        for act in acts:
            conditions = Conditions(self._language, emotion, found.experience, act)
            # Beams share their openings, so when all fail it is mostly the opening that is wrong.
            stuck = all(each.fault for each in replies)
            failed = [each.draft for each in replies if stuck and each.fault != _SAID]
            replies += self._replies(hers, found, conditions, slots, previous, lately, failed)
            if any(not each.fault and each.merit >= _GOOD_ENOUGH for each in replies):
                break
        passed = [each for each in replies if not each.fault]
        chances = ", ".join(
            f"{name} {chance:.0%}" for name, chance in list(found.emotions.items())[:3]
        )
        drafts = (
            f"{each.act}, {each.fault or f'merit {each.merit:.2f}'}: {each.text}"
            for each in replies
        )
        return Answer(
            slots,
            found.emotion,
            found.experience,
            acts[0],
            max(passed, key=lambda each: each.merit, default=None),
            (chances, *drafts),
            {
                "classifier": round(1000 * (classified - started)),
                "generator": round(1000 * (time.perf_counter() - classified)),
            },
        )

    def _replies(
        self,
        hers: str,
        found: Understanding,
        conditions: Conditions,
        slots: Sequence[Slot],
        previous: str,
        lately: Sequence[str],
        failed: Sequence[Draft],
    ) -> Iterator[Reply]:
        if self._generator is None:
            return
        topic = found.topic
        if failed and topic:
            # A model held to the same topic only finds another way into the same sentence.
            topic = next((slot for slot in reversed(slots) if slot.start >= topic.end), topic)
        drafts = self._generator.write(found.reading, conditions, slots, topic, lately[-4:], failed)
        for draft in drafts:
            template, text = fill(draft.parts, slots, hers, self._language, self._capitals)
            fault = self._checker.fault(text, hers, conditions.emotion, conditions.act, previous)
            if text in lately:
                fault = _SAID
            elif not fault and (draft.fluency < _LEAST_FLUENCY or draft.fit < _LEAST_FIT):
                fault = "doubtful"
            merit = _merit(draft, text, hers, slots, topic)
            merit -= 0.25 * self._checker.brings_in_someone(text, f"{hers} {previous}")
            yield Reply(text, template, conditions.act, merit, fault, draft)
