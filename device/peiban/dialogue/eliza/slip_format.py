"""Read a script in the list notation of Weizenbaum's 1966 paper."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from typing import Any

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
    Word,
)
from peiban.types import InputError

# The IBM 7090's six-bit characters, in the order of their codes. Unused codes are underscores.
_HOLLERITH = "0123456789_='___+ABCDEFGHI_.)___-JKLMNOPQR_$*___ /STUVWXYZ_,(___"


@dataclass(frozen=True)
class _Teletype:
    tags: dict[str, frozenset[str]]

    def split(self, text: str) -> list[str]:
        return re.findall(r"[\w'-]+|[,.]", re.sub("[?!;]", ".", text.upper()))

    def tag(self, words: Sequence[str]) -> list[Word]:
        return [Word(word, self.tags.get(word, frozenset())) for word in words]

    def echo(self, words: Sequence[Word]) -> str:
        return " ".join(word.text for word in words)

    def finish(self, pieces: Sequence[str]) -> str:
        return " ".join(filter(None, pieces))

    def choose_memory(self, words: Sequence[Word], count: int) -> int:
        """SLIP's hash: the middle bits of the square of the sentence's last 36-bit cell."""
        last = words[-1].text
        cell = 0
        for character in last[(len(last) - 1) // 6 * 6 :].ljust(6):
            cell = cell << 6 | max(_HOLLERITH.find(character), 0)
        return ((cell % 2**35) ** 2 >> 34) % count


def read(source: str) -> Script:
    tokens = re.findall(r"[()=*/]|[^\s()=*/]+", re.sub(r";.*", "", source))
    try:
        script = _script(_nest(iter([*tokens, ")"])))
    except (ValueError, IndexError, TypeError, AttributeError) as error:
        raise InputError(f"This is not an ELIZA script ({error}). Check its lists.") from error
    return script


def _nest(tokens: Iterator[str]) -> list[Any]:
    items: list[Any] = []
    for token in tokens:
        if token == ")":
            return items
        items.append(_nest(tokens) if token == "(" else token)
    raise ValueError("a bracket is never closed")


def _script(lists: list[Any]) -> Script:
    keywords: dict[str, Keyword] = {}
    substitutions: dict[str, str] = {}
    tags: dict[str, frozenset[str]] = {}
    memories = {}
    # The first list is the greeting.
    for name, *rest in (each for each in lists[1:] if each and each != "START"):
        if name == "MEMORY":
            memories[rest[0]] = tuple(_memory(each) for each in rest[1:])
            continue
        rank, decompositions = 0, []
        while rest:
            item = rest.pop(0)
            if item == "=":
                substitutions[name] = rest.pop(0)
            elif item == "DLIST":
                tags[name] = _choices(rest.pop(0))
            elif isinstance(item, str):
                rank = int(item)
            else:
                decompositions.append(_decomposition(item))
        if decompositions:
            keywords[name] = Keyword(rank, tuple(decompositions))
    if missing := {"NONE", *memories} - keywords.keys():
        raise ValueError(f"it has no rule for {', '.join(sorted(missing))}")
    for name, each in memories.items():
        keywords[name] = replace(keywords[name], memories=each)
    triggers = {name: [name] for name in keywords if name != "NONE"}
    delimiters = frozenset({",", ".", "BUT"})
    return Script(_Teletype(tags), keywords, triggers, "NONE", substitutions, delimiters, 4)


def _choices(items: list[str]) -> frozenset[str]:
    marker, *names = items
    return frozenset(f"/{name}" if marker == "/" else name for name in names)


def _pattern(items: list[Any]) -> Pattern:
    def element(item: Any) -> Gap | frozenset[str]:
        if isinstance(item, list):
            return _choices(item)
        return Gap(int(item), int(item) or None) if item.isdecimal() else frozenset({item})

    return tuple(map(element, items))


def _template(items: list[str]) -> Template:
    return tuple(int(item) if item.isdecimal() else item for item in items)


def _reassembly(items: list[Any]) -> Reassembly:
    match items:
        case ["NEWKEY"]:
            return Directive.NEWKEY
        case ["=", keyword]:
            return Link(keyword)
        case ["PRE", list(template), ["=", keyword]]:
            return Link(keyword, _template(template))
    return _template(items)


def _decomposition(items: list[Any]) -> Decomposition:
    if items[0] == "=":
        return Decomposition((Gap(),), (_reassembly(items),))
    return Decomposition(_pattern(items[0]), tuple(map(_reassembly, items[1:])))


def _memory(items: list[Any]) -> tuple[Pattern, Template]:
    middle = items.index("=")
    return _pattern(items[:middle]), _template(items[middle + 1 :])
