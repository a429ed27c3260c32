"""The notation of the safety and command rules: regular expressions over bare, folded text.

`<name>` stands for a list of words, and `~3` for a gap of up to three words, or three Chinese
characters. Every repeat is bounded, so a search takes time in proportion to the text.
"""

import re
from collections.abc import Callable, Mapping, Sequence
from functools import cache

from peiban import resources
from peiban.language.folding import bare, fold
from peiban.types import Language

Choices = str | Sequence[str]
NEVER = "(?!)"
# The rules take seconds to compile, overflow `re`'s own cache, and are rebuilt with each setting.
_compiled: Callable[[str], re.Pattern[str]] = cache(re.compile)


class Wording:
    """Brings her text to the one spelling that rules are written in."""

    def __init__(self, language: Language) -> None:
        spelling = resources.rules(language.family, "spelling.yaml")
        self.spaced: bool = spelling["spaced"]
        self._words: dict[str, str] = spelling["words"]
        self._endings: dict[str, str] = spelling["endings"]

    def plain(self, text: str) -> str:
        """`text` folded, with no punctuation, and with its contractions written out."""
        return " ".join(self._written_out(word) for word in bare(text).text.split(" "))

    def _written_out(self, word: str) -> str:
        if word in self._words:
            return self._words[word]
        for ending, full in self._endings.items():
            if word.endswith(ending):
                return f"{word.removesuffix(ending)} {full}"
        return word


def _up_to(count: str, step: str) -> str:
    return f"(?:{step}){{0,{count}}}?"


class Notation:
    def __init__(self, words: Mapping[str, Choices], spaced: bool) -> None:
        self._words = words
        self._spaced = spaced
        self._expanded: dict[str, str] = {}

    def compile(self, choices: Choices, stop: str = NEVER, shape: str = "{}") -> re.Pattern[str]:
        """Match any of `choices`, placed in `shape`. No gap passes over a `stop`."""
        edge = r"\b" if self._spaced else ""
        halt = f"(?!{self._expand(stop)}{edge})"
        source = self._expand(choices)
        if self._spaced:
            # A gap that ends a pattern has the space before each word, and any other, after it.
            word = f"{halt}[^ ]{{1,30}}"
            source = re.sub(r" ~(\d+)(?=[|)])", lambda gap: _up_to(gap[1], f" {word}"), source)
            source = re.sub(r"~(\d+) ", lambda gap: _up_to(gap[1], f"{word} "), source)
        else:
            source = re.sub(r"~(\d\d?)", lambda gap: _up_to(gap[1], f"{halt}."), source)
        return _compiled(shape.replace("{}", edge + source + edge))

    def _expand(self, choices: Choices) -> str:
        source = fold(choices if isinstance(choices, str) else "|".join(choices)) or NEVER
        if re.search(r"[*+]|,}", source):
            raise ValueError(f"the pattern {source} has an unbounded repeat")
        source = re.sub(r"\((?!\?)", "(?:", f"({source})")
        return re.sub(r"<([a-z_]+)>", lambda name: self._word(name[1]), source)

    def _word(self, name: str) -> str:
        if name not in self._expanded:
            self._expanded[name] = self._expand(self._words[name])
        return self._expanded[name]
