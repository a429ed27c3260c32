"""Turn exchanges into the tensors that the model trains on."""

import re
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, fields

import numpy as np
import torch
from torch import Tensor

from peiban.dialogue import layout
from peiban.dialogue.bert import HIDDEN
from peiban.dialogue.slots import TOPIC, Lexicon, with_topic
from peiban.language.folding import bare
from peiban.language.tokens import Vocabulary
from peiban.types import Act, Emotion, Experience, Language, Slot
from training.dialogues import Exchange

NO_TARGET = -1


@dataclass(frozen=True)
class Example:
    passage: layout.Passage
    conditions: layout.Conditions
    topic: tuple[int, int]
    """Its first and last token, or [CLS] twice."""
    slots: dict[int, tuple[int, ...]]
    """The tokens of each slot, by the index of the first."""
    prompt: list[int]
    reply: list[int]


def example(exchange: Exchange, vocabulary: Vocabulary, lexicon: Lexicon) -> Example:
    text = exchange.text
    slots = lexicon.extract(text)
    passage = layout.passage(vocabulary, text, slots, exchange.previous)
    topic = exchange.topic and Slot(TOPIC, text[slice(*exchange.topic)], *exchange.topic)
    within = passage.indices(*exchange.topic) if exchange.topic else []
    conditions = layout.Conditions(
        Language(exchange.language),
        Emotion(exchange.emotion),
        Experience(exchange.experience),
        Act(exchange.act),
    )
    prompt = layout.prompt(vocabulary, conditions, passage.value(topic))
    if exchange.free:
        prompt[-1] = vocabulary[layout.GO_FREELY]
    return Example(
        passage,
        conditions,
        (within[0], within[-1]) if within else (0, 0),
        {
            passage.indices(slot.start, slot.end)[0]: value
            for slot in with_topic(slots, topic)
            if (value := passage.value(slot))
        },
        prompt,
        layout.reply_ids(vocabulary, exchange.reply)[: layout.MAX_REPLY - 1],
    )


def own_words(exchanges: Sequence[Exchange], vocabulary: Vocabulary) -> list[int]:
    """Tokens that replies use when she has not. A rarer one can only be copied, not invented."""
    counts: Counter[int] = Counter()
    for each in exchanges:
        hers = set(vocabulary.ids(bare(f"{each.text} {each.previous}").text))
        counts.update(set(layout.reply_ids(vocabulary, each.reply)) - hers)
    common = {token for token, count in counts.items() if count >= 2} - {vocabulary.unknown}
    return sorted(common | {vocabulary[layout.END]})


def capitals(exchanges: Sequence[Exchange]) -> list[str]:
    """Words that nearly always have a capital inside a sentence: I, Sunday, Margaret."""
    inner = Counter(w for e in exchanges for w in re.findall(r"(?<=[\w,] )[A-Za-z]+", e.reply))
    return sorted(w for w, n in inner.items() if not w.islower() and n > 4 * inner[w.lower()])


@dataclass(frozen=True)
class Batch:
    """Each row is a passage, padded to `read` tokens, then a prompt and a reply."""

    ids: Tensor
    roles: Tensor
    positions: Tensor
    present: Tensor
    copyable: Tensor
    slot_starts: Tensor
    hers: Tensor
    next_token: Tensor
    """For each written token, the one that follows it, unless a slot does."""
    next_slots: Tensor
    """For each written token, the starts of the slots that could be what follows it."""
    ends: Tensor
    labels: Tensor
    """Emotion, experience, act, and the topic's first and last token."""

    @property
    def read(self) -> int:
        return self.copyable.shape[1]

    def mask(self) -> Tensor:
        index = torch.arange(self.ids.shape[1], device=self.ids.device)
        seen = (index[None] < self.read) | (index[None] <= index[:, None])
        return torch.where(seen & self.present[:, None], 0.0, HIDDEN)

    def to(self, device: torch.device) -> "Batch":
        return Batch(*(getattr(self, each.name).to(device) for each in fields(self)))


def _slot_at(each: Example, at: int, vocabulary: Vocabulary) -> list[int]:
    """The starts of her longest slots whose value the reply has, whole, from `at`."""
    found = {
        first: len(value)
        for first, value in each.slots.items()
        if tuple(each.reply[at : at + len(value)]) == value
        and not any(map(vocabulary.continues_word, each.reply[at + len(value) :][:1]))
    }
    return [first for first, size in found.items() if size == max(found.values())]


def batch(examples: Sequence[Example], vocabulary: Vocabulary) -> Batch:
    rows, end = len(examples), vocabulary[layout.END]
    read = max(len(each.passage.ids) for each in examples)
    written = max(len(each.prompt) + len(each.reply) + 1 for each in examples)
    ids, roles, positions = np.zeros((3, rows, read + written), np.int64)
    present = np.zeros((rows, read + written), bool)
    copyable, slot_starts, hers = np.zeros((3, rows, read), bool)
    next_token = np.full((rows, written), NO_TARGET)
    next_slots = np.zeros((rows, written, read), bool)
    ends, labels = np.zeros(rows, np.int64), np.zeros((rows, 5), np.int64)
    positions[:] = [
        *range(read),
        *range(layout.WRITING_POSITION, layout.WRITING_POSITION + written),
    ]
    for row, each in enumerate(examples):
        size, reply = len(each.passage.ids), [*each.reply, end]
        writing = slice(read, read + len(each.prompt) + len(reply))
        ids[row, :size], ids[row, writing] = each.passage.ids, each.prompt + reply
        roles[row, :size] = each.passage.roles
        roles[row, writing] = [layout.CONDITION] * len(each.prompt) + [layout.REPLY] * len(reply)
        present[row, :size] = present[row, writing] = True
        copyable[row, :size] = each.passage.copyable()
        slot_starts[row, list(each.slots)] = True
        hers[row, : len(each.passage.spans) + 1] = True
        ends[row] = len(each.prompt) + len(each.reply)
        labels[row] = (
            list(Emotion).index(each.conditions.emotion),
            list(Experience).index(each.conditions.experience),
            list(Act).index(each.conditions.act),
            *each.topic,
        )
        at = 0
        while at < len(reply):
            before = len(each.prompt) - 1 + at
            if firsts := _slot_at(each, at, vocabulary):
                next_slots[row, before, firsts] = True
                at += len(each.slots[firsts[0]])
            else:
                next_token[row, before] = reply[at]
                at += 1
    arrays = (ids, roles, positions, present, copyable, slot_starts, hers, next_token, next_slots)
    return Batch(*(torch.from_numpy(np.array(each)) for each in (*arrays, ends, labels)))
