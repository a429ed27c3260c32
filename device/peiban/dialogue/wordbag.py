"""A linear guess at her emotion and intent, from words and pairs. It errs where BERT does not."""

import zlib
from itertools import pairwise

import numpy as np
from numpy.typing import NDArray

from peiban.dialogue.bert import Card, Floats
from peiban.language.folding import bare
from peiban.language.words import units
from peiban.types import Emotion

FILE = "words.npz"


def keys(text: str) -> NDArray[np.uint32]:
    """A hash of each different word and pair."""
    words = units(bare(text).text)
    terms = [*words, *map(" ".join, pairwise(words))]
    return np.unique(np.array([zlib.crc32(each.encode()) for each in terms], np.uint32))


def weighed(
    text: str, known: NDArray[np.uint32], rarity: Floats
) -> tuple[NDArray[np.intp], Floats]:
    """Where its terms stand in the sorted `known`, and how much each counts."""
    found = keys(text)
    places = np.searchsorted(known, found).clip(max=len(known) - 1)
    places = places[known[places] == found]
    return places, rarity[places] / np.float32(np.linalg.norm(rarity[places]) or 1)


class WordBag:
    def __init__(self, card: Card) -> None:
        with np.load(card.checked(FILE)) as stored:
            self._known, self._rarity = stored["known"], stored["rarity"].astype(np.float32)
            self._weights, self._bias = stored["weights"], stored["bias"]

    def scores(self, text: str) -> tuple[Floats, Floats]:
        """One for each `Emotion`, and one for each of the `INTENTS`."""
        places, shares = weighed(text, self._known, self._rarity)
        scores = np.asarray(shares @ self._weights[places] + self._bias, np.float32)
        return scores[: len(Emotion)], scores[len(Emotion) :]
