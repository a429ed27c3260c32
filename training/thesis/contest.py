"""The adversarial step: policy gradient against a discriminator that also names emotions."""

import copy
from collections.abc import Sequence
from itertools import chain, count, islice

import torch
from torch import Tensor, nn
from torch.nn import functional

from training.dialogues import EMOTIONS
from training.thesis.templates import Templated
from training.thesis.transformer import END, PAD, WIDTH, Writer, batches, descend

_HEAD_START = 150
_WEIGHT = 2.0


class _Discriminator(nn.Module):
    def __init__(self, tokens: int) -> None:
        super().__init__()
        self.embed = nn.Embedding(tokens, WIDTH, PAD)
        self.convolve = nn.Conv1d(WIDTH, WIDTH, 3, padding=1)
        self.out = nn.Linear(WIDTH, 1 + len(EMOTIONS))

    def forward(self, replies: Tensor) -> tuple[Tensor, Tensor]:
        found = self.convolve(self.embed(replies).transpose(1, 2)).relu()
        scores = self.out((found * (replies != PAD)[:, None]).amax(-1))
        return scores[:, 0], scores[:, 1:]


def train(start: Writer, taught: Sequence[Templated], steps: int) -> Writer:
    writer = copy.deepcopy(start)
    discriminator = _Discriminator(len(writer.tokens))
    ours = torch.optim.AdamW(writer.parameters(), 3e-4, fused=True)
    theirs = torch.optim.AdamW(discriminator.parameters(), 2e-3, fused=True)
    endless = chain.from_iterable(batches(taught) for _ in count())
    for step, turns in enumerate(islice(endless, _HEAD_START + steps)):
        wanted = torch.tensor([EMOTIONS.index(each.labels[0]) for each in turns])
        real, emotion = discriminator(writer.encode([each.reply for each in turns], [END]))
        naming = functional.cross_entropy(emotion, wanted)
        if step < _HEAD_START:
            descend(theirs, naming)
            continue
        drawn = writer.eval().draw(turns * 2, sample=True)
        fake, shown = discriminator(drawn)
        telling = functional.softplus(-real).mean() + functional.softplus(fake).mean()
        descend(theirs, naming + telling)
        right = shown.softmax(-1).gather(1, wanted.repeat(2)[:, None])[:, 0]
        reward = (right + fake.sigmoid()).detach()
        pressure = ((reward - reward.roll(len(turns))) * writer.surprise(turns * 2, drawn)).mean()
        descend(ours, writer.train().likelihood_loss(turns) + _WEIGHT * pressure)
    return writer
