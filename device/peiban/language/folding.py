"""Make the many spellings of one sentence equal, and keep the way back to her own characters."""

import re
import unicodedata
from dataclasses import dataclass
from functools import cache

import opencc

HAN = "\u3400-\u9fff\U00020000-\U0003134f"
_HAN = re.compile(f"[{HAN}]")
_GAP_IN_CHINESE = re.compile(f"(?<=[{HAN}]) (?=[{HAN}])")
# OpenCC leaves these variants apart. 著 is folded everywhere, since a recogniser writes it
# either way, and a match does not care which sense it has.
_VARIANTS = {
    "妳": "你",
    "著": "着",
    "瞭": "了",
    "牠": "它",
    "祂": "他",
    **dict.fromkeys("’‘ʼ´`′", "'"),
}


def is_han(character: str) -> bool:
    return bool(_HAN.match(character))


def clean(text: str) -> str:
    """Her text as understood: no control characters, and no spaces between Chinese words."""
    kept = []
    for character in unicodedata.normalize("NFC", text):
        category = unicodedata.category(character)
        if character.isspace() or category == "Cc":
            kept.append(" ")
        elif category not in ("Cf", "Cs", "Co") and character != "\ufffd":
            kept.append(character)
    return _GAP_IN_CHINESE.sub("", " ".join("".join(kept).split()))


@cache
def converter(name: str) -> opencc.OpenCC:
    return opencc.OpenCC(name)


def _fold_character(character: str) -> str:
    folded = _VARIANTS.get(character) or unicodedata.normalize("NFKC", character).lower()
    if len(folded) == 1 and is_han(folded):
        simplified = converter("t2s").convert(folded)
        # tw2s also knows Taiwan's variants, but would take the Simplified 么 for one.
        is_simplified = simplified == folded and folded.encode("gb2312", "ignore")
        folded = (
            folded if is_simplified else converter("t2s").convert(converter("tw2s").convert(folded))
        )
    return folded if len(folded) == 1 else character


_fold_common = cache(_fold_character)


def fold(text: str) -> str:
    """Simplified, lower case and half width. It has the same length, so offsets carry over.

    Characters are folded one at a time, so that a word folds the same in every sentence.
    """
    return "".join(_fold_common(c) if c <= "\uffff" else _fold_character(c) for c in text)


@dataclass(frozen=True)
class Bare:
    """Folded words with no punctuation. `origins[i]` is where `text[i]` stood in the sentence."""

    text: str
    origins: tuple[int, ...]


def bare(text: str) -> Bare:
    """What is left of a sentence that any recogniser would have delivered alike."""
    folded = fold(text)
    characters: list[str] = []
    origins: list[int] = []
    for word in re.finditer(r"[^\W_]+(?:(?:'|(?<=\d)[.:/](?=\d))[^\W_]+)*", folded):
        if characters and not (is_han(characters[-1]) or is_han(word[0][0])):
            characters.append(" ")
            origins.append(word.start() - 1)
        characters += word[0]
        origins += range(*word.span())
    return Bare("".join(characters), tuple(origins))
