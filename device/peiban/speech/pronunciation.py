"""Rewrite a reply as the text that espeak-ng pronounces best. None of it can be a command."""

import re
import unicodedata
from functools import cache

from peiban import resources
from peiban.language import numbers
from peiban.language.folding import HAN, clean, converter
from peiban.types import Language

_PAUSES = str.maketrans("。、…—–‘’ʼ", ".,,,,'''")
# espeak obeys [[phonemes]] and control characters, and reads out the names of symbols.
_UNSPOKEN = re.compile(r"[^\w\s.,?!;:'&-]|_")
_CHINESE = re.compile(f"[{HAN}〇]+")


@cache
def _readings(language: Language) -> tuple[re.Pattern[str], dict[str, list[str]]]:
    rules = resources.rules("zh", "speech.yaml")["readings"]
    words = rules["all"] | rules.get(language.value, {})
    simplify = converter("tw2s").convert
    readings = {simplify(word): syllables.split() for word, syllables in words.items()}
    return re.compile(f"({'|'.join(sorted(readings, key=len, reverse=True))})"), readings


def _pinyin(characters: str, language: Language) -> str:
    """espeak reads each character one way only, so 睡覺 and 銀行 come out wrong without this."""
    from pypinyin import Style, lazy_pinyin

    pattern, readings = _readings(language)
    syllables: list[str] = []
    # pypinyin knows the readings of whole words only in Simplified characters.
    for part in pattern.split(converter("tw2s").convert(characters)):
        syllables += readings.get(part) or lazy_pinyin(
            part, Style.TONE3, errors="ignore", neutral_tone_with_five=True
        )
    return f" {' '.join(syllables)} "


def script(text: str, language: Language) -> str:
    """What to give espeak-ng, or "" when `text` has nothing to pronounce."""
    text = numbers.spell_out(clean(text), language)
    text = _UNSPOKEN.sub(" ", unicodedata.normalize("NFKC", text.translate(_PAUSES)))
    if language is Language.EN:
        # The English voice would say "Chinese letter" for each of them.
        text = _CHINESE.sub(lambda run: re.sub(r"\d", "", _pinyin(run[0], Language.ZH_CN)), text)
    else:
        text = _CHINESE.sub(lambda run: _pinyin(run[0], language), text)
    # A mark that stands alone is read out by name.
    text = re.sub(r"\s*([.,?!;:])[\s.,?!;:]*(?=\s|$)", r"\1", " ".join(text.split()))
    text = re.sub(r"^[\W]+", "", text)
    return text if any(character.isalnum() for character in text) else ""
