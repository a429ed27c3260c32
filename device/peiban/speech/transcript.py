"""Write what a recogniser heard in her own script."""

import re
from functools import cache
from typing import Any

from peiban import resources
from peiban.language.folding import HAN, clean, converter
from peiban.language.script import FULL_WIDTH
from peiban.types import Language

_MARK_IN_CHINESE = re.compile(f"(?<=[{HAN}])[,?!;:] ?|(?<=[，。？！]) ")


@cache
def _rules() -> Any:
    return resources.rules("zh", "speech.yaml")["traditional"]


def _traditional(text: str) -> str:
    """Whisper writes either script, or both at once. What is Traditional already is kept."""
    converted: str = converter("s2tw").convert(text)
    changed = {old for old, new in zip(text, converted, strict=False) if old != new}
    if changed <= set(_rules()["also"]) and converter("t2s").convert(text) != text:
        return text
    for wrong, right in _rules()["corrections"].items():
        converted = re.sub(wrong, right, converted)
    return converted


def tidy(text: str, language: Language) -> str:
    text = clean(text)
    if not any(character.isalnum() for character in text):
        return ""
    if language is Language.EN:
        return text
    text = _MARK_IN_CHINESE.sub(lambda mark: mark[0].strip().translate(FULL_WIDTH), text)
    if language is Language.ZH_TW:
        return _traditional(text)
    return str(converter("tw2s").convert(text)).replace("妳", "你")
