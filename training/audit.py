"""Faults that show only across the corpus: python -m training.audit"""

import math
import sys
from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from itertools import pairwise

from peiban.dialogue.checking import Checker
from peiban.dialogue.slots import Lexicon
from peiban.language.folding import fold
from peiban.language.words import units
from peiban.types import Language
from training import dialogues
from training.dialogues import Exchange

LIKENESS = 0.7
"""The share of their word pairs that two lines must have in common to be near-duplicates."""
SHORTEST = 7
"""Words or characters. Shorter lines recur in real speech too: "about a week now"."""
_OTHER_SENSES = frozenset({"hearing", "face", "reading", "nerve", "cheek", "手"})
"""Entries of the lexicon that replies use in another sense: "hearing that", "what a cheek"."""


def near_duplicates(texts: Sequence[str]) -> Iterator[tuple[int, int]]:
    """Pairs of indices. Two like lines must share one of their rarest pairs of words."""
    words = [units(fold(text)) for text in texts]
    pairs = [set(pairwise(each)) for each in words]
    counts = Counter(pair for each in pairs for pair in each)
    holders: dict[tuple[str, str], list[int]] = defaultdict(list)
    for index, ours in enumerate(pairs):
        if len(words[index]) < SHORTEST:
            continue
        ordered = sorted(ours, key=lambda pair: (counts[pair], pair))
        rarest = ordered[: len(ours) - math.ceil(LIKENESS * len(ours)) + 1]
        for other in sorted({other for pair in rarest for other in holders[pair]}):
            if len(ours & pairs[other]) >= LIKENESS * len(ours | pairs[other]):
                yield other, index
        for pair in rarest:
            holders[pair].append(index)


def missing_slots(exchanges: Sequence[Exchange], language: Language) -> Iterator[tuple[int, str]]:
    """Replies that name a person or thing of the lexicon that their dialogue has not."""
    checker = Checker(language, Lexicon(language))
    heard: dict[str, str] = defaultdict(str)
    for index, each in enumerate(exchanges):
        heard[each.dialogue] += f" {each.text}"
        for value in checker.unheard_slots(each.reply, heard[each.dialogue]):
            if value.lower() not in _OTHER_SENSES:
                yield index, value


def faults(family: str) -> list[str]:
    exchanges = dialogues.read(dialogues.files(family))
    texts = [each.text for each in exchanges]
    language = Language.EN if family == "en" else Language.ZH_TW
    return [
        f"{exchanges[second].dialogue}: {texts[second]!r} is nearly {texts[first]!r}"
        for first, second in near_duplicates(texts)
    ] + [
        f"{exchanges[index].dialogue}: she has not said {value!r}: {exchanges[index].reply}"
        for index, value in missing_slots(exchanges, language)
    ]


if __name__ == "__main__":
    sys.exit("\n".join(faults("zh") + faults("en")) or 0)
