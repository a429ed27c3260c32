"""The first stage: classifier, generator and critic learn from the corpus together."""

import logging
from collections.abc import Sequence
from dataclasses import asdict
from pathlib import Path
from typing import Any

import torch
from torch import Tensor
from torch.nn import functional
from torch.utils.data import DataLoader

from training import examples
from training.dialogues import Exchange
from training.examples import Batch
from training.lessons import Lessons
from training.losses import outcome
from training.model import Model

log = logging.getLogger(__name__)


def loss(model: Model, batch: Batch, own_words: Tensor) -> Tensor:
    """The loss on a batch from `Lessons`."""
    found = outcome(model, batch, own_words)
    half = len(batch.ids) // 2
    sound = (torch.arange(2 * half, device=batch.ids.device) < half).float()
    critic = functional.binary_cross_entropy_with_logits(found.fit, sound)
    # Both halves read the same words under different dropout, and should agree (R-Drop).
    first, second = found.labels[0].log_softmax(-1).chunk(2)
    disagreement = ((first.exp() - second.exp()) * (first - second)).sum(-1).mean() / 2
    writing = found.surprise[:half].sum() / found.steps[:half].sum()
    return writing + 0.5 * (found.classifier_loss(batch) + 2 * disagreement) + 0.3 * critic


@torch.no_grad()
def measure(model: Model, lessons: Lessons, held_out: Sequence[Exchange]) -> dict[str, float]:
    """Accuracy of the labels, and the loss for each choice of a reply, on unseen dialogues."""
    device = next(model.parameters()).device
    own_words = torch.tensor(lessons.own_words, device=device)
    model.eval()
    if not held_out:
        return {}
    right, surprise, steps = torch.zeros(5), 0.0, 0.0
    for start in range(0, len(held_out), 64):
        made = [lessons.example(each) for each in held_out[start : start + 64]]
        batch = examples.batch(made, lessons.vocabulary).to(device)
        found = outcome(model, batch, own_words)
        guesses = torch.stack([scores.argmax(-1) for scores in found.labels], 1)
        right += (guesses == batch.labels).sum(0).cpu()
        surprise += float(found.surprise.sum())
        steps += float(found.steps.sum())
    shares = (right / len(held_out)).tolist()
    figures = dict(zip(("emotion", "experience", "act", "topic_start"), shares, strict=False))
    return {name: round(x, 3) for name, x in {**figures, "reply_loss": surprise / steps}.items()}


@torch.no_grad()
def reference(
    model: Model, lessons: Lessons, exchanges: Sequence[Exchange]
) -> list[dict[str, Any]]:
    """PyTorch's outputs for some turns, which the tests hold the exported files to."""
    device = next(model.parameters()).device
    own_words = torch.tensor(lessons.own_words, device=device)
    rows = []
    for each in exchanges:
        batch = examples.batch([lessons.example(each)], lessons.vocabulary).to(device)
        found = outcome(model.eval(), batch, own_words)
        emotions = [round(chance, 3) for chance in found.labels[0][0].softmax(-1).tolist()]
        reply_loss = round(float(found.surprise / found.steps), 3)
        rows.append({"exchange": asdict(each), "emotions": emotions, "reply_loss": reply_loss})
    return rows


def train(
    model: Model,
    lessons: Lessons,
    held_out: Sequence[Exchange],
    epochs: int,
    rate: float,
    checkpoint: Path,
) -> None:
    """Train for `epochs`, going on from `checkpoint` if there is one, and saving to it."""
    device = next(model.parameters()).device
    own_words = torch.tensor(lessons.own_words, device=device)
    fresh = [model.bert.roles.weight, *model.classifier.parameters(), *model.generator.parameters()]
    pretrained = [each for each in model.bert.parameters() if each is not model.bert.roles.weight]
    groups = [{"params": pretrained, "lr": rate}, {"params": fresh, "lr": 4 * rate}]
    optimiser = torch.optim.AdamW(groups, weight_decay=0.01, fused=True)
    total = epochs * lessons.steps_per_epoch
    schedule = torch.optim.lr_scheduler.LambdaLR(
        optimiser, lambda step: min((step + 1) / (0.06 * total), (total - step) / (0.94 * total), 1)
    )
    if checkpoint.exists():
        saved = torch.load(checkpoint, device)
        model.load_state_dict(saved["model"])
        optimiser.load_state_dict(saved["optimiser"])
        schedule.load_state_dict(saved["schedule"])
    steps = range(schedule.last_epoch, total)
    loader = DataLoader(lessons, None, sampler=steps, num_workers=2 * (device.type == "cuda"))
    for step, batch in zip(steps, loader, strict=True):
        model.train()
        torch.manual_seed(lessons.seed + step)
        optimiser.zero_grad()
        torch.autograd.backward(loss(model, batch.to(device), own_words))
        torch.nn.utils.clip_grad_norm_(model.parameters(), 1.0)
        optimiser.step()
        schedule.step()
        epoch, rest = divmod(step + 1, lessons.steps_per_epoch)
        if not rest:
            log.info("epoch %d: %s", epoch, measure(model, lessons, held_out))
            # On a GPU an epoch takes about as long as saving it would.
            if device.type == "cpu":
                parts = {"model": model, "optimiser": optimiser, "schedule": schedule}
                partial = checkpoint.with_suffix(".partial")
                torch.save({name: part.state_dict() for name, part in parts.items()}, partial)  # type: ignore[attr-defined]
                partial.replace(checkpoint)
