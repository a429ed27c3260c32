"""From what the models make of her turn to the reply: which kind it needs, and who writes it."""

import logging
import re
import time
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field, replace
from itertools import islice
from pathlib import Path

from peiban.dialogue.asides import Asides
from peiban.dialogue.bert import Bert, ModelError
from peiban.dialogue.checking import Checker
from peiban.dialogue.classifier import Classifier, Understanding
from peiban.dialogue.composing import Brief, Composer, spoken
from peiban.dialogue.echoes import Echoes, Parts
from peiban.dialogue.filling import fill
from peiban.dialogue.generator import Draft, Generator
from peiban.dialogue.improvising import SAID, Improviser, Reply
from peiban.dialogue.layout import Conditions
from peiban.dialogue.phrasing import FOLLOWING, UNSURE, Phrasing
from peiban.dialogue.planning import EMPATHIC, mood, plan, shade
from peiban.dialogue.slots import Lexicon, with_topic
from peiban.dialogue.stage import Background
from peiban.language.folding import HAN, fold
from peiban.types import Act, Emotion, Experience, Language, Slot

__all__ = ["Answer", "Empathy", "Reply"]

log = logging.getLogger(__name__)

_MOST_COMPOSED = 40
_SURE_OF_INTENT = 0.75
_SURE_OF_ACT = 0.7
"""Short of this, a turn with a topic is reflected, not taken for a question or a greeting."""
_NEW_SUBJECT = (Act.CLARIFY, Act.ANSWER)
_NO_BACKGROUND = Background()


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
    topic: str = ""
    """What the talk is about, as we would name it, for her next short answer."""


class Empathy:
    def __init__(self, language: Language, folder: Path, lexicon: Lexicon) -> None:
        self._language = language
        self._gap = " " if language is Language.EN else ""
        self._legible = re.compile("[a-z]" if language is Language.EN else f"[{HAN}]")
        self._phrasing, self._echoes = Phrasing(language), Echoes(language, lexicon)
        self._asides = Asides(language)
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

    def understand(self, hers: str, slots: Sequence[Slot], previous: str) -> Understanding | None:
        """None when no model can read her words."""
        if self._classifier is None or not self._legible.search(fold(hers)):
            return None
        return self._classifier.understand(hers, slots, previous)

    def answer(
        self,
        hers: str,
        slots: Sequence[Slot],
        previous: str,
        lately: Sequence[str],
        found: Understanding | None = None,
        background: Background = _NO_BACKGROUND,
        topic: str = "",
    ) -> Answer:
        """`found` saves understanding her again. `topic` is that of the last `Answer`."""
        found = found or self.understand(hers, slots, previous)
        if found is None:
            return Answer(tuple(slots), trace=("no model can read this",))
        started = time.perf_counter()
        slots = with_topic(slots, found.topic)
        experience = Experience.RECURRING if background.recurring else found.experience
        cues = self._phrasing.cues(hers, slots, experience, background, found.topic)
        emotion, acts = plan(found.emotions, _tempered(found, cues), lately, bool(slots or topic))
        feeling = mood(found.emotions, emotion)
        if emotion is Emotion.NEUTRAL and self._checker.tells_of_a_death(hers):
            # However flatly she says it, "I see" is no answer to that.
            feeling = emotion = Emotion.SADNESS
        conditions = Conditions(self._language, emotion, experience, acts[0])
        # "I feel useless" is about her, whatever came before it.
        of_herself = "herself" in cues and emotion is not Emotion.NEUTRAL
        carried = topic if found.follows and not of_herself else ""
        brief = Brief(hers, found, slots, feeling, acts[0], cues, lately, carried)
        brief = self._shaded(brief)

        trace = [", ".join(f"{name} {p:.0%}" for name, p in islice(found.emotions.items(), 3))]
        trace += [f"shade: {brief.shade}"] * bool(brief.shade)
        replies = self._whole(brief, previous) or self._written(
            brief, conditions, acts, previous, trace
        )
        trace += [f"{each.act}, {each.fault or 'passed'}: {each.text}" for each in replies]
        reply = max((r for r in replies if not r.fault), key=lambda r: r.merit, default=None)
        return Answer(
            slots,
            found.emotion,
            experience,
            acts[0],
            reply,
            tuple(trace),
            {"generator": round(1000 * (time.perf_counter() - started))},
            "" if reply and reply.act in _NEW_SUBJECT else carried or self._topic(brief, reply),
        )

    def _shaded(self, brief: Brief) -> Brief:
        if not brief.carried or brief.act not in EMPATHIC:
            return replace(brief, shade=shade(brief.found.shades, brief.mood))
        # She may have just said how long it has been.
        cues = brief.cues | {"lasting"}
        if self._echoes.is_assent(brief.hers):
            return replace(brief, shade=FOLLOWING, cues=cues | {"assent"})
        plain = brief.mood in (Emotion.NEUTRAL, UNSURE)
        return replace(brief, shade=FOLLOWING if plain else "", cues=cues)

    def _whole(self, brief: Brief, previous: str) -> list[Reply]:
        """What it is, an apology and an answer must be said in so many words."""
        corrects = bool(previous) and not self._echoes.is_assent(brief.hers)
        for name, act, fits in (
            ("correction", Act.CLARIFY, corrects),
            ("identity", Act.ANSWER, bool({"question", "identity"} & brief.cues)),
        ):
            cued = name in brief.cues and brief.act is Act.ANSWER
            if fits and (cued or brief.found.intents.get(name, 0) >= _SURE_OF_INTENT):
                return self._fresh(self._phrasing.whole[name], brief, act)
        aside = self._asides.find(brief.hers, brief.act)
        return self._fresh(aside.replies, brief, aside.act) if aside else []

    def _fresh(self, wordings: Sequence[str], brief: Brief, act: Act) -> list[Reply]:
        replies = (self._reply((each,), brief, act) for each in wordings)
        return [each for each in replies if each.text not in brief.lately][:1]

    def _written(
        self,
        brief: Brief,
        conditions: Conditions,
        acts: Sequence[Act],
        previous: str,
        trace: list[str],
    ) -> list[Reply]:
        if self._generator is None:
            return []
        found = brief.found
        if brief.act not in EMPATHIC or not found.intents:
            # With no reader to propose an echo, the generator has to find its own.
            improviser = Improviser(
                self._generator,
                self._checker,
                self._capitals,
                brief.hers,
                found,
                brief.slots,
                previous,
                brief.lately,
            )
            return improviser.replies(conditions, acts)
        chooser, start = self._generator.chooser(
            found.reading, conditions, brief.slots, found.topic
        )
        composer = Composer(self._phrasing, self._echoes, chooser, brief, self._gap)
        replies = self._until_one_passes(islice(composer.replies(start), _MOST_COMPOSED), brief)
        trace += composer.trace
        return replies

    def _until_one_passes(self, drafts: Iterable[Parts], brief: Brief) -> list[Reply]:
        replies = []
        for parts in drafts:
            reply = self._reply(parts, brief, brief.act)
            fault = SAID if reply.text in brief.lately else None
            fault = fault or self._checker.composed_fault(reply.text, brief.hers)
            replies.append(replace(reply, fault=fault))
            if not fault:
                break
        return replies

    def _reply(self, parts: Parts, brief: Brief, act: Act) -> Reply:
        slots = [*brief.slots, *(each for each in parts if isinstance(each, Slot))]
        template, text = fill(parts, slots, brief.hers, self._language, self._capitals)
        if act is Act.REFLECT_AND_ASK and "?" not in fold(text):
            act = Act.REFLECT
        return Reply(text, template, act, 1.0, None, Draft(parts, 0, 0.0, 1.0))

    def _topic(self, brief: Brief, reply: Reply | None) -> str:
        topic = brief.found.topic
        names = (
            [spoken(each, self._gap) for each in self._echoes.names(brief.hers, topic)]
            if topic
            else []
        )
        said = self._gap + fold(reply.text) if reply else ""
        return max(names, key=lambda name: (name in said, len(name)), default="").strip()


def _tempered(found: Understanding, cues: set[str]) -> dict[Act, float]:
    """Real talk is full of false starts, and of questions that want no answer."""
    acts = dict(found.acts)
    if "question" not in cues:
        acts[Act.ANSWER] = 0
    if "social" not in cues:
        acts[Act.SOCIAL] = 0
    if found.topic and sum(acts[act] for act in acts if act not in EMPATHIC) < _SURE_OF_ACT:
        acts = {act: chance * (act in EMPATHIC) for act, chance in acts.items()}
    if found.emotion is Emotion.NEUTRAL and found.topic:
        # With no feeling to name, interest is what shows that it listened.
        acts[Act.REFLECT_AND_ASK] += acts[Act.REFLECT]
        acts[Act.REFLECT] = 0
    return {act: chance / sum(acts.values()) for act, chance in acts.items()}
