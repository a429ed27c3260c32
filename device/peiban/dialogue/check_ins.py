"""Speak first at the set times: about her knee, something that she said, or her past."""

from dataclasses import dataclass
from datetime import datetime, timedelta
from typing import Any

from peiban import resources
from peiban.care.routine import is_quiet
from peiban.care.trust import clock_is_trusted
from peiban.dialogue.memory.noting import Noting
from peiban.dialogue.memory.phrasing import phrasing
from peiban.dialogue.memory.reading import reader
from peiban.dialogue.memory.stage import Invitation
from peiban.dialogue.stage import Moment, Outcome, Stage
from peiban.language.script import localise
from peiban.settings import Settings
from peiban.store import facts, follow_ups, state
from peiban.store.database import Database
from peiban.store.follow_ups import LetGo
from peiban.store.state import Keep
from peiban.types import Effect, Source, Turn

LATE = timedelta(minutes=45)
"""A check-in that could not be made within this time is dropped."""
JUST_TALKED = timedelta(minutes=10)
REST_DAYS = {2: 1, 4: 2, 6: 3}
"""After this many are ignored in a row, there is one check-in in this many days."""
PROMPT_REST = timedelta(days=32)
_FRESH = timedelta(days=7)
_LAST, _IGNORED, _PROMPTS, _TAKEN_UP = (
    f"check_in.{name}" for name in ("last", "ignored", "prompts", "taken_up")
)
_Opener = tuple[str, str, tuple[Effect, ...]]
"""The line, the prompt if it is about her past, and what stops it from being said again."""


@dataclass(frozen=True)
class AskedAfter(Invitation):
    """She spoke first, so her silence now is no check-in ignored."""


class CheckIns(Stage):
    def __init__(self, settings: Settings, database: Database) -> None:
        super().__init__(settings, database)
        self._words = phrasing(settings.language)
        self._reader = reader(settings.language)
        self._noting = Noting(settings.language, database)
        self._prompts = resources.rules(settings.language.family, "reminiscence.yaml")["prompts"]

    def speak_first(self, now: datetime) -> Outcome | None:
        slot = self._slot(now)
        if slot is None or is_quiet(self._settings, now):
            return None
        last = state.get(self._database, _LAST, {"slot": "", "count": 0, "ignored": False})
        ignored = state.get(self._database, _IGNORED, 0) if last["ignored"] else 0
        if not self._is_welcome(now, slot, last["slot"], ignored):
            return None
        line, prompt, effects = (
            self._follow_up(now)
            or (self._take_up(now, last["count"]) if last["count"] % 2 else None)
            or self._reminisce(now)
            or (self._words.say("ask_day", last["count"]), "", ())
        )
        made = {"slot": slot.isoformat(), "count": last["count"] + 1, "ignored": False}
        effects = (*effects, Keep(_LAST, made), Keep(_IGNORED, ignored))
        return Outcome(self._opening("", now, line, effects), Invitation(prompt))

    def answer(self, moment: Moment) -> Outcome | None:
        """When she says good morning, that is the time to ask after her knee."""
        greets = self._reader.has(self._reader.wording.plain(moment.heard), "answers", "greeting")
        if greets and (asked := self._follow_up(moment.now)):
            line, _, effects = asked
            return Outcome(self._opening(moment.heard, moment.now, line, effects), AskedAfter())
        return None

    def resume(self, moment: Moment) -> Outcome | None:
        if not isinstance(moment.question, Invitation):
            return None
        plain = self._reader.wording.plain(moment.heard)
        if moment.heard and not self._reader.has(plain, "answers", "not_now"):
            if not moment.question.prompt and self._reader.has(plain, "answers", "only_better"):
                return Outcome(Turn(moment.heard, self._words.say("glad_better"), Source.MEMORY))
            return None
        last: dict[str, Any] | None = state.get(self._database, _LAST)
        effects: tuple[Effect, ...] = ()
        if last and not isinstance(moment.question, AskedAfter):
            ignored = state.get(self._database, _IGNORED, 0) + 1
            effects = Keep(_LAST, {**last, "ignored": True}), Keep(_IGNORED, ignored)
        reply = self._words.say("leave_be")
        return Outcome(Turn(moment.heard, reply, Source.MEMORY, closes=True, effects=effects))

    def _slot(self, now: datetime) -> datetime | None:
        """The set time that has just come, on the wall clock, which summer time cannot double."""
        wall = now.replace(tzinfo=None)
        slots = (
            datetime.combine(day, at.replace(tzinfo=None))
            for day in (wall.date() - timedelta(1), wall.date())
            for at in self._settings.routine.check_ins
        )
        return max((slot for slot in slots if slot <= wall < slot + LATE), default=None)

    def _is_welcome(self, now: datetime, slot: datetime, last: str, ignored: int) -> bool:
        if last:
            before = datetime.fromisoformat(last)
            rest = max((days for least, days in REST_DAYS.items() if ignored >= least), default=0)
            soon = slot <= before or (slot.date() - before.date()).days < rest
            # One dated far ahead was made on a wrong clock, and must not silence the rest.
            if soon and before - slot < timedelta(days=2):
                return False
        silent = now.timestamp() - state.get(self._database, "last_heard", 0)
        return not 0 <= silent < JUST_TALKED.total_seconds() and clock_is_trusted(
            self._database, now
        )

    def _opening(self, heard: str, now: datetime, line: str, effects: tuple[Effect, ...]) -> Turn:
        hello = self._words.hello(now, self._settings.person.address)
        reply = self._words.say("opening", hello=hello, line=line)
        return Turn(heard, reply, Source.MEMORY, effects=effects)

    def _follow_up(self, now: datetime) -> _Opener | None:
        today = now.date()
        due = follow_ups.due(self._database, today)
        if due is None:
            return None
        days = self._words.days
        when, day = days.told(due.day, today), days.name(due.day, today)
        return (
            self._words.say(due.line, when=when, day=day, label=due.label),
            "",
            (LetGo(due.topic),),
        )

    def _take_up(self, now: datetime, count: int) -> _Opener | None:
        """Go back to something that she likes, or a story of hers."""
        taken = state.get(self._database, _TAKEN_UP, 0)
        for fact in facts.latest(self._database, 200):
            age = timedelta(seconds=now.timestamp() - fact.at)
            if fact.id <= taken or age > _FRESH:
                break
            fit = fact.turn and fact.shown and "about:pleasant" in fact.terms and not fact.follows
            if fit and age > timedelta(hours=12) and not self._noting.is_of_departed(fact):
                line = self._words.say("ask_more", count // 2, known=self._words.quote(fact, now))
                return line, "", (Keep(_TAKEN_UP, fact.id),)
        return None

    def _reminisce(self, now: datetime) -> _Opener | None:
        asked: dict[str, float] = state.get(self._database, _PROMPTS, {})
        # A stride keeps questions on one subject, which are written together, days apart.
        order = sorted(range(len(self._prompts)), key=lambda number: number * 37 % 101)
        number = min(order, key=lambda each: asked.get(str(each), 0))
        if abs(now.timestamp() - asked.get(str(number), 0)) < PROMPT_REST.total_seconds():
            return None
        prompt = localise(self._prompts[number], self._settings.language)
        return prompt, prompt, (Keep(_PROMPTS, {**asked, str(number): now.timestamp()}),)
