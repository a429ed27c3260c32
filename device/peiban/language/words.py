"""Where words begin and end."""

import re
import warnings
from collections.abc import Iterable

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


class ChineseWords:
    """jieba's words, with `known` added to its dictionary."""

    def __init__(self, known: Iterable[str]) -> None:
        with warnings.catch_warnings():
            warnings.simplefilter("ignore")
            import jieba

        # Its own start-up would unmarshal a cache from the shared temporary folder.
        self._jieba = jieba.Tokenizer()
        self._jieba.FREQ, self._jieba.total = self._jieba.gen_pfdict(self._jieba.get_dict_file())
        self._jieba.initialized = True
        self._known = frozenset(known)
        for word in sorted(self._known):
            if len(word) > 1:
                self._jieba.add_word(word)
        affixes = resources.rules("zh", "affixes.yaml")
        self._before, self._after = (
            {fold(x) for x in affixes[side]} for side in ("before", "after")
        )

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
