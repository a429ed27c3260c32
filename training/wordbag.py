"""Fit the bag of words that votes beside the reader: python -m training.wordbag zh|en"""

import argparse
from collections.abc import Sequence
from pathlib import Path

import numpy as np
import torch
from numpy.typing import NDArray
from torch import Tensor
from torch.nn import functional

from peiban import resources
from peiban.dialogue import wordbag
from peiban.dialogue.bert import HIDDEN, Floats
from peiban.types import INTENTS
from training import export
from training.dialogues import EMOTIONS
from training.reader import lines
from training.reader.lines import Line

_LEAST_LINES = 2
"""A term that fewer lines hold is left out."""
_EMOTION_PENALTY, _INTENT_PENALTY = 1 / 16, 1 / 60
"""On the squares of the weights."""
_WEIGHT = {"brighter": 3.0}
"""People wrote and labelled these, and they are few."""


def _regress(
    taught: Sequence[Line], right: Tensor, known: NDArray[np.uint32], rarity: Floats, penalty: float
) -> Tensor:
    """Logistic regression. It gives a row for each term, and a last one for the bias."""
    places, shares = zip(*(wordbag.weighed(x.text, known, rarity) for x in taught), strict=True)
    starts = torch.tensor(np.cumsum([0, *map(len, places[:-1])]))
    terms, values = (torch.tensor(np.concatenate(each)) for each in (places, shares))
    counted = torch.tensor([_WEIGHT.get(line.source, 1.0) for line in taught])
    weights = torch.zeros(len(known) + 1, right.shape[1], requires_grad=True)
    optimiser = torch.optim.LBFGS(
        [weights], max_iter=100, history_size=10, line_search_fn="strong_wolfe"
    )

    def loss() -> float:
        optimiser.zero_grad()
        scores = weights[-1] + functional.embedding_bag(
            terms, weights, starts, mode="sum", per_sample_weights=values
        )
        missed = -(scores.log_softmax(-1) + HIDDEN * ~right).logsumexp(-1)
        total = counted @ missed + penalty * weights[:-1].square().sum()
        torch.autograd.backward(total)
        return total.item()

    optimiser.step(loss)  # type: ignore[no-untyped-call]
    return weights.detach()


def fit(taught: Sequence[Line], folder: Path) -> None:
    """Add a bag of words to the models in `folder`."""
    torch.set_flush_denormal(True)
    every = np.concatenate([wordbag.keys(line.text) for line in taught])
    known, counts = np.unique(every, return_counts=True)
    known, counts = known[counts >= _LEAST_LINES], counts[counts >= _LEAST_LINES]
    rarity = (1 + np.log(len(taught) / counts)).astype(np.float32)
    felt, meant = [x for x in taught if x.emotions], [x for x in taught if x.intent]
    emotions = torch.tensor([[name in line.emotions for name in EMOTIONS] for line in felt])
    intents = torch.tensor([[name == line.intent for name in INTENTS] for line in meant])
    fitted = [
        _regress(felt, emotions, known, rarity, _EMOTION_PENALTY),
        _regress(meant, intents, known, rarity, _INTENT_PENALTY),
    ]
    weights = torch.cat(fitted, 1).half().numpy()
    path = folder / wordbag.FILE
    np.savez(
        path, known=known, rarity=rarity.astype(np.float16), weights=weights[:-1], bias=weights[-1]
    )
    export.enter(path, {"words": {"trained_on": len(taught), "terms": len(known)}})


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("family", choices=("zh", "en"))
    parser.add_argument("--public", type=Path, help="a folder with BRIGHTER and GoEmotions")
    parser.add_argument("--models", type=Path, default=resources.shipped("models"))
    given = parser.parse_args()
    if given.public and not any(given.public.glob(f"*_{given.family}.jsonl")):
        parser.error(f"{given.public} has no file such as brighter_{given.family}.jsonl")
    found = lines.gather(given.family, given.public)
    fit([each for each in found if not each.held_out], given.models / given.family)


if __name__ == "__main__":
    main()
