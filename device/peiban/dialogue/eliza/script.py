"""What a script is, whichever format it was read from."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from enum import Enum
from typing import Protocol


@dataclass(frozen=True)
class Word:
    """A word, or a phrase that the script knows as one. Each tag begins with a slash."""

    text: str
    tags: frozenset[str] = frozenset()

    def is_among(self, names: frozenset[str]) -> bool:
        return self.text in names or not self.tags.isdisjoint(names)


@dataclass(frozen=True)
class Gap:
    """From `least` to `most` words, with none of the words or tags in `barred`."""

    least: int = 0
    most: int | None = None
    barred: frozenset[str] = frozenset()


Pattern = tuple[Gap | frozenset[str], ...]
"""A set stands for one word that is, or is tagged as, any of its members."""

Template = tuple[str | int, ...]
"""A number stands for the words that matched that element of the pattern, counting from 1."""


@dataclass(frozen=True)
class Link:
    """Let another keyword answer, after rewriting the sentence if there is a `pre`."""

    keyword: str
    pre: Template | None = None


class Directive(Enum):
    NEWKEY = "NEWKEY"
    """Give up this keyword for the next one in the sentence."""
    RECALL = "RECALL"
    """Say the oldest memory."""


Reassembly = Template | Link | Directive


@dataclass(frozen=True)
class Decomposition:
    pattern: Pattern
    reassemblies: tuple[Reassembly, ...]


@dataclass(frozen=True)
class Keyword:
    rank: int
    decompositions: tuple[Decomposition, ...]
    memories: tuple[tuple[Pattern, Template], ...] = ()


class Dialect(Protocol):
    """How a script reads her words and writes its own."""

    def split(self, text: str) -> list[str]: ...

    def tag(self, words: Sequence[str]) -> list[Word]: ...

    def echo(self, words: Sequence[Word]) -> str | None:
        """Her words as they are said back to her, or None if they should not be."""

    def finish(self, pieces: Sequence[str]) -> str: ...

    def choose_memory(self, words: Sequence[Word], count: int) -> int: ...


@dataclass(frozen=True)
class Script:
    dialect: Dialect
    keywords: Mapping[str, Keyword]
    triggers: Mapping[str, Sequence[str]]
    """The keywords that each word or tag calls up."""
    last_resort: str
    """The keyword that answers when no other does."""
    substitutions: Mapping[str, str] = field(default_factory=dict)
    delimiters: frozenset[str] = frozenset()
    """Only the first clause that has a keyword is answered."""
    recall_every: int | None = None
    """On every such turn, a sentence with no keyword is answered from memory."""
