"""Mend what a recogniser wrote with the right sounds and the wrong letters.

A wrong mend puts words in her mouth, so what reads well as it stands is left alone.
"""

import math
import re
from collections.abc import Iterable, Iterator, Sequence
from functools import lru_cache

from peiban import resources
from peiban.language.folding import HAN, bare, fold
from peiban.language.script import localise
from peiban.language.words import ChineseWords
from peiban.settings import words
from peiban.types import Language

_Mend = tuple[int, int, str]
"""From where to where in the text, and what belongs there."""

_CONTEXT = 4
_NAME_SHARE, _WORD_SHARE = 3e-5, 1e-6
"""How much of her talk is taken to be one of her names, and at least to be a listed word."""
_GAIN = 5.0
"""How much likelier, as a logarithm, a listed word must make the sentence."""
_COMMON = 1e-6
"""A word with this share is not taken for a slip, even of a name."""
_LONG = 6
"""English sounds. A shorter word sounds like too many others."""
_MOST_PIECES = 4


class Slips:
    def __init__(self, language: Language) -> None:
        self._language = language
        self._rules = resources.rules(language.family, "speech.yaml")["slips"]
        self._spellings = [(re.compile(old), new) for old, new in self._rules["spellings"]]
        self._sound = lru_cache(20_000)(self._sound_of)
        listed = resources.rules(language.family, "slots.yaml")
        entries = (str(entry) for each in listed.values() for entry in each)
        self._known = {bare(entry).text for entry in entries}
        self._lexicon = self._by_sound(
            str(e) for kind in self._rules["types"] for e in listed[kind]
        )
        if language is not Language.EN:
            # With the same words as the lexicon's, the two share one dictionary.
            self._words = ChineseWords(self._known | {bare(word).text for word in words.names()})

    def mend(self, text: str, names: Iterable[str] = ()) -> str:
        names = list(names)
        if self._language is Language.EN:
            names += [part for name in names for part in name.split() if part.istitle()]
            find = self._english
        else:
            # A full name is a surname, and the given name by which she calls them.
            names += [name[1:] for name in names if len(name) == 3]
            find = self._mandarin
        mended, done = "", 0
        for start, end, right in find(text, self._by_sound(names)):
            if start >= done:
                mended, done = mended + text[done:start] + right, end
        return mended + text[done:]

    def _sound_of(self, piece: str) -> str:
        if self._language is not Language.EN:
            # Its dictionaries are large, and English never needs them.
            from pypinyin import lazy_pinyin

            piece = lazy_pinyin(piece)[0]
        for pattern, new in self._spellings:
            piece = pattern.sub(new, piece)
        return piece

    def _key(self, text: str) -> str:
        if self._language is Language.EN:
            return self._sound(re.sub(r"\W", "", fold(text)))
        return " ".join(map(self._sound, fold(text)))

    def _by_sound(self, entries: Iterable[str]) -> dict[str, list[str]]:
        found: dict[str, list[str]] = {}
        for entry in entries:
            found.setdefault(self._key(entry), []).append(entry)
        return found

    def _mandarin(self, text: str, names: dict[str, list[str]]) -> Iterator[_Mend]:
        folded = fold(text)
        for run in re.finditer(f"[{HAN}]+", folded):
            for start in range(*run.span()):
                for end in range(min(start + 2 * _MOST_PIECES, run.end()), start + 1, -1):
                    key, heard = self._key(folded[start:end]), folded[start:end]
                    hers, listed = names.get(key, []), self._lexicon.get(key, [])
                    if heard in self._known or heard in map(fold, hers):
                        yield start, end, text[start:end]
                    elif hers or listed:
                        sides = folded[:start][-_CONTEXT:], folded[end : end + _CONTEXT]
                        if right := self._likeliest(heard, sides, hers, listed):
                            yield start, end, right

    def _likeliest(
        self, heard: str, sides: tuple[str, str], hers: Sequence[str], listed: Sequence[str]
    ) -> str | None:
        share, likelihood = self._words.share, self._words.likelihood
        # What the entry would have to beat, as a word between the same neighbours.
        bar = likelihood(heard.join(sides)) - sum(map(likelihood, sides))

        def changed(entry: str) -> str:
            return "".join(a for a, b in zip(heard, fold(entry), strict=False) if a != b)

        def is_safe(entry: str) -> bool:
            return len(entry) == len(heard) and not set(changed(entry)) & set(self._rules["kept"])

        if hers and share(heard) < _COMMON and is_safe(hers[0]) and math.log(_NAME_SHARE) > bar:
            return hers[0]
        near = [each for each in listed if is_safe(each) and len(changed(each)) < len(heard)]
        best = max(near, key=lambda entry: share(fold(entry)), default=None)
        if (
            best
            and not share(heard)
            and math.log(max(share(fold(best)), _WORD_SHARE)) > bar + _GAIN
        ):
            return localise(best, self._language)
        return None

    def _english(self, text: str, names: dict[str, list[str]]) -> Iterator[_Mend]:
        found = list(re.finditer(r"[^\W\d_]+", text))
        for index, first in enumerate(found):
            for last in reversed(found[index : index + _MOST_PIECES]):
                heard = text[first.start() : last.end()]
                if not re.fullmatch(r"[\w -]+", heard):
                    continue
                key = self._key(heard)
                entries = names.get(key, []) + self._lexicon.get(key, [])
                if bare(heard).text in self._known or fold(heard) in map(fold, entries):
                    yield first.start(), last.end(), heard
                elif entries and len(key) >= _LONG:
                    yield first.start(), last.end(), entries[0]
                elif key in names and first is last and self._is_a_name(first):
                    yield first.start(), last.end(), names[key][0]

    def _is_a_name(self, word: re.Match[str]) -> bool:
        """Any word has a capital at the start of a sentence, where only a long one is trusted."""
        opens = not re.search(r"[\w,] $", word.string[: word.start()])
        is_other = word[0] in self._rules["not_names"].split()
        return word[0].istitle() and not is_other and not (opens and len(word[0]) < _LONG)
