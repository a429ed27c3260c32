"""Train a tiny model for real, export it, and run it as the device does."""

import copy
import json
import random
import re
from dataclasses import replace

import numpy as np
import pytest

torch = pytest.importorskip("torch", reason="training needs torch: script/setup --training")

from peiban.dialogue import layout  # noqa: E402
from peiban.dialogue.bert import Bert, ModelError  # noqa: E402
from peiban.dialogue.classifier import Classifier  # noqa: E402
from peiban.dialogue.filling import fill  # noqa: E402
from peiban.dialogue.generator import Generator  # noqa: E402
from peiban.dialogue.slots import Lexicon, with_topic  # noqa: E402
from peiban.dialogue.wordbag import WordBag  # noqa: E402
from peiban.language.folding import fold  # noqa: E402
from peiban.language.tokens import Vocabulary  # noqa: E402
from peiban.language.words import units  # noqa: E402
from peiban.types import INTENTS, Act, Emotion, Experience, Language  # noqa: E402
from training import (  # noqa: E402
    adversarial,
    dialogues,
    examples,
    faults,
    likelihood,
    losses,
    train,
    wordbag,
)
from training.backbone import Backbone  # noqa: E402
from training.export import export  # noqa: E402
from training.lessons import Lessons  # noqa: E402
from training.reader import lines  # noqa: E402
from training.reader import train as reading  # noqa: E402
from training.reader.lines import Line  # noqa: E402
from training.slips import Slips  # noqa: E402

TURNS = """\
discomfort|new|reflect|my [knee] is bad|Your knee sounds sore.

discomfort|recurring|reflect|the [shoulder] again|Your shoulder sounds sore.

joy|new|reflect_and_ask|my [daughter] came|Your daughter came, how lovely. Was it fun?

joy|new|reflect_and_ask|the [kettle] works|The kettle works, how lovely. Was it fun?
"""
RECIPE = train.Recipe(batch=4, epochs=220, rate=2e-3, adversarial_steps=2, adversarial_rate=1e-5)


@pytest.fixture(scope="module")
def exchanges(tmp_path_factory):
    path = tmp_path_factory.mktemp("corpus") / "en" / "tiny.txt"
    path.parent.mkdir()
    path.write_text(TURNS)
    return dialogues.read([path])


@pytest.fixture(scope="module")
def start(exchanges):
    words = sorted({w for each in exchanges for w in units(fold(f"{each.text} {each.reply}"))})
    pieces = [*layout.SPECIAL_PIECES, *",.?", *(f" {word}" for word in words)]
    table = torch.randn(len(pieces), 48, generator=torch.Generator().manual_seed(0))
    return Backbone("random", pieces, {"bert.pieces.weight": table}, 2, 4, 1e-12)


@pytest.fixture(scope="module")
def lessons(exchanges, start):
    return Lessons(exchanges, Vocabulary(start.pieces), 4, seed=1)


@pytest.fixture(scope="module")
def trained(exchanges, start, tmp_path_factory):
    torch.set_num_threads(1)
    return train.fit(start, exchanges, RECIPE, tmp_path_factory.mktemp("work"))


@pytest.fixture(scope="module", params=["fp32", "int8"])
def exported(request, trained, tmp_path_factory):
    folder = tmp_path_factory.mktemp(request.param)
    export(*trained, folder, quantise=request.param == "int8")
    return Bert(folder), {"fp32": 1e-3, "int8": 0.25}[request.param]


def test_onnx_classifier_matches_pytorch(trained, exported, lessons, exchanges):
    bert, tolerance = exported
    made = [lessons.example(each) for each in exchanges]
    with torch.no_grad():
        batch = examples.batch(made, lessons.vocabulary)
        expected = losses.outcome(trained[0].eval(), batch, torch.tensor(lessons.own_words))
    for row, each in enumerate(exchanges):
        found = Classifier(bert).understand(each.text, lessons.lexicon.extract(each.text))
        chances = [found.emotions[emotion] for emotion in Emotion]
        np.testing.assert_allclose(chances, expected.labels[0][row].softmax(-1), atol=tolerance / 5)
        assert (found.emotion, found.experience) == (each.emotion, each.experience)
        assert (found.topic.start, found.topic.end) == each.topic


def test_onnx_beam_search_writes_and_scores_as_pytorch_does(trained, exported, lessons, exchanges):
    """Token by token with a shared cache must equal one pass over the whole padded reply."""
    bert, tolerance = exported
    made = [lessons.example(each) for each in exchanges]
    with torch.no_grad():
        batch = examples.batch(made, lessons.vocabulary)
        expected = losses.outcome(trained[0].eval(), batch, torch.tensor(lessons.own_words))
    templates = []
    for row, each in enumerate(exchanges):
        slots = lessons.lexicon.extract(each.text)
        found = Classifier(bert).understand(each.text, slots)
        slots = with_topic(slots, found.topic)
        drafts = Generator(bert).write(found.reading, made[row].conditions, slots, found.topic)
        best = max(drafts, key=lambda draft: draft.fluency)
        template, reply = fill(best.parts, slots, each.text, Language.EN, {})
        templates.append(template)
        assert reply == each.reply
        fluency = -float(expected.surprise[row] / expected.steps[row])
        assert best.fluency == pytest.approx(fluency, abs=max(tolerance / 5, 5e-3))
        assert best.fit == pytest.approx(float(expected.fit[row].sigmoid()), abs=tolerance)
    assert templates[0] == "Your <body_part> sounds sore."
    assert templates[3] == "The <topic> works, how lovely. Was it fun?"


def test_sampling_with_a_cache_draws_what_was_learnt(trained, lessons, exchanges):
    torch.manual_seed(0)
    made = [lessons.example(each) for each in exchanges] * 5
    drawn = adversarial.sample(trained[0], lessons, made)
    assert sum(a.reply == b.reply for a, b in zip(made, drawn, strict=True)) >= 14


def test_the_discriminator_alone_moves_the_generator(start, lessons, monkeypatch):
    torch.manual_seed(0)
    model = start.model(lessons.own_words)
    before = copy.deepcopy(model.generator.words.weight)
    monkeypatch.setattr(likelihood, "loss", lambda *_: torch.tensor(0.0))
    adversarial.train(model, lessons, steps=2, rate=1e-3)
    assert (model.generator.words.weight - before).abs().max() > 5e-4


def test_a_seed_gives_the_same_weights_even_through_a_checkpoint(
    start, exchanges, tmp_path, monkeypatch
):
    recipe = replace(RECIPE, epochs=4, adversarial_steps=1)
    straight = train.fit(start, exchanges, recipe, tmp_path / "straight")[0].state_dict()

    def stop_in_third_epoch(self, step, real=Lessons.__getitem__):
        if step == 2:
            raise KeyboardInterrupt
        return real(self, step)

    with monkeypatch.context() as patch, pytest.raises(KeyboardInterrupt):
        patch.setattr(Lessons, "__getitem__", stop_in_third_epoch)
        train.fit(start, exchanges, recipe, tmp_path / "resumed")
    assert list((tmp_path / "resumed").glob("*.pt"))
    resumed = train.fit(start, exchanges, recipe, tmp_path / "resumed")[0].state_dict()
    assert all(torch.equal(straight[name], resumed[name]) for name in straight)


def test_card_describes_the_run(exported):
    card = json.loads((exported[0].card.folder / "card.json").read_text())
    assert card["recipe"]["seed"] == RECIPE.seed
    assert card["corpus"]["trained_on"] == 4
    assert " knee" not in card["own_words"]


def test_a_spoilt_reply_always_differs(exchanges):
    chance = random.Random(0)
    for each in exchanges * 50:
        assert faults.spoil(each, exchanges, chance) != fold(each.reply)


def test_labels_of_the_corpus_are_those_of_the_device():
    assert (tuple(Emotion), tuple(Experience)) == (dialogues.EMOTIONS, dialogues.EXPERIENCES)
    assert tuple(Act) == dialogues.ACTS


def test_held_to_wordings_the_generator_ranks_them_as_its_free_search_would(
    exported, lessons, exchanges
):
    bert, tolerance = exported
    for each in exchanges:
        slots = lessons.lexicon.extract(each.text)
        found = Classifier(bert).understand(each.text, slots)
        given = found.reading, lessons.example(each).conditions, with_topic(slots, found.topic)
        chooser, start = Generator(bert).chooser(*given, found.topic)
        ranked = list(chooser.rank(start, [other.reply for other in exchanges], [0] * 4))
        assert exchanges[ranked[0].index] is each
        assert [x.score for x in ranked] == sorted((x.score for x in ranked), reverse=True)
        draft = Generator(bert).write(*given, found.topic)[0]
        free = draft.fluency * (len(draft.parts) + 1)
        assert ranked[0].likelihood == pytest.approx(free, abs=0.05 + tolerance)


def test_a_reader_learns_on_the_exported_files_and_the_device_runs_it(trained, exchanges, tmp_path):
    export(*trained, tmp_path)
    taught = [
        Line("remarks", "my knee is bad", ("anger",), "scam", True, (3, 7), (3, 14)),
        Line("remarks", "the kettle works", ("worry",), "time", True, (4, 10), (0, 10)),
    ]
    recipe = reading.Recipe(layers=1, batch=4, rate=2e-3, effort=60)
    reading.train(tmp_path, "en", taught, recipe, tmp_path / "work")
    classifier = Classifier(Bert(tmp_path))
    for line in taught:
        found = classifier.understand(line.text, Lexicon(Language.EN).extract(line.text))
        assert (next(iter(found.intents)), found.echoes[0][0]) == (line.intent, line.echo)


def test_a_bag_of_words_learns_and_the_device_reads_it(trained, tmp_path):
    export(*trained, tmp_path)
    taught = [
        Line("remarks", "the kettle leaks again", ("anger",), "none"),
        Line("intents", "ring the bank for the code", (), "scam"),
        Line("brighter", "a lovely walk", ("joy",)),
    ] * 3
    wordbag.fit(taught, tmp_path)
    bag = WordBag(Bert(tmp_path).card)
    assert list(Emotion)[bag.scores("What a LOVELY walk!")[0].argmax()] is Emotion.JOY
    assert INTENTS[bag.scores("the bank code")[1].argmax()] == "scam"
    assert np.isfinite(np.concatenate(bag.scores("沒見過"))).all()
    (tmp_path / "words.npz").write_bytes(b"spoilt")
    with pytest.raises(ModelError, match=r"words\.npz.*damaged"):
        WordBag(Bert(tmp_path).card)


def test_a_stumble_keeps_the_marks_on_their_words():
    line = Line("remarks", "so my knee is bad now", topic=(6, 10), echo=(3, 17), shade="pain")
    for seed in range(20):
        heard = lines._with(line, *Slips("en", []).stumble(line.text, random.Random(seed)))
        assert heard.text[slice(*heard.topic)] == "knee"
        assert re.fullmatch("my .*knee .*is .*bad", heard.text[slice(*heard.echo)])
