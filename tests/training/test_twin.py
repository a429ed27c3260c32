import json

import numpy as np
import onnxruntime
import pytest

torch = pytest.importorskip("torch")

from training import export, twin  # noqa: E402
from training.model import Model, Shape  # noqa: E402
from training.reader.model import Reader  # noqa: E402


def test_the_readers_twin_computes_what_its_file_does(tmp_path):
    torch.manual_seed(0)
    model = Model(Shape(20, 5, layers=2, width=64, heads=1)).eval()
    reader = Reader(model, 1)
    for weight in reader.parameters():
        weight.data += torch.randn_like(weight) / 20
    rows, sizes = torch.randn(1, 7, 128), torch.tensor([5])
    (tmp_path / "card.json").write_text(json.dumps({"sha256": {}}))
    export.add_reader(reader, {"fork": 1}, (rows, sizes), tmp_path)
    path, inputs = tmp_path / "reader.onnx", {"rows": rows.numpy(), "sizes": sizes.numpy()}
    shipped = onnxruntime.InferenceSession(path).run(None, inputs)
    ours = twin.Session(twin.recover_reader(model, 1, path), path).run(None, inputs)
    for theirs, each in zip(shipped, ours, strict=True):
        np.testing.assert_allclose(each, theirs, atol=0.1)
