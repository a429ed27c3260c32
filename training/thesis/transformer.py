"""The thesis's generator: a small Transformer from template to template, trained from nothing."""

from collections import Counter
from collections.abc import Iterator, Sequence

import torch
from torch import Tensor, nn
from torch.nn import functional
from torch.nn.utils.rnn import pad_sequence

from training.dialogues import ACTS, EMOTIONS, EXPERIENCES
from training.thesis.templates import Templated

PAD, UNKNOWN, GO, END = range(4)
WIDTH = 96
_LONGEST = 40
_BATCH = 32


def batches(turns: Sequence[Templated]) -> Iterator[list[Templated]]:
    """One epoch, in batches of like length."""
    lengths = torch.tensor([len(each.hers) + len(each.reply) for each in turns])
    groups = torch.split((lengths + 8 * torch.rand(len(turns))).argsort(), _BATCH)
    for index in torch.randperm(len(groups)):
        yield [turns[row] for row in groups[index]]


class Writer(nn.Module):
    def __init__(self, taught: Sequence[Templated], conditional: bool) -> None:
        super().__init__()
        self.conditional = conditional
        written = Counter(token for each in taught for token in each.reply)
        read = Counter(token for each in taught for token in each.hers)
        own = [token for token, count in written.items() if count > 2]
        rest = [token for token, count in read.items() if count > 2 and token not in own]
        self.tokens = [""] * 4 + own + rest + [*EMOTIONS, *EXPERIENCES, *ACTS]
        self._ids = {token: index for index, token in enumerate(self.tokens)}
        self.embed = nn.Embedding(len(self.tokens), WIDTH)
        self.place = nn.Embedding(256, WIDTH)
        sizes = WIDTH, 4, 2 * WIDTH, 0.0
        self.encoder = nn.TransformerEncoderLayer(*sizes, batch_first=True, norm_first=True)
        layer = nn.TransformerDecoderLayer(*sizes, batch_first=True, norm_first=True)
        self.decoder = nn.TransformerDecoder(layer, 2, nn.LayerNorm(WIDTH))
        self.dropout = nn.Dropout(0.2)
        self.out = nn.Linear(WIDTH, 4 + len(own))

    def encode(self, rows: Sequence[Sequence[str]], end: Sequence[int] = ()) -> Tensor:
        ids = [[*(self._ids.get(token, UNKNOWN) for token in row), *end] for row in rows]
        return pad_sequence([torch.tensor(row) for row in ids], batch_first=True)

    def _vectors(self, ids: Tensor) -> Tensor:
        vectors: Tensor = self.dropout(self.embed(ids) + self.place(torch.arange(ids.shape[1])))
        return vectors

    def forward(self, turns: Sequence[Templated], so_far: Tensor) -> Tensor:
        """Scores for the token after [GO], and after each token of `so_far`."""
        hers = self.encode([each.hers for each in turns])
        memory = self.encoder(self._vectors(hers), src_key_padding_mask=hers == PAD)
        written = self._vectors(functional.pad(so_far, (1, 0), value=GO))
        if self.conditional:
            written = written + self.embed(self.encode([t.labels for t in turns])).sum(1)[:, None]
        later = torch.ones(written.shape[1], written.shape[1]).triu(1).bool()
        states = self.decoder(written, memory, later, memory_key_padding_mask=hers == PAD)
        scores: Tensor = self.out(self.dropout(states))
        return scores

    def surprise(self, turns: Sequence[Templated], replies: Tensor) -> Tensor:
        """The mean negative log likelihood of each reply's tokens."""
        replies = torch.where(replies < self.out.out_features, replies, UNKNOWN)
        scores = self(turns, replies[:, :-1]).transpose(1, 2)
        losses = functional.cross_entropy(scores, replies, ignore_index=PAD, reduction="none")
        return losses.sum(1) / (replies != PAD).sum(1)

    def likelihood_loss(self, turns: Sequence[Templated]) -> Tensor:
        return self.surprise(turns, self.encode([each.reply for each in turns], [END])).mean()

    @torch.no_grad()
    def draw(self, turns: Sequence[Templated], sample: bool = False) -> Tensor:
        """A reply to each turn. A slot that she did not fill cannot be chosen."""
        own = self.tokens[: self.out.out_features]
        barred = torch.tensor(
            [[len(t) > 1 and t not in each.values for t in own] for each in turns]
        )
        barred[:, :END] = True
        replies = torch.zeros(len(turns), 0, dtype=torch.long)
        while replies.shape[1] < _LONGEST and not (ended := (replies == END).any(1)).all():
            scores = self(turns, replies)[:, -1].masked_fill(barred, -torch.inf)
            picks = torch.multinomial(scores.softmax(-1), 1)[:, 0] if sample else scores.argmax(-1)
            replies = torch.cat([replies, picks.masked_fill(ended, PAD)[:, None]], 1)
        return replies

    def write(self, turns: Sequence[Templated]) -> list[str]:
        rows = self.eval().draw(turns).tolist()
        return [t.fill([self.tokens[n] for n in row]) for t, row in zip(turns, rows, strict=True)]


def descend(optimiser: torch.optim.Optimizer, loss: Tensor) -> None:
    optimiser.zero_grad()
    torch.autograd.backward(loss)
    optimiser.step()


def train(taught: Sequence[Templated], conditional: bool, epochs: int) -> Writer:
    writer = Writer(taught, conditional)
    optimiser = torch.optim.AdamW(writer.parameters(), fused=True)
    steps = epochs * -(-len(taught) // _BATCH)
    schedule = torch.optim.lr_scheduler.OneCycleLR(optimiser, 5e-3, steps, pct_start=0.1)
    for _ in range(epochs):
        for turns in batches(taught):
            descend(optimiser, writer.likelihood_loss(turns))
            schedule.step()
    return writer
