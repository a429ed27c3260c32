"""Weizenbaum's procedure: rank the keywords, decompose the sentence, reassemble a reply."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from peiban.dialogue.eliza import yaml_format
from peiban.dialogue.eliza.matching import decompose
from peiban.dialogue.eliza.script import Directive, Link, Script, Template, Word
from peiban.types import Language, PeibanError

MAX_LINKS = 20
MAX_MEMORIES = 8

Parts = Sequence[Sequence[Word]]


@dataclass(frozen=True)
class ElizaState:
    """What ELIZA carries from one turn to the next."""

    turns: int = 0
    rotation: frozenset[tuple[tuple[str, int], int]] = frozenset()
    """For each decomposition that has been used, which reassembly is next."""
    memories: tuple[str, ...] = ()
    keyword: str | None = None
    """The keyword that gave the last reply."""


class Eliza:
    def __init__(self, script: Script) -> None:
        self._script = script
        self._dialect = script.dialect

    @classmethod
    def for_language(cls, language: Language) -> "Eliza":
        return cls(yaml_format.read(language))

    def reply(self, text: str, state: ElizaState) -> tuple[str, ElizaState]:
        words, stack = self._scan(text)
        state = replace(state, turns=state.turns + 1)
        every = self._script.recall_every
        if not stack and state.memories and every and (state.turns + 1) % every == 0:
            return state.memories[0], replace(state, memories=state.memories[1:], keyword=None)
        for keyword in (*stack, self._script.last_resort):
            reply, state = self._answer(keyword, words, state)
            if reply is not None:
                return reply, self._remember(keyword, words, state)
        raise PeibanError("The ELIZA script has no reply of last resort. Give it one.")

    def _scan(self, text: str) -> tuple[list[Word], list[str]]:
        """The clause to answer, after substitution, and its keywords from the highest rank."""
        script = self._script
        clause: list[str] = []
        found: dict[str, None] = {}
        for word in self._dialect.tag(self._dialect.split(text)):
            if word.text not in script.delimiters:
                clause.append(script.substitutions.get(word.text, word.text))
                for name in (word.text, *sorted(word.tags)):
                    found.update(dict.fromkeys(script.triggers.get(name, ())))
            elif found:
                break
            else:
                clause = []
        stack = sorted(found, key=lambda name: -script.keywords[name].rank)
        return self._dialect.tag(clause), stack

    def _answer(
        self, keyword: str, words: Sequence[Word], state: ElizaState, links: int = 0
    ) -> tuple[str | None, ElizaState]:
        for index, rule in enumerate(self._script.keywords[keyword].decompositions):
            parts = decompose(rule.pattern, words)
            if parts is None:
                continue
            for _ in rule.reassemblies:
                rotation = dict(state.rotation)
                turn = rotation.get((keyword, index), 0)
                rotation[keyword, index] = (turn + 1) % len(rule.reassemblies)
                state = replace(state, rotation=frozenset(rotation.items()), keyword=keyword)
                match rule.reassemblies[turn]:
                    case Link(target, pre) if links < MAX_LINKS:
                        rewritten = self._rewrite(pre, parts) if pre else words
                        return self._answer(target, rewritten, state, links + 1)
                    case Link() | Directive.NEWKEY:
                        return None, state
                    case Directive.RECALL if state.memories:
                        return state.memories[0], replace(state, memories=state.memories[1:])
                    case tuple(template) if reply := self._assemble(template, parts):
                        return reply, state
        return None, state

    def _rewrite(self, template: Template, parts: Parts) -> list[Word]:
        words: list[str] = []
        for piece in template:
            if isinstance(piece, int):
                words += [word.text for word in parts[piece - 1]]
            else:
                words += self._dialect.split(piece)
        return self._dialect.tag(words)

    def _assemble(self, template: Template, parts: Parts) -> str | None:
        pieces = []
        for piece in template:
            said = self._dialect.echo(parts[piece - 1]) if isinstance(piece, int) else piece
            if said is None:
                return None
            pieces.append(said)
        return self._dialect.finish(pieces)

    def _remember(self, keyword: str, words: Sequence[Word], state: ElizaState) -> ElizaState:
        choices = self._script.keywords[keyword].memories
        if not choices:
            return state
        pattern, template = choices[self._dialect.choose_memory(words, len(choices))]
        parts = decompose(pattern, words)
        memory = parts and self._assemble(template, parts)
        if not memory or memory in state.memories:
            return state
        return replace(state, memories=(*state.memories, memory)[-MAX_MEMORIES:])
