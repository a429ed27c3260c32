"""Find the people, things and ideas in a sentence, whichever of their names she used."""

import re
from collections import defaultdict
from dataclasses import dataclass

from peiban import resources
from peiban.dialogue.patterns import Wording
from peiban.language.folding import HAN, is_han
from peiban.types import Language

_UNIT = re.compile(rf"[{HAN}]|[^\s{HAN}]+")
_SLOT_SORTS = {"food": "sort:food", "pastime": "sort:pastime", "medicine": "idea:medicine"}
_LONGEST_PHRASE = 7
_IGNORED = "ignored:"


@dataclass(frozen=True)
class Mention:
    """`term` is what she named, and `broader` what else it is. Offsets are into the plain text."""

    term: str
    broader: frozenset[str]
    start: int
    end: int


def _stem(word: str) -> str:
    if len(word) < 4 or not word.isalpha():
        return word
    if word.endswith("ies"):
        return word[:-3] + "y"
    for ending in ("ing", "ed"):
        if word.endswith(ending) and len(word) - len(ending) > 3:
            return re.sub(r"(.)\1$", r"\1", word.removesuffix(ending))
    word = re.sub(r"(?<![su])s$", "", word)
    return word.removesuffix("e") if len(word) > 4 else word


class Vocabulary:
    def __init__(self, language: Language, wording: Wording) -> None:
        rules = resources.rules(language.family, "memory_words.yaml")
        self._wording = wording
        self._phrases: dict[tuple[str, ...], list[str]] = defaultdict(list)
        self._broader: dict[str, frozenset[str]] = {}
        self.lists: dict[str, list[str]] = defaultdict(list)
        """The wordings of each group and each idea, for use in patterns."""
        groups = {
            heading.split()[0]: group
            for group in ("sort", "idea", "thing", "who")
            for heading in rules[group]
        }
        for group in ("who", "thing", "idea", "sort"):
            for heading, wordings in rules[group].items():
                name, *broader = heading.replace("<", " ").split()
                term = f"{group}:{name}"
                self._broader[term] = frozenset(f"{groups[each]}:{each}" for each in broader)
                self.lists[group if group in ("who", "thing") else name] += self._add(
                    term, wordings
                )
        self._add(_IGNORED, rules["ignored"])
        self._stop = {self._key(word) for word in rules["stop"].split()}
        self._add_slots(language)
        self._apart = [
            (f"apart:{group}={side}", re.compile(self._either(wordings)))
            for group, sides in rules["apart"].items()
            for side, wordings in sides.items()
        ]
        self.given_names = frozenset(rules["given_names"].split())
        self.many = frozenset(f"who:{who}" for who in rules["many"])
        self.genders = {f"who:{who}": sex for sex in ("female", "male") for who in rules[sex]}

    def _plain(self, wordings: str) -> list[str]:
        return [self._wording.plain(each) for each in wordings.split(",")]

    def _either(self, wordings: str) -> str:
        edge = r"\b" if self._wording.spaced else ""
        return f"{edge}(?:{'|'.join(self._plain(wordings))})"

    def _key(self, wording: str) -> tuple[str, ...]:
        return tuple(map(_stem, _UNIT.findall(self._wording.plain(wording))))

    def _add(self, term: str, wordings: str) -> list[str]:
        plain = self._plain(wordings)
        for each in plain:
            self._phrases[tuple(map(_stem, _UNIT.findall(each)))].append(term)
        return [f"{each}s?" for each in plain] if self._wording.spaced else plain

    def _add_slots(self, language: Language) -> None:
        listed = resources.rules(language.family, "slots.yaml")
        for kind, sort in _SLOT_SORTS.items():
            for entry in listed[kind]:
                key = self._key(str(entry))
                # "walking stick" and 血壓藥 say more by their parts than as one item.
                if not any(self._is_anchor(key[i:j]) for i, j in _spans(len(key))):
                    term = f"item:{''.join(key)}"
                    inner = {
                        t for i, j in _spans(len(key)) for t in self._phrases.get(key[i:j], ())
                    }
                    if not self._phrases.get(key) and key not in self._stop:
                        self._phrases[key].append(term)
                        ideas = {each for each in inner if each.startswith("idea:")}
                        self._broader[term] = frozenset({sort, *ideas})

    def _is_anchor(self, key: tuple[str, ...]) -> bool:
        return any(term.startswith(("who:", "thing:")) for term in self._phrases.get(key, ()))

    def mentions(self, plain: str) -> list[Mention]:
        """By longest match, in order."""
        units = list(_UNIT.finditer(plain))
        stems = tuple(_stem(unit[0]) for unit in units)
        found, at = [], 0
        while at < len(units):
            ends = range(min(len(units), at + _LONGEST_PHRASE), at, -1)
            end = next((each for each in ends if stems[at:each] in self._phrases), at + 1)
            for term in self._phrases.get(stems[at:end], ()):
                if term != _IGNORED:
                    span = units[at].start(), units[end - 1].end()
                    found.append(Mention(term, self._broader[term], *span))
            # In 我兒子 and 我媽媽, the next name may begin inside this one.
            overlaps = end - at > 1 and any(
                self._is_anchor(stems[at + 1 : later]) for later in range(end + 1, end + 4)
            )
            if overlaps and end < len(units):
                found = [each for each in found if each.start != units[at].start()]
                end = at + 1
            at = end
        return found

    def broader(self, term: str) -> frozenset[str]:
        return self._broader[term]

    def contrasts(self, plain: str) -> set[str]:
        return {term for term, pattern in self._apart if pattern.search(plain)}

    def words(self, plain: str) -> set[str]:
        """The words that carry meaning. Chinese is taken by pairs of characters, and singly."""
        stems = [_stem(unit) for unit in _UNIT.findall(plain)]
        dull = set()
        for start, end in _spans(len(stems), 3):
            if tuple(stems[start:end]) in self._stop:
                dull |= set(range(start, end))
        terms = set()
        for at, stem in enumerate(stems):
            if at in dull or stem == "_":
                continue
            if not is_han(stem):
                terms.add(f"word:{stem}")
                continue
            terms.add(f"char:{stem}")
            if at + 1 < len(stems) and at + 1 not in dull and is_han(stems[at + 1]):
                terms.add(f"word:{stem}{stems[at + 1]}")
        return terms


def _spans(length: int, longest: int = _LONGEST_PHRASE) -> list[tuple[int, int]]:
    return [(i, j) for i in range(length) for j in range(i + 1, min(length, i + longest) + 1)]
