"""Emotion accuracy of the shipped models on labelled lines, and a picture of their confusions.

python -m training.confusion --picture docs/confusion.png FILE...

A file is JSON Lines: rows of `lang`, `text` and a list `emotion`; or BRIGHTER's, named
`brighter_zh.jsonl` or `brighter_en.jsonl`, of which the test split is used.
"""

import argparse
import json
from collections import Counter, defaultdict
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from statistics import fmean

from matplotlib.figure import Figure

from peiban import resources
from peiban.dialogue.bert import Bert
from peiban.dialogue.classifier import Classifier
from peiban.dialogue.slots import Lexicon
from peiban.language.folding import clean
from peiban.types import Emotion, Language

BRIGHTER = {
    "none": ("neutral",),
    "joy": ("joy",),
    "sadness": ("sadness", "loneliness"),
    "fear": ("worry",),
    "anger": ("anger",),
    "disgust": ("anger",),
}
"""Surprise has no counterpart, so its rows are left out. Our discomfort always counts as wrong."""


@dataclass(frozen=True)
class Verdict:
    accepted: tuple[str, ...]
    named: str
    confidence: float

    @property
    def right(self) -> bool:
        return self.named in self.accepted


def rows(path: Path) -> Iterator[tuple[Language, str, tuple[str, ...]]]:
    for row in map(json.loads, path.read_text(encoding="utf-8").splitlines()):
        if "emotion" in row:
            yield Language.parse(row["lang"]), row["text"], tuple(row["emotion"])
        elif row["split"] == "test" and len(labels := row["labels"] or ["none"]) == 1:
            language = Language.EN if path.stem.endswith("_en") else Language.ZH_CN
            if labels[0] in BRIGHTER:
                yield language, row["text"], BRIGHTER[labels[0]]


@cache
def _models(family: str) -> tuple[Classifier, Lexicon]:
    language = Language.EN if family == "en" else Language.ZH_TW
    return Classifier(Bert(resources.shipped("models", family))), Lexicon(language)


def verdict(language: Language, text: str, accepted: tuple[str, ...]) -> Verdict:
    classifier, lexicon = _models(language.family)
    found = classifier.understand(clean(text), lexicon.extract(clean(text)))
    return Verdict(accepted, found.emotion, found.emotions[found.emotion])


def calibration_error(verdicts: list[Verdict]) -> float:
    """The mean gap between confidence and accuracy, over ten bands of confidence."""
    gaps: dict[int, float] = defaultdict(float)
    for each in verdicts:
        gaps[int(10 * each.confidence)] += each.confidence - each.right
    return sum(map(abs, gaps.values())) / len(verdicts)


def draw(results: dict[str, list[Verdict]], path: Path) -> None:
    figure = Figure((10, 4.4 * -(-len(results) // 2)), layout="constrained")
    for number, (title, verdicts) in enumerate(results.items(), 1):
        counts = Counter((v.named if v.right else v.accepted[0], v.named) for v in verdicts)
        table = [[counts[label, named] for named in Emotion] for label in Emotion]
        axes = figure.add_subplot(-(-len(results) // 2), 2, number, title=title)
        axes.imshow([[n / max(sum(row), 1) for n in row] for row in table], "Blues", vmax=1)
        axes.set_xticks(range(len(Emotion)), Emotion, rotation=35, ha="right")
        axes.set_yticks(range(len(Emotion)), Emotion)
        axes.set(xlabel="peiban named", ylabel="the label")
        for y, row in enumerate(table):
            for x, count in enumerate(row):
                colour = "white" if count > sum(row) / 2 else "black"
                axes.text(x, y, str(count or ""), ha="center", va="center", color=colour)
    figure.savefig(path, dpi=90)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("files", type=Path, nargs="+")
    parser.add_argument("--picture", type=Path)
    given = parser.parse_args()
    results: dict[str, list[Verdict]] = defaultdict(list)
    for path in given.files:
        for row in rows(path):
            results[f"{path.stem.partition('_')[0]}, {row[0].family}"].append(verdict(*row))
    for title, verdicts in results.items():
        print(
            f"{title}: {fmean(each.right for each in verdicts):.1%} of {len(verdicts)} right,",
            f"{fmean(v.named == 'discomfort' and not v.right for v in verdicts):.1%} wrongly",
            f"discomfort, calibration error {calibration_error(verdicts):.1%}",
        )
    if given.picture:
        draw(results, given.picture)


if __name__ == "__main__":
    main()
