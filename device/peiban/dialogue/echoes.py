"""Which stretches of her words can be said back to her, with the pronouns turned."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace

from peiban import resources
from peiban.dialogue.fluency import DESCRIBES, DOUBLED, Fluency
from peiban.dialogue.slots import Lexicon
from peiban.language.folding import bare, fold
from peiban.language.words import units
from peiban.types import Language, Slot

Parts = tuple[str | Slot, ...]
_LONG = 10
"""Words or characters."""
_TERSE_SHARE = 0.52
"""A longer echo is trimmed, since the phrases after it repeat some of her words by chance."""
_MOST_SHARE = 0.6
"""More of a long sentence than this is parroting."""
_LONGEST_ANSWER = 6
_LONGEST_NAME = 4


@dataclass(frozen=True)
class Echo:
    start: int
    end: int
    wordings: tuple[Parts, ...]
    """In English a stretch may need "You", "Your" or "The" before it."""
    size: int
    """In words or characters."""

    def holds(self, topic: Slot | None) -> bool:
        return topic is None or self.start <= topic.start < topic.end <= self.end


class Echoes:
    def __init__(self, language: Language, lexicon: Lexicon) -> None:
        rules = resources.rules(language.family, "phrasing.yaml")["echo"]
        self._lexicon = lexicon
        self._fluency = Fluency(language, lexicon)
        self._gap = " " if language is Language.EN else ""
        self._edge = r"(?:(?<![\w'])|(?![\w']))" if self._gap else ""
        self._turned = {fold(word): fold(ours) for word, ours in rules["turned"].items()}
        self._verbs: dict[str, str] = rules.get("verbs", {})
        self._determiners: dict[str, str] = rules.get("determiners", {})
        self._prefixes: list[str] = rules.get("prefixes", [])
        self._article: str = rules.get("article", "")
        self._states = {word: re.compile(each) for word, each in rules.get("states", {}).items()}
        self._assents = {fold(word) for word in rules["assents"]}
        self.lead: str = fold(rules["lead"])
        """The mark after a short answer that is said back."""
        self.quoting: list[str] = [fold(each) for each in rules.get("quoting", [])]
        """Words before an echo that may be no whole clause."""
        self.settings: list[str] = rules.get("settings", [])
        """The types of slot that give a detail its meaning, the weightiest first."""
        self.conjunction: str = fold(rules.get("conjunction", ""))
        self.speaking_of: str = fold(rules.get("speaking_of", ""))
        """A way to name her topic before an echo that lacks it."""

        def any_of(words: Sequence[str]) -> str:
            ordered = sorted(map(fold, words), key=len, reverse=True)
            return f"{self._edge}(?:{'|'.join(ordered) or '(?!)'}){self._edge}"

        self._pronoun = re.compile(any_of(list(self._turned)))
        adverb, verb = any_of(rules.get("adverbs", [])), any_of(list(self._verbs))
        self._agreeing = re.compile(rf"(\bi (?:{adverb} )?)({verb})")
        self._subject = re.compile(any_of(rules.get("subjects", [])))
        self._unsayable = re.compile(
            rf"{any_of(rules['unsayable'])}|{any_of(rules['bad_last'])}$|\b([a-z]+) \1\b|(\w\w)\2"
        )
        self._bad_first = re.compile(any_of(rules["bad_first"]))
        self._opens_answer = re.compile(any_of(rules.get("opens_answer", [])))
        self._goes_on = re.compile(rf",(?!\d)|{any_of(rules['dangling'])}$")
        self._unfinished = re.compile(rf"{self._gap}{any_of(rules['continues'])}")
        self._no_name = re.compile(any_of(rules["no_names"]))
        self._ends = re.compile(rf"(?:{any_of(rules['particles'])})*(?:[,.?!;。]|$)")
        # "I am useless" must not come back as if we agreed.
        self._feeling, self._felt = (re.compile(fold(each)) for each in rules["felt"])
        self._doing, self._verb = (
            re.compile(fold(rules.get(name, "(?!)"))) for name in ("doing", "verb")
        )
        self._lacks_subject = re.compile(rules.get("lacks_subject", "(?!)"))
        between = r"(?: (?:that|i|my|the))? $" if self._gap else "[我他她]?$"
        reach = r"(?: [\w']+){0,4} $" if self._gap else r"\w{0,8}$"
        supposing = any_of(rules["supposing"]) + reach
        self._hedge = re.compile(rf"{any_of(rules['hedges'])}{between}|'s $|{supposing}")

    def smoothed(self, hers: str, start: int, end: int, slots: Sequence[Slot]) -> Echo | None:
        """`stretch`, once her hesitations have been left out."""
        whole = len(units(fold(hers)))
        terse = whole >= _LONG and len(units(fold(hers[start:end]))) > _TERSE_SHARE * whole
        echo = self._stretch(*self._fluency.smooth(hers, start, end, slots, terse=terse), whole)
        return echo and replace(echo, end=end)

    def stretch(self, hers: str, start: int, end: int, slots: Sequence[Slot]) -> Echo | None:
        """`hers[start:end]` as an echo, unless saying it alone would be broken or untrue."""
        return self._stretch(hers, start, end, slots, len(units(fold(hers))))

    def _stretch(
        self, hers: str, start: int, end: int, slots: Sequence[Slot], whole: int
    ) -> Echo | None:
        folded = fold(hers)
        if self._gap and (owner := re.search(r"\b(my|our|his|their|the|an?) $", folded[:start])):
            start = owner.start()
        if felt := self._felt.match(folded, start) and self._feeling.search(folded[:start]):
            start = felt.start()
        if self._gap and (subject := re.search(r"\b(i|we|he|she|they) $", folded[:start])):
            start = subject.start()
        plain = bare(hers[start:end]).text
        size = len(units(plain))
        answers = size == whole <= _LONGEST_ANSWER and self._opens_answer.match(plain)
        cuts_a_slot = any(s.start < at < s.end for s in slots for at in (start, end))
        if (
            size < 2
            or folded[start:end] != folded[start:end].strip(" ,、")
            or (whole >= _LONG and size > _MOST_SHARE * whole)
            or cuts_a_slot
            or (start and self._lacks_subject.match(plain))
            or re.search(r"[^\w\s',、.:/$%-]|[.:](?!\d)", folded[start:end])
            or (self._goes_on.search(folded[start:end]) and not self._ends.match(folded, end))
            or self._unsayable.search(plain)
            or (self._bad_first.match(plain) and not answers)
            or self._unfinished.match(folded, end)
            or self._hedge.search(folded[:start])
            or not self._lexicon.is_whole(hers, start, end)
            or self._stutters(hers, start, end)
        ):
            return None
        parts = self._parts(hers, start, end, slots)
        opening = parts[0] if isinstance(parts[0], str) else ""
        prefixes = [] if self._subject.match(opening.strip()) else self._prefixes
        wordings = (parts, *((f" {prefix}", *parts) for prefix in prefixes))
        return Echo(start, end, wordings, size)

    def _stutters(self, hers: str, start: int, end: int) -> bool:
        """蘇蘇州 is a false start, where 脹脹的 and 謝謝 are not."""
        doubled = DOUBLED.finditer(hers, start, end)
        return any(
            self._lexicon.is_whole(hers, at, at + 1)
            and not self._lexicon.is_whole(hers, at, at + 2)
            and not DESCRIBES.match(hers, at + 2)
            for at in (each.start() for each in doubled)
        )

    def is_assent(self, hers: str) -> bool:
        """Whether it is a bare yes, no or murmur."""
        return set(units(fold(hers))) <= self._assents

    def answer(self, hers: str, slots: Sequence[Slot]) -> Parts:
        """A short answer as it can be said back. Nothing for a bare yes or no."""
        words = list(re.finditer(r"[\w']+" if self._gap else r"\w", fold(hers)))
        if len(words) > _LONGEST_ANSWER or self.is_assent(hers):
            return ()
        for first in words[:3]:
            for last in words[:-3:-1]:
                opens = first[0] not in self._assents or not self._gap
                if opens and (echo := self.smoothed(hers, first.start(), last.end(), slots)):
                    return echo.wordings[0]
        return ()

    def names(self, hers: str, topic: Slot) -> Iterator[Parts]:
        """The ways to name her topic: "your son's knee", "the scan"."""
        folded = fold(hers)
        plain = bare(topic.value).text
        too_long = len(plain.split()) > _LONGEST_NAME
        if self._no_name.fullmatch(plain):
            return
        if too_long or self._pronoun.search(plain) or re.search("[你您]|\\byour?\\b", plain):
            return
        if not self._gap:
            verb = self._doing.search(folded[: topic.start])
            whole = verb and self._lexicon.is_whole(hers, verb.start(), topic.end)
            yield (verb[0], topic) if verb and whole and topic.type != "person" else (topic,)
            return
        for word, state in self._states.items():
            if state.search(folded[: topic.start]):
                yield (topic,) if plain.endswith("ing") else (f" {word}", topic)
                return
        if self._verb.search(folded[: topic.start]) and not self._lexicon.extract(topic.value):
            return
        determiner = "|".join(self._determiners)
        lead = rf"\b(?:({determiner}) )?(\w+'s )$|\b({determiner}) (\w+ )?$"
        found = re.search(lead, folded[: topic.start])
        # "Old's" of "my five year old's" is no owner without the words before it.
        cut = found and found[2] and not found[1] and re.search(rf"\b({determiner}) ", folded)
        if found and not cut and not self._subject.match(found[2] or found[4] or "-"):
            word = self._determiners.get(found[1] or found[3] or "", "")
            yield "".join(f" {each}" for each in f"{word} {found[2] or ''}".split()), topic
            if not found[4]:
                return
        yield (topic,)
        yield f" {self._article}", topic

    def _parts(self, hers: str, start: int, end: int, slots: Sequence[Slot]) -> Parts:
        parts: list[str | Slot] = []
        for slot in slots:
            if (
                start <= slot.start
                and slot.end <= end
                and self._turn(slot.value) == fold(slot.value)
            ):
                parts += [self._between(hers, start, slot.start, not parts), slot]
                start = slot.end
        return tuple(filter(None, (*parts, self._between(hers, start, end, not parts))))

    def _between(self, hers: str, start: int, end: int, first: bool) -> str:
        text = self._turn(hers[start:end]).rstrip()
        return self._gap + text if first and text else text

    def _turn(self, text: str) -> str:
        agreed = self._agreeing.sub(lambda found: found[1] + self._verbs[found[2]], fold(text))
        return self._pronoun.sub(lambda found: self._turned[found[0]], agreed)
