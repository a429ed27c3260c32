"""What her short answers mean: yes, no, later, done."""

import re

from peiban import resources
from peiban.dialogue.patterns import Notation, Wording
from peiban.types import Language


class Answers:
    def __init__(self, language: Language) -> None:
        self._rules = resources.rules(language.family, "answers.yaml")
        self._wording = Wording(language)
        self._notation = Notation(self._rules["words"], self._wording.spaced)
        self._patterns: dict[str, re.Pattern[str]] = {}

    def find(self, kind: str, heard: str) -> str | None:
        """The words of `heard` that make it an answer of this kind."""
        if kind not in self._patterns:
            self._patterns[kind] = self._notation.compile(self._rules["kinds"][kind])
        match = self._patterns[kind].search(self._wording.plain(heard))
        return match[0] if match else None

    def means(self, kind: str, heard: str) -> bool:
        return self.find(kind, heard) is not None

    def agrees(self, heard: str) -> bool | None:
        """Her leave to keep, quote or erase, or her refusal. None for anything else, or doubt."""
        if self.means("objects", heard) and not self.means("undecided", heard):
            return False
        willing = self.means("yes", heard) or self.means("consents", heard)
        return True if willing and not self.means("hesitates", heard) else None

    def terms(self, text: str) -> set[str]:
        """What `text` is about: its word stems, or in Chinese its characters."""
        plain = self._wording.plain(text)
        pieces = plain.split() if self._wording.spaced else list(plain)
        terms = {each[:5].removesuffix("s") for each in pieces if not self.means("empty", each)}
        return terms | ({"medicine"} if self.means("medicine", text) else set())

    def turned(self, text: str) -> str:
        """Her words as we would say them to her: "my pills" becomes "your pills"."""
        swaps: dict[str, str] = self._rules["turned"]
        edge = r"\b" if self._wording.spaced else ""
        pattern = f"{edge}(?:{'|'.join(swaps)}){edge}"
        text = text.replace("’", "'")
        return re.sub(pattern, lambda match: swaps[match[0].lower()], text, flags=re.I | re.A)
