"""Mend a Mandarin phrase that a recogniser wrote with the right sounds and wrong characters."""

import re
from collections.abc import Iterable
from functools import cache

from peiban.language.folding import fold, is_han

# Many old speakers do not tell zh, ch, sh from z, c, s, nor -ing and -eng from -in and -en.
_MERGED = re.compile(r"(?<=[zcs])h|(?<=[ie]n)g")


@cache
def _syllable(character: str) -> str:
    if not is_han(character):
        return character
    # Imported here because its dictionaries are large, and English never needs them.
    from pypinyin import lazy_pinyin

    return _MERGED.sub("", lazy_pinyin(character)[0])


def _is_slip(heard: str, phrase: str) -> bool:
    """A short phrase sounds like many others, so only one of its characters may be wrong."""
    return len(phrase) > 3 or sum(a != b for a, b in zip(heard, phrase, strict=True)) == 1


class Homophones:
    def __init__(self, phrases: Iterable[str]) -> None:
        self._phrases = {tuple(map(_syllable, fold(each))): fold(each) for each in phrases}
        self._lengths = sorted({len(sound) for sound in self._phrases})

    def mend(self, text: str) -> str:
        """Folded `text`, with whatever sounds like one of the phrases spelt as that phrase."""
        if not self._phrases:
            return text
        sounds = tuple(map(_syllable, text))
        mended = list(text)
        for length in self._lengths:
            for start in range(len(text) - length + 1):
                span = slice(start, start + length)
                phrase = self._phrases.get(sounds[span])
                if phrase and _is_slip(text[span], phrase):
                    mended[span] = phrase
        return "".join(mended)
