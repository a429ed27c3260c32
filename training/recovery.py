"""A PyTorch model from the shipped 8-bit files, so that work can go on from them."""

import re
from pathlib import Path

import onnx
import torch
from onnx.numpy_helper import to_array
from torch import Tensor

from peiban.dialogue.bert import Card
from training.model import Model, Shape


def _weights(path: Path) -> dict[str, Tensor]:
    graph = onnx.load(path).graph
    stored = {each.name: torch.tensor(to_array(each)) for each in graph.initializer}
    weights = {name.replace(".linear", ""): tensor for name, tensor in stored.items()}
    for node in graph.node:
        if node.op_type == "MatMulInteger":
            matrix = node.input[1].removesuffix("_quantized")
            steps = stored[node.input[1]].float() - stored[f"{matrix}_zero_point"].float()
            name = re.sub(r"^pool\.|\.linear$", "", ".".join(node.name.split("/")[1:-1]))
            gain = stored.get(f"{name}.gain", 1)
            weights[f"{name}.weight"] = (steps * stored[f"{matrix}_scale"]).T * gain
        elif node.op_type == "Gather" and node.name.startswith("/pieces"):
            table = stored.get(node.input[0])
            table = _constant(graph, node.input[0]) if table is None else table
            weights["pieces.weight"] = weights.get("pieces.weight", 1) * table.float()
    return weights


def _constant(graph: onnx.GraphProto, name: str) -> Tensor:
    node = next(each for each in graph.node if name in each.output)
    return torch.tensor(to_array(node.attribute[0].t))


def recover(folder: Path) -> Model:
    card = Card.load(folder)
    # RoBERTa's norms have another epsilon than BERT's.
    graph = onnx.load(folder / "bert.onnx").graph
    norm = next(each for each in graph.node if each.op_type == "LayerNormalization")
    epsilon = next(each.f for each in norm.attribute if each.name == "epsilon")
    sizes = len(card.vocabulary.pieces), len(card.own_words), card.layers, card.width
    model = Model(Shape(*sizes, heads=max(card.width // 64, 1), epsilon=epsilon))
    for name, part in model.named_children():
        weights = _weights(folder / f"{name}.onnx")
        part.load_state_dict({key: weights[key] for key in part.state_dict()})
    return model.eval()
