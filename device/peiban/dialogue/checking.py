"""Faults that stop a generated reply from being spoken."""

import difflib
import re
from collections.abc import Callable, Iterable
from itertools import pairwise

from peiban import resources
from peiban.dialogue.planning import EMPATHIC
from peiban.dialogue.slots import Lexicon
from peiban.language.folding import bare, fold, is_han
from peiban.language.words import units
from peiban.types import Act, Emotion, Language

_FEELINGS = ("symptom", "trouble")
"""Slot types that also serve to name how she feels, so are no invention."""

Words = tuple[str, ...]


def _words(text: str) -> Words:
    return tuple(units(fold(text)))


def _opening(reply: str) -> Words:
    return _words(re.split(r"[,.?!。]", fold(reply))[0])


def _places(phrase: Words, words: Words) -> list[int]:
    return [at for at in range(len(words)) if words[at : at + len(phrase)] == phrase]


def _without(phrases: Iterable[Words], words: Words) -> Words:
    """The words, with those of the phrases blanked."""
    covered = {at + n for p in phrases for at in _places(p, words) for n in range(len(p))}
    return tuple("" if at in covered else word for at, word in enumerate(words))


class Checker:
    def __init__(
        self, language: Language, lexicon: Lexicon, is_own: Callable[[str], bool] = bool
    ) -> None:
        """`is_own` tells the words that the generator can write without copying."""
        self._language, self._is_own = language, is_own
        listed = resources.rules(language.family, "checks.yaml")
        self._lists = {name: [_words(each) for each in lines] for name, lines in listed.items()}
        self._lexicon = lexicon

    def fault(
        self, reply: str, hers: str, emotion: Emotion, act: Act, previous: str = ""
    ) -> str | None:
        """Why `reply` may not be said to her, or None. `previous` is our last line."""
        ours, said = _words(reply), _words(hers)
        known = _words(f"{hers} {previous}")
        empathic = act in EMPATHIC
        if not _well_formed(reply, ours):
            return "badly formed"
        if _misquotes_number(reply, f"{hers} {previous}") or self._garbles(ours, known):
            return "garbles a word or a number"
        if empathic and self._brings_in("never", ours, ()):
            return "advice, or a life of its own"
        if empathic and self._wrong_feeling(ours, said, emotion):
            return "wrong feeling"
        if empathic and (
            self._brings_in("numbers", ours, known)
            or self.unheard_slots(reply, f"{hers} {previous}")
        ):
            return "names what she did not"
        if empathic and (self._speaks_as_her(ours) or self._gives_her(ours, said)):
            return "wrong person"
        opening = _opening(reply)
        if len(opening) > 2 and opening == _opening(previous) and not set(opening) & set(said):
            return "echoes itself"
        if self._drops_denial(ours, said):
            return "lost negation"
        return "parrots her" if _parrots(ours, said) else None

    def composed_fault(self, reply: str, hers: str) -> str | None:
        """What can still go wrong in a reply made of listed phrases and her own words."""
        ours = _words(reply)
        if not _well_formed(reply, ours):
            return "badly formed"
        return "parrots her" if _parrots(ours, _words(hers)) else None

    def brings_in_someone(self, reply: str, known: str) -> bool:
        """Whether it says "him" or "her" with nobody to mean. She may have given a bare name."""
        return self._brings_in("third_person", _words(reply), ()) and not self._has_someone(known)

    def tells_of_a_death(self, hers: str) -> bool:
        """Whether she says that someone has died. Her son's phone does not count."""
        said = _words(hers)
        excuses = {word for name in ("negations", "not_a_death") for (word,) in self._lists[name]}
        return any(
            self._has_someone(" ".join(said[:at])) and not excuses & set(said[:at][-2:])
            for phrase in self._lists["death"]
            for at in _places(phrase, said)
        )

    def _has_someone(self, text: str) -> bool:
        named = any(slot.type in ("person", "pet") for slot in self._lexicon.extract(text))
        return named or self._brings_in("third_person", _words(text), ())

    def _brings_in(self, name: str, ours: Words, said: Words) -> bool:
        return any(_places(p, ours) and not _places(p, said) for p in self._lists[name])

    def _garbles(self, ours: Words, known: Words) -> bool:
        """Whether it has a word of letters that is neither wholly hers nor the model's own."""
        hers = {word.partition("'")[0] for word in known}
        words = {word.partition("'")[0] for word in ours if not word.isdigit()}
        if self._language is not Language.EN:
            return any(not is_han(word) for word in words - hers)
        return any(map(is_han, words)) or not all(map(self._is_own, words - hers))

    def _wrong_feeling(self, ours: Words, said: Words, emotion: Emotion) -> bool:
        if emotion in (Emotion.JOY, Emotion.NEUTRAL):
            return self._brings_in("pity", ours, said)
        # 不高興 is no cheer.
        denied = [(*no, *word) for no in self._lists["negations"] for word in self._lists["cheer"]]
        return self._brings_in("cheer", _without(denied, ours), said)

    def unheard_slots(self, reply: str, known: str) -> list[str]:
        """The people and things that `reply` names and `known` does not."""
        stems = tuple(word.removesuffix("'s").removesuffix("s") for word in _words(known))
        return [
            slot.value
            for slot in self._lexicon.extract(reply)
            if slot.type not in _FEELINGS
            and (thing := _words(slot.value)) not in self._lists["general"]
            and not _places(tuple(word.removesuffix("s") for word in thing), stems)
        ]

    def _speaks_as_her(self, ours: Words) -> bool:
        return self._brings_in("first_person", _without(self._lists["own_voice"], ours), ())

    def _gives_her(self, ours: Words, said: Words) -> bool:
        """Whether it calls "yours" what she only named as someone else's."""

        def is_anothers(at: int) -> bool:
            before = said[:at]
            owners = self._lists["others"]
            return at > 0 and (
                before[-1].endswith("'s") or any(before[-len(p) :] == p for p in owners)
            )

        things = [
            ours[at + len(phrase) :][:1]
            for phrase in self._lists["hers"]
            for at in _places(phrase, ours)
        ]
        named = [_places(thing, said) for thing in things if thing]
        return any(places and all(map(is_anothers, places)) for places in named)

    def _drops_denial(self, ours: Words, said: Words) -> bool:
        """Whether the opening repeats what she denied, and denies nothing."""
        negations = {words[0] for words in self._lists["negations"]}
        ours, said = (_without(self._lists["not_denials"], words) for words in (ours, said))
        if negations & set(ours):
            return False
        for at, word in enumerate(said):
            denied = said[at + 1 : at + 3]
            asks = at > 0 and denied[:1] == said[at - 1 : at]  # 要不要 denies nothing
            denies = word in negations and not asks and len(denied) == 2 and all(denied)
            if denies and _places(denied, ours) and len(_places(denied, said)) == 1:
                return True
        return False


def _misquotes_number(reply: str, known: str) -> bool:
    """180 is not 180/110, and 5 is not -5."""
    number = r"(?:(?<![a-z\d])[-−])?\d+(?:[,./:]\d+)*|[零一二两三四五六七八九十百千万]{2,}"
    return not set(re.findall(number, fold(reply))) <= set(re.findall(number, fold(known)))


def _well_formed(reply: str, ours: Words) -> bool:
    folded = fold(reply)
    pairs = list(pairwise(ours))
    return (
        len(ours) >= 2
        and folded.endswith((".", "?", "!", "。"))
        and bare(reply).origins[0] == 0
        and folded.count("?") <= 1
        and len(re.findall(r"[.?!。](?!\d)", folded)) <= 3
        and not re.search(r"[,.?!。]\s*[,.?!。]|[\[\]<>]", folded)
        and not re.search(r"\b([a-z']+) \1\b", folded)
        and not any(first == second for first, second in zip(pairs, pairs[2:], strict=False))
    )


def _echoes(ours: Words, said: Words) -> list[difflib.Match]:
    return difflib.SequenceMatcher(None, said, ours, autojunk=False).get_matching_blocks()[:-1]


def _parrots(ours: Words, said: Words) -> bool:
    return len(said) >= 10 and sum(echo.size for echo in _echoes(ours, said)) > 0.6 * len(said)


def splices(reply: str, hers: str) -> int:
    """How often the reply joins words that she kept apart, which can change what they say."""
    echoes = _echoes(_opening(reply), _words(hers))
    return sum(
        first.b + first.size == second.b and first.size + second.size > 2
        for first, second in pairwise(echoes)
    )


def repeats(reply: str) -> int:
    """How many long words or pairs of characters it says twice."""
    words = _words(reply)
    pairs = [a + b for a, b in pairwise(words) if is_han(a) and is_han(b)]
    counted = pairs + [word for word in words if len(word) > 4 and "'" not in word]
    return len(counted) - len(set(counted))
