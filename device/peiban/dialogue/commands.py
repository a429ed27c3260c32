"""Tell when her words are something for peiban to do."""

from collections.abc import Mapping

from peiban import resources
from peiban.dialogue.patterns import Notation, Wording
from peiban.types import Language

ACCEPT = 0.6
"""The intent head names a command that no phrase found when it is this sure."""
ACCEPT_FOR = {"goodbye": 0.8, "forget": 0.8, "faster": 0.8}
"""These act without asking, and cannot be taken back, or leave her unable to follow."""
OVERRULE = 0.97
"""A phrase gives way when the head is this sure of another label."""
SECOND = 0.1
"""A hint counts when the head gives its label this much, or when there is no head."""
_FILES = ("commands.yaml", "commands_reminders.yaml", "commands_voice.yaml")
_KEYS = ("sure", "phrases", "unless")
_LONGEST = 400
"""Of a longer turn only the ends are searched: a request is not made in mid-story."""


class Commands:
    def __init__(self, language: Language) -> None:
        files = [resources.rules(language.family, name) for name in _FILES]
        hints = resources.rules(language.family, "command_hints.yaml")
        self._wording = Wording(language)
        words = {name: each for file in (*files, hints) for name, each in file["words"].items()}
        notation = Notation(words, self._wording.spaced)
        rules = {name: rule for file in files for name, rule in file["commands"].items()}
        self._phrases = {
            name: [notation.compile(rules[name].get(key, ())) for key in _KEYS]
            for name in files[0]["order"]
        }
        self._hints = [
            (hint["of"], list(map(notation.compile, hint["all"])), notation.compile(hint["none"]))
            for hint in hints["hints"]
        ]
        self._hinting_length: int = hints["longest"]

    def match(self, text: str, intents: Mapping[str, float] | None = None) -> str | None:
        """The name of the command that `text` gives, if it gives one."""
        if len(text) > _LONGEST:
            text = f"{text[: _LONGEST // 2]} {text[-_LONGEST // 2 :]}"
        plain = self._wording.plain(text)
        found = self._by_phrase(plain)
        if not intents:
            return found or self._by_hint(plain)
        label = max(intents, key=intents.__getitem__)
        if found and intents[label] < OVERRULE:
            return found
        if label in self._phrases and intents[label] >= ACCEPT_FOR.get(label, ACCEPT):
            return label
        hinted = self._by_hint(plain)
        return hinted if hinted and intents.get(hinted, 0) >= SECOND else None

    def _by_phrase(self, plain: str) -> str | None:
        for name, (sure, phrases, unless) in self._phrases.items():
            if sure.search(plain) or (phrases.search(plain) and not unless.search(plain)):
                return str(name)
        return None

    def _by_hint(self, plain: str) -> str | None:
        """Signs that mean little alone, such as "you" and "whisper", in one short sentence."""
        if len(plain) <= self._hinting_length:
            for name, signs, unless in self._hints:
                if all(sign.search(plain) for sign in signs) and not unless.search(plain):
                    return str(name)
        return None
