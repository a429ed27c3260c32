"""Choose the conditions of a reply, have it drafted, and pick the best draft that passes."""

from collections.abc import Sequence
from dataclasses import dataclass

from peiban.dialogue.bert import Bert
from peiban.dialogue.checking import EMPATHIC, Checker
from peiban.dialogue.classifier import Understanding
from peiban.dialogue.filling import fill
from peiban.dialogue.generator import Draft, Generator
from peiban.dialogue.layout import Conditions
from peiban.dialogue.slots import Lexicon
from peiban.language.folding import bare, fold
from peiban.types import Act, Emotion, Language, Slot

LEAST_FLUENCY = -1.2
LEAST_FIT = 0.2
GOOD_ENOUGH = 1.0
"""The merit at which no other act is tried."""
_SURE = 0.5
_ACTS_TRIED = 3


@dataclass(frozen=True)
class Reply:
    text: str
    template: str
    act: Act
    merit: float


def _asks(reply: str) -> bool:
    return "?" in fold(reply)


def plan(found: Understanding, lately: Sequence[str]) -> tuple[Emotion, list[Act]]:
    """The feeling to reflect, and the acts to try in order."""
    acts = list(found.acts)
    if sum(found.acts[act] for act in EMPATHIC) < 0.5:
        return found.emotion, [next(act for act in acts if act not in EMPATHIC)]
    acts = [act for act in acts if act in EMPATHIC]
    glad, plain = found.emotions[Emotion.JOY], found.emotions[Emotion.NEUTRAL]
    if max(glad, plain, 1 - glad - plain) < _SURE:
        # Cheer at bad news is worse than no feeling at all.
        return Emotion.NEUTRAL, [Act.REFLECT_AND_ASK, Act.REFLECT]
    recent = [_asks(reply) for reply in lately[-2:]]
    if recent == [True, True]:
        acts.sort(key=lambda act: act in (Act.REFLECT_AND_ASK, Act.DEEPEN))
    elif recent == [False, False]:
        acts.sort(key=lambda act: act is not Act.REFLECT_AND_ASK)
    return found.emotion, acts[:_ACTS_TRIED]


def _merit(draft: Draft, text: str, slots: Sequence[Slot], topic: Slot | None) -> float:
    spoken = bare(text).text
    named = sum(bare(slot.value).text in spoken for slot in set(slots))
    on_topic = topic is None or bare(topic.value).text in spoken
    return draft.fit + draft.fluency + 0.6 * on_topic + 0.05 * min(named, 2)


class Empathy:
    def __init__(self, language: Language, bert: Bert, lexicon: Lexicon) -> None:
        self._language = language
        self._capitals = bert.card.capitals
        self._generator = Generator(bert)
        self._checker = Checker(language, lexicon)

    def reply(
        self, hers: str, found: Understanding, slots: Sequence[Slot], lately: Sequence[str]
    ) -> tuple[Reply | None, list[str]]:
        """The best reply, if any passes, and what became of each draft."""
        emotion, acts = plan(found, lately)
        passed: list[Reply] = []
        trace = []
        for act in acts:
            conditions = Conditions(self._language, emotion, found.experience, act)
            for draft in self._generator.write(
                found.reading, conditions, slots, found.topic, lately[-4:]
            ):
                template, text = fill(draft.parts, slots, hers, self._language, self._capitals)
                fault = self._checker.fault(text, hers, emotion, act, lately)
                if not fault and (draft.fluency < LEAST_FLUENCY or draft.fit < LEAST_FIT):
                    fault = "doubtful"
                merit = _merit(draft, text, slots, found.topic)
                verdict = fault or f"merit {merit:.2f}"
                trace.append(
                    f"{act}: {text} (fluency {draft.fluency:.2f}, fit {draft.fit:.2f}, {verdict})"
                )
                if not fault:
                    passed.append(Reply(text, template, act, merit))
            if any(reply.merit >= GOOD_ENOUGH for reply in passed):
                break
        return max(passed, key=lambda reply: reply.merit, default=None), trace
