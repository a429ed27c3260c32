"""The hearing test: how well and how fast each installed recogniser hears her."""

import gc
import re
import statistics
import time
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from peiban import resources
from peiban.language import numbers
from peiban.language.folding import fold
from peiban.language.script import localise
from peiban.language.words import units
from peiban.settings import Settings
from peiban.speech import recognisers
from peiban.types import Audio, Language, PeibanError

SLOW_SECONDS = 4.0
"""A recogniser that needs more for a sentence leaves her wondering whether she was heard."""
USELESS_ERROR = 0.6
_SAME_ERROR = 0.02
"""Ten sentences cannot tell two recognisers apart more finely."""


@dataclass(frozen=True)
class Result:
    name: str
    error: float | None = None
    """The share of words that were wrong, or of characters in Mandarin."""
    seconds: float | None = None
    """The median for a sentence."""
    problem: str | None = None


def sentences(language: Language) -> list[str]:
    lines = resources.rules(language.family, "hearing_test.yaml")["sentences"]
    return [localise(line, language) for line in lines]


def instruction(name: str, language: Language) -> str:
    return localise(resources.rules(language.family, "hearing_test.yaml")[name], language)


def _units(text: str, language: Language) -> list[str]:
    spoken = fold(numbers.spell_out(text, language))
    return units(re.sub(r"(?<!\w)'|'(?!\w)", "", spoken))


def _edits(said: Sequence[str], heard: Sequence[str]) -> int:
    row = list(range(len(heard) + 1))
    for word in said:
        above, row = row, [row[0] + 1]
        for at, other in enumerate(heard):
            row.append(min(above[at] + (word != other), above[at + 1] + 1, row[at] + 1))
    return row[-1]


def error_rate(said: Sequence[str], heard: Sequence[str], language: Language) -> float:
    """Script, case, punctuation and the way that a number is written make no difference."""
    pairs = [(_units(a, language), _units(b, language)) for a, b in zip(said, heard, strict=True)]
    return sum(_edits(*pair) for pair in pairs) / sum(len(right) for right, _ in pairs)


def contestants(settings: Settings) -> list[str]:
    """Every recogniser that is installed for her language, whichever is chosen now."""
    anyone = _choosing(settings, "auto")
    if names := [model.name for model in recognisers.candidates(anyone)]:
        return names
    raise recognisers.none_installed(anyone)


def _choosing(settings: Settings, name: str) -> Settings:
    listening = settings.listening.model_copy(update={"recogniser": name})
    return settings.model_copy(update={"listening": listening})


def _audition(settings: Settings, name: str, takes: Sequence[tuple[str, Audio]]) -> Result:
    try:
        recogniser = recognisers.load(_choosing(settings, name))
    except PeibanError as error:
        return Result(name, problem=str(error))
    heard, seconds = [], []
    for _, audio in takes:
        started = time.perf_counter()
        heard.append(recogniser.transcribe(audio))
        seconds.append(time.perf_counter() - started)
    wrong = error_rate([said for said, _ in takes], heard, settings.language)
    return Result(name, round(wrong, 3), round(statistics.median(seconds), 2))


def results(settings: Settings, takes: Sequence[tuple[str, Audio]]) -> Iterator[Result]:
    """`takes` pairs each sentence with her saying it."""
    for name in contestants(settings):
        yield _audition(settings, name, takes)
        # A Pi has room for one of them at a time.
        gc.collect()


def best(found: Sequence[Result]) -> Result | None:
    """The most accurate of those that are quick enough, if any is, and the quicker in a tie."""
    usable = [
        (each.error, each.seconds or 0, each)
        for each in found
        if each.error is not None and each.error < USELESS_ERROR
    ]
    field = [each for each in usable if each[1] <= SLOW_SECONDS] or usable
    if not field:
        return None
    least = min(error for error, _, _ in field)
    return min((each for each in field if each[0] <= least + _SAME_ERROR), key=lambda e: e[1])[2]
