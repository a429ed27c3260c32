"""Find the phrases of `rules/<language>/times.yaml` in a sentence."""

import re
from collections.abc import Mapping
from dataclasses import dataclass
from functools import cache
from typing import Any

from peiban import resources
from peiban.language.folding import bare, fold
from peiban.language.numbers import spell_out
from peiban.types import Language

MARKS = {"verb": "!", "day": "@", "repeat": "@", "part": "%", "clock": "#", "lead": "~"}
"""What stands in the place of a phrase once it is found, for later patterns to see."""
_OTHER_MARK = "&"
_LARGEST = 120
# Of a word, where 7pm is two.
_START, _END = "(?<![a-z'])", "(?:(?![a-z'])|(?<=[0-9])(?=[ap]m))"


@dataclass(frozen=True)
class Phrase:
    kind: str
    start: int
    end: int
    values: Mapping[str, Any]


class Grammar:
    def __init__(self, language: Language) -> None:
        self.rules = rules = resources.rules(language.family, "times.yaml")
        self.gap = " " if rules["spaced"] else ""
        self._numbers = _numbers(language, rules)
        self._names = {
            table: {word: at for at, words in enumerate(rules[table]) for word in _each(words)}
            for table in ("weekday", "month_name")
        }
        self._patterns: dict[str, re.Pattern[str]] = {}

    def pattern(self, source: str) -> re.Pattern[str]:
        """`<name>` is a list of words, and `<name=1-12>` or `<name=weekday>` captures a value."""
        if source not in self._patterns:
            body = self._expand(source)
            edged = f"{_START}{body}{_END}" if self.gap else body
            self._patterns[source] = re.compile(edged)
        return self._patterns[source]

    def find(self, text: str, answering: bool = False) -> tuple[list[Phrase], str]:
        """The phrases of bare `text` in order, and the text with marks in their places."""
        found = []
        for rule in self.rules["phrases"]:
            if rule.get("answering") and not answering:
                continue
            kind = next(iter(rule))
            for match in list(self.pattern(rule[kind]).finditer(text)):
                captured = {k: self._value(k, v) for k, v in match.groupdict().items() if v}
                start, end = match.span()
                found.append(Phrase(kind, start, end, {**rule, **captured}))
                text = text[:start] + MARKS.get(kind, _OTHER_MARK) * (end - start) + text[end:]
        return sorted(found, key=lambda phrase: phrase.start), text

    def _value(self, name: str, words: str) -> Any:
        if name == "weekdays":
            return frozenset(
                self._names["weekday"][word] for word in re.findall(self._any("weekday"), words)
            )
        table = "weekday" if name in ("first", "last") else name
        if table in self._names:
            return self._names[table][words]
        return self._numbers.get(words, words)

    def _any(self, values: str) -> str:
        if values in self._names:
            return f"(?:{_longest_first(list(self._names[values]))})"
        low, high = map(int, values.removesuffix("th").split("-"))
        words = [
            word
            for word, value in self._numbers.items()
            if low <= value <= high and values.endswith("th") == self._is_ordinal(word)
        ]
        return rf"(?<!\d)(?:{_longest_first(words)})(?!\d)"

    def _is_ordinal(self, word: str) -> bool:
        return word.endswith(tuple(self.rules["ordinal_endings"]))

    def _expand(self, source: str | list[str]) -> str:
        def fill(match: re.Match[str]) -> str:
            name, values = match[1], match[2] or match[1]
            words = self.rules["words"]
            body = self._expand(words[values]) if values in words else self._any(values)
            return f"(?P<{name}>{body})" if match[2] else body

        joined = fold(source if isinstance(source, str) else "|".join(source))
        joined = re.sub(r"\((?!\?)", "(?:", f"({joined})")
        return re.sub(r"<([a-z_]+|\d+-\d+(?:th)?)(?:=([\w-]+))?>", fill, joined)


def _each(words: str) -> list[str]:
    return fold(words).split("|")


def _longest_first(words: list[str]) -> str:
    return "|".join(sorted(words, key=len, reverse=True))


def _numbers(language: Language, rules: Any) -> dict[str, int]:
    """Every way to write a number that a time can hold, from the voice's own speller."""
    numbers = {fold(str(word)): value for word, value in rules["numbers"].items()}
    for value in range(_LARGEST + 1):
        endings = ["", *rules["ordinal_endings"]] if 1 <= value <= 31 else [""]
        for written in (f"{value}{ending}" for ending in endings):
            numbers[written] = numbers[bare(spell_out(written, language)).text] = value
        numbers[f"{value:02}"] = value
    return numbers


@cache
def grammar(language: Language) -> Grammar:
    return Grammar(language)
