"""Write a clause in the phonetic letters that the neural voices were trained on."""

import re
import subprocess
from functools import cache
from typing import Any

from peiban import resources
from peiban.language.folding import fold
from peiban.speech import espeak, pronunciation
from peiban.types import Language, PeibanError

_TIMEOUT_SECONDS = 10
# A full stop after a short capitalised word belongs to a title or an initial.
_MARK = re.compile(r"([,?!;:]|\.$|(?<!\b[A-Z])(?<!\b[A-Z][a-z])(?<!\b[A-Z][a-z]{2})\.(?= ))")
_SWITCH = re.compile(r"\([a-z-]+\)")
"""espeak's note that it reads a word by another language's rules."""


def english(clause: str, accent: str) -> str:
    pieces = _MARK.split(pronunciation.script(clause, Language.EN))
    words, marks = pieces[::2], [*pieces[1::2], ""]
    said = (_by_espeak(each, accent) + mark for each, mark in zip(words, marks, strict=True))
    return " ".join(said).strip()


def _by_espeak(words: str, accent: str) -> str:
    """espeak-ng is under the GPL, so it is run as the system's own program."""
    if not words.strip():
        return ""
    try:
        # On standard input, since anyone on the machine can read a command line.
        result = subprocess.run(
            ["espeak-ng", "-q", "--ipa", "-b", "1", "-v", accent, "--stdin"],
            input=f"{words}\n".encode(),
            capture_output=True,
            check=True,
            timeout=_TIMEOUT_SECONDS,
            env=espeak.environment(),
        )
    except (OSError, subprocess.SubprocessError) as error:
        raise PeibanError("espeak-ng did not give it the sounds of the words") from error
    return " ".join(_SWITCH.sub("", result.stdout.decode(errors="ignore")).split())


def mandarin(clause: str, language: Language) -> str:
    pieces = re.split(f"({pronunciation.CHINESE.pattern})", pronunciation.plain(clause, language))
    said = (
        _characters(piece, language) if number % 2 else _between(piece)
        for number, piece in enumerate(pieces)
    )
    return re.sub(r"^\W+| (?=[.,?!;:])", "", " ".join(" ".join(said).split()))


def _between(piece: str) -> str:
    if any(map(str.isalpha, piece)):
        return english(piece, "en-us")
    return "".join(re.findall("[.,?!;:]", piece)[:1])


def _characters(run: str, language: Language) -> str:
    # Kokoro learnt its rhythm from spaces between words. jieba's guesser needs no dictionary.
    from jieba import finalseg

    syllables = iter(pronunciation.syllables(run, language))
    words = finalseg.cut(fold(run))
    return " ".join("".join(_syllable(next(syllables)) for _ in word) for word in words)


@cache
def _table() -> Any:
    return resources.rules("zh", "speech.yaml")["phonemes"]


@cache
def _syllable(pinyin: str) -> str:
    from pypinyin.contrib.tone_convert import to_finals, to_initials

    if not pinyin:
        return ""
    table, plain, tone = _table(), pinyin[:-1], int(pinyin[-1])
    initial, final = to_initials(plain, strict=True), to_finals(plain, strict=True)
    sounds = table["whole"].get(plain) or (
        table["initials"].get(initial, "") + table["finals"].get(final, "")
    )
    return str(sounds.replace("*", table["tones"][tone - 1]))
