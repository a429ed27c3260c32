"""Let the generator write a reply piece by piece, each piece held to a list of wordings."""

import heapq
import itertools
from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import Any

import numpy as np

from peiban.dialogue import layout
from peiban.dialogue.bert import HIDDEN, Bert, Floats, Reading, log_softmax
from peiban.types import Slot

Step = tuple[int, ...]
"""One choice of the generator: a token, or all the tokens of a slot."""
_AT_ONCE = 2
_FLOOR = 1e-4
"""The chance of a word that the generator can neither write nor copy."""


@dataclass(frozen=True, eq=False)
class Place:
    """A point in a reply."""

    rows: tuple[int, ...]
    """The rows of the cache that lead to it."""
    chances: Floats
    """Of each own word, copy and slot coming next."""


@dataclass(frozen=True)
class Choice:
    index: int
    likelihood: float
    score: float
    place: Place


@dataclass(frozen=True, eq=False)
class _Branch:
    """The wordings that go on alike from `place` until they are `depth` steps long."""

    indices: list[int]
    run: list[Step]
    depth: int
    likelihood: float
    place: Place


class Chooser:
    def __init__(self, bert: Bert, heads: Any, reading: Reading, slots: Sequence[Slot]) -> None:
        self._bert, self._heads, self._reading = bert, heads, reading
        self._cache = reading.cache
        passage = reading.passage
        self._copyable = np.flatnonzero(passage.copyable())
        self._values = [passage.value(slot) for slot in slots if passage.value(slot)]
        self._firsts = [passage.indices(s.start, s.end)[0] for s in slots if passage.value(s)]
        self._tokens = np.array([*bert.card.own_words, *(passage.ids[i] for i in self._copyable)])

    def begin(self, prompt: Sequence[int]) -> Place:
        return self._feed([((), prompt)], layout.CONDITION)[0][-1]

    def rank(
        self, place: Place, wordings: Sequence[str], bonuses: Sequence[float], trust: float = 1.0
    ) -> Iterator[Choice]:
        """The wordings by `trust` times log likelihood plus bonus, the best first.

        The search is best first, so BERT never reads the wordings that open badly.
        """
        steps = [self._steps(each) for each in wordings]
        order = itertools.count()
        heap: list[tuple[float, int, _Branch | Choice]] = []

        def fork(indices: list[int], depth: int, likelihood: float, at: Place) -> None:
            groups: dict[Step, list[int]] = defaultdict(list)
            for index in indices:
                if len(steps[index]) > depth:
                    groups[steps[index][depth]].append(index)
                    continue
                choice = Choice(index, likelihood, trust * likelihood + bonuses[index], at)
                heapq.heappush(heap, (-choice.score, next(order), choice))
            for step, group in groups.items():
                columns = zip(*(steps[index][depth:] for index in group), strict=False)
                run = [same[0] for same in itertools.takewhile(lambda c: len(set(c)) == 1, columns)]
                so_far = likelihood + self._likelihood(at, step)
                bound = trust * so_far + max(bonuses[index] for index in group)
                branch = _Branch(group, run, depth + len(run), so_far, at)
                heapq.heappush(heap, (-bound, next(order), branch))

        fork(list(range(len(steps))), 0, 0.0, place)
        while heap:
            branches: list[_Branch] = []
            while heap and len(branches) < _AT_ONCE and isinstance(top := heap[0][2], _Branch):
                branches.append(top)
                heapq.heappop(heap)
            if not branches:
                done = heapq.heappop(heap)[2]
                assert isinstance(done, Choice)
                yield done
                continue
            runs = [(each.place.rows, sum(each.run, ())) for each in branches]
            for branch, places in zip(branches, self._feed(runs, layout.REPLY), strict=True):
                ends = itertools.accumulate(map(len, branch.run))
                pairs = zip(ends, branch.run[1:], strict=False)
                gained = sum(self._likelihood(places[end - 1], step) for end, step in pairs)
                fork(branch.indices, branch.depth, branch.likelihood + gained, places[-1])

    def _steps(self, wording: str) -> list[Step]:
        ids = tuple(layout.reply_ids(self._bert.card.vocabulary, wording))
        steps = []
        while ids:
            fitting = [value for value in self._values if ids[: len(value)] == value]
            steps.append(max(fitting, key=len, default=ids[:1]))
            ids = ids[len(steps[-1]) :]
        return steps

    def _likelihood(self, place: Place, step: Step) -> float:
        singly, whole = np.split(place.chances, [len(self._tokens)])
        placed = sum(p for p, value in zip(whole, self._values, strict=True) if value == step)
        return float(np.log(singly[self._tokens == step[0]].sum() + placed + _FLOOR))

    def _feed(
        self, runs: Sequence[tuple[tuple[int, ...], Sequence[int]]], role: int
    ) -> list[list[Place]]:
        """Show BERT each run of tokens after its rows. Gives the place after every token."""
        used = len(self._cache[0])
        fresh = itertools.count(used)
        seen = [
            list(itertools.accumulate([(next(fresh),) for _ in run], initial=rows))[1:]
            for rows, run in runs
        ]
        flat = [rows for each in seen for rows in each]
        mask = np.full((len(flat), used + len(flat)), HIDDEN, np.float32)
        mask[:, : len(self._reading.states)] = 0
        for row, rows in enumerate(flat):
            mask[row, list(rows)] = 0
        positions = [min(layout.WRITING_POSITION + len(r), layout.POSITIONS) - 1 for r in flat]
        ids = [token for _, run in runs for token in run]
        states, added = self._bert.run(ids, [role] * len(ids), positions, mask, self._cache)
        self._cache = [np.concatenate(pair) for pair in zip(self._cache, added, strict=True)]
        inputs = {"states": states[None], "read": self._reading.states[None]}
        words, copies, places, _ = (each[0] for each in self._heads.run(None, inputs))
        scores = np.concatenate([words, copies[:, self._copyable], places[:, self._firsts]], 1)
        chances = iter(np.exp(log_softmax(scores)))
        return [[Place(rows, next(chances)) for rows in each] for each in seen]
