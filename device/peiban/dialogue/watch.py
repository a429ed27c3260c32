"""Run the safety rules of every language, since in a fright she may use her other one."""

import re
from dataclasses import dataclass
from functools import cached_property

from peiban.dialogue.safety import Finding, Pending, Safety
from peiban.language.folding import HAN
from peiban.types import Language


@dataclass(frozen=True)
class Concern:
    """A safety question that awaits her answer, and the language that it was asked in."""

    language: Language
    pending: Pending


class Watch:
    def __init__(self, language: Language, region: str | None) -> None:
        self._language, self._region = language, region
        self._own = Safety(language, region)
        chinese = Language.ZH_CN if region == "CN" else Language.ZH_TW
        self._other_language = chinese if language is Language.EN else Language.EN
        self._other_script = re.compile(f"[{HAN}]" if language is Language.EN else "[A-Za-z]{4}")

    @cached_property
    def _other(self) -> Safety:
        return Safety(self._other_language, self._region)

    def check(self, text: str, concern: Concern | None) -> tuple[Finding | None, Concern | None]:
        languages = [concern.language] if concern else []
        languages.append(self._language)
        if self._other_script.search(text):
            languages.append(self._other_language)
        for language in dict.fromkeys(languages):
            safety = self._own if language is self._language else self._other
            pending = concern.pending if concern and concern.language is language else None
            if found := safety.check(text, pending):
                return found, Concern(language, found.pending) if found.pending else None
        return None, None
