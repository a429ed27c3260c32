"""What the languages share: a list of patterns, tried in order, and what counts as dialled."""

import re
from collections.abc import Callable
from typing import Any

from peiban import resources

NUMBER = r"(?:\d{1,3}(?:,\d{3})+(?!\d)|\d+)(?:\.\d+)?"
CLOCK = r"(?<![\d:])([01]?\d|2[0-4]):([0-5]\d)(?::[0-5]\d)?(?![\d:])"
DATE = r"(?<!\d)(\d{4})[-/](0?[1-9]|1[0-2])[-/](0?[1-9]|[12]\d|3[01])(?![\d-])"
TELEPHONE = (
    r"(?<![\d.,])(?:\+\d{1,3}(?:[ -]?\d){6,12}"
    r"|(?:\(\d{2,4}\) ?|0\d{1,4}[ -])\d{3,8}(?:[ -]\d{3,4})*"
    r"|\d{1,4}(?:-\d{3,4}){2,}|\d{3,4}(?: \d{3,4}){2,})(?!\d)"
)
MAX_DIGITS = 12
"""A longer run is read digit by digit."""
_CONTEXT = 30

Rule = tuple[str, Callable[[re.Match[str]], str]]


class Speller:
    def __init__(self, family: str) -> None:
        self.words: Any = resources.rules(family, "numbers.yaml")

    def rules(self) -> list[Rule]:
        """Each pattern and how to say what it matches, the most particular first."""
        raise NotImplementedError

    def spell_out(self, text: str) -> str:
        for pattern, say in self.rules():
            text = re.sub(pattern, say, text)
        return text

    def form(self, name: str, *parts: str) -> str:
        return str(self.words["forms"][name]).format(*parts)

    def any_of(self, table: str) -> str:
        return "|".join(map(re.escape, sorted(self.words[table], key=len, reverse=True)))


def before(match: re.Match[str]) -> str:
    """The last few words before a number, within its sentence."""
    text = match.string[max(0, match.start() - _CONTEXT) : match.start()]
    return re.split(r"[.!?。！？]", text)[-1]


def after(match: re.Match[str]) -> str:
    return match.string[match.end() : match.end() + _CONTEXT].lstrip(" ")


def is_code(number: str) -> bool:
    """Whether only a telephone or an account would have these digits."""
    return number.isdigit() and (len(number) >= 7 or (number[0] == "0" and len(number) > 2))
