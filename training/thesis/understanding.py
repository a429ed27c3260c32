"""The labels and the topic that a generator is given, from heads fitted on one training fold."""

from collections.abc import Sequence
from dataclasses import replace

import torch
from torch.nn import functional

from peiban.dialogue import layout
from peiban.dialogue.bert import HIDDEN
from peiban.dialogue.slots import Lexicon
from peiban.language.tokens import Vocabulary
from training import examples
from training.backbone import Backbone
from training.dialogues import ACTS, EMOTIONS, EXPERIENCES, Exchange
from training.model import ClassifierHeads

_EPOCHS = 12


class Understander:
    """Stands on the pretrained BERT, frozen. The shipped one has seen every fold."""

    def __init__(self, start: Backbone, exchanges: Sequence[Exchange], lexicon: Lexicon) -> None:
        vocabulary = Vocabulary(start.pieces)
        model = start.model([0]).eval()
        self._shape, self._exchanges = model.shape, exchanges
        self._made = [
            examples.example(replace(each, previous=""), vocabulary, lexicon) for each in exchanges
        ]
        sizes = torch.tensor([len(each.passage.spans) + 1 for each in self._made])
        self._hers = torch.arange(int(sizes.max())) < sizes[:, None]
        self._states = torch.zeros(*self._hers.shape, model.shape.width)
        self._labels = examples.batch(self._made, vocabulary).labels
        with torch.no_grad():
            for rows in torch.split(sizes.argsort(), 32):
                batch = examples.batch([self._made[row] for row in rows], vocabulary)
                read = slice(batch.read)
                inputs = batch.ids[:, read], batch.roles[:, read], batch.positions[:, read]
                states = model.bert(*inputs, batch.mask()[:, read, read])[0]
                width = int(sizes[rows].max())
                self._states[rows, :width] = states[:, :width]

    def _scores(self, heads: ClassifierHeads, rows: torch.Tensor) -> list[torch.Tensor]:
        width = int(self._hers[rows].sum(1).max())
        hers = self._hers[rows, :width]
        *labels, edges = heads(self._states[rows, :width], hers)
        return [*labels, *edges.masked_fill(~hers[..., None], HIDDEN).unbind(-1)]

    def guess(self, taught: Sequence[int], tested: Sequence[int]) -> list[Exchange]:
        """The `tested` exchanges, with guesses in place of their labels and topics."""
        heads = ClassifierHeads(self._shape)
        optimiser = torch.optim.AdamW(heads.parameters(), 1e-3)
        for _ in range(_EPOCHS):
            for rows in torch.split(torch.tensor(taught)[torch.randperm(len(taught))], 32):
                pairs = zip(self._scores(heads, rows), self._labels[rows].T, strict=True)
                optimiser.zero_grad()
                torch.autograd.backward([functional.cross_entropy(*pair) for pair in pairs])
                optimiser.step()
        with torch.no_grad():
            *labels, firsts, lasts = self._scores(heads.eval(), torch.tensor(tested))
        guessed = []
        for at, row in enumerate(tested):
            emotion, experience, act = (int(scores[at].argmax()) for scores in labels)
            first = int(firsts[at].argmax())
            last = first + int(lasts[at, first : first + layout.MAX_TOPIC // 2].argmax())
            spans = self._made[row].passage.spans
            guessed.append(
                replace(
                    self._exchanges[row],
                    emotion=EMOTIONS[emotion],
                    experience=EXPERIENCES[experience],
                    act=ACTS[act],
                    topic=(spans[first - 1][0], spans[last - 1][1]) if first else None,
                )
            )
        return guessed
