"""The shipped models in PyTorch fp32, behind onnxruntime's interface, for the benchmark."""

import re
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from functools import cache
from pathlib import Path
from typing import Any
from unittest.mock import patch

import onnx
import torch
from onnx.numpy_helper import to_array
from torch import nn

from peiban.dialogue.bert import Card
from training import recovery
from training.model import Model
from training.reader.model import Reader


class Session:
    def __init__(self, module: nn.Module, path: Path) -> None:
        self._module = module
        self._inputs = [each.name for each in onnx.load(path).graph.input]

    def run(self, _outputs: None, inputs: Mapping[str, Any]) -> list[Any]:
        with torch.inference_mode():
            results = self._module(*(torch.from_numpy(inputs[name]) for name in self._inputs))
        return [each.numpy() for each in results]


def recover_reader(model: Model, fork: int, path: Path) -> Reader:
    weights = recovery._weights(path)
    graph = onnx.load(path).graph
    stored = {each.name: each for each in graph.initializer}
    for node in graph.node:
        # A matrix that was not quantised has lost its name, which its node still tells.
        if node.op_type == "MatMul" and node.input[1] in stored:
            name = ".".join(node.name.split("/")[1:-1])
            matrix = torch.tensor(to_array(stored[node.input[1]]))
            weights[f"{name}.weight"] = matrix.T
        elif node.op_type == "Identity" and node.input[0] in stored:
            weights[node.output[0].replace(".linear", "")] = weights[
                node.input[0].replace(".linear", "")
            ]
    # A node inside a Sequential has its name twice: /intent/intent.0.
    weights = {re.sub(r"\b([a-z]+)\.\1\.", r"\1.", key): each for key, each in weights.items()}
    reader = Reader(model, fork)
    unused = ("heads.experience.", "heads.act.")
    needed = [key for key in reader.state_dict() if not key.startswith(unused)]
    reader.load_state_dict({key: weights[key] for key in needed}, strict=False)
    return reader.eval()


@contextmanager
def in_pytorch() -> Iterator[None]:
    """A `Companion` made inside this runs its own code on PyTorch's copies of its models."""
    recover = cache(recovery.recover)

    def open_twin(card: Card, name: str) -> Session:
        model, path = recover(card.folder), card.folder / name
        if name == "reader.onnx" and card.fork is not None:
            return Session(recover_reader(model, card.fork, path), path)
        return Session(model.get_submodule(path.stem), path)

    with patch.object(Card, "open", open_twin):
        yield
