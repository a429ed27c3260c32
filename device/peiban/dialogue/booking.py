"""Set a reminder by voice: ask what is unclear, read it back, and take a correction."""

from dataclasses import dataclass, replace
from datetime import date, time

from peiban.care import schedule
from peiban.care.trust import clock_is_trusted
from peiban.dialogue.errands import ASIDES, Errand
from peiban.dialogue.stage import Moment, Outcome, Question
from peiban.language.script import localise
from peiban.language.times.settling import Doubt, Settled, settle
from peiban.language.times.wishes import Wish, read
from peiban.store import reminders
from peiban.store.reminders import Add, Cancel, Reminder
from peiban.types import Effect, ReadBack

_COMMAND = "set_reminder"
_MAX_ASKS = 4


@dataclass(frozen=True)
class Unsettled(Question):
    wish: Wish
    doubt: Doubt
    asks: int = 1
    unheard: bool = False


@dataclass(frozen=True)
class Booked(Question):
    wish: Wish
    reminder: Reminder
    new: bool
    """One that she already had is not hers to lose by a correction."""


class Booking(Errand):
    def answer(self, moment: Moment) -> Outcome | None:
        if moment.command != _COMMAND:
            return None
        wish = read(moment.heard, self._language)
        whole = self._answers.means("roundabout", wish.task)
        return self._book(moment, replace(wish, task=moment.heard) if whole else wish)

    def resume(self, moment: Moment) -> Outcome | None:
        question = moment.question
        if isinstance(question, Booked):
            return self._correct(moment, question)
        if not isinstance(question, Unsettled) or moment.command in ASIDES:
            return None
        wish, days = question.wish, question.doubt.days
        new = read(moment.heard, self._language, answering=True)
        if moment.command == _COMMAND and new.task and wish.task:
            return None
        if self._is_about_when(moment, new):
            amended = replace(wish.amended(new), task=wish.task or self._task_of(moment, new))
            if days and new.days and new.days[0].get("vague"):
                amended = replace(amended, days=({"on": days[-1]},))
            return self._book(moment, amended, asks=question.asks)
        plain = moment.heard and not moment.command and not self._means("mere_answer", moment)
        if (
            plain
            and not wish.task
            and not wish.says_when
            and self._means("brief", moment)
            and not self._means("drop", moment)
        ):
            told = replace(wish, task=new.task, hints=wish.hints | new.hints)
            return self._book(moment, told, asks=question.asks)
        if days and (self._means("yes", moment) or self._means("no", moment)):
            day: date = days[0] if self._means("yes", moment) else days[1]
            return self._book(moment, replace(wish, days=({"on": day},)))
        dropped = any(self._means(kind, moment) for kind in ("no", "drop"))
        unclear = not moment.heard or (not moment.command and self._means("short", moment))
        if dropped or moment.command == "cancel_reminder" or (unclear and question.unheard):
            turn = self._turn(moment, _COMMAND, self._say("not_set"))
            return Outcome(replace(turn, closes=not moment.heard))
        if unclear:
            asked = self._turn(moment, _COMMAND, self._ask(wish, question.doubt))
            return Outcome(asked, replace(question, unheard=True))
        return None

    def _task_of(self, moment: Moment, new: Wish) -> str:
        return "" if self._answers.means("mere_answer", new.task) else new.task

    def _is_about_when(self, moment: Moment, new: Wish) -> bool:
        """A change of subject can name a day too: "my son is coming tomorrow"."""
        if moment.command not in (None, _COMMAND):
            return False
        named = new.says_when or bool(new.hints - {"medicine", "errand", "either"})
        question = moment.question
        untold = isinstance(question, Unsettled) and not question.wish.task
        return named and (untold or not new.task or self._answers.means("mere_answer", new.task))

    def _correct(self, moment: Moment, booked: Booked) -> Outcome | None:
        if moment.command in ASIDES:
            return None
        undo = (Cancel(booked.reminder),) if booked.new else ()
        new = read(moment.heard, self._language, answering=True)
        refuses = self._means("wrong", moment) or self._means("no", moment)
        if moment.command == _COMMAND and self._task_of(moment, new) and not refuses:
            return None
        if self._means("yes", moment) or self._means("no_more", moment):
            kept = booked.reminder in reminders.active(self._database) and not self._database.fault
            return Outcome(self._turn(moment, None, self._say("agreed" if kept else "not_kept")))
        if self._means("drop", moment):
            return Outcome(self._turn(moment, "cancel_reminder", self._say("not_set"), *undo))
        if self._means("another", moment) and new.says_when and not refuses:
            wish = replace(booked.wish.amended(new), part=new.part)
            return self._book(moment, replace(wish, task=self._task_of(moment, new) or wish.task))
        if self._is_about_when(moment, new) or (refuses and new.says_when):
            return self._book(moment, self._amended(booked, new), *undo)
        if refuses and moment.command is None:
            if self._means("no", moment) or self._means("short", moment):
                wish = replace(booked.wish, minute=None, delay=None, part=None)
                return self._book(moment, wish, *undo)
            return self._book(moment, Wish(), *undo, line="start_again")
        return None

    def _amended(self, booked: Booked, new: Wish) -> Wish:
        """After "3 in the afternoon", "no, four" is in the afternoon too."""
        wish, at = booked.wish, booked.reminder.at
        amended = wish.amended(new)
        if new.minute is not None and not (new.part or new.exact or wish.delay):
            was = 60 * at.hour + at.minute
            shift = (new.minute - was + 360) % 720 - 360
            if abs(shift) <= 180:
                return replace(amended, minute=(was + shift) % 1440, exact=True)
            return replace(amended, part=None)
        return amended

    def _book(
        self, moment: Moment, wish: Wish, *effects: Effect, asks: int = 0, line: str = ""
    ) -> Outcome:
        if len(reminders.active(self._database)) >= reminders.MAX_ACTIVE:
            return Outcome(self._turn(moment, _COMMAND, self._say("too_many"), *effects))
        if not clock_is_trusted(self._database, moment.now):
            return Outcome(self._turn(moment, _COMMAND, self._say("clock_refusal"), *effects))
        found = settle(wish, moment.now)
        if isinstance(found, Settled):
            return self._read_back(moment, wish, found, *effects)
        if asks >= _MAX_ASKS:
            return Outcome(self._turn(moment, _COMMAND, self._say("gave_up"), *effects))
        reply = self._say(line) if line else self._ask(wish, found)
        if found.about == "odd":
            wish = Wish(wish.task, hints=wish.hints)
        elif found.about == "passed":
            wish = replace(wish, days=())
        question = Unsettled(wish, found, asks + 1)
        return Outcome(self._turn(moment, _COMMAND, reply, *effects), question)

    def _ask(self, wish: Wish, doubt: Doubt) -> str:
        if doubt.days:
            return self._say("ask_this_day", date=self._saying.dated(doubt.days[0]))
        if doubt.about == "half" and wish.minute is not None:
            at = time(*divmod(wish.minute % 720, 60))
            line = "ask_twelve" if at.hour == 0 else "ask_half" if at.hour > 5 else "ask_early"
            return self._say(line, face=self._saying.face(at))
        if doubt.about == "time" and not wish.task and not wish.says_when:
            return self._say("ask_all")
        return self._say(f"ask_{doubt.about}")

    def _read_back(self, moment: Moment, wish: Wish, found: Settled, *effects: Effect) -> Outcome:
        now, due = moment.now, found.due
        if moment.private:
            # Her family can list it, and it will be spoken to whoever is in the room.
            drug = self._is_medicine(wish.task) and self._answers.find("medicine", wish.task)
            wish = replace(wish, task=localise(drug or "", self._language))
        text = self._text(wish.task)
        if found.weekdays:
            reminder = Reminder(text, due.time(), due.date(), found.weekdays)
        else:
            reminder = schedule.once(text, due)
        medicine = self._is_medicine(text)
        reminder = replace(reminder, medicine=medicine, tell_family=medicine)
        due = reminder.due(now.tzinfo)
        when = self._saying.when(due, now.date(), found.weekdays)
        reply = self._say("booked" if wish.task else "booked_unnamed", when=when, text=text)
        turn = self._turn(moment, _COMMAND, reply, *effects, Add(reminder))
        new = reminder not in reminders.active(self._database) or Cancel(reminder) in effects
        turn = replace(turn, reminder=ReadBack(text, due, reminder.repeat))
        return Outcome(turn, Booked(wish, reminder, new))

    def _is_medicine(self, task: str) -> bool:
        return self._answers.means("medicine", task) and not self._answers.means("fetching", task)

    def _text(self, task: str) -> str:
        if self._answers.means("roundabout", task):
            return self._say("quoted", words=task)[: reminders.MAX_TEXT]
        return self._answers.turned(task)[: reminders.MAX_TEXT] or self._say("unnamed")
