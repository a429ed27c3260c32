"""The shipped int8 files against what PyTorch computed before they were exported."""

import json
from types import SimpleNamespace

import numpy as np
import pytest

from peiban import resources
from peiban.dialogue.bert import Card
from peiban.dialogue.slots import Lexicon
from peiban.types import Language
from training.dialogues import Exchange

torch = pytest.importorskip("torch", reason="training needs torch: script/setup --training")

from training import examples, losses  # noqa: E402
from training.recovery import recover  # noqa: E402


def as_module(session, spare=None):
    def call(*tensors):
        names = [each.name for each in session.get_inputs()]
        inputs = dict.fromkeys(names, spare) | {
            name: tensor.numpy() for name, tensor in zip(names, tensors, strict=False)
        }
        return [torch.from_numpy(each) for each in session.run(None, inputs)]

    return call


@pytest.mark.parametrize("language", [Language.ZH_TW, Language.EN])
def test_shipped_onnx_agrees_with_pytorch(language):
    folder = resources.shipped("models", language.family)
    card, lexicon = Card.load(folder), Lexicon(language)
    model = SimpleNamespace(
        bert=as_module(card.open("bert.onnx"), np.zeros((1, 0, card.width), np.float32)),
        classifier=as_module(card.open("classifier.onnx")),
        generator=as_module(card.open("generator.onnx")),
    )
    emotion_gaps, loss_gaps = [], []
    for row in json.loads((folder / "card.json").read_bytes())["reference"]:
        made = examples.example(Exchange(**row["exchange"]), card.vocabulary, lexicon)
        batch = examples.batch([made], card.vocabulary)
        found = losses.outcome(model, batch, torch.tensor(card.own_words))
        emotion_gaps.append(np.abs(found.labels[0][0].softmax(-1).numpy() - row["emotions"]).max())
        loss_gaps.append(abs(float(found.surprise / found.steps) - row["reply_loss"]))
    assert len(loss_gaps) >= 20
    assert np.mean(emotion_gaps) < 0.04
    assert np.mean(loss_gaps) < 0.08


def test_the_model_recovered_from_the_shipped_files_is_the_one_that_was_trained():
    folder = resources.shipped("models", "en")
    card, lexicon, model = Card.load(folder), Lexicon(Language.EN), recover(folder)
    for row in json.loads((folder / "card.json").read_bytes())["reference"][:4]:
        made = examples.example(Exchange(**row["exchange"]), card.vocabulary, lexicon)
        with torch.no_grad():
            batch = examples.batch([made], card.vocabulary)
            found = losses.outcome(model, batch, torch.tensor(card.own_words))
        assert found.labels[0][0].softmax(-1).tolist() == pytest.approx(row["emotions"], abs=0.05)
        assert float(found.surprise / found.steps) == pytest.approx(row["reply_loss"], abs=0.05)
