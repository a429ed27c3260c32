"""Turn her "I" into "you", and her "you" into "I" or "me", with the verb in agreement."""

from collections.abc import Mapping, Sequence
from typing import Any


class Reflection:
    def __init__(self, rules: Mapping[str, Any]) -> None:
        self._swaps: dict[str, str] = rules["swaps"]
        self._subjects: dict[str, dict[str, Any]] = rules.get("subjects", {})
        self._openers = frozenset(rules.get("openers", ()))
        self._adverbs = frozenset(rules.get("adverbs", ()))

    def turn(self, words: Sequence[str]) -> list[str]:
        turned = []
        verbs: dict[str, str] = {}
        for index, word in enumerate(words):
            if word in self._subjects and self._is_subject(words, index):
                turned.append(self._subjects[word]["becomes"])
                verbs = self._subjects[word]["verbs"]
                continue
            turned.append(verbs.get(word) or self._swaps.get(word, word))
            if word not in self._adverbs:
                verbs = {}
        return turned

    def _is_subject(self, words: Sequence[str], index: int) -> bool:
        if words[index] not in self._swaps:
            return True
        return index + 1 < len(words) and (index == 0 or words[index - 1] in self._openers)
