"""Read `rules/<language>/eliza.yaml`. docs/eliza.md describes the format."""

import re
from collections import defaultdict
from collections.abc import Mapping
from typing import Any

from peiban import resources
from peiban.dialogue.eliza.reflection import Reflection
from peiban.dialogue.eliza.script import (
    Decomposition,
    Directive,
    Gap,
    Keyword,
    Link,
    Pattern,
    Reassembly,
    Script,
    Template,
)
from peiban.dialogue.eliza.spoken import Spoken
from peiban.dialogue.patterns import Wording
from peiban.types import Language


class _Vocabulary:
    """Gathers every word that the script mentions, with its spelling and its tags."""

    def __init__(self, language: Language) -> None:
        self._wording = Wording(language)
        self.spellings: dict[str, str] = {}
        self.tags: dict[str, frozenset[str]] = defaultdict(frozenset)

    def learn(self, name: str) -> str:
        if name.startswith("/"):
            return name
        plain = self._wording.plain(name)
        self.spellings.setdefault(plain, name)
        return plain

    def listed(self, names: str) -> list[str]:
        separator = r",\s*" if self._wording.spaced else r"\s+"
        return [self.learn(name) for name in re.split(separator, names.strip())]

    def define(self, tag: str, members: list[str]) -> None:
        included = frozenset(name for name in members if name.startswith("/"))
        words = [word for word, tags in self.tags.items() if tags & included]
        for word in {*words, *members} - included:
            self.tags[word] |= {f"/{tag}"}


def read(language: Language) -> Script:
    source = resources.rules(language.family, "eliza.yaml")
    vocabulary = _Vocabulary(language)
    for slot_type, entries in resources.rules(language.family, "slots.yaml").items():
        vocabulary.define(slot_type, [vocabulary.learn(entry) for entry in entries])
    for tag, members in source["tags"].items():
        vocabulary.define(tag, vocabulary.listed(members))
    keywords = {name: _keyword(rule, vocabulary) for name, rule in source["rules"].items()}
    triggers = defaultdict(list)
    for name, rule in source["rules"].items():
        for key in vocabulary.listed(rule["keys"]) if "keys" in rule else ():
            triggers[key].append(name)
    dialect = Spoken(
        language,
        vocabulary.spellings,
        dict(vocabulary.tags),
        frozenset(vocabulary.listed(source["negatable"])),
        Reflection(source["reflection"]),
    )
    return Script(dialect, keywords, dict(triggers), source["last_resort"])


def _keyword(rule: Mapping[str, Any], vocabulary: _Vocabulary) -> Keyword:
    cases = {**rule.get("when", {}), **({"...": rule["say"]} if "say" in rule else {})}
    decompositions = tuple(
        Decomposition(_pattern(pattern, vocabulary), tuple(map(_reassembly, replies)))
        for pattern, replies in cases.items()
    )
    memories = tuple(
        (_pattern(pattern, vocabulary), _template(memory))
        for pattern, memory in rule.get("remember", {}).items()
    )
    return Keyword(rule.get("rank", 0), decompositions, memories)


def _pattern(source: str, vocabulary: _Vocabulary) -> Pattern:
    def element(item: str) -> Gap | frozenset[str]:
        if item == "...":
            return Gap()
        if item.startswith("~"):
            return Gap(0, int(item[1:]), frozenset({"/barrier"}))
        if span := re.fullmatch(r"(\d+)-(\d+)", item):
            return Gap(int(span[1]), int(span[2]))
        names = (name if name[0] == "/" else name.replace("_", " ") for name in item.split("|"))
        return frozenset(map(vocabulary.learn, names))

    return tuple(map(element, source.split()))


def _template(source: str) -> Template:
    pieces = re.split(r"\{(\d+)\}", source)
    return tuple(int(piece) if index % 2 else piece for index, piece in enumerate(pieces))


def _reassembly(source: str) -> Reassembly:
    if source in Directive.__members__:
        return Directive[source]
    if link := re.fullmatch(r"(?:PRE (.+) )?=(\w+)", source):
        return Link(link[2], _template(link[1]) if link[1] else None)
    return _template(source)
