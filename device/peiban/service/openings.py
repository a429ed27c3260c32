"""A reply's first clause, rendered in the background, and a spoken nod if that takes long."""

import time
from collections.abc import Iterable, Iterator
from concurrent.futures import Future, ThreadPoolExecutor, wait
from dataclasses import dataclass

from peiban.types import Audio

_PATIENCE_SECONDS = 0.7
"""From the start of rendering. A voice that takes longer would leave her in silence."""


@dataclass(frozen=True)
class Opening:
    first: Future[Audio | None]
    rest: Iterator[Audio]
    nod: Audio
    started: float

    def sounds(self) -> tuple[Audio | None, Iterator[Audio]]:
        """What to play at once, and what follows it."""
        left = self.started + _PATIENCE_SECONDS - time.monotonic()
        if wait([self.first], max(left, 0)).done:
            return self.first.result(), self.rest
        return self.nod, self._all()

    def _all(self) -> Iterator[Audio]:
        if first := self.first.result():
            yield first
        yield from self.rest


class Openings:
    def __init__(self) -> None:
        self._thread = ThreadPoolExecutor(1, "Opening")

    def begin(self, clauses: Iterable[Audio], nod: Audio) -> Opening:
        rest = iter(clauses)
        first = self._thread.submit(lambda: next(rest, None))
        return Opening(first, rest, nod, time.monotonic())
