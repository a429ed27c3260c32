"""Find the things that she named, by longest match, and make a template of her sentence."""

import re
from collections.abc import Mapping, Sequence

from peiban import resources
from peiban.language.folding import bare
from peiban.language.words import ChineseWords, SpacedWords
from peiban.types import Language, Slot

TOPIC = "topic"
"""The type of a slot that the classifier found and the lexicon lacks."""

_CLAUSE_BREAK = re.compile(r"[^\w\s'’.-]|\.\s")


class Lexicon:
    def __init__(self, language: Language, own: Mapping[str, str] | None = None) -> None:
        """`own` gives the types of her own words, which outrank the listed ones."""
        listed: dict[str, list[str]] = resources.rules(language.family, "slots.yaml")
        self._types = {
            bare(str(entry)).text: kind for kind, entries in listed.items() for entry in entries
        }
        self._types |= {bare(word).text: kind for word, kind in (own or {}).items()}
        self._longest = max(map(len, self._types))
        self._words = SpacedWords() if language is Language.EN else ChineseWords(self._types)

    def extract(self, text: str) -> tuple[Slot, ...]:
        """The slots of a sentence, in order. Their values are her own characters."""
        plain = bare(text)
        starts, ends = self._boundaries(plain.text)
        slots: list[Slot] = []
        taken = 0
        for start in sorted(starts):
            if start < taken:
                continue
            for end in range(min(start + self._longest, len(plain.text)), start, -1):
                if end in ends and (kind := self._types.get(plain.text[start:end])):
                    first, last = plain.origins[start], plain.origins[end - 1] + 1
                    if not _CLAUSE_BREAK.search(text[first:last]):
                        slots.append(Slot(kind, text[first:last], first, last))
                        taken = end
                        break
        return tuple(slots)

    def is_whole(self, text: str, start: int, end: int) -> bool:
        """Whether `text[start:end]` begins and ends with whole words."""
        plain = bare(text)
        starts, ends = self._boundaries(plain.text)
        return start in {plain.origins[at] for at in starts} and end in {
            plain.origins[at - 1] + 1 for at in ends
        }

    def _boundaries(self, folded: str) -> tuple[set[int], set[int]]:
        spans = self._words.spans(folded)
        # jieba has 腰疼 as one word, which would hide both of its slots.
        joints = {
            joint
            for start, end in spans
            for joint in range(start + 1, min(end, start + self._longest))
            if self._types.get(folded[start:joint]) == "body_part"
            and self._types.get(folded[joint:end]) == "symptom"
        }
        return {start for start, _ in spans} | joints, {end for _, end in spans} | joints


def with_topic(slots: Sequence[Slot], topic: Slot | None) -> tuple[Slot, ...]:
    """The slots, and the topic among them unless the lexicon already has some of it."""
    if topic is None or any(slot.start < topic.end and topic.start < slot.end for slot in slots):
        return tuple(slots)
    return tuple(sorted([*slots, topic], key=lambda slot: slot.start))


def markers(slots: Sequence[Slot]) -> dict[Slot, str]:
    """Each slot's marker. A second person is `<person_2>`; one named twice keeps her marker."""
    seen: dict[str, list[str]] = {}
    named = {}
    for slot in slots:
        values, value = seen.setdefault(slot.type, []), bare(slot.value).text
        if value not in values:
            values.append(value)
        number = values.index(value) + 1
        named[slot] = f"<{slot.type}>" if number == 1 else f"<{slot.type}_{number}>"
    return named


def template(text: str, slots: Sequence[Slot]) -> str:
    """Her sentence, with a marker in place of each slot."""
    for slot, marker in reversed(markers(slots).items()):
        text = text[: slot.start] + marker + text[slot.end :]
    return text
