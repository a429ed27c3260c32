"""Where words begin and end."""

import re
import warnings
from collections.abc import Iterable
from functools import lru_cache
from typing import Any

from peiban import resources
from peiban.language.folding import HAN, fold

_WORD = re.compile(rf"[{HAN}]|(?:(?![{HAN}])[^\W_]|')+")


def units(folded: str) -> list[str]:
    """Words of letters, and Chinese characters one by one."""
    return _WORD.findall(folded)


class SpacedWords:
    """Words that spaces set apart. "daughter's" holds the word "daughter"."""

    def spans(self, folded: str) -> list[tuple[int, int]]:
        return [word.span() for word in re.finditer(r"'s\b|(?:(?!'s\b)\S)+", folded)]


@lru_cache(maxsize=1)
def _tokenizer(known: frozenset[str]) -> Any:
    """Shared by the lexicon and the recogniser, since each copy takes 60 MB."""
    with warnings.catch_warnings():
        warnings.simplefilter("ignore")
        import jieba

    # Its own start-up would unmarshal a cache from the shared temporary folder.
    tokenizer = jieba.Tokenizer()
    tokenizer.FREQ, tokenizer.total = tokenizer.gen_pfdict(tokenizer.get_dict_file())
    tokenizer.initialized = True
    for word in sorted(known):
        if len(word) > 1:
            tokenizer.add_word(word)
    return tokenizer


class ChineseWords:
    """jieba's words, with `known` added to its dictionary."""

    def __init__(self, known: Iterable[str]) -> None:
        self._known = frozenset(known)
        self._jieba = _tokenizer(self._known)
        affixes = resources.rules("zh", "affixes.yaml")
        self._before, self._after = (
            {fold(x) for x in affixes[side]} for side in ("before", "after")
        )

    def share(self, word: str) -> float:
        """Of all the words in jieba's corpus, how many are this one."""
        return float(self._jieba.FREQ.get(word, 0) / self._jieba.total)

    def likelihood(self, folded: str) -> float:
        """The log probability of the best way to read it as a row of words."""
        route: dict[int, tuple[float, int]] = {}
        self._jieba.calc(folded, self._jieba.get_DAG(folded), route)
        return route[0][0]

    def spans(self, folded: str) -> list[tuple[int, int]]:
        spans = []
        for word, start, end in self._jieba.tokenize(folded, HMM=False):
            spans.append((start, end))
            for at in range(1, len(word)):
                head, tail = word[:at], word[at:]
                if (head in self._before and tail in self._known) or (
                    head in self._known and tail in self._after
                ):
                    spans += [(start, start + at), (start + at, end)]
        return spans
