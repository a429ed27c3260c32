"""Spell out numbers as a person would say them. Voices guess, and read 119 as a quantity."""

import re
from functools import cache

from peiban.language.numerals.chinese import Chinese
from peiban.language.numerals.english import English
from peiban.language.numerals.speller import Speller
from peiban.types import Language

_NARROW = str.maketrans(
    {"％": "%", "／": "/", "＄": "$", "￥": "¥", "℃": "°C", "℉": "°F", "−": "-", "～": "~"}
)
_WIDE_JOINT = re.compile(r"(?<=\d)[：．－](?=\d)")


@cache
def _speller(language: Language) -> Speller:
    return English() if language is Language.EN else Chinese(language)


def spell_out(text: str, language: Language) -> str:
    """`text` with no digits left in it."""
    if not re.search(r"\d", text):
        return text
    text = re.sub(r"\d", lambda digit: str(int(digit[0])), text.translate(_NARROW))
    text = _WIDE_JOINT.sub(lambda joint: chr(ord(joint[0]) - 0xFEE0), text)
    return _speller(language).spell_out(text)
