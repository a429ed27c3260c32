"""Read what she wants to be reminded of, and all that she said about when."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from itertools import pairwise
from typing import Any

from peiban.language.folding import bare
from peiban.language.times.phrases import Phrase, grammar
from peiban.types import Language

Day = Mapping[str, Any]
SOME_DAY: Day = {"vague": True}


@dataclass(frozen=True)
class Wish:
    task: str = ""
    minute: int | None = None
    """Of the day, as she said it: three o'clock is 180, whichever three it is."""
    exact: bool = False
    """She used the 24-hour clock."""
    part: str | None = None
    hints: frozenset[str] = frozenset()
    delay: int | None = None
    """Minutes from now."""
    lead: int = 0
    """Minutes before the time."""
    days: tuple[Day, ...] = ()
    """Each narrows the date."""
    weekdays: frozenset[int] = frozenset()
    odd: bool = False
    """It is to repeat in a way that a reminder cannot."""

    @property
    def says_when(self) -> bool:
        timed = self.minute is not None or self.delay is not None
        return timed or bool(self.part or self.days or self.weekdays or self.odd)

    def amended(self, new: "Wish") -> "Wish":
        """This wish, with whatever her next words changed."""
        if new.delay is not None:
            return replace(new, task=self.task, hints=self.hints)
        old = self if new.minute is None else replace(self, minute=new.minute, lead=new.lead)
        retimed = new.minute is not None or new.part is not None
        return replace(
            old,
            exact=new.exact or (self.exact and not retimed),
            part=new.part or self.part,
            hints=new.hints | (self.hints & {"medicine"}) if new.hints else self.hints,
            delay=None if new.says_when else self.delay,
            days=new.days or (() if new.weekdays else self.days),
            weekdays=new.weekdays or (frozenset() if new.days else self.weekdays),
            odd=new.odd,
        )


def read(heard: str, language: Language, answering: bool = False) -> Wish:
    """While she is `answering` a question about the time, a bare number is one."""
    return _Sentence(heard, language, answering).wish()


def _minutes(values: Mapping[str, Any]) -> int:
    hours = values.get("hours", 0)
    return int(60 * hours + values.get("minutes", 0) + (30 if "half" in values else 0))


def _weekdays(values: Mapping[str, Any]) -> frozenset[int]:
    if "first" in values:
        count = (values["last"] - values["first"]) % 7 + 1
        return frozenset((values["first"] + each) % 7 for each in range(count))
    return frozenset(values["weekdays"])


class _Sentence:
    def __init__(self, heard: str, language: Language, answering: bool) -> None:
        self._heard, self._bare, self._answering = heard, bare(heard), answering
        self._grammar = grammar(language)
        self._rules = self._grammar.rules
        self._phrases, self._marked = self._grammar.find(self._bare.text, answering)
        self._used = self._of("verb")

    def wish(self) -> Wish:
        time = self._time()
        wish = Wish(hints=self._hints(), odd=bool(self._of("odd")))
        if time and time.kind != "clock":
            self._used.append(time)
            return replace(wish, delay=_minutes(time.values), task=self._task())
        wish = self._dated(self._parted(wish, time), time)
        if time:
            wish = self._timed(wish, time)
        elif not self._of("lead"):
            self._used += self._of("clock")
        return replace(wish, task=self._task())

    def _of(self, *kinds: str) -> list[Phrase]:
        return [phrase for phrase in self._phrases if phrase.kind in kinds]

    def _between(self, one: Phrase, other: Phrase) -> str:
        return self._marked[min(one.end, other.end) : max(one.start, other.start)]

    def _is(self, name: str, text: str) -> bool:
        return bool(self._grammar.pattern(f"<{name}>").fullmatch(text.strip()))

    def _has(self, name: str, text: str) -> bool:
        return bool(self._grammar.pattern(f"<{name}>").search(text))

    def _touches(self, one: Phrase, other: Phrase, over: str = "@%") -> bool:
        between = self._between(one, other).translate(dict.fromkeys(map(ord, over), " "))
        return not self._grammar.pattern("<glue>").sub("", between).strip()

    def _by_verb(self, phrase: Phrase) -> bool:
        return any(self._touches(phrase, verb) for verb in self._of("verb"))

    def _time(self) -> Phrase | None:
        """The time of the reminder itself, where another may be that of the appointment."""
        times = self._of("clock", "delay")
        if self._has("muddle", self._marked):
            return None
        if not times:
            spans = [each for each in self._of("span") if self._answering or self._by_verb(each)]
            return spans[0] if len(spans) == 1 and not self._of("day", "repeat", "part") else None
        unnamed = [each for each in times if not self._has("naming", self._marked[: each.start])]
        times = unnamed or times
        if len(times) == 1 and (self._rules["time_follows_verb"] or not self._by_verb(times[0])):
            # In "it's at three, so remind me in the morning", she has not said when.
            later = [each for each in self._of("part") if each.start > times[0].start]
            if any(self._by_verb(each) and not self._touches(each, times[0]) for each in later):
                return None
        if len(times) == 1:
            # "Tomorrow, an hour after breakfast" is not an hour from now.
            anchored = any(each.values.get("offset") != 0 for each in self._of("day", "repeat"))
            free = times[0].kind == "clock" or not anchored or self._by_verb(times[0])
            return times[0] if free else None
        if any(self._is("joiner", self._between(*pair).strip("@% ")) for pair in pairwise(times)):
            return None
        for follows in (self._rules["time_follows_verb"], not self._rules["time_follows_verb"]):
            near = {
                time.start: time
                for time in times
                for verb in self._of("verb")
                if (time.start > verb.start) == follows and self._touches(time, verb)
            }
            if near:
                return near.popitem()[1] if len(near) == 1 else None
        return None

    def _timed(self, wish: Wish, time: Phrase) -> Wish:
        values, lead = time.values, 0
        for each in self._of("lead"):
            ours = not self._has("errand_lead", self._marked)
            if not ours and self._by_verb(time):
                continue
            lead = _minutes(each.values)
            if not (ours and lead) or (self._by_verb(time) and not self._by_verb(each)):
                return wish
            self._used.append(each)
        self._used.append(time)
        minute = _minutes(values) - values.get("less", 0)
        exact = not 1 <= values["hours"] <= 12 or "exact" in values
        for other in self._of("clock"):
            # With no part of the day of its own, it is a little before the appointment's.
            parts = [part for part in self._of("part") if self._touches(part, other)]
            if other is not time and parts and not wish.part and not exact:
                ahead = (_minutes(other.values) - minute) % 720
                if ahead > 240:
                    return wish
                minute, lead = _minutes(other.values), ahead
                wish = replace(wish, part=parts[0].values["name"])
                exact = minute >= 780
        return replace(wish, minute=minute % 1440, exact=exact, lead=lead)

    def _parted(self, wish: Wish, time: Phrase | None) -> Wish:
        parts = [each for each in self._phrases if "name" in each.values]
        near = [each for each in parts if not time or self._touches(each, time)]
        if not near and time and len(self._of("clock")) == 1:
            near = [each for each in parts if self._by_verb(each) or each.kind != "part"]
            loose = {each.values["name"] for each in parts if not self._is_aside(each, time)}
            wish = replace(wish, hints=wish.hints | loose)
        anchors = self._of("verb", "day", "repeat")
        self._used += [
            each
            for each in near
            if time or self._answering or any(self._touches(each, other) for other in anchors)
        ]
        return replace(wish, part=near[-1].values["name"]) if near else wish

    def _is_aside(self, phrase: Phrase, time: Phrase) -> bool:
        """Whether it tells of the errand, as in "at six, that the bins go out tomorrow"."""
        if phrase.start < time.start or self._touches(phrase, time):
            return False
        return self._has("aside", self._between(phrase, time))

    def _dated(self, wish: Wish, time: Phrase | None) -> Wish:
        said = self._of("day", "repeat")
        near = [
            each for each in said if self._by_verb(each) or (time and self._touches(each, time))
        ]
        near = [each for each in near if not (time and self._is_aside(each, time))]
        starts = any("start" in each.values for each in said)
        chosen = said if starts or not near else near
        self._used += chosen
        days = tuple(each.values for each in chosen if each.kind == "day")
        repeats = [_weekdays(each.values) for each in chosen if each.kind == "repeat"]
        weekdays = frozenset.intersection(*repeats) if repeats else frozenset[int]()
        if repeats and not weekdays:
            weekdays = frozenset[int]().union(*repeats)
        if time and days and not near and not all(day.get("offset") == 0 for day in days):
            # An evening reminder may well be for the eve of the day that she named.
            on_the_eve = wish.part in ("evening", "night") and chosen[0].start < time.start
            if on_the_eve or any(self._is_aside(each, time) for each in chosen):
                days = (SOME_DAY,)
        if any("eve" in each.values for each in said):
            days = (SOME_DAY,)
        return replace(wish, days=days, weekdays=weekdays)

    def _hints(self) -> frozenset[str]:
        text = self._bare.text
        hints = self._rules["hints"].items()
        return frozenset(name for name, hint in hints if self._grammar.pattern(hint).search(text))

    def _task(self) -> str:
        """What is left after the request, or else before it, in her own characters."""
        text = self._bare.text
        for each in self._used:
            text = text[: each.start] + "|" * (each.end - each.start) + text[each.end :]
        for name, searched in (("muddle", self._marked), ("noise", text)):
            for match in self._grammar.pattern(f"<{name}>").finditer(searched):
                text = text[: match.start()] + "|" * len(match[0]) + text[match.end() :]
        verbs = self._of("verb")
        cut = verbs[0].end if verbs else 0
        task = self._words(text, cut, len(text)) or self._words(text, 0, cut)
        if not task and verbs:
            task = verbs[0].values.get("task", "")
        return task

    def _words(self, text: str, start: int, end: int) -> str:
        pieces: list[str] = []
        origins = self._bare.origins
        for piece in text[start:end].split("|"):
            at, start = start, start + len(piece) + 1
            head = self._grammar.pattern("^ ?(<opening> ?){1,12}").match(piece)
            # A word that led up to a time is left hanging, but "put the kettle on" is whole.
            hanging = "<closing>" if text[at + len(piece) :].strip() else "<ending>"
            tail = self._grammar.pattern(f"({hanging} ?){{1,12}}$").search(piece)
            first = self._skip(piece, head.end() if head and not pieces else 0)
            last = len(piece[: tail.start() if tail else None].rstrip())
            if first < last:
                pieces.append(self._heard[origins[at + first] : origins[at + last - 1] + 1])
        return self._grammar.gap.join(pieces)

    @staticmethod
    def _skip(piece: str, start: int) -> int:
        return len(piece) - len(piece[start:].lstrip())
