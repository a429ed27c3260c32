"""Write what a recogniser heard in her own script."""

import re

from peiban.language.folding import HAN, clean
from peiban.language.script import FULL_WIDTH, as_heard
from peiban.types import Language

_MARK_IN_CHINESE = re.compile(f"(?<=[{HAN}])[,?!;:] ?|(?<=[，。？！]) ")


def tidy(text: str, language: Language) -> str:
    text = clean(text)
    if not any(character.isalnum() for character in text):
        return ""
    if language is Language.EN:
        return text
    text = _MARK_IN_CHINESE.sub(lambda mark: mark[0].strip().translate(FULL_WIDTH), text)
    return as_heard(text, language)
