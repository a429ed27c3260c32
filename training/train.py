"""Retrain and export the models: python -m training.train [zh] [en]"""

import argparse
import hashlib
import logging
import zlib
from collections.abc import Sequence
from dataclasses import asdict, dataclass, fields
from pathlib import Path
from typing import Any

import torch

from peiban import resources
from peiban.language.tokens import Vocabulary
from training import adversarial, backbone, dialogues, examples, likelihood
from training.backbone import Backbone
from training.dialogues import Exchange
from training.examples import Batch
from training.export import export
from training.lessons import Lessons
from training.model import Model

log = logging.getLogger(__name__)


@dataclass(frozen=True)
class Recipe:
    seed: int = 1
    layers: int = 9
    batch: int = 48
    epochs: int = 8
    rate: float = 8e-5
    adversarial_steps: int = 100
    adversarial_rate: float = 5e-6


def split(exchanges: Sequence[Exchange]) -> tuple[list[Exchange], list[Exchange]]:
    """Turns to train on, and one dialogue in 25 to measure on."""
    held = {each.dialogue for each in exchanges if zlib.crc32(each.dialogue.encode()) % 25 == 0}
    return (
        [each for each in exchanges if each.dialogue not in held],
        [each for each in exchanges if each.dialogue in held],
    )


def fit(
    start: Backbone, exchanges: Sequence[Exchange], recipe: Recipe, work: Path
) -> tuple[Model, dict[str, Any], list[Batch]]:
    """A trained model, its card, and batches to calibrate it on. Checkpoints go to `work`."""
    torch.manual_seed(recipe.seed)
    taught, held_out = split(exchanges)
    lessons = Lessons(taught, Vocabulary(start.pieces), recipe.batch, recipe.seed)
    model = start.model(lessons.own_words).to("cuda" if torch.cuda.is_available() else "cpu")
    corpus = hashlib.sha256(repr(list(exchanges)).encode()).hexdigest()
    run = hashlib.sha256(f"{corpus} {recipe} {start.pieces}".encode()).hexdigest()[:12]
    work.mkdir(parents=True, exist_ok=True)

    likelihood.train(model, lessons, held_out, recipe.epochs, recipe.rate, work / f"{run}.pt")
    before = likelihood.measure(model, lessons, held_out)
    adversarial.train(model, lessons, recipe.adversarial_steps, recipe.adversarial_rate)
    after = likelihood.measure(model, lessons, held_out)
    log.info("held out: %s", after)
    card = {
        "backbone": start.source,
        "recipe": asdict(recipe),
        "corpus": {"sha256": corpus, "trained_on": len(taught), "held_out": len(held_out)},
        "held_out": {"after_likelihood": before, "after_adversarial": after},
        "reference": likelihood.reference(model, lessons, held_out[:: len(held_out) // 20 or 1]),
        "capitals": examples.capitals(taught),
        "own_words": [start.pieces[token] for token in lessons.own_words],
        "pieces": start.pieces,
    }
    return model, card, [lessons[step] for step in range(2)]


def texts(family: str, exchanges: Sequence[Exchange]) -> list[str]:
    """Everything whose words the vocabulary should have whole."""
    lexicon = resources.rules(family, "slots.yaml")
    entries = [str(entry) for listed in lexicon.values() for entry in listed]
    return entries + [f"{each.text} {each.reply}" for each in split(exchanges)[0]]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("families", nargs="*", metavar="zh|en", help="both by default")
    parser.add_argument("--out", type=Path, default=resources.shipped("models"))
    parser.add_argument("--work", type=Path, default=Path("build/checkpoints"))
    for field in fields(Recipe):
        flag = "--" + field.name.replace("_", "-")
        parser.add_argument(flag, type=type(field.default), default=field.default)
    arguments = parser.parse_args()
    if unknown := set(arguments.families) - set(backbone.SOURCES):
        parser.error(f"there is no corpus for {', '.join(sorted(unknown))}: choose zh or en")
    recipe = Recipe(**{field.name: getattr(arguments, field.name) for field in fields(Recipe)})
    logging.basicConfig(format="%(asctime)s %(message)s")
    logging.getLogger("training").setLevel(logging.INFO)
    log.setLevel(logging.INFO)
    for family in arguments.families or backbone.SOURCES:
        exchanges = dialogues.read(dialogues.files(family))
        start = backbone.fetch(family, recipe.layers, texts(family, exchanges))
        export(*fit(start, exchanges, recipe, arguments.work), arguments.out / family)


if __name__ == "__main__":
    main()
