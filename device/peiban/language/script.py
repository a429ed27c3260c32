"""Write Chinese in her script and her region's wording."""

import difflib
import re
from functools import cache
from typing import Any

from peiban import resources
from peiban.language.folding import converter, fold, is_han
from peiban.types import Language

FULL_WIDTH = str.maketrans(",?!;:", "，？！；：")

# Simplified forms of some character that are also everyday Traditional characters themselves.
_BOTH = frozenset(
    "范余于游后里干台准占托征岳郁涂朴卜沈咸丑斗采伙划杰栗岩佣姜凶皂痴秘吃床群峰唇灶粽雇祕虱庄霉樑蔘"
)


def is_traditional(text: str) -> bool:
    """Whether Taiwan would write every character so."""
    return all(c in _BOTH or converter("s2tw").convert(c) == c for c in set(filter(is_han, text)))


@cache
def _wording(language: Language) -> dict[str, str]:
    return dict(resources.rules(language.family, "wording.yaml").get(language.value, {}))


def localise(text: str, language: Language, hers: str = "") -> str:
    """One of our lines, in the script and wording of `language`.

    Conversion to Traditional guesses wrong at times (the surnames 范 and 余), so what the line
    shares with a Traditional sentence of `hers` keeps her characters.
    """
    if language is Language.EN:
        return text
    if language is Language.ZH_CN:
        # By way of Traditional, since only whole words tell 著名 from 睡着.
        text = _keeping_marks(
            text, converter("tw2s").convert(converter("s2tw").convert(fold(text)))
        )
    elif not is_traditional(text) or hers:
        text = _to_traditional(text, hers)
    for ours, theirs in _wording(language).items():
        if fold(ours) not in fold(hers):
            text = text.replace(ours, theirs)
    return text


@cache
def _corrections() -> Any:
    return resources.rules("zh", "speech.yaml")["traditional"]


def as_heard(text: str, language: Language) -> str:
    """A recogniser's Chinese in her script. Unlike our own lines, it keeps its wording.

    Whisper writes either script, or both at once. What is Traditional already is kept, but 以后
    alone is taken for Simplified, where in one of our lines it would be meant.
    """
    if language is Language.ZH_CN:
        return str(converter("tw2s").convert(text)).replace("妳", "你")
    converted: str = converter("s2tw").convert(text)
    changed = {old for old, new in zip(text, converted, strict=False) if old != new}
    if changed <= set(_corrections()["also"]) and converter("t2s").convert(text) != text:
        return text
    for wrong, right in _corrections()["corrections"].items():
        converted = re.sub(wrong, right, converted)
    return converted


def _keeping_marks(text: str, converted: str) -> str:
    """The converted Chinese, with all else as it was before folding changed its width and case."""
    if len(converted) != len(text):
        return converted
    return "".join(new if is_han(old) else old for old, new in zip(text, converted, strict=True))


def _to_traditional(text: str, hers: str) -> str:
    converted = list(_keeping_marks(text, converter("s2tw").convert(fold(text))))
    if is_traditional(hers):
        matcher = difflib.SequenceMatcher(None, fold(text), fold(hers), autojunk=False)
        for ours, theirs, size in matcher.get_matching_blocks():
            if size >= 2:
                converted[ours : ours + size] = hers[theirs : theirs + size]
    return "".join(converted)
