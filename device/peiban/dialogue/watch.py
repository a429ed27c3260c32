"""Run the safety rules of every language, since in a fright she may use her other one."""

import re
from collections.abc import Mapping
from dataclasses import dataclass
from datetime import datetime

from peiban.dialogue.hunches import URGENT
from peiban.dialogue.safety import Finding, Pending, Safety, rank
from peiban.dialogue.safety_replies import Names
from peiban.dialogue.stage import Question
from peiban.language.folding import HAN
from peiban.types import Language


@dataclass(frozen=True)
class Concern(Question):
    """A safety question that awaits her answer, and the language that it was asked in."""

    language: Language
    pending: Pending
    rule: str = ""
    """What began the exchange, which an alert gives as its reason."""
    line: str = ""
    """The question as it was spoken."""
    repeats: int = 0
    deferred: bool = False
    """She spoke of abuse too, which is answered once the graver danger has been ruled out."""
    asked_at: datetime | None = None


def _for(language: Language, text: str) -> str:
    """English rules need their words set apart from any Chinese, and their lost apostrophes."""
    if language is not Language.EN:
        return text
    # Chinese alone must not turn into silence.
    english = re.sub(f"[{HAN}]+", " ", text) if re.search("[A-Za-z]", text) else text
    return re.sub(r"(?<=[A-Za-z][Nn]) (?=[Tt]\b)", "'", english)


class Watch:
    def __init__(
        self,
        language: Language,
        region: str | None,
        numbers: Mapping[str, str] | None = None,
        names: Names | None = None,
    ) -> None:
        chinese = Language.ZH_CN if region == "CN" else Language.ZH_TW
        languages = language, chinese if language is Language.EN else Language.EN
        self._hers = language
        self._rules = {each: Safety(each, region, numbers, names) for each in languages}

    def __getitem__(self, language: Language) -> Safety:
        return self._rules[language]

    def check(self, text: str, concern: Concern | None) -> tuple[Finding | None, Concern | None]:
        language, found = self.find(text, concern, {})
        return found, Concern(language, found.pending) if found and found.pending else None

    def find(
        self, text: str, concern: Concern | None, intents: Mapping[str, float]
    ) -> tuple[Language, Finding | None]:
        """An urgent danger in another language outranks the answer to an open question."""
        first = concern.language if concern and concern.language in self._rules else None
        pending = concern.pending if concern and first else None
        if first is None or (self[self._hers].reads(text) and not self[first].reads(text)):
            first = self._hers
        other = next(each for each in self._rules if each is not first)
        # The head knows her language only.
        found = self[first].check(
            _for(first, text), pending, intents if first is self._hers else {}
        )
        foreign = self[other].check(_for(other, text))
        if foreign is None or (found and not self._outranks(foreign, found, bool(pending))):
            return first, found
        return other, foreign

    def says(self, kind: str, text: str) -> bool:
        return any(rules.says(kind, _for(each, text)) for each, rules in self._rules.items())

    def tells_of_abuse(self, text: str) -> bool:
        return any(rules.tells_of_abuse(_for(each, text)) for each, rules in self._rules.items())

    def is_cry(self, text: str) -> bool:
        return any(rules.is_cry(_for(each, text)) for each, rules in self._rules.items())

    def reason(self, rule: str) -> str:
        """What an emergency alert gives as its reason."""
        reasons = (rules.reason(rule) for rules in self._rules.values())
        return next(filter(None, reasons), "")

    @staticmethod
    def _outranks(foreign: Finding, found: Finding, asked: bool) -> bool:
        return foreign.risk in URGENT if asked else rank(foreign.risk) < rank(found.risk)
