"""Write a trained model as the int8 ONNX files and the card that the device loads."""

import copy
import hashlib
import json
import logging
import tempfile
import warnings
from collections.abc import Sequence
from pathlib import Path
from typing import Any

import onnx
import torch
from onnxruntime.quantization import QuantType, quantize_dynamic
from torch import Tensor, nn

from peiban.dialogue import layout
from training import quantising
from training.examples import Batch
from training.model import Model
from training.reader.model import Reader


def _write(
    module: nn.Module,
    inputs: dict[str, tuple[Tensor, dict[int, str]]],
    outputs: list[str],
    path: Path,
    quantise: bool,
    only: str = "",
) -> None:
    """`only` is the start of the names of the nodes to quantise."""
    with tempfile.TemporaryDirectory() as scratch, warnings.catch_warnings():
        warnings.simplefilter("ignore")
        exact = Path(scratch, path.name) if quantise else path
        torch.onnx.export(
            module,
            tuple(tensor for tensor, _ in inputs.values()),
            exact,
            input_names=list(inputs),
            output_names=outputs,
            dynamic_axes={name: axes for name, (_, axes) in inputs.items()},
            opset_version=17,
            dynamo=False,
        )
        if quantise:
            spared = [n.name for n in onnx.load(exact).graph.node if not n.name.startswith(only)]
            logging.disable(logging.WARNING)
            try:
                # Signed weights overflow on x86 without VNNI, which turns the output into noise.
                quantize_dynamic(
                    exact,
                    path,
                    op_types_to_quantize=["MatMul"],
                    nodes_to_exclude=spared,
                    per_channel=True,
                    weight_type=QuantType.QUInt8,
                )
            finally:
                logging.disable(logging.NOTSET)


def export(
    model: Model,
    card: dict[str, Any],
    samples: Sequence[Batch],
    folder: Path,
    quantise: bool = True,
) -> None:
    """`card` holds the pieces, own words and capitals, and whatever else describes the run.

    `samples` show how large the values inside the model get.
    """
    model = copy.deepcopy(model).cpu().eval()
    if quantise:
        quantising.prepare(model.bert, samples)
    shape = model.shape
    folder.mkdir(parents=True, exist_ok=True)
    tokens = torch.zeros(1, 3, dtype=torch.long), {1: "new"}
    states = torch.zeros(1, 3, shape.width), {1: "new"}
    read = torch.zeros(1, 2, shape.width), {1: "old"}
    past = range(2 * shape.layers)
    graphs = {
        "bert.onnx": (
            model.bert,
            {name: (tokens[0].clone(), tokens[1]) for name in ("ids", "roles", "positions")}
            | {"mask": (torch.zeros(1, 3, 5), {1: "new", 2: "all"})}
            | {f"past_{index}": (read[0].clone(), read[1]) for index in past},
            ["states", *(f"added_{index}" for index in past)],
        ),
        "classifier.onnx": (
            model.classifier,
            {"states": states, "hers": (torch.ones(1, 3, dtype=torch.bool), {1: "new"})},
            ["emotion", "experience", "act", "edges"],
        ),
        "generator.onnx": (
            model.generator,
            {"states": states, "read": read},
            ["words", "copies", "places", "fit"],
        ),
    }
    for name, (module, inputs, outputs) in graphs.items():
        _write(module, inputs, outputs, folder / name, quantise)
    described = {
        "format": layout.FORMAT,
        "layers": shape.layers,
        "width": shape.width,
        "sha256": {
            name: hashlib.sha256((folder / name).read_bytes()).hexdigest() for name in graphs
        },
        **card,
    }
    _write_card(described, folder)


def add_reader(
    reader: Reader, described: dict[str, Any], sample: tuple[Tensor, Tensor], folder: Path
) -> None:
    """Write reader.onnx beside the BERT that it forks from, and enter it in the card."""
    reader = copy.deepcopy(reader).eval()
    quantising.even_out(reader.layers, lambda: reader(*sample))
    rows, sizes = sample
    inputs = {"rows": (rows[:1], {1: "new"}), "sizes": (sizes[:1], {})}
    path = folder / "reader.onnx"
    # Rounding in the inverse map would be magnified, so it stays exact.
    outputs = ["emotion", "intent", "edges", "echo", "shade"]
    _write(reader, inputs, outputs, path, True, only="/layers.")
    enter(path, {"reader": described})


def enter(path: Path, described: dict[str, Any]) -> None:
    """Add a file's checksum and description to the card beside it."""
    card = json.loads((path.parent / "card.json").read_bytes())
    card["sha256"][path.name] = hashlib.sha256(path.read_bytes()).hexdigest()
    _write_card(card | described, path.parent)


def _write_card(described: dict[str, Any], folder: Path) -> None:
    lines = [f" {json.dumps(k)}: {json.dumps(v, ensure_ascii=False)}" for k, v in described.items()]
    (folder / "card.json").write_text("{\n" + ",\n".join(lines) + "\n}\n", encoding="utf-8")
