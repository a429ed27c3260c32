"""The phrases that may stand around her words, and the cues that say when each one fits."""

import re
from collections.abc import Sequence
from dataclasses import dataclass

from peiban import resources
from peiban.dialogue.stage import Background
from peiban.language.folding import bare, fold
from peiban.types import Experience, Language, Slot

TROUBLE, UNSURE = "trouble", "unsure"
"""Moods beside the emotions: bad news of an unclear kind, and news that may be good or bad."""
FOLLOWING = "following"
"""The phrases for a short answer that has no feeling of its own."""
_BODILY = ("body_part", "symptom", "trouble", "illness", "medicine", "care")


@dataclass(frozen=True)
class Phrase:
    text: str
    """Folded."""
    needs: frozenset[str]
    shuns: frozenset[str]

    @classmethod
    def parse(cls, entry: str) -> "Phrase":
        text, _, listed = entry.partition(" | ")
        shuns = {cue[1:] for cue in listed.split() if cue.startswith("!")}
        needs = {cue for cue in listed.split() if not cue.startswith("!")}
        return cls(fold(text), frozenset(needs), frozenset(shuns))


class Phrasing:
    def __init__(self, language: Language) -> None:
        rules = dict(resources.rules(language.family, "phrasing.yaml"))
        del rules["echo"]
        people = {name: "|".join(words) for name, words in rules.pop("people").items()}
        edge = r"\b" if language is Language.EN else ""
        self._cues = {
            name: re.compile(f"{edge}(?:{fold(pattern)}){edge}")
            for name, pattern in (rules.pop("cues") | people).items()
        }
        self.whole = {
            name: [fold(x) for x in rules.pop(name)] for name in ("correction", "identity")
        }
        rules |= resources.rules(language.family, "shades.yaml")
        self._phrases = {
            (mood, place): [Phrase.parse(entry) for entry in entries]
            for mood, places in rules.items()
            for place, entries in places.items()
        }

    @property
    def fixed(self) -> list[str]:
        """What can be said ahead: each phrase, from the first clause after her words."""
        texts = (each.text for listed in self._phrases.values() for each in listed)
        tails = (re.sub(r".*\{\}[^,.?。]*[,.?。]? ?", "", text) for text in texts)
        return list(dict.fromkeys(filter(None, tails)))

    def cues(
        self,
        hers: str,
        slots: Sequence[Slot],
        experience: Experience,
        background: Background,
        topic: Slot | None,
    ) -> set[str]:
        plain = bare(hers).text
        found = {name for name, pattern in self._cues.items() if pattern.search(plain)}
        if {"he", "she"} <= found:
            found -= {"he", "she"}
        types = {slot.type for slot in slots}
        facts = {
            "someone": bool(found & {"he", "she"} or "person" in types),
            "body": bool(types.intersection(_BODILY)),
            "part": any(s.type == "body_part" and topic and s.end == topic.end for s in slots),
            "departed": background.departed or "death" in found,
        }
        return found | {name for name, holds in facts.items() if holds} | {experience.value}

    def offered(self, mood: str, place: str, cues: set[str]) -> list[Phrase]:
        listed = self._phrases.get((mood, place), [])
        return [each for each in listed if each.needs <= cues and not each.shuns & cues]
