"""Let the generator write freely, and pick the best draft that passes the checks."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace

from peiban.dialogue.checking import Checker, repeats, splices
from peiban.dialogue.classifier import Understanding
from peiban.dialogue.filling import fill
from peiban.dialogue.generator import Draft, Generator
from peiban.dialogue.layout import Conditions
from peiban.language.folding import bare
from peiban.types import Act, Slot

SAID = "said lately"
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


def _merit(draft: Draft, text: str, hers: str, slots: Sequence[Slot], topic: Slot | None) -> float:
    spoken = bare(text).text
    named = sum(value in spoken for value in {bare(slot.value).text for slot in slots})
    on_topic = topic is None or bare(topic.value).text in spoken
    content = 0.5 * on_topic + 0.08 * min(named, 2)
    clumsiness = 0.45 * splices(text, hers) + 0.12 * repeats(text)
    return 0.7 * draft.fit + draft.fluency + content - clumsiness


@dataclass(frozen=True)
class Improviser:
    """For one turn of hers."""

    generator: Generator
    checker: Checker
    capitals: dict[str, str]
    hers: str
    found: Understanding
    slots: Sequence[Slot]
    previous: str
    lately: Sequence[str]

    def replies(self, conditions: Conditions, acts: Sequence[Act]) -> list[Reply]:
        replies: list[Reply] = []
        for act in acts:
            # Beams share their openings, so when all fail it is mostly the opening that is wrong.
            stuck = all(each.fault for each in replies)
            if not stuck and any(each.act is act for each in replies):
                continue
            failed = [each.draft for each in replies if stuck and each.fault != SAID]
            replies += self._search(replace(conditions, act=act), failed)
            if any(not each.fault and each.merit >= _GOOD_ENOUGH for each in replies):
                break
        return replies

    def _search(self, conditions: Conditions, failed: Sequence[Draft]) -> Iterator[Reply]:
        hers, slots, topic = self.hers, self.slots, self.found.topic
        if failed and topic:
            # A model held to the same topic only finds another way into the same sentence.
            topic = next((slot for slot in reversed(slots) if slot.start >= topic.end), topic)
        reading, recent = self.found.reading, self.lately[-4:]
        for draft in self.generator.write(reading, conditions, slots, topic, recent, failed):
            template, text = fill(draft.parts, slots, hers, conditions.language, self.capitals)
            fault = self.checker.fault(
                text, hers, conditions.emotion, conditions.act, self.previous
            )
            if text in self.lately:
                fault = SAID
            elif not fault and (draft.fluency < _LEAST_FLUENCY or draft.fit < _LEAST_FIT):
                fault = "doubtful"
            merit = _merit(draft, text, hers, slots, topic)
            merit -= 0.25 * self.checker.brings_in_someone(text, f"{hers} {self.previous}")
            yield Reply(text, template, conditions.act, merit, fault, draft)
