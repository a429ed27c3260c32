"""Tell when her words are something for peiban to do."""

import re
from collections.abc import Mapping

from peiban import resources
from peiban.dialogue.patterns import Notation, Wording
from peiban.types import Language

ACCEPT = 0.6
"""The intent head names a command that no rule found when it is this sure."""
ACCEPT_FOR = {"goodbye": 0.8, "forget": 0.8}
"""These act without asking, and cannot be taken back."""
OVERRULE = 0.97
"""A rule gives way when the head is this sure of another label."""
_FILES = ("commands.yaml", "commands_reminders.yaml", "commands_voice.yaml")
_LONGEST = 400
"""Of a longer turn only the ends are searched: a request is not made in mid-story."""


class Commands:
    def __init__(self, language: Language) -> None:
        files = [resources.rules(language.family, name) for name in _FILES]
        self._wording = Wording(language)
        words = {name: each for file in files for name, each in file["words"].items()}
        notation = Notation(words, self._wording.spaced)
        rules = {name: rule for file in files for name, rule in file["commands"].items()}
        self._commands: list[tuple[str, re.Pattern[str], re.Pattern[str]]] = [
            (
                name,
                notation.compile(rules[name]["phrases"]),
                notation.compile(rules[name].get("unless", ())),
            )
            for name in files[0]["order"]
        ]

    def match(self, text: str, intents: Mapping[str, float] | None = None) -> str | None:
        """The name of the command that `text` gives, if it gives one."""
        found = self._by_rule(text)
        if not intents:
            return found
        label = max(intents, key=intents.__getitem__)
        if found and intents[label] < OVERRULE:
            return found
        known = any(label == name for name, _, _ in self._commands)
        return label if known and intents[label] >= ACCEPT_FOR.get(label, ACCEPT) else None

    def _by_rule(self, text: str) -> str | None:
        if len(text) > _LONGEST:
            text = f"{text[: _LONGEST // 2]} {text[-_LONGEST // 2 :]}"
        plain = self._wording.plain(text)
        for name, phrases, unless in self._commands:
            if phrases.search(plain) and not unless.search(plain):
                return name
        return None
