"""Run the safety rules of every language, since in a fright she may use her other one."""

import re
from dataclasses import dataclass

from peiban.dialogue.safety import Finding, Pending, Safety
from peiban.dialogue.stage import Question
from peiban.language.folding import HAN
from peiban.types import Language


@dataclass(frozen=True)
class Concern(Question):
    """A safety question that awaits her answer, and the language that it was asked in."""

    language: Language
    pending: Pending


def _for(language: Language, text: str) -> str:
    """English rules need their words set apart from any Chinese, and their lost apostrophes."""
    if language is not Language.EN:
        return text
    # Chinese alone must not turn into silence.
    english = re.sub(f"[{HAN}]+", " ", text) if re.search("[A-Za-z]", text) else text
    return re.sub(r"(?<=[A-Za-z][Nn]) (?=[Tt]\b)", "'", english)


class Watch:
    def __init__(self, language: Language, region: str | None) -> None:
        chinese = Language.ZH_CN if region == "CN" else Language.ZH_TW
        languages = language, chinese if language is Language.EN else Language.EN
        self._rules = {each: Safety(each, region) for each in languages}

    def check(self, text: str, concern: Concern | None) -> tuple[Finding | None, Concern | None]:
        """A fresh danger in another language outranks the answer to an open question."""
        asked = concern.language if concern else None
        for language in sorted(self._rules, key=lambda each: each is asked):
            pending = concern.pending if concern and language is asked else None
            if found := self._rules[language].check(_for(language, text), pending):
                return found, Concern(language, found.pending) if found.pending else None
        return None, None
