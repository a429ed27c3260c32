"""Tell when her words are something for peiban to do."""

import re
from collections.abc import Mapping

from peiban import resources
from peiban.dialogue.patterns import Notation, Wording
from peiban.types import Language


class Commands:
    def __init__(self, language: Language) -> None:
        rules = resources.rules(language.family, "commands.yaml")
        self._wording = Wording(language)
        notation = Notation(rules["words"], self._wording.spaced)
        self._commands: list[tuple[str, re.Pattern[str], re.Pattern[str]]] = [
            (name, notation.compile(rule["phrases"]), notation.compile(rule.get("unless", ())))
            for name, rule in rules["commands"].items()
        ]

    def match(self, text: str, intents: Mapping[str, float] | None = None) -> str | None:
        """The name of the command that `text` gives, if it gives one."""
        plain = self._wording.plain(text)
        for name, phrases, unless in self._commands:
            if phrases.search(plain) and not unless.search(plain):
                return name
        return None
