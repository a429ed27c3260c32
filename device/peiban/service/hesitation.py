"""How long a silence must be before it means that she has finished."""

import re
from collections import deque
from collections.abc import Iterable

from peiban import resources
from peiban.language.folding import bare, fold
from peiban.types import Language

TRAILING_SECONDS = 2.0
"""Added to the pause when her words hang in the air."""
_TURNS = 20
_MARGIN_SECONDS = 0.5
_MOST = 2.0
"""The pause never adapts to more than this many times its setting."""


class Hesitation:
    def __init__(self, language: Language) -> None:
        rules = resources.rules(language.family, "hesitation.yaml")
        start = r"\b" if language is Language.EN else ""
        self._hanging, self._whole = (
            re.compile(f"{start}(?:{'|'.join(map(fold, rules[key]))})$")
            for key in ("hanging", "whole")
        )

    def trails_off(self, heard: str) -> bool:
        """Whether she seems to be looking for her next word."""
        words = bare(heard).text[-60:]
        if not words or heard.rstrip().endswith(("...", "…", "-", "—")):
            return True
        return bool(self._hanging.search(words)) and not self._whole.search(words)


class Rhythm:
    """Learns from the longest pause inside each of her recent turns."""

    def __init__(self, gaps: Iterable[float] = ()) -> None:
        self.gaps = deque(gaps, _TURNS)

    def pause(self, setting: float) -> float:
        """Room for her second longest pause, since the longest may have been the doorbell."""
        usual = sorted((0, 0, *self.gaps))[-2]
        return min(max(setting, usual + _MARGIN_SECONDS), _MOST * setting)

    def note(self, gap: float) -> None:
        self.gaps.append(round(gap, 2))
