"""Put memory's lines, and her own statements, into words for her ear."""

import re
from datetime import datetime
from functools import cache

from peiban import resources
from peiban.dialogue.eliza.reflection import Reflection
from peiban.dialogue.lines import Lines
from peiban.dialogue.memory.days import Days
from peiban.dialogue.memory.reading import reader
from peiban.language.folding import fold
from peiban.language.script import localise
from peiban.store.facts import Fact
from peiban.types import Language

_MARKS = " .,!?;:。，！？；：、…"


class Phrasing:
    def __init__(self, language: Language) -> None:
        rules = resources.rules(language.family, "memory.yaml")
        self._language = language
        self._lines = Lines(language, "memory_lines.yaml")
        swaps = {fold(word): to for word, to in rules["reflection"]["swaps"].items()}
        self._reflection = Reflection({**rules["reflection"], "swaps": swaps})
        self._pieces, self._padding = (re.compile(fold(rules[r])) for r in ("pieces", "padding"))
        self.days = Days(_localised(rules["days"], language), reader(language).wording.spaced)

    def say(self, name: str, occasion: int = 0, **parts: object) -> str:
        return self._lines.say(name, occasion).format(**parts)

    def join(self, *sentences: str) -> str:
        return self.say("gap").join(filter(None, sentences))

    def hello(self, now: datetime, address: str | None) -> str:
        part = "morning" if now.hour < 12 else "afternoon" if now.hour < 18 else "evening"
        hello = self.say(f"hello_{part}").rstrip(_MARKS)
        return self.say("addressed", hello=hello, address=address) if address else hello

    def turned(self, text: str) -> str:
        """Her words as we would say them to her: "my knee" is "your knee"."""
        text = text.strip(_MARKS)
        for found in reversed(list(self._padding.finditer(fold(text)))):
            text = text[: found.start()] + text[found.end() :] or text
        pieces = list(self._pieces.finditer(fold(text)))
        turned = self._reflection.turn([piece[0] for piece in pieces])
        for piece, word in reversed(list(zip(pieces, turned, strict=True))):
            if word != piece[0]:
                text = text[: piece.start()] + localise(word, self._language) + text[piece.end() :]
        return text.strip(_MARKS)

    def quote(self, fact: Fact, now: datetime) -> str:
        told = datetime.fromtimestamp(fact.at, now.tzinfo).date()
        words = self.days.made_true(self.turned(fact.text), told, now.date())
        line = "noted_by_family" if fact.turn is None else "recalled_about" if fact.about else ""
        when = self.days.told(told, now.date())
        return self.say(line or "recalled", when=when, words=words, about=fact.about)


def _localised(rules: dict[str, object], language: Language) -> dict[str, object]:
    def walk(value: object) -> object:
        if isinstance(value, dict):
            return {key: walk(each) for key, each in value.items()}
        return localise(str(value), language)

    return {**rules, "say": walk(rules["say"])}


@cache
def phrasing(language: Language) -> Phrasing:
    return Phrasing(language)
