"""Turn a statement or a question into terms: whom it is about, and what it tells or asks."""

import re
from collections.abc import Callable, Iterable, Set
from dataclasses import dataclass, replace
from functools import cache
from itertools import pairwise

from peiban import resources
from peiban.dialogue.memory.vocabulary import Mention, Vocabulary
from peiban.dialogue.patterns import Choices, Notation, Wording
from peiban.types import Language

ME = "me"
SOMEONE = "someone"
"""The owner of what follows a pronoun that nothing in the sentence explains."""
_OWNABLE = frozenset({"idea:medicine", "idea:appointment"})
Aliases = Callable[[str], Iterable[str]]


def values(terms: Iterable[str], *sorts: str) -> set[str]:
    """The terms of these sorts."""
    prefixes = tuple(f"{sort}:" for sort in sorts)
    return {term for term in terms if term.startswith(prefixes)}


@dataclass(frozen=True)
class Kind:
    name: str
    asks: re.Pattern[str]
    tells: re.Pattern[str]
    hints: re.Pattern[str]
    owned: bool
    alone: bool
    single: bool
    vague: bool
    rival: str | None


@dataclass(frozen=True)
class Question:
    terms: frozenset[str]
    kinds: tuple[Kind, ...]
    """What it wants, the most particular first."""
    owner: str


class Reader:
    """`is:KIND@OWNER` says whose a kind is, `of:TERM@OWNER` whose a thing is."""

    def __init__(self, language: Language) -> None:
        self.rules = rules = resources.rules(language.family, "memory.yaml")
        self.wording = Wording(language)
        self.vocabulary = Vocabulary(language, self.wording)
        self._notation = Notation({**self.vocabulary.lists, **rules["words"]}, self.wording.spaced)
        self.pattern = cache(self._pattern)
        self.kinds = {
            name: Kind(
                name,
                self.compile(rule["asks"]),
                self.compile(rule["tells"]),
                self.compile(rule.get("hints", ())),
                rule.get("owned", False),
                rule.get("alone", False),
                rule.get("single", False),
                rule.get("vague", False),
                rule.get("rival"),
            )
            for name, rule in rules["kinds"].items()
        }
        self._pronouns = {sex: self.compile(words) for sex, words in rules["pronouns"].items()}
        self._implied = {term: self.compile(words) for term, words in rules["implied"].items()}
        self._mine = self._notation.compile(rules["my"], shape=r"{} ?$")

    def compile(self, choices: Choices) -> re.Pattern[str]:
        return self._notation.compile(choices)

    def _pattern(self, *path: str) -> re.Pattern[str]:
        rule = self.rules
        for step in path:
            rule = rule[step]
        return self.compile(rule)

    def has(self, plain: str, *path: str) -> bool:
        """Whether the rule at `path` in memory.yaml is found."""
        return bool(self.pattern(*path).search(plain))

    def has_pronoun(self, plain: str) -> bool:
        return any(pattern.search(plain) for pattern in self._pronouns.values())

    def statement(self, plain: str, aliases: Aliases = lambda name: ()) -> frozenset[str]:
        mentions = self._mentions(plain)
        terms = self._terms(plain, mentions)
        terms |= {term for each in mentions for term in each.broader}
        people = [each for each in mentions if each.term.startswith(("who:", "name:"))]
        known: dict[str, set[str]] = {}
        for first, second in pairwise(people):
            name, who = sorted((first, second), key=lambda each: each.term)
            named = who.term.startswith("who:") and name.term.startswith("name:")
            if named and self._links("dubs" if first is who else "is_the", plain, first, second):
                known[name.term] = {who.term, *who.broader}
                terms |= {f"alias:{name.term}@{each}" for each in known[name.term]}
                terms |= {"kind:name", *(f"is:name@{each}" for each in known[name.term])}
        for stranger in values(terms, "name") - known.keys():
            known[stranger] = set(aliases(stranger))
            terms |= known[stranger] or {"hint:name"}
        for kind in self.kinds.values():
            for told in kind.tells.finditer(plain):
                terms.add(f"kind:{kind.name}")
                owners = self.owners(plain, told.end() - 1, people, kind.name, told.start())
                owners |= {who for owner in owners for who in known.get(owner, ())}
                terms |= {f"is:{kind.name}@{owner}" for owner in owners if kind.owned}
            if kind.hints.search(plain):
                terms.add(f"hint:{kind.name}")
        return frozenset(terms)

    def question(self, plain: str) -> Question:
        kinds = tuple(kind for kind in self.kinds.values() if kind.asks.search(plain))
        plain = self.pattern("questions", "chatter").sub(" _ ", plain)
        mentions = self._mentions(plain)
        terms = self._terms(plain, mentions, without=("who:", "thing:"))
        asked = " ".join(found[0] for kind in kinds for found in kind.asks.finditer(plain))
        cues = {word for word in values(terms, "word") for k in kinds if k.asks.search(word[5:])}
        if any(kind.alone for kind in kinds):
            cues |= self.vocabulary.words(asked) | {"idea:grow"}
        terms -= cues
        if self.has(plain, "me") and not values(terms, "who", "name"):
            owned = values(terms, "thing") | terms & _OWNABLE
            terms |= {"about:me", *(f"of:{term}@{ME}" for term in owned)}
        people = [each for each in mentions if each.term.startswith(("who:", "name:"))]
        whos = [each for each in people if each.term.startswith("who:")] or people
        return Question(frozenset(terms), kinds, whos[-1].term if whos else ME)

    def people(self, plain: str) -> list[Mention]:
        return [each for each in self._mentions(plain) if each.term.startswith(("who:", "name:"))]

    def owners(
        self, plain: str, end: int, people: list[Mention], kind: str = "", start: int | None = None
    ) -> set[str]:
        """Whom the words from `start` to `end` are said of: the last one named up to there."""
        start = end if start is None else start
        if kind == "death":
            # "I lost my husband" and "my late wife" name the one who died after the verb.
            start = end + 3 if any(start <= each.start <= end + 2 for each in people) else start
        before = [each for each in people if each.start <= start]
        if kind == "name":
            before = [each for each in before if each.term.startswith("who:")]
        last = before[-1].end if before else 0
        marks = [
            (found.start(), sex)
            for sex, pattern in (*self._pronouns.items(), (ME, self.pattern("me")))
            for found in pattern.finditer(plain, last)
            if found.start() <= start and not (sex == ME and kind in ("name", "death"))
        ]
        mark = max(marks)[1] if marks else None
        if mark == ME or not (mark or before or kind == "death"):
            return {ME}
        if mark:
            sexes = self.vocabulary.genders
            before = [each for each in before if mark in ("any", sexes.get(each.term, mark))]
        chosen = before if mark and kind not in ("name", "age", "death") else before[-1:]
        for earlier, later in reversed(list(pairwise(before))):
            joined = kind not in ("name", "death") and self._links("joins", plain, earlier, later)
            dubbed = later.term.startswith("name:") and self._links("dubs", plain, earlier, later)
            if later in chosen and (joined or dubbed):
                chosen = [*chosen, earlier]
        return {term for each in chosen for term in (each.term, *each.broader)} or {SOMEONE}

    def _mentions(self, plain: str) -> list[Mention]:
        mentions = self.vocabulary.mentions(plain)
        spans = {found.span() for found in self.pattern("names").finditer(plain)}
        spans |= {
            word.span()
            for word in re.finditer(r"\S+", plain)
            if word[0] in self.vocabulary.given_names
            and not any(start <= word.start() < end for start, end in spans)
        }
        for term, pattern in self._implied.items():
            if found := pattern.search(plain):
                mentions.append(Mention(term, self.vocabulary.broader(term), *found.span()))
        # 王太太 is somebody's name, and not a wife.
        mentions = [m for m in mentions if not any(s < m.start and m.end <= e for s, e in spans)]
        mentions += [Mention(f"name:{plain[s:e]}", frozenset(), s, e) for s, e in spans]
        return sorted(mentions, key=lambda each: each.start)

    def _terms(
        self, plain: str, mentions: list[Mention], without: tuple[str, ...] = ()
    ) -> set[str]:
        terms = {each.term for each in mentions} | self.vocabulary.contrasts(plain)
        rest = plain
        for each in reversed(mentions):
            if each.term.startswith(without):
                rest = rest[: each.start] + "_".center(each.end - each.start) + rest[each.end :]
        return terms | self._belongings(plain, mentions) | self.vocabulary.words(rest)

    def _belongings(self, plain: str, mentions: list[Mention]) -> set[str]:
        terms: set[str] = set()
        owner = None
        for each in mentions:
            if each.term.startswith(("who:", "thing:")) or each.term in _OWNABLE:
                visit = "idea:appointment" in each.broader and not self.has(plain, "me")
                if owner and each.term in (owner.term, *owner.broader):
                    continue
                if owner and (
                    self._links("owns", plain, owner, each)
                    or (visit and self._links("attends", plain, owner, each))
                ):
                    terms |= _belonging(each, {owner.term, *owner.broader})
                elif self._mine.search(plain, max(0, each.start - 12), each.start):
                    terms |= _belonging(each, {ME})
            dubbed = owner and each.term.startswith("name:") and each.start <= owner.end + 1
            if each.term.startswith(("who:", "name:")) and not dubbed:
                owner = each
            elif owner and dubbed:
                owner = replace(owner, end=each.end)
        return terms

    def _links(self, rule: str, plain: str, first: Mention, second: Mention) -> bool:
        between = plain[first.end : second.start].strip()
        if first.end > second.start:
            return False
        if not between:
            return rule in ("dubs", "is_the" if self.wording.spaced else "owns")
        return bool(self.pattern(rule).fullmatch(between))


def _belonging(what: Mention, owners: Set[str]) -> set[str]:
    return {f"of:{term}@{owner}" for term in (what.term, *what.broader) for owner in owners}


@cache
def reader(language: Language) -> Reader:
    return Reader(language)
