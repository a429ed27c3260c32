"""Her emotion and experience, our dialogue act, and what the sentence is about."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

import numpy as np

from peiban.dialogue import layout
from peiban.dialogue.bert import Bert, Floats, Reading, log_softmax
from peiban.dialogue.planning import feeling
from peiban.dialogue.slots import TOPIC
from peiban.language.folding import HAN
from peiban.types import Act, Emotion, Experience, Slot

WINDOW = 64
"""Tokens read at once. A longer story is read in parts, as the corpus has no longer turn."""
_MOST_PARTS = 10
"""About two minutes of speech."""


@dataclass(frozen=True, eq=False)
class Understanding:
    reading: Reading
    emotions: dict[Emotion, float]
    """Probabilities, the highest first. So are `acts`."""
    acts: dict[Act, float]
    experience: Experience
    topic: Slot | None

    @property
    def emotion(self) -> Emotion:
        return feeling(self.emotions)


def _ranked(scores: Floats) -> list[tuple[int, float]]:
    chances = np.exp(log_softmax(scores))
    return [(int(index), float(chances[index])) for index in np.argsort(-chances)]


class Classifier:
    def __init__(self, bert: Bert) -> None:
        self._bert = bert
        self._vocabulary = bert.card.vocabulary
        self._heads = bert.card.open("classifier.onnx")

    def understand(self, text: str, slots: Sequence[Slot], previous: str = "") -> Understanding:
        """Of a long story, the part that carries the most feeling is what gets answered."""
        passages = list(self._passages(text, slots, previous))[-_MOST_PARTS:]
        parts = [self._classify(part) for part in passages]
        return min(reversed(parts), key=lambda part: round(part.emotions[Emotion.NEUTRAL], 2))

    def _passages(
        self, text: str, slots: Sequence[Slot], previous: str
    ) -> Iterator[layout.Passage]:
        start = 0
        while True:
            rest = layout.passage(self._vocabulary, text, slots, previous, start)
            if len(rest.spans) <= WINDOW:
                yield rest
                return
            size = WINDOW if len(rest.spans) == layout.MAX_HERS else len(rest.spans) * 2 // 3
            earliest, latest = rest.spans[size // 2][0], rest.spans[size][0]
            pauses = re.finditer(r"[^\w\s'’-]", text[earliest:latest])
            cuts = [each.end() for each in pauses] or [text[earliest:latest].rfind(" ") + 1]
            end = earliest + cuts[-1] if cuts[-1] else latest
            yield layout.passage(self._vocabulary, text[:end], slots, previous, start)
            start = end

    def _classify(self, passage: layout.Passage) -> Understanding:
        reading = self._bert.read(passage)
        hers = np.arange(len(passage.ids)) <= len(passage.spans)
        inputs = {"states": reading.states[None], "hers": hers[None]}
        emotion, experience, act, edges = self._heads.run(None, inputs)
        return Understanding(
            reading,
            {list(Emotion)[index]: chance for index, chance in _ranked(emotion[0])},
            {list(Act)[index]: chance for index, chance in _ranked(act[0])},
            list(Experience)[int(experience[0].argmax())],
            self._topic(passage, edges[0]),
        )

    def _topic(self, passage: layout.Passage, edges: Floats) -> Slot | None:
        """The likeliest run of whole words. Pointing at [CLS] means that there is none."""
        size = len(passage.spans)
        joined = re.compile(rf"(?<=[^\W{HAN}])[^\W{HAN}]")
        inside = [False, *(joined.match(passage.text, at) for at, _ in passage.spans), False]
        clitic = [self._vocabulary.pieces[token].startswith("'") for token in passage.ids]
        runs = [
            (first, last)
            for first in range(1, size + 1)
            for last in range(first, min(first + layout.MAX_TOPIC, size + 1))
            if not (inside[first] or inside[last + 1] or clitic[first] or clitic[last])
        ]
        if not runs or log_softmax(edges[: size + 1, 0])[0] > np.log(0.6):
            return None
        first, last = max(runs, key=lambda run: edges[run[0], 0] + edges[run[1], 1])
        start, end = passage.spans[first - 1][0], passage.spans[last - 1][1]
        value = passage.text[start:end]
        return Slot(TOPIC, value, start, end) if re.fullmatch(r"[\w '’-]+", value) else None
