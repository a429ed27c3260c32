"""How a turn is laid out as tokens. Training and the device both use this, and so see the same.

    [CLS] her words [SEP] our last line [SEP]       read in both directions
    language emotion experience act topic [GO]      the conditions
    reply [END]                                     written left to right

Each token also has a role. A word inside a slot has that slot's type as its role, so the model
reads the template sentence and the values at once.
"""

from collections.abc import Sequence
from dataclasses import dataclass

from peiban.language.folding import bare, fold
from peiban.language.tokens import UNKNOWN, Vocabulary
from peiban.types import Act, Emotion, Experience, Language, Slot

FORMAT = 1
"""Raised whenever a change here makes the trained models unusable."""

MAX_HERS = 96
MAX_PREVIOUS = 44
MAX_TOPIC = 10
MAX_REPLY = 56
WRITING_POSITION = MAX_HERS + MAX_PREVIOUS + 3
POSITIONS = WRITING_POSITION + MAX_TOPIC + MAX_REPLY + 8

CLS, SEP, GO, END = "[CLS]", "[SEP]", "[GO]", "[END]"
GO_FREELY = "[GO_FREELY]"
"""Stands for [GO] before the corpus's free replies. They teach the language, but the model
garbles a paraphrase, so the device never asks for one."""
SPECIAL_PIECES = (
    UNKNOWN,
    CLS,
    SEP,
    GO,
    GO_FREELY,
    END,
    *(f"[{label}]" for labels in (Language, Emotion, Experience, Act) for label in labels),
)
SLOT_TYPES = (
    "body_part",
    "symptom",
    "trouble",
    "illness",
    "medicine",
    "care",
    "person",
    "pet",
    "place",
    "food",
    "pastime",
    "occasion",
)
ROLES = ("hers", "previous", "condition", "reply", *SLOT_TYPES)
HERS, PREVIOUS, CONDITION, REPLY = range(4)


@dataclass(frozen=True)
class Conditions:
    """What the reply should be like."""

    language: Language
    emotion: Emotion
    experience: Experience
    act: Act


@dataclass(frozen=True)
class Passage:
    """The tokens that are read. Her words are at indices 1 to `len(spans)`."""

    text: str
    ids: tuple[int, ...]
    roles: tuple[int, ...]
    spans: tuple[tuple[int, int], ...]
    """Where each of her tokens stands in `text`."""

    def indices(self, start: int, end: int) -> list[int]:
        """The tokens that lie in a stretch of `text`."""
        return [i for i, (a, b) in enumerate(self.spans, 1) if a < end and start < b]

    def value(self, slot: Slot | None) -> tuple[int, ...]:
        return tuple(self.ids[i] for i in self.indices(slot.start, slot.end)) if slot else ()

    def copyable(self) -> list[bool]:
        """For each token, whether a reply may copy it."""
        return [token >= len(SPECIAL_PIECES) for token in self.ids]


def passage(
    vocabulary: Vocabulary, text: str, slots: Sequence[Slot], previous: str, start: int = 0
) -> Passage:
    """Lay out her sentence from the offset `start`, as far as it fits."""
    plain = bare(text[start:])
    hers = vocabulary.encode(plain.text)[:MAX_HERS]
    spans = [(start + plain.origins[t.start], start + plain.origins[t.end - 1] + 1) for t in hers]
    known = [slot for slot in slots if slot.type in SLOT_TYPES]
    roles = [
        next((ROLES.index(slot.type) for slot in known if slot.start <= at < slot.end), HERS)
        for at, _ in spans
    ]
    ours = reply_ids(vocabulary, previous)[-MAX_PREVIOUS:]
    ids = [vocabulary[CLS], *(token.id for token in hers), vocabulary[SEP], *ours, vocabulary[SEP]]
    all_roles = [HERS, *roles, HERS, *[PREVIOUS] * (len(ours) + 1)]
    return Passage(text, tuple(ids), tuple(all_roles), tuple(spans))


def reply_ids(vocabulary: Vocabulary, reply: str) -> list[int]:
    return vocabulary.ids(fold(reply).replace("-", " "))


def prompt(vocabulary: Vocabulary, conditions: Conditions, topic: Sequence[int]) -> list[int]:
    """The tokens that a reply follows."""
    labels = (conditions.language, conditions.emotion, conditions.experience, conditions.act)
    return [*(vocabulary[f"[{label}]"] for label in labels), *topic[:MAX_TOPIC], vocabulary[GO]]
