"""Her words without the hesitations and false starts, which nobody wants to hear said back."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import replace

from peiban import resources
from peiban.dialogue.slots import Lexicon
from peiban.language.folding import HAN, fold
from peiban.types import Language, Slot

DOUBLED = re.compile(f"([{HAN}])(?=\\1)")
DESCRIBES = re.compile(r"(.)\1|的")
"""What follows a character that is doubled on purpose: 刺刺的, 乾乾澀澀."""
_MOST_ROUNDS = 3
"""Dropping the "um" of "the um the" uncovers a repeat."""


class Fluency:
    def __init__(self, language: Language, lexicon: Lexicon) -> None:
        rules = resources.rules(language.family, "phrasing.yaml")["echo"]
        self._dropped = [re.compile(fold(pattern)) for pattern in rules["dropped"]]
        self._light = re.compile(fold(rules["light"]))
        self._lexicon = lexicon

    def smooth(
        self, hers: str, start: int, end: int, slots: Sequence[Slot], *, terse: bool = False
    ) -> tuple[str, int, int, list[Slot]]:
        """The same four, with the stretch from `start` to `end` made fluent.

        If `terse`, it also loses the words that add little.
        """
        kept = list(range(start, end))
        for _ in range(_MOST_ROUNDS):
            text = "".join(hers[at] for at in kept)
            gone = set(self._needless(text)) or set(self._slight(text) if terse else ())
            if not gone:
                break
            kept = [origin for at, origin in enumerate(kept) if at not in gone]
        origins = [*range(start), *kept, *range(end, len(hers))]
        places = {origin: at for at, origin in enumerate(origins)}
        moved = [
            replace(slot, start=places[slot.start], end=places[slot.end - 1] + 1)
            for slot in slots
            if all(at in places for at in range(slot.start, slot.end))
        ]
        return "".join(hers[at] for at in origins), start, start + len(kept), moved

    def _slight(self, text: str) -> Iterator[int]:
        for found in self._light.finditer(fold(text)):
            if self._lexicon.is_whole(text, found.start(), found.start() + len(found[0].strip())):
                yield from range(*found.span())

    def _needless(self, text: str) -> Iterator[int]:
        for pattern in self._dropped:
            for found in pattern.finditer(fold(text)):
                yield from range(*found.span())
        is_whole = self._lexicon.is_whole
        for at in (each.start() for each in DOUBLED.finditer(text)):
            # 突突然 begins a word twice. In 現在在家 and 麻麻的, both characters belong.
            alone = is_whole(text, at, at + 1) and not is_whole(text, at + 1, at + 2)
            if alone and not DESCRIBES.match(text, at + 2):
                yield at
