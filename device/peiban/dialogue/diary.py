"""Read her reminders out, and cancel one after her yes."""

from dataclasses import dataclass, replace
from datetime import date

from peiban.dialogue.errands import ASIDES, Errand
from peiban.dialogue.stage import Moment, Outcome, Question
from peiban.language.times.settling import dates
from peiban.language.times.wishes import Wish, read
from peiban.store import reminders
from peiban.store.reminders import Advance, Cancel, Reminder
from peiban.types import Effect, Turn

_CANCEL = "cancel_reminder"
_AT_ONCE = 4


@dataclass(frozen=True)
class Unread(Question):
    rest: tuple[Reminder, ...]


@dataclass(frozen=True)
class Cancelling(Question):
    chosen: tuple[Reminder, ...]
    others: tuple[Reminder, ...] = ()
    """To be offered one at a time, if she says no."""
    once: bool = False
    """Only the next of a repeating one."""
    asked_again: bool = False


def _falls_on(reminder: Reminder, day: date) -> bool:
    return day == reminder.day or (day > reminder.day and day.weekday() in reminder.weekdays)


class Diary(Errand):
    def answer(self, moment: Moment) -> Outcome | None:
        if moment.command == "list_reminders":
            return self._list(moment)
        return self._choose(moment) if moment.command == _CANCEL else None

    def resume(self, moment: Moment) -> Outcome | None:
        question = moment.question
        if isinstance(question, Unread) and self._means("yes", moment):
            return self._read_out(moment, question.rest)
        if isinstance(question, Unread) and self._means("no", moment):
            return Outcome(self._turn(moment, None, self._say("agreed")))
        if not isinstance(question, Cancelling) or moment.command in ASIDES:
            return None
        if self._means("yes", moment) or self._means("yes_cancel", moment):
            return Outcome(self._cancel(moment, question))
        if self._means("no", moment) and question.others:
            return self._confirm(moment, Cancelling(question.others[:1], question.others[1:]))
        if self._means("no", moment) or self._means("keep", moment):
            return Outcome(self._turn(moment, _CANCEL, self._say("left_alone")))
        if self._means("correction", moment) or self._means("pointing", moment):
            return self._choose(moment, question.chosen)
        if moment.command or (moment.heard and not self._means("short", moment)):
            return None
        if question.asked_again:
            turn = self._turn(moment, _CANCEL, self._say("left_alone"))
            return Outcome(replace(turn, closes=not moment.heard))
        return self._confirm(moment, replace(question, asked_again=True))

    def _upcoming(self, moment: Moment) -> list[Reminder]:
        active = reminders.active(self._database)
        return sorted(active, key=lambda each: each.due(moment.now.tzinfo).timestamp())

    def _day(self, moment: Moment, wish: Wish) -> date | None:
        return next(iter(dates(wish.days, moment.now)[0]), None)

    def _entry(self, moment: Moment, reminder: Reminder) -> str:
        due = reminder.due(moment.now.tzinfo)
        when = self._saying.when(due, moment.now.date(), reminder.weekdays)
        return self._say("entry", when=when, text=reminder.text)

    def _list(self, moment: Moment) -> Outcome:
        found = self._upcoming(moment)
        day = self._day(moment, read(moment.heard, self._language))
        if day and found:
            found = sorted((each for each in found if _falls_on(each, day)), key=lambda it: it.at)
        if found:
            return self._read_out(moment, tuple(found), self._say("listing"))
        named = self._saying.day(day, moment.now.date()) if day else ""
        reply = self._say("none_that_day" if day else "none_set", day=named)
        return Outcome(self._turn(moment, "list_reminders", reply))

    def _read_out(self, moment: Moment, found: tuple[Reminder, ...], opening: str = "") -> Outcome:
        entries = [self._entry(moment, each) for each in found[:_AT_ONCE]]
        sentences = [self._say("sentence", words=each[0].upper() + each[1:]) for each in entries]
        rest = found[_AT_ONCE:]
        reply = self._joined(opening, *sentences, self._say("more") if rest else "")
        return Outcome(self._turn(moment, "list_reminders", reply), Unread(rest) if rest else None)

    def _choose(self, moment: Moment, refused: tuple[Reminder, ...] = ()) -> Outcome:
        found = self._upcoming(moment)
        if not found:
            return Outcome(self._turn(moment, _CANCEL, self._say("none_set")))
        wish = read(moment.heard, self._language)
        day, terms = self._day(moment, wish), self._answers.terms(moment.heard)

        def fit(each: Reminder) -> int:
            minute = 60 * each.at.hour + each.at.minute
            late = wish.part in ("afternoon", "evening", "night", "pm")
            return (
                2 * len(terms & self._answers.terms(each.text))
                + 3 * (wish.minute is not None and (wish.minute - minute) % 720 == 0)
                + (day is not None and _falls_on(each, day))
                + (wish.part is not None and late == (minute >= 720))
            )

        found.sort(key=lambda each: (-fit(each), each in refused))
        if self._means("all", moment):
            return self._confirm(moment, Cancelling(tuple(filter(fit, found)) or tuple(found)))
        first = found[0]
        once = bool(first.weekdays) and day == first.day and not self._means("for_good", moment)
        others = tuple(each for each in found[1:] if fit(each) or not fit(first))
        outcome = self._confirm(moment, Cancelling((first,), others, once))
        if fit(first) or not (terms or others):
            return outcome
        reply = self._joined(self._say("unsure_which"), outcome.turn.reply)
        return replace(outcome, turn=replace(outcome.turn, reply=reply))

    def _confirm(self, moment: Moment, question: Cancelling) -> Outcome:
        # A misheard yes must not end a course of medicine with nobody knowing.
        hers = tuple(
            each for each in question.chosen if each.origin == "voice" or not each.medicine
        )
        if not hers:
            reply = self._say("family_set_it", text=question.chosen[0].text)
            return Outcome(self._turn(moment, _CANCEL, reply))
        shown = replace(hers[0], weekdays=frozenset()) if question.once else hers[0]
        line = "cancel_all" if len(hers) > 1 else "cancel_once" if question.once else "cancel_one"
        reply = self._say(line, entry=self._entry(moment, shown), count=len(hers))
        if hers != question.chosen:
            reply = self._joined(self._say("family_ones_stay"), reply)
        return Outcome(self._turn(moment, _CANCEL, reply), replace(question, chosen=hers))

    def _cancel(self, moment: Moment, question: Cancelling) -> Turn:
        effects: list[Effect] = [
            Advance(each.id, each.day, each.after(each.day)) if question.once else Cancel(each)
            for each in question.chosen
        ]
        reply = self._say("skipped" if question.once else "cancelled")
        return self._turn(moment, _CANCEL, reply, *effects)
