"""The corpus as seeded, shuffled batches, misheard afresh in every epoch."""

import random
from collections.abc import Sequence
from dataclasses import replace

from torch.utils.data import Dataset

from peiban.dialogue import layout
from peiban.dialogue.slots import Lexicon
from peiban.language.tokens import Vocabulary
from peiban.types import Language
from training import examples, faults
from training.dialogues import Exchange
from training.examples import Batch, Example
from training.slips import Slips


class Lessons(Dataset[Batch]):
    """Item `n` is the batch of step `n`. Its second half is its first with spoilt replies."""

    def __init__(
        self, exchanges: Sequence[Exchange], vocabulary: Vocabulary, size: int, seed: int
    ) -> None:
        language = Language(exchanges[0].language)
        self.exchanges, self.vocabulary, self.size = exchanges, vocabulary, size
        self.lexicon = Lexicon(language)
        self.own_words = examples.own_words(exchanges, vocabulary)
        self.steps_per_epoch = max(len(exchanges) // size, 1)
        self._slips = Slips(language.family, exchanges)
        self.seed = seed

    def example(self, exchange: Exchange) -> Example:
        return examples.example(exchange, self.vocabulary, self.lexicon)

    def _chosen(self, step: int, chance: random.Random) -> list[Exchange]:
        epoch, offset = divmod(step, self.steps_per_epoch)
        order = list(self.exchanges)
        random.Random(f"{self.seed} epoch {epoch}").shuffle(order)
        chosen = []
        for each in order[offset * self.size : (offset + 1) * self.size]:
            if each.topic and chance.random() < 0.55:
                # She may open with this, or change the subject after anything that we said.
                other = chance.choice(order).reply if chance.random() < 0.2 else ""
                each = replace(each, previous=other)
            chosen.append(self._slips.apply(each, chance) if chance.random() < 0.6 else each)
        return chosen

    def __getitem__(self, step: int) -> Batch:
        chance = random.Random(f"{self.seed} step {step}")
        chosen = self._chosen(step, chance)
        good = [self.example(each) for each in chosen]
        spoilt = [
            replace(made, reply=reply[: layout.MAX_REPLY - 1])
            for each, made in zip(chosen, good, strict=True)
            for reply in [
                layout.reply_ids(self.vocabulary, faults.spoil(each, self.exchanges, chance))
            ]
        ]
        return examples.batch(good + spoilt, self.vocabulary)

    def examples(self, step: int) -> list[Example]:
        chosen = self._chosen(step, random.Random(f"{self.seed} step {step}"))
        return [self.example(each) for each in chosen]
