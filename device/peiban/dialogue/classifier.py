"""Her emotion and experience, our dialogue act, and what the sentence is about."""

import logging
import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field, replace

import numpy as np

from peiban.dialogue import layout, wordbag
from peiban.dialogue.bert import Bert, Floats, ModelError, Reading, log_softmax
from peiban.dialogue.planning import feeling
from peiban.dialogue.shades import SHADES
from peiban.dialogue.slots import TOPIC
from peiban.language.folding import HAN
from peiban.types import INTENTS, Act, Emotion, Experience, Risk, Slot

log = logging.getLogger(__name__)

WINDOW = 64
"""Tokens read at once. A longer story is read in parts, as the corpus has no longer turn."""
_MOST_PARTS = 10
"""About two minutes of speech."""
_SHORT_ANSWER = 8
"""Tokens. A turn this short is read again beside our last line."""
_READER_SHARE = 0.85
"""Of the say in her emotion. The first head does better on our own lines, and worse on people's."""
_BAG_WEIGHT = 0.75
_TEMPERATURE = 1.5
"""Two votes that agree would be too sure. It is set by calibration on held-out lines."""
_TOPIC_SHARE = 0.33
"""The reader's share in the topic. It picks nouns, and the first head the word that matters."""
_WARINESS = np.array(
    [0 if name == "none" else 5 if name in set(Risk) else 4.5 for name in INTENTS], np.float32
)
"""Added to the intents' scores. Most lines that the head learns from have none, and a danger that
is missed costs more than a question that was not needed."""
_INTENT_TEMPERATURE = 2.0
_USUAL_TOPIC = 4
"""Tokens."""
_ECHOES = 24


@dataclass(frozen=True, eq=False)
class Understanding:
    reading: Reading
    emotions: dict[Emotion, float]
    """Probabilities, the highest first. So are `acts`."""
    acts: dict[Act, float]
    experience: Experience
    topic: Slot | None
    intents: dict[str, float] = field(default_factory=dict)
    echoes: tuple[tuple[tuple[int, int], float], ...] = ()
    """Stretches of her text that may be said back, each with its log probability."""
    follows: bool = False
    """Whether it is a short answer, which has a meaning only beside our last line."""
    shades: dict[str, float] = field(default_factory=dict)

    @property
    def emotion(self) -> Emotion:
        return feeling(self.emotions)


def _ranked(scores: Floats) -> list[tuple[int, float]]:
    chances = np.exp(log_softmax(scores))
    return [(int(index), float(chances[index])) for index in np.argsort(-chances)]


def _echoes(passage: layout.Passage, scores: Floats) -> tuple[tuple[tuple[int, int], float], ...]:
    chances = log_softmax(scores.ravel())
    pairs = (divmod(int(index), len(scores)) for index in np.argsort(-chances)[:_ECHOES])
    spans = passage.spans
    return tuple(
        ((spans[first - 1][0], spans[last - 1][1]), float(chances[first * len(scores) + last]))
        for first, last in pairs
        if 0 < first <= last <= len(spans)
    )


class Classifier:
    def __init__(self, bert: Bert) -> None:
        self._bert = bert
        self._vocabulary = bert.card.vocabulary
        self._heads = bert.card.open("classifier.onnx")
        self._reader = None
        try:
            self._reader = bert.card.open("reader.onnx") if bert.card.fork is not None else None
        except ModelError as error:
            log.warning("%s Until then, only the rules notice danger and requests.", error)
        self._bag = None
        try:
            self._bag = wordbag.WordBag(bert.card) if wordbag.FILE in bert.card.sha256 else None
        except ModelError as error:
            log.warning("%s Until then, she is misunderstood a little more often.", error)

    def understand(self, text: str, slots: Sequence[Slot], previous: str = "") -> Understanding:
        """Of a long story, the part that carries the most feeling is what gets answered."""
        parts = [self._classify(part) for part in list(self._passages(text, slots))[-_MOST_PARTS:]]
        found = min(reversed(parts), key=lambda part: round(part.emotions[Emotion.NEUTRAL], 2))
        intents = {name: max(part.intents[name] for part in parts) for name in found.intents}
        if intents:
            intents["none"] = min(part.intents["none"] for part in parts)
        if previous and len(parts) == 1 and len(found.reading.passage.spans) <= _SHORT_ANSWER:
            passage = layout.passage(self._vocabulary, text, slots, previous)
            beside = self._classify(passage, alone=False)
            if beside.topic is None:
                found = replace(beside, follows=True, echoes=found.echoes, shades=found.shades)
        return replace(found, intents=intents)

    def _passages(self, text: str, slots: Sequence[Slot]) -> Iterator[layout.Passage]:
        start = 0
        while True:
            rest = layout.passage(self._vocabulary, text, slots, "", start)
            if len(rest.spans) <= WINDOW:
                yield rest
                return
            size = WINDOW if len(rest.spans) == layout.MAX_HERS else len(rest.spans) * 2 // 3
            earliest, latest = rest.spans[size // 2][0], rest.spans[size][0]
            pauses = re.finditer(r"[^\w\s'’-]", text[earliest:latest])
            cuts = [each.end() for each in pauses] or [text[earliest:latest].rfind(" ") + 1]
            end = earliest + cuts[-1] if cuts[-1] else latest
            yield layout.passage(self._vocabulary, text[:end], slots, "", start)
            start = end

    def _classify(self, passage: layout.Passage, alone: bool = True) -> Understanding:
        reading = self._bert.read(passage)
        hers = np.arange(len(passage.ids)) <= len(passage.spans)
        inputs = {"states": reading.states[None], "hers": hers[None]}
        emotion, experience, act, edges = self._heads.run(None, inputs)
        intents: dict[str, float] = {}
        shades: dict[str, float] = {}
        echoes: tuple[tuple[tuple[int, int], float], ...] = ()
        if alone and self._reader and (fork := self._bert.card.fork) is not None:
            rows = np.concatenate(reading.cache[2 * fork : 2 * fork + 2], -1)
            inputs = {"rows": rows[None], "sizes": np.array([hers.sum()])}
            felt, intent, their_edges, echo, *shade = self._reader.run(None, inputs)
            emotion = _READER_SHARE * felt + (1 - _READER_SHARE) * emotion
            edges = _TOPIC_SHARE * their_edges + (1 - _TOPIC_SHARE) * edges
            if self._bag and passage.spans:
                words = passage.text[passage.spans[0][0] : passage.spans[-1][1]]
                worded, meant = self._bag.scores(words)
                emotion = (emotion + _BAG_WEIGHT * worded) / _TEMPERATURE
                intent = (intent + meant + _WARINESS) / _INTENT_TEMPERATURE
            intents = {INTENTS[index]: chance for index, chance in _ranked(intent[0])}
            echoes = _echoes(passage, echo[0])
            names = list(SHADES)
            shades = {names[index]: p for scores in shade for index, p in _ranked(scores[0])}
        return Understanding(
            reading,
            {list(Emotion)[index]: chance for index, chance in _ranked(emotion[0])},
            {list(Act)[index]: chance for index, chance in _ranked(act[0])},
            list(Experience)[int(experience[0].argmax())],
            self._topic(passage, edges[0]),
            intents,
            echoes,
            shades=shades,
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

        def worth(run: tuple[int, int]) -> float:
            # Otherwise the start of one noun and the end of another take in all between them.
            excess = max(0, run[1] - run[0] + 1 - _USUAL_TOPIC)
            return float(edges[run[0], 0] + edges[run[1], 1] - excess)

        first, last = max(runs, key=worth)
        start, end = passage.spans[first - 1][0], passage.spans[last - 1][1]
        value = passage.text[start:end]
        return Slot(TOPIC, value, start, end) if re.fullmatch(r"[\w '’-]+", value) else None
