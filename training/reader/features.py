"""What the shipped BERT's lower layers make of each line. They are frozen, so it is cached."""

import shelve
import tempfile
from collections.abc import Iterator, Sequence
from pathlib import Path

import numpy as np
import onnx.utils
import onnxruntime
import torch
from torch import Tensor

from peiban.dialogue.bert import HIDDEN, Card
from peiban.dialogue.layout import Passage

_TOKENS_AT_ONCE = 128


def _groups(passages: Sequence[Passage]) -> Iterator[list[Passage]]:
    group: list[Passage] = []
    for each in passages:
        group.append(each)
        if sum(len(member.ids) for member in group) >= _TOKENS_AT_ONCE:
            yield group
            group = []
    if group:
        yield group


def _session(card: Card, fork: int) -> onnxruntime.InferenceSession:
    options = onnxruntime.SessionOptions()
    options.intra_op_num_threads = torch.get_num_threads()
    inputs = ["ids", "roles", "positions", "mask", *(f"past_{n}" for n in range(2 * fork))]
    with tempfile.TemporaryDirectory() as scratch:
        lower = f"{scratch}/lower.onnx"
        outputs = [f"added_{2 * fork}", f"added_{2 * fork + 1}"]
        onnx.utils.extract_model(card.folder / "bert.onnx", lower, inputs, outputs, False)
        return onnxruntime.InferenceSession(lower, options)


def features(card: Card, fork: int, passages: Sequence[Passage], work: Path) -> list[Tensor]:
    """For each passage, the attention keys and values of layer `fork`, side by side."""
    work.mkdir(parents=True, exist_ok=True)
    with shelve.open(work / f"{card.sha256['bert.onnx'][:12]}-{fork}") as kept:
        missing = [each for each in passages if _key(each) not in kept]
        session = _session(card, fork)
        past = {f"past_{n}": np.zeros((1, 0, card.width), np.float32) for n in range(2 * fork)}
        for group in _groups(missing):
            sizes = [len(each.ids) for each in group]
            owner = np.repeat(np.arange(len(group)), sizes)
            inputs = {
                "ids": np.concatenate([each.ids for each in group])[None],
                "roles": np.concatenate([each.roles for each in group])[None],
                "positions": np.concatenate([np.arange(size) for size in sizes])[None],
                "mask": np.where(owner[:, None] == owner, 0, HIDDEN).astype(np.float32)[None],
            }
            rows = np.concatenate(session.run(None, inputs | past), -1)[0].astype(np.float16)
            for index, each in enumerate(group):
                kept[_key(each)] = rows[owner == index]
        return [torch.from_numpy(kept[_key(each)]) for each in passages]


def _key(passage: Passage) -> str:
    return repr((passage.ids, passage.roles))
