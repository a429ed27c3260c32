"""Write reply templates token by token, by beam search.

At each step the model picks one of its own words, copies one of hers, or places one of her slots.
A slot that she did not fill is not among the choices. The beams share one attention cache, and a
mask lets each see only its own past, so nothing is copied when a beam forks.
"""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace

import numpy as np

from peiban.dialogue import layout
from peiban.dialogue.bert import HIDDEN, Bert, Floats, Reading, log_softmax
from peiban.dialogue.choosing import Chooser, Place
from peiban.types import Slot

BEAMS = 5
_FINISHED = 6
_STALE_PENALTY = 0.7
_MARGIN = 5.0
"""A beam this far behind the best, in log probability, is not worth a step."""


@dataclass(frozen=True)
class Draft:
    """A reply template, as pieces of text and slots."""

    parts: tuple[str | Slot, ...]
    opening: int
    """Its first token."""
    fluency: float
    """The mean log probability of its choices."""
    fit: float
    """The critic's probability that it is a sound reply to her, with the right feeling."""


@dataclass(frozen=True)
class _Beam:
    rows: tuple[int, ...]
    """The rows of the cache that it may see."""
    ids: tuple[int, ...] = ()
    parts: tuple[str | Slot, ...] = ()
    waiting: tuple[int, ...] = ()
    """Tokens that are chosen and that BERT has yet to see: a slot's value has several."""
    likelihood: float = 0.0
    penalty: float = 0.0

    @property
    def score(self) -> float:
        return self.likelihood - self.penalty


def _triples(ids: Sequence[int]) -> set[tuple[int, ...]]:
    return {tuple(ids[at : at + 3]) for at in range(len(ids) - 2)}


class Generator:
    def __init__(self, bert: Bert) -> None:
        self._bert = bert
        self._heads = bert.card.open("generator.onnx")

    def chooser(
        self,
        reading: Reading,
        conditions: layout.Conditions,
        slots: Sequence[Slot],
        topic: Slot | None,
    ) -> tuple[Chooser, Place]:
        """The same model held to given wordings, and the place where its reply begins."""
        chooser = Chooser(self._bert, self._heads, reading, slots)
        vocabulary, value = self._bert.card.vocabulary, reading.passage.value(topic)
        return chooser, chooser.begin(layout.prompt(vocabulary, conditions, value))

    def write(
        self,
        reading: Reading,
        conditions: layout.Conditions,
        slots: Sequence[Slot],
        topic: Slot | None,
        lately: Sequence[str] = (),
        failed: Sequence[Draft] = (),
    ) -> list[Draft]:
        """Several drafts, which avoid the wording used `lately` and the openings that `failed`."""
        vocabulary = self._bert.card.vocabulary
        stale = {each for line in lately for each in _triples(layout.reply_ids(vocabulary, line))}
        search = _Search(
            self._bert,
            reading,
            slots,
            stale - _triples(reading.passage.ids[: len(reading.passage.spans) + 1]),
        )
        beams, states = search.open(
            layout.prompt(vocabulary, conditions, reading.passage.value(topic))
        )
        tried = {draft.opening for draft in failed}
        drafts: list[Draft] = []
        while beams and len(drafts) < _FINISHED:
            inputs = {"states": states[None], "read": reading.states[None]}
            words, copies, places, fits = (each[0] for each in self._heads.run(None, inputs))
            grown: list[_Beam] = []
            for row, beam in enumerate(beams):
                if beam.waiting:
                    grown.append(beam)
                elif beam.ids[-1:] == (vocabulary[layout.END],):
                    fit = float(np.exp(-np.logaddexp(0, -fits[row])))
                    drafts.append(
                        Draft(beam.parts[:-1], beam.ids[0], beam.likelihood / len(beam.parts), fit)
                    )
                elif len(beam.ids) < layout.MAX_REPLY:
                    grown += search.grow(beam, words[row], copies[row], places[row])
            grown = [beam for beam in grown if beam.ids or beam.waiting[0] not in tried]
            grown = sorted(grown, key=lambda beam: -beam.score)[:BEAMS]
            beams, states = search.step([b for b in grown if b.score > grown[0].score - _MARGIN])
        return drafts


class _Search:
    """The cache and the choices of one search."""

    def __init__(
        self, bert: Bert, reading: Reading, slots: Sequence[Slot], stale: set[tuple[int, ...]]
    ) -> None:
        self._bert, self._stale = bert, stale
        self._vocabulary = bert.card.vocabulary
        passage = reading.passage
        self._read = self._used = len(passage.ids)
        room = self._read + BEAMS * (layout.POSITIONS - layout.WRITING_POSITION)
        self._cache = [np.empty((room, rows.shape[1]), np.float32) for rows in reading.cache]
        for rows, read in zip(self._cache, reading.cache, strict=True):
            rows[: self._read] = read
        self._copyable = np.flatnonzero(passage.copyable())
        self._tokens = np.array([*bert.card.own_words, *(passage.ids[i] for i in self._copyable)])
        self._slots = [(slot, passage.value(slot)) for slot in slots if passage.value(slot)]
        self._firsts = [passage.indices(slot.start, slot.end)[0] for slot, _ in self._slots]

    def _run(self, ids: Sequence[int], role: int, seen: Sequence[Sequence[int]]) -> Floats:
        """Add tokens to the cache. Each sees the passage and its own list of rows."""
        mask = np.full((len(ids), self._used + len(ids)), HIDDEN, np.float32)
        mask[:, : self._read] = 0
        for row, rows in enumerate(seen):
            mask[row, list(rows)] = 0
        positions = [
            min(layout.WRITING_POSITION + len(rows), layout.POSITIONS) - 1 for rows in seen
        ]
        past = [rows[: self._used] for rows in self._cache]
        states, added = self._bert.run(ids, [role] * len(ids), positions, mask, past)
        for cached, new in zip(self._cache, added, strict=True):
            cached[self._used : self._used + len(ids)] = new
        self._used += len(ids)
        return states

    def open(self, prompt: Sequence[int]) -> tuple[list[_Beam], Floats]:
        rows = range(self._used, self._used + len(prompt))
        states = self._run(prompt, layout.CONDITION, [rows[: n + 1] for n in range(len(prompt))])
        return [_Beam(tuple(rows))], states[-1:]

    def step(self, beams: Sequence[_Beam]) -> tuple[list[_Beam], Floats]:
        """Show BERT the next waiting token of each beam."""
        beams = [beam for beam in beams if len(beam.ids) <= layout.MAX_REPLY]
        if not beams:
            return [], np.empty(0, np.float32)
        stepped = [
            replace(b, rows=(*b.rows, row), ids=(*b.ids, b.waiting[0]), waiting=b.waiting[1:])
            for row, b in enumerate(beams, self._used)
        ]
        ids = [beam.ids[-1] for beam in stepped]
        return stepped, self._run(ids, layout.REPLY, [beam.rows for beam in stepped])

    def grow(self, beam: _Beam, words: Floats, copies: Floats, places: Floats) -> Iterator[_Beam]:
        """The likeliest next choices. Writing a word and copying it are the same choice."""
        scores = np.concatenate([words, copies[self._copyable], places[self._firsts]])
        chances = np.exp(log_softmax(scores))
        by_token = np.bincount(self._tokens, chances[: len(self._tokens)])
        by_value: dict[tuple[int, ...], tuple[str | Slot, float]] = {}
        for (slot, value), chance in zip(self._slots, chances[len(self._tokens) :], strict=True):
            first, so_far = by_value.get(value, (slot, 0.0))
            by_value[value] = first, so_far + float(chance)
        for token in np.argpartition(-by_token, BEAMS)[:BEAMS].tolist():
            part, so_far = by_value.get((token,), (self._vocabulary.pieces[token], 0.0))
            by_value[token,] = part, so_far + float(by_token[token])
        said = _triples(beam.ids)
        for value, (part, likelihood) in by_value.items():
            triple = (*beam.ids[-2:], value[0])
            if likelihood > 1e-4 and triple not in said:
                yield replace(
                    beam,
                    parts=(*beam.parts, part),
                    waiting=value,
                    likelihood=beam.likelihood + float(np.log(likelihood)),
                    penalty=beam.penalty + _STALE_PENALTY * (triple in self._stale),
                )
