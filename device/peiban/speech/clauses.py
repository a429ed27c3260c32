"""Cut a reply into the clauses that are rendered, cached and played one at a time."""

import re
import textwrap
from collections.abc import Iterator

from peiban.language import numbers
from peiban.language.folding import HAN, clean
from peiban.types import Language

_BREAK = re.compile(
    r"(?<=[。？！；，：])(?![。？！」』”])|(?<=[,?!;:]) "
    # A full stop after a short capitalised word may belong to a title or an initial.
    r"|(?<=\.)(?<!\b[A-Z]\.)(?<!\b[A-Z][a-z]\.)(?<!\bMrs\.) "
)
_GOES_ON = (",", "，", ":", "：")
_SHORTEST = 10
"""Fewer letters than these before a comma sound clipped alone, so they join what follows."""
_LONGEST = 90
"""More are cut even with no comma, since a voice's memory grows with what it is given."""
_LETTERS_A_CHARACTER = 5


def _size(text: str) -> int:
    characters = len(re.findall(f"[{HAN}]", text))
    return sum(map(str.isalnum, text)) + (_LETTERS_A_CHARACTER - 1) * characters


def _bounded(clause: str) -> Iterator[str]:
    parts = -(-_size(clause) // _LONGEST)
    if parts == 1:
        yield clause
    elif parts:
        # Some slack, so that the last part is not one word.
        width = min(len(clause) * 6 // (5 * parts) + 1, _LONGEST + _LONGEST // 3)
        *first, last = textwrap.wrap(clause, width, break_on_hyphens=False)
        yield from (*(f"{part}," for part in first), last)


def split(text: str, language: Language) -> list[str]:
    """Numbers are spelt out first, since the whole sentence tells a telephone from a price."""
    found: list[str] = []
    gap, begun = " " if language is Language.EN else "", ""
    for piece in _BREAK.split(numbers.spell_out(clean(text), language)):
        begun = f"{begun}{gap}{piece}".strip()
        if _size(begun) > _SHORTEST or not begun.endswith(_GOES_ON):
            found += _bounded(begun)
            begun = ""
    return [*found, *_bounded(begun)]
