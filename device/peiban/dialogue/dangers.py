"""Find the words of a danger in a turn, unless the words just around them explain them away."""

import re
from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass
from typing import Any

from peiban.dialogue.homophones import Homophones, sounds
from peiban.dialogue.patterns import Notation

REACH = 100
"""How many characters on either side of a phrase can bear on it."""
_CRY = 12
"""The most characters in a turn that is judged by its sound alone."""


@dataclass(frozen=True)
class _Excuse:
    before: re.Pattern[str]
    after: re.Pattern[str]
    despite: re.Pattern[str]
    """Words in or right after the phrase that overrule the excuse, as "now" does an old date."""

    def covers(self, found: re.Match[str]) -> bool:
        text, (start, end) = found.string, found.span()
        near = self.after.match(text, end, end + REACH) or self.before.search(
            text, max(0, start - REACH), start
        )
        if not near:
            return False
        overruling = self.despite.search(text, start, end + REACH)
        return not overruling or overruling.start() > end + text.startswith(" ", end)


@dataclass(frozen=True)
class Danger:
    name: str
    reply: str
    phrases: re.Pattern[str]
    idioms: re.Pattern[str]
    excuses: tuple[_Excuse, ...]
    sound: re.Pattern[str] | None = None
    """The pinyin of a whole turn that sets it off, however that was spelt."""
    cry: bool = False
    """Whether it counts when it is only overheard."""

    def is_in(self, text: str) -> bool:
        if self.sound and len(text) <= _CRY and self.sound.fullmatch(sounds(text)):
            return not self.idioms.search(text)
        position = 0
        while found := self.phrases.search(text, position):
            if not self._is_idiom(found) and not any(each.covers(found) for each in self.excuses):
                return True
            # A real danger may begin inside a phrase that was excused.
            position = found.start() + 1
        return False

    def _is_idiom(self, found: re.Match[str]) -> bool:
        start, end = found.span()
        nearby = self.idioms.finditer(found.string, max(0, start - REACH), end + REACH)
        return any(idiom.start() < end and idiom.end() > start for idiom in nearby)


class Dangers:
    def __init__(self, rules: Mapping[str, Any], notation: Notation) -> None:
        excuses = {
            name: _Excuse(
                notation.compile(excuse.get("before", ()), excuse.get("stop", ""), "{} ?$"),
                notation.compile(excuse.get("after", ()), excuse.get("stop", ""), " ?{}"),
                notation.compile(excuse.get("despite", ())),
            )
            for name, excuse in rules["excuses"].items()
        }
        self._homophones = Homophones(rules.get("homophones", ()), rules.get("real_words", ()))
        self._script = re.compile(rules.get("script", "."))
        self.reasons: dict[str, str] = {
            name: rule["tells"] for name, rule in rules["rules"].items() if "tells" in rule
        }
        self._dangers = [
            Danger(
                name,
                rule["reply"],
                notation.compile(rule["phrases"], rule.get("stop", "<gap_stop>")),
                notation.compile(rule.get("idioms", ())),
                tuple(excuses[each] for each in rule["excuses"]),
                re.compile(rule["sounds"]) if "sounds" in rule else None,
                rule.get("cry", False),
            )
            for name, rule in rules["rules"].items()
        ]

    def gravest(self, text: str) -> Danger | None:
        """The first rule, in the order of the file, that plain `text` sets off."""
        return next(self.all_in(text), None)

    def reads(self, text: str) -> bool:
        return bool(self._script.search(text))

    def all_in(self, text: str, among: Callable[[Danger], bool] | None = None) -> Iterator[Danger]:
        # The rules of both languages see every turn, and most turns are in one script.
        if not self.reads(text):
            return iter(())
        readings = {text, self._homophones.mend(text)}
        return (each for each in filter(among, self._dangers) if any(map(each.is_in, readings)))
