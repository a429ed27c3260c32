"""The small things that she asks for."""

from dataclasses import replace
from datetime import timedelta

from peiban.care.trust import clock_is_trusted
from peiban.dialogue.errands import Errand
from peiban.dialogue.lines import Lines
from peiban.dialogue.messages import Messages
from peiban.dialogue.stage import Moment, Outcome
from peiban.language.times.settling import dates
from peiban.language.times.wishes import read
from peiban.settings import Settings
from peiban.store import voice
from peiban.store.database import Database
from peiban.types import Effect

# What each changes, and the steps that it goes through. It can never be made inaudible.
_VOLUMES = (0.25, 0.35, 0.5, 0.7, 1.0, 1.4, 2.0, 2.8)
_SPEEDS = (0.6, 0.7, 0.85, 1.0, 1.15, 1.3, 1.5)
_STEPS = {
    "louder": ("volume", _VOLUMES),
    "quieter": ("volume", _VOLUMES[::-1]),
    "faster": ("speed", _SPEEDS),
    "slower": ("speed", _SPEEDS[::-1]),
}


def adjustment(database: Database, command: str | None) -> Effect | None:
    """The step of the voice that `command` asks for, unless it is at its limit."""
    if command not in _STEPS:
        return None
    name, steps = _STEPS[command]
    current = voice.adjustments(database)
    at = min(range(len(steps)), key=lambda step: abs(steps[step] - getattr(current, name)))
    if at + 1 == len(steps):
        return None
    return voice.adjust(replace(current, **{name: steps[at + 1]}))


class Requests(Errand):
    def __init__(self, settings: Settings, database: Database) -> None:
        super().__init__(settings, database)
        self._messages = Messages(settings, database)
        self._farewells = Lines(settings.language)

    def resume(self, moment: Moment) -> Outcome | None:
        return self._messages.resume(moment)

    def answer(self, moment: Moment) -> Outcome | None:
        match command := moment.command:
            case "time" | "date":
                return Outcome(self._turn(moment, command, self._tell(moment)))
            case "repeat":
                reply = moment.said or self._say("nothing_to_repeat")
                return Outcome(self._turn(moment, command, reply), moment.question)
            case "louder" | "quieter" | "slower" | "faster":
                return self._adjust(moment, command)
            case "goodbye":
                reply = self._farewells.say("goodbye", moment.turns)
                return Outcome(replace(self._turn(moment, command, reply), closes=True))
        return self._messages.answer(moment)

    def _tell(self, moment: Moment) -> str:
        now, saying = moment.now, self._saying
        if moment.command == "time":
            told = self._say("time", clock=saying.clock(now))
        else:
            told = self._say("date", date=saying.today(now.date()))
            days = read(moment.heard, self._language).days
            other = [day for day in days if day.get("offset") or "week" in day]
            if self._means("yesterday", moment):
                day = now.date() - timedelta(1)
                told = self._joined(told, self._say("yesterday", date=saying.today(day)))
            elif other and (named := dates(tuple(other), now.replace(hour=12))[0]):
                told = self._joined(told, self._say("other_date", date=saying.today(named[0])))
        trusted = clock_is_trusted(self._database, now)
        return told if trusted else self._joined(self._say("clock_doubted"), told)

    def _adjust(self, moment: Moment, command: str) -> Outcome:
        effect = adjustment(self._database, command)
        if effect is None:
            turn = self._turn(moment, command, self._say(f"{command}_limit"))
        else:
            # The change holds even when it cannot be saved, so this is no promise.
            turn = replace(self._turn(moment, command, self._say(command), effect), promises=False)
        if moment.question or self._means("again", moment) or moment.said.endswith(("?", "？")):
            said = moment.said
            for line in (*_STEPS, *(f"{each}_limit" for each in _STEPS)):
                said = said.removeprefix(self._say(line)).lstrip()
            turn = replace(turn, reply=self._joined(turn.reply, said))
        return Outcome(turn, moment.question)
