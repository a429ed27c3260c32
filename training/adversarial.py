"""The second stage: the generator against a discriminator with an emotion classifier (AC-GAN).

Tokens are discrete, so the generator learns by policy gradient. It samples two replies to each
turn and moves toward the one that looks more like the corpus and better shows the emotion it was
asked for. The likelihood loss goes on beside this, which keeps its grammar and the classifier.
"""

import copy
import logging
from collections.abc import Sequence
from dataclasses import replace

import torch
from torch import Tensor
from torch.nn import functional
from torch.nn.utils.rnn import pad_sequence

from peiban.dialogue import layout
from peiban.dialogue.bert import HIDDEN
from peiban.types import Emotion
from training import examples, likelihood
from training.examples import Example
from training.lessons import Lessons
from training.losses import choices, outcome, precision
from training.model import Discriminator, Model

log = logging.getLogger(__name__)
_DISCRIMINATOR_LAYERS = 4
_WEIGHT = 2.0


@torch.no_grad()
def sample(model: Model, lessons: Lessons, turns: Sequence[Example]) -> list[Example]:
    """The same turns, with replies drawn from the generator."""
    device = next(model.parameters()).device
    batch = examples.batch([replace(each, reply=[]) for each in turns], lessons.vocabulary).to(
        device
    )
    end, rows = lessons.vocabulary[layout.END], torch.arange(len(turns), device=device)
    model.eval()
    with precision(device):
        states, *cache = model.bert(batch.ids, batch.roles, batch.positions, batch.mask())
        read, state = states[:, : batch.read], states[rows, batch.read + batch.ends - 1][:, None]
        seen = batch.present.clone()
        seen[rows, batch.read + batch.ends] = False
        replies: list[list[int]] = [[] for _ in turns]
        for at in range(layout.MAX_REPLY - 1):
            chances = choices(*model.generator(state, read)[:3], batch).exp()  # type: ignore[call-arg]
            picks = torch.multinomial(chances[:, 0], 1)[:, 0].tolist()
            for turn, reply, pick in zip(turns, replies, picks, strict=True):
                if len(reply) == at:
                    reply += [end] if end in reply else _tokens(pick, turn, lessons, batch.read)
            if all(end in reply for reply in replies):
                break
            ids = torch.tensor([[reply[at]] for reply in replies], device=device)
            seen = functional.pad(seen, (0, 1), value=True)
            mask = torch.where(seen[:, None], 0.0, HIDDEN)
            positions = layout.WRITING_POSITION + batch.ends[:, None] + at
            state, *added = model.bert(
                ids, torch.full_like(ids, layout.REPLY), positions, mask, *cache
            )
            cache = [torch.cat(pair, 1) for pair in zip(cache, added, strict=True)]
    return [
        replace(turn, reply=reply[: [*reply, end].index(end)][: layout.MAX_REPLY - 1])
        for turn, reply in zip(turns, replies, strict=True)
    ]


def _tokens(pick: int, turn: Example, lessons: Lessons, read: int) -> list[int]:
    if pick < len(lessons.own_words):
        return [lessons.own_words[pick]]
    is_slot, index = divmod(pick - len(lessons.own_words), read)
    return list(turn.slots[index]) if is_slot else [turn.passage.ids[index]]


def judge(discriminator: Discriminator, turns: Sequence[Example]) -> tuple[Tensor, Tensor]:
    """Scores for each reply being written, given her words; and for its emotion, without them."""
    device = next(discriminator.parameters()).device
    hers = [each.passage.ids[: len(each.passage.spans) + 2] for each in turns]
    heads = [*hers, *(ids[:1] for ids in hers)]
    replies = [each.reply for each in turns] * 2
    ids = [torch.tensor([*head, *reply]) for head, reply in zip(heads, replies, strict=True)]
    padded = pad_sequence(ids, batch_first=True, padding_value=-1).to(device)
    lengths = torch.tensor([len(head) for head in heads], device=device)[:, None]
    in_head = torch.arange(padded.shape[1], device=device) < lengths
    roles = torch.where(in_head, layout.HERS, layout.REPLY)
    with precision(device):
        written, emotion = discriminator(
            padded.clamp(min=0), roles, torch.where(padded[:, None] < 0, HIDDEN, 0.0)
        )
    return written[: len(turns)].float(), emotion[len(turns) :].float()


def _emotions(turns: Sequence[Example], device: torch.device) -> Tensor:
    return torch.tensor([list(Emotion).index(t.conditions.emotion) for t in turns], device=device)


def _descend(optimiser: torch.optim.Optimizer, loss: Tensor) -> None:
    optimiser.zero_grad()
    torch.autograd.backward(loss)
    torch.nn.utils.clip_grad_norm_(optimiser.param_groups[0]["params"], 1.0)
    optimiser.step()


def train(model: Model, lessons: Lessons, steps: int, rate: float) -> None:
    """Take `steps` adversarial steps, once the discriminator has had a start."""
    device = next(model.parameters()).device
    torch.manual_seed(lessons.seed)
    own_words = torch.tensor(lessons.own_words, device=device)
    bert = copy.deepcopy(model.bert)
    del bert.layers[_DISCRIMINATOR_LAYERS:]
    discriminator = Discriminator(bert).to(device)
    ours = torch.optim.AdamW(model.parameters(), rate, fused=True)
    theirs = torch.optim.AdamW(discriminator.parameters(), 5e-5, fused=True)
    # Steps far beyond the first stage's, so that the slips are new ones.
    first = 1000 * lessons.steps_per_epoch

    for step in range(first - 2 * steps, first):
        written = lessons.examples(step)
        emotion = judge(discriminator, written)[1]
        _descend(theirs, functional.cross_entropy(emotion, _emotions(written, device)))

    for step in range(steps):
        written = lessons.examples(first + step)
        generated = sample(model, lessons, written * 2)
        size, wanted = len(written), _emotions(written, device)

        real, emotion = judge(discriminator, written + generated)
        telling = functional.softplus(-real[:size]).mean() + functional.softplus(real[size:]).mean()
        _descend(theirs, telling + functional.cross_entropy(emotion[:size], wanted))
        shown = emotion[size:].detach().softmax(-1).gather(1, wanted.repeat(2)[:, None])[:, 0]
        passed = real[size:].detach().sigmoid()
        if step >= steps // 5:
            reward = shown + passed
            advantage = reward - reward.roll(size)
            found = outcome(
                model, examples.batch(generated, lessons.vocabulary).to(device), own_words
            )
            pressure = (advantage * found.surprise).sum() / found.steps.sum()
            model.train()
            anchor = likelihood.loss(model, lessons[first + step].to(device), own_words)
            _descend(ours, anchor + _WEIGHT * pressure)
        if step % 20 == 0 or step == steps - 1:
            log.info(
                "adversarial step %d: emotion %.2f, passed %.2f", step, shown.mean(), passed.mean()
            )
