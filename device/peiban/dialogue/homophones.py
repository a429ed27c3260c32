"""Mend a Mandarin phrase that a recogniser wrote with the right sounds and wrong characters."""

import re
from collections.abc import Iterable
from functools import cache

from peiban.language.folding import fold, is_han

# Many old speakers do not tell zh, ch, sh from z, c, s, nor -ing and -eng from -in and -en.
_MERGED = re.compile(r"(?<=[zcs])h|(?<=[ie]n)g")
# Noise hides the puff of breath that tells p from b, and the other pairs are near in the mouth.
_NEAR = str.maketrans("ptkqxcsnrf", "bdgjjzzllh")
_LONG = 4
"""A phrase of this many syllables sounds like little else, even when they are blurred."""


@cache
def _syllable(character: str) -> str:
    if not is_han(character):
        return character
    # Imported here because its dictionaries are large, and English never needs them.
    from pypinyin import lazy_pinyin

    return _MERGED.sub("", lazy_pinyin(character)[0])


@cache
def _blurred(character: str) -> str:
    syllable = _syllable(character)
    return syllable[0].translate(_NEAR) + syllable[1:].removesuffix("g")


def sounds(text: str) -> str:
    """Chinese `text` as toneless pinyin with those sounds merged, and a space after each."""
    return "".join(f"{_syllable(character)} " for character in text)


def _is_slip(heard: str, phrase: str) -> bool:
    """A short phrase sounds like many others, so only one of its characters may be wrong."""
    same = sum(a == b for a, b in zip(heard, phrase, strict=True))
    alike = sum(_syllable(a) == _syllable(b) for a, b in zip(heard, phrase, strict=True))
    if len(phrase) >= _LONG:
        return alike >= len(phrase) - 1 or same >= len(phrase) / 2
    return alike == len(phrase) and same == len(phrase) - 1


class Homophones:
    def __init__(self, phrases: Iterable[str], real_words: Iterable[str] = ()) -> None:
        """`real_words` sound like one of the phrases, and are left as they are."""
        self._real = set(map(fold, real_words))
        self._phrases = {tuple(map(_blurred, each)): each for each in map(fold, phrases)}
        self._lengths = sorted({len(sound) for sound in self._phrases})

    def mend(self, text: str) -> str:
        """Folded `text`, with whatever sounds like one of the phrases spelt as that phrase."""
        if not self._phrases:
            return text
        heard = tuple(map(_blurred, text))
        mended = list(text)
        for length in self._lengths:
            for start in range(len(text) - length + 1):
                span = slice(start, start + length)
                phrase = self._phrases.get(heard[span])
                if phrase and text[span] not in self._real and _is_slip(text[span], phrase):
                    mended[span] = phrase
        return "".join(mended)
