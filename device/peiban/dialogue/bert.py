"""The fine-tuned BERT that both the classifier and the generator stand on."""

import hashlib
import json
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import NDArray

from peiban import resources
from peiban.dialogue import layout
from peiban.language.tokens import Vocabulary
from peiban.types import PeibanError

Floats = NDArray[np.float32]
HIDDEN = -1e4
"""Added to an attention score, it hides one token from another."""


class ModelError(PeibanError):
    def __init__(self, path: Path, cause: object) -> None:
        super().__init__(f"The model file {path} cannot be used: {cause}. {resources.REINSTALL}")


@dataclass(frozen=True)
class Card:
    """The JSON file beside a language's models."""

    folder: Path
    vocabulary: Vocabulary
    own_words: tuple[int, ...]
    """The tokens that the generator can write without copying them."""
    capitals: dict[str, str]
    layers: int
    width: int
    sha256: dict[str, str]
    fork: int | None = None
    """The layer whose keys and values the reader starts from, if there is a reader."""

    @classmethod
    def load(cls, folder: Path) -> "Card":
        path = folder / "card.json"
        try:
            card = json.loads(path.read_bytes())
            if card["format"] != layout.FORMAT:
                raise ModelError(path, "it is for another version of peiban")
            vocabulary = Vocabulary(card["pieces"])
            own_words = tuple(vocabulary[piece] for piece in card["own_words"])
            capitals = {word.lower(): word for word in card["capitals"]}
            sizes = int(card["layers"]), int(card["width"])
            fork = int(card["reader"]["fork"]) if "reader" in card else None
            return cls(folder, vocabulary, own_words, capitals, *sizes, dict(card["sha256"]), fork)
        except OSError as error:
            raise ModelError(path, error.strerror) from error
        except (ValueError, KeyError, TypeError, AttributeError) as error:
            raise ModelError(path, "it is damaged") from error

    def is_own(self, word: str) -> bool:
        return set(self.vocabulary.ids(word)) <= set(self.own_words)

    def checked(self, name: str) -> Path:
        """A worn SD card flips bits that would load without complaint."""
        path = self.folder / name
        try:
            with path.open("rb") as file:
                digest = hashlib.file_digest(file, "sha256").hexdigest()
        except OSError as error:
            raise ModelError(path, error.strerror) from error
        if digest != self.sha256.get(name):
            raise ModelError(path, "it is damaged")
        return path

    def open(self, name: str) -> Any:
        """An onnxruntime session."""
        import onnxruntime

        path = self.checked(name)
        onnxruntime.disable_telemetry_events()
        options = onnxruntime.SessionOptions()
        options.log_severity_level = 3
        # Its threads may spin between two layers, but not while it is idle.
        options.add_session_config_entry("session.force_spinning_stop", "1")
        try:
            return onnxruntime.InferenceSession(path, options, ["CPUExecutionProvider"])
        except Exception as error:  # onnxruntime's errors have no narrower base
            raise ModelError(path, " ".join(str(error).split())) from error


@dataclass(frozen=True, eq=False)
class Reading:
    """What BERT made of a passage."""

    passage: layout.Passage
    states: Floats
    cache: list[Floats]
    """Each layer's attention keys, then its values, with one row for each token."""


class Bert:
    def __init__(self, folder: Path) -> None:
        self.card = Card.load(folder)
        self._session = self.card.open("bert.onnx")

    def run(
        self,
        ids: Sequence[int],
        roles: Sequence[int],
        positions: Sequence[int],
        mask: Floats,
        cache: Sequence[Floats],
    ) -> tuple[Floats, list[Floats]]:
        """The states and cache rows of new tokens.

        `mask` has a row for each new token, and a column for each cached and each new one.
        """
        inputs = {
            "ids": np.array([ids], np.int64),
            "roles": np.array([roles], np.int64),
            "positions": np.array([positions], np.int64),
            "mask": mask[None],
            **{f"past_{index}": rows[None] for index, rows in enumerate(cache)},
        }
        states, *rows = self._session.run(None, inputs)
        return states[0], [each[0] for each in rows]

    def read(self, passage: layout.Passage) -> Reading:
        size = len(passage.ids)
        empty = [np.zeros((0, self.card.width), np.float32)] * (2 * self.card.layers)
        mask = np.zeros((size, size), np.float32)
        return Reading(passage, *self.run(passage.ids, passage.roles, range(size), mask, empty))


def log_softmax(scores: Floats) -> Floats:
    shifted = scores - scores.max(axis=-1, keepdims=True)
    result: Floats = shifted - np.log(np.exp(shifted).sum(axis=-1, keepdims=True))
    return result
