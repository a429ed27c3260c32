"""How well the model does on a batch."""

from dataclasses import dataclass

import torch
from torch import Tensor
from torch.nn import functional

from peiban.dialogue.bert import HIDDEN
from training.examples import Batch
from training.model import Model


def precision(device: torch.device) -> torch.autocast:
    return torch.autocast(device.type, torch.bfloat16, enabled=device.type == "cuda")


def choices(words: Tensor, copies: Tensor, places: Tensor, batch: Batch) -> Tensor:
    """Log probabilities over own words, then copies, then slots, with the impossible masked."""
    copies = copies.masked_fill(~batch.copyable[:, None], HIDDEN)
    places = places.masked_fill(~batch.slot_starts[:, None], HIDDEN)
    return torch.cat([words, copies, places], -1).float().log_softmax(-1)


@dataclass(frozen=True)
class Outcome:
    labels: tuple[Tensor, ...]
    """Scores in the order of `Batch.labels`."""
    surprise: Tensor
    """For each row, the negative log likelihood of its reply."""
    steps: Tensor
    """For each row, how many choices its reply took."""
    fit: Tensor

    def classifier_loss(self, batch: Batch) -> Tensor:
        emotion, experience, act, first, last = (
            functional.cross_entropy(scores, batch.labels[:, index], label_smoothing=smoothing)
            for index, (scores, smoothing) in enumerate(
                zip(self.labels, (0.1, 0.1, 0.1, 0.0, 0.0), strict=True)
            )
        )
        return emotion + 0.2 * experience + 0.2 * act + 0.15 * (first + last)


def outcome(model: Model, batch: Batch, own_words: Tensor) -> Outcome:
    with precision(batch.ids.device):
        states = model.bert(batch.ids, batch.roles, batch.positions, batch.mask())[0]
        read, written = states[:, : batch.read], states[:, batch.read :]
        *labels, edges = (each.float() for each in model.classifier(read, batch.hers))
        words, copies, places, fits = model.generator(written, read)
    edges = edges.masked_fill(~batch.hers[..., None], HIDDEN)
    wanted = batch.next_token[..., None]
    copied = (batch.ids[:, None, : batch.read] == wanted) & batch.copyable[:, None]
    right = torch.cat([own_words == wanted, copied, batch.next_slots], -1)
    likelihood = choices(words, copies, places, batch).masked_fill(~right, HIDDEN).logsumexp(-1)
    possible = right.any(-1)
    return Outcome(
        (*labels, edges[..., 0], edges[..., 1]),
        -(likelihood * possible).sum(1),
        possible.sum(1),
        fits.float().gather(1, batch.ends[:, None])[:, 0],
    )
