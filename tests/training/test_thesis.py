import pytest

torch = pytest.importorskip("torch", reason="training needs torch: script/setup --training")

from peiban.dialogue import layout  # noqa: E402
from peiban.dialogue.slots import Lexicon  # noqa: E402
from peiban.language.folding import fold  # noqa: E402
from peiban.types import Language  # noqa: E402
from training import dialogues  # noqa: E402
from training.backbone import Backbone  # noqa: E402
from training.thesis import contest, experiment  # noqa: E402
from training.thesis.templates import Templated  # noqa: E402


@pytest.fixture(scope="module")
def exchanges():
    return dialogues.read(dialogues.files("zh-TW")[:2])


def test_no_dialogue_is_on_both_sides_of_a_fold_or_shown_to_the_judge(exchanges):
    plan = experiment.Plan(turns=101)
    chosen, others = experiment.sample(exchanges, plan)
    assert not {each.dialogue for each in chosen} & {each.dialogue for each in others}
    folds = experiment.folds(chosen, plan)
    assert sorted(row for _, tested in folds for row in tested) == list(range(101))
    for sides in folds:
        taught, tested = ({chosen[row].dialogue for row in rows} for rows in sides)
        assert not taught & tested


def test_a_reply_comes_back_whole_from_its_template(exchanges):
    lexicon = Lexicon(Language.ZH_TW)
    for each in exchanges:
        made = Templated.of(each, lexicon)
        assert (made.fill(made.hers), made.fill(made.reply)) == (each.text, each.reply)


def test_the_experiment_scores_every_system_on_every_fold(exchanges, monkeypatch):
    torch.set_num_threads(1)
    monkeypatch.setattr(contest, "_HEAD_START", 1)
    pieces = [*layout.SPECIAL_PIECES, *sorted({c for each in exchanges for c in fold(each.text)})]
    weights = {"bert.pieces.weight": torch.randn(len(pieces), 24)}
    plan = experiment.Plan(turns=16, folds=2, epochs=4, adversarial_steps=1)
    results = experiment.run(Backbone("random", pieces, weights, 1, 2, 1e-12), exchanges, plan)
    assert {len(folds) for folds in results.values()} == {2}
    assert "| conditional adversarial | " in experiment.table(results)
    for fold_scores in results["the corpus's own replies"]:
        assert (fold_scores["event"], round(fold_scores["BLEU"])) == (100, 100)
