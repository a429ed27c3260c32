"""What every section is given, and what it gives back."""

import json
import random
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any, TypeVar

from peiban.settings import Settings
from peiban.speech import recordings
from peiban.types import Audio, InputError, Language

_T = TypeVar("_T")


@dataclass(frozen=True)
class Figure:
    name: str
    value: str
    target: str = ""
    holds: bool | None = None
    """None for one that is only reported."""


def ratio(name: str, ours: float, theirs: float, parts: int, rival: str = "stock") -> Figure:
    """Two times in seconds, of which ours should be at most one in `parts`."""
    value = f"{ours * 1000:.0f} ms; {rival} {theirs * 1000:.0f} ms; ratio {ours / theirs:.2f}"
    return Figure(name, value, f"at most 1/{parts}", ours * parts <= theirs)


def sample(every: Sequence[_T], count: int) -> list[_T]:
    """The same ones in every run. A smaller sample is the start of a larger one."""
    return random.Random(0).sample(every, len(every))[:count]


@dataclass(frozen=True)
class Plan:
    data: Path
    language: Language
    recogniser: str
    turns: int
    clips: int
    noisy: int
    lines: int
    replies: int
    spoken: int
    idle_seconds: int
    soak_turns: int
    recognise_every: int

    @property
    def settings(self) -> Settings:
        chosen = {"language": self.language, "listening": {"recogniser": self.recogniser}}
        return Settings.model_validate(chosen)

    def recordings(self, count: int) -> list[tuple[str, Audio]]:
        """People reading aloud, each with the words."""
        rows = sample(self._rows("speech/clips.jsonl", self.language.family), count)
        return [(row["text"], recordings.read(self.data / "speech" / row["file"])) for row in rows]

    def remarks(self, count: int) -> list[dict[str, Any]]:
        """Things that she might say: `text`, the fitting `emotion`s, and words for the `event`."""
        return sample(self._rows("examples/talk.jsonl", self.language), count)

    def _rows(self, name: str, language: str) -> list[dict[str, Any]]:
        path = self.data / name
        try:
            rows = [json.loads(line) for line in path.read_text("utf-8").splitlines() if line]
            if chosen := [row for row in rows if row["lang"].startswith(language)]:
                return chosen
        except (OSError, ValueError, KeyError, TypeError) as error:
            raise InputError(f"{path} cannot be read ({error}). Give another --data.") from error
        raise InputError(f"{path} has no line for {language}. Give another --language.")
