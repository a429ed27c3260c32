"""Which troubles of her own a sentence speaks of, and whether they have eased."""

from dataclasses import dataclass

from peiban.dialogue.memory.reading import ME, Reader


@dataclass(frozen=True)
class Ache:
    topic: str
    label: str
    line: str
    """The line that asks after it."""
    better: bool


class Aches:
    def __init__(self, reader: Reader) -> None:
        rules = reader.rules["complaints"]
        self._reader = reader
        self._reach: int = rules["reach"]
        self._parts = {topic: reader.compile(words) for topic, words in rules["parts"].items()}
        self._symptoms = {
            topic: (reader.compile(words), label)
            for topic, (words, label) in rules["symptoms"].items()
        }

    def find(self, plain: str, *, hurting: bool = False) -> list[Ache]:
        """With `hurting`, the classifier has heard pain, so a part of the body is enough."""
        reader = self._reader
        if reader.has(plain, "complaints", "not_now"):
            return []
        places = [
            (found.start(), found.end(), topic, found[0], "ask_part")
            for topic, pattern in self._parts.items()
            if (found := pattern.search(plain))
        ]
        for topic, (pattern, label) in self._symptoms.items():
            if found := pattern.search(plain):
                line = "ask_part" if topic in self._parts else "ask_symptom"
                places = [p for p in places if not found.start() <= p[0] < found.end()]
                places.append((found.start(), -found.end(), topic, label, line))
        places.sort()
        people = reader.people(plain) if places else []
        aches = {}
        for index, (start, end, topic, label, line) in enumerate(places):
            # "My knee is better but my back hurts": each has the words up to the next.
            until = places[index + 1][0] if index + 1 < len(places) else len(plain)
            since = start if index else max(0, start - self._reach)
            own = plain[since : min(until, abs(end) + 2 * self._reach)]
            near = plain[max(0, start - self._reach) : abs(end) + self._reach]
            better = reader.has(own, "complaints", "better")
            ails = end < 0 or hurting or reader.has(near, "complaints", "ache")
            if (better or ails) and reader.owners(plain, start, people) == {ME}:
                aches[topic] = Ache(topic, label, line, better)
        return list(aches.values())
