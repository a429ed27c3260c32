"""Set replies to questions and requests, where a written one could claim something untrue."""

import re
from dataclasses import dataclass

from peiban import resources
from peiban.language.folding import bare, fold
from peiban.types import Act, Language


@dataclass(frozen=True)
class Aside:
    words: re.Pattern[str]
    when: tuple[Act, ...]
    replies: tuple[str, ...]

    @property
    def act(self) -> Act:
        return self.when[0] if self.when else Act.ANSWER


class Asides:
    def __init__(self, language: Language) -> None:
        edge = r"\b" if language is Language.EN else ""
        self._listed = [
            Aside(
                re.compile(f"{edge}(?:{fold(entry['words'])}){edge}"),
                tuple(map(Act, entry.get("when", ()))),
                tuple(map(fold, entry["say"])),
            )
            for entry in resources.rules(language.family, "asides.yaml")["asides"]
        ]

    def find(self, hers: str, act: Act) -> Aside | None:
        """`act` is the one that the classifier chose."""
        plain = bare(hers).text
        fitting = (each for each in self._listed if not each.when or act in each.when)
        return next((each for each in fitting if each.words.search(plain)), None)
