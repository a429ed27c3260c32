"""Rewrite a reply as the text that a voice pronounces best. None of it can be a command."""

import re
import unicodedata
from functools import cache

from peiban import resources
from peiban.language import numbers
from peiban.language.folding import HAN, clean, fold
from peiban.types import Language

_PAUSES = str.maketrans("。、…—–‘’ʼ", ".,,,,'''")
# espeak obeys [[phonemes]] and control characters, and reads out the names of symbols.
# Letters of other alphabets go too: it would spell them out, one code point at a time.
_UNSPOKEN = re.compile(f"[^A-Za-zÀ-ÖØ-öø-ž{HAN}〇.,?!;:'&-]")
CHINESE = re.compile(f"[{HAN}〇]+")


@cache
def _readings(language: Language) -> list[tuple[re.Pattern[str], list[str]]]:
    rules = resources.rules("zh", "speech.yaml")["readings"]
    readings = rules["all"] | rules.get(language.value, {})
    return [(re.compile(pattern), syllables.split()) for pattern, syllables in readings.items()]


def syllables(characters: str, language: Language) -> list[str]:
    """Pinyin for each character, or "". Read one at a time, 睡覺 and 銀行 come out wrong."""
    # It takes a moment and much memory to import, and English seldom needs it.
    from pypinyin import Style, lazy_pinyin

    # pypinyin knows the readings of whole words only in Simplified characters.
    simplified = fold(characters)
    found = lazy_pinyin(
        simplified,
        Style.TONE3,
        errors=lambda unknown: [""] * len(unknown),  # type: ignore[arg-type, return-value]
        neutral_tone_with_five=True,
    )
    for pattern, reading in _readings(language):
        for match in pattern.finditer(simplified):
            found[match.start() : match.end()] = reading
    return found


def _pinyin(characters: str, language: Language) -> str:
    return f" {' '.join(syllables(characters, language))} "


def plain(text: str, language: Language) -> str:
    """`text` with numbers spelt out, and only the letters and marks that a voice can say."""
    text = numbers.spell_out(unicodedata.normalize("NFKC", clean(text)), language)
    return _UNSPOKEN.sub(" ", text.translate(_PAUSES))


def script(text: str, language: Language) -> str:
    """What to give espeak-ng, or "" when `text` has nothing to pronounce."""
    text = plain(text, language)
    if language is Language.EN:
        # The English voice would say "Chinese letter" for each of them.
        text = CHINESE.sub(lambda run: re.sub(r"\d", "", _pinyin(run[0], Language.ZH_CN)), text)
    else:
        text = CHINESE.sub(lambda run: _pinyin(run[0], language), text)
    # A mark that stands alone is read out by name.
    text = re.sub(r"\s*([.,?!;:])[\s.,?!;:]*(?=\s|$)", r"\1", " ".join(text.split()))
    return re.sub(r"^\W+", "", text)
