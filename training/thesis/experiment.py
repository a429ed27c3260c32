"""Five folds, split by dialogue. Nothing is fitted on the fold that it is tested on."""

import logging
import random
from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass, replace
from statistics import fmean, stdev

import torch
from sklearn.feature_extraction.text import TfidfVectorizer
from sklearn.model_selection import GroupKFold

from peiban.dialogue.eliza import Eliza, ElizaState
from peiban.dialogue.slots import Lexicon
from peiban.types import Language
from training.backbone import Backbone
from training.dialogues import Exchange
from training.thesis import contest, transformer
from training.thesis.measures import Judge
from training.thesis.templates import Templated
from training.thesis.understanding import Understander

log = logging.getLogger(__name__)
Results = dict[str, list[dict[str, float]]]
"""For each system, its scores on each fold."""


@dataclass(frozen=True)
class Plan:
    turns: int = 1740
    folds: int = 5
    epochs: int = 12
    adversarial_steps: int = 40
    seed: int = 1


def sample(exchanges: Sequence[Exchange], plan: Plan) -> tuple[list[Exchange], list[Exchange]]:
    """Whole dialogues up to the plan's size, and the dialogues that are left."""
    names = sorted({each.dialogue for each in exchanges})
    random.Random(plan.seed).shuffle(names)
    rank = {name: index for index, name in enumerate(names)}
    ordered = sorted(exchanges, key=lambda each: rank[each.dialogue])
    chosen = ordered[: plan.turns]
    return chosen, [each for each in ordered[plan.turns :] if each.dialogue != chosen[-1].dialogue]


def folds(chosen: Sequence[Exchange], plan: Plan) -> list[tuple[list[int], list[int]]]:
    splits = GroupKFold(plan.folds).split(chosen, groups=[each.dialogue for each in chosen])
    return [(taught.tolist(), tested.tolist()) for taught, tested in splits]


def _retrieve(taught: Sequence[Templated], tested: Sequence[Templated]) -> list[str]:
    """The reply template of the nearest sentence, filled with her own slots."""
    vectoriser = TfidfVectorizer(analyzer="char", ngram_range=(1, 2))
    known = vectoriser.fit_transform([each.fill(each.hers) for each in taught])
    likeness = vectoriser.transform([each.fill(each.hers) for each in tested]) @ known.T
    nearest = likeness.toarray().argmax(1)
    return [each.fill(taught[row].reply) for each, row in zip(tested, nearest, strict=True)]


def run(start: Backbone, exchanges: Sequence[Exchange], plan: Plan) -> Results:
    torch.manual_seed(plan.seed)
    chosen, others = sample(exchanges, plan)
    lexicon, eliza = Lexicon(Language.ZH_TW), Eliza.for_language(Language.ZH_TW)
    judge, understander = Judge(others), Understander(start, chosen, lexicon)
    results: Results = defaultdict(list)
    for taught_rows, tested_rows in folds(chosen, plan):
        truth = [chosen[row] for row in tested_rows]
        taught = [Templated.of(chosen[row], lexicon) for row in taught_rows]
        guessed = understander.guess(taught_rows, tested_rows)
        tested = [Templated.of(each, lexicon) for each in guessed]
        told = [
            replace(each, labels=(right.emotion, right.experience, right.act))
            for each, right in zip(tested, truth, strict=True)
        ]
        plain, conditional = (transformer.train(taught, c, plan.epochs) for c in (False, True))
        adversarial = contest.train(conditional, taught, plan.adversarial_steps)
        for name, replies in {
            "ELIZA": [eliza.reply(each.text, ElizaState())[0] for each in truth],
            "nearest neighbour": _retrieve(taught, tested),
            "plain Transformer": plain.write(tested),
            "conditional": conditional.write(tested),
            "conditional adversarial": adversarial.write(tested),
            "conditional, true labels": conditional.write(told),
            "conditional adversarial, true labels": adversarial.write(told),
            "the corpus's own replies": [each.reply for each in truth],
        }.items():
            results[name].append(judge.score(replies, truth))
            log.info("%s: %s", name, results[name][-1])
        right = fmean(a.emotion == b.emotion for a, b in zip(guessed, truth, strict=True))
        log.info("the fold's classifier named %.1f%% of emotions", 100 * right)
    return results


def table(results: Results) -> str:
    """Means and standard deviations over the folds, in Markdown."""
    names = list(next(iter(results.values()))[0])
    rows = [["", *names], ["---"] * (len(names) + 1)]
    for system, scores in results.items():
        columns = ([fold[name] for fold in scores] for name in names)
        rows.append([system, *(f"{fmean(each):.1f} ± {stdev(each):.1f}" for each in columns)])
    return "\n".join(f"| {' | '.join(row)} |" for row in rows)
