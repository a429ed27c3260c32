"""The dialect of our own scripts: recognised speech, with phrases, negation and careful echoes."""

from collections.abc import Mapping, Sequence
from itertools import pairwise

from peiban.dialogue.eliza.reflection import Reflection
from peiban.dialogue.eliza.script import Word
from peiban.dialogue.patterns import Wording
from peiban.language.script import localise
from peiban.types import Language

MAX_ECHO = 8


class Spoken:
    def __init__(
        self,
        language: Language,
        spellings: Mapping[str, str],
        tags: Mapping[str, frozenset[str]],
        negatable: frozenset[str],
        reflection: Reflection,
    ) -> None:
        """`spellings` holds every word and phrase that the script knows, by its plain form."""
        self._language = language
        self._wording = Wording(language)
        self._space = " " if self._wording.spaced else ""
        self._spellings = spellings
        self._tags = tags
        self._negatable = negatable
        self._reflection = reflection
        self._longest = max(len(self._units(phrase)) for phrase in spellings)

    def split(self, text: str) -> list[str]:
        units = self._units(self._wording.plain(text))
        words, start = [], 0
        while start < len(units):
            for end in range(min(start + self._longest, len(units)), start, -1):
                word = self._space.join(units[start:end])
                if word in self._spellings:
                    break
            words.append(word)
            start = end
        return words

    def tag(self, words: Sequence[str]) -> list[Word]:
        """After a negator, `/pain` becomes `/not_pain`, so that no rule can confuse them."""
        tagged, negated = [], False
        for word in words:
            tags = self._tags.get(word, frozenset())
            if negated:
                tags = frozenset(f"/not_{t[1:]}" if t in self._negatable else t for t in tags)
            tagged.append(Word(word, tags))
            negated = not negated if "/negator" in tags else negated and "/softener" in tags
        return tagged

    def echo(self, words: Sequence[Word]) -> str | None:
        """Only a few known words are said back, so that a recogniser's garble never is."""
        if (
            not 0 < len(words) <= MAX_ECHO
            or any(word.text not in self._spellings or "/unsaid" in word.tags for word in words)
            or any(a == b or "/article" in a.tags & b.tags for a, b in pairwise(words))
            or "/dangling" in words[-1].tags
        ):
            return None
        spelt = self._space.join(self._spellings[word.text] for word in words)
        return self._space.join(self._reflection.turn(self._units(spelt)))

    def finish(self, pieces: Sequence[str]) -> str:
        reply = localise("".join(pieces), self._language)
        return reply[:1].upper() + reply[1:]

    def choose_memory(self, words: Sequence[Word], count: int) -> int:
        return len(words) % count

    def _units(self, text: str) -> list[str]:
        return text.split() if self._space else list(text.replace(" ", ""))
