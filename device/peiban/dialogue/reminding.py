"""Speak a reminder when it is due, and take her answer."""

from dataclasses import dataclass, replace
from datetime import datetime, timedelta

from peiban.care import schedule
from peiban.care.routine import is_quiet
from peiban.dialogue.booking import Booking
from peiban.dialogue.diary import Diary
from peiban.dialogue.errands import ASIDES, Errand
from peiban.dialogue.medicine import Medicine
from peiban.dialogue.stage import Moment, Outcome, Question
from peiban.language.times.wishes import read
from peiban.settings import Settings
from peiban.store import consent, doses, reminders, state
from peiban.store.database import Database
from peiban.store.doses import Dose
from peiban.store.reminders import Occurrence, Record, Status
from peiban.types import Effect, Source, Turn

_PUT_OFF_MINUTES = 10
_EARLY_DOSE = timedelta(hours=2)
"""A dose that she told of this shortly before a reminder is mentioned, lest she take it twice."""
_CLOCK_TOLD = "clock_doubt_spoken"


@dataclass(frozen=True)
class Due(Question):
    occurrences: tuple[Occurrence, ...]


class Reminding(Errand):
    def __init__(self, settings: Settings, database: Database) -> None:
        super().__init__(settings, database)
        self._medicine = Medicine(settings, database)
        self._parts = Booking(settings, database), Diary(settings, database), self._medicine

    def speak_first(self, now: datetime) -> Outcome | None:
        due, effects = schedule.take_due(self._settings, self._database, now)
        if not due:
            return self._own_up(now)
        address = self._settings.person.address
        sentences = [
            self._say(
                "due_again" if it.tries > 1 else "due",
                clock=self._saying.clock(it.due),
                text=it.text,
            )
            for it in due
        ]
        if address:
            sentences[0] = self._say("address", address=address) + sentences[0]
        if any(it.medicine for it in due):
            taken = [
                each for each in doses.told(self._database, now - _EARLY_DOSE, now) if each.taken
            ]
            sentences += [self._medicine.recalled(each, now) for each in taken[-1:]]
            sentences += [self._say("not_twice")] * bool(taken or any(it.tries > 1 for it in due))
        reply = self._joined(*sentences, self._say("answer_me"))
        return Outcome(Turn("", reply, Source.COMMAND, effects=tuple(effects)), Due(tuple(due)))

    def resume(self, moment: Moment) -> Outcome | None:
        if not isinstance(moment.question, Due):
            return next(filter(None, (part.resume(moment) for part in self._parts)), None)
        if not moment.heard:
            return Outcome(replace(self._turn(moment, None, self._say("unanswered")), closes=True))
        # Other words may be the television's, so they leave the reminder to be tried again.
        return None if moment.command in ASIDES else self._take(moment, moment.question.occurrences)

    def answer(self, moment: Moment) -> Outcome | None:
        if moment.command:
            return next(filter(None, (part.answer(moment) for part in self._parts)), None)
        # She may reach the button only after we have stopped listening.
        late = not moment.question and self._means("brief", moment)
        waiting = reminders.waiting(self._database, moment.now.tzinfo) if late else []
        recent = tuple(it for it in waiting if moment.now < it.due + _EARLY_DOSE)
        if not recent or not (self._means("done", moment) or self._means("heard_you", moment)):
            return None
        return self._take(moment, recent) if self._is_plainly_about(moment, recent) else None

    def acknowledge(self, moment: Moment) -> Outcome | None:
        """Take a press of the button as "I heard you"."""
        if not isinstance(moment.question, Due):
            return None
        return self._settle(moment, moment.question.occurrences, Status.HEARD, "heard")

    def note(self, moment: Moment, turn: Turn) -> tuple[Effect, ...]:
        """Keep what she says of her medicine in the course of other talk."""
        if turn.source is Source.COMMAND or turn.safety:
            return ()
        dose = self._medicine.stated(moment)
        return (dose,) if dose and consent.may_keep(self._database) else ()

    def _is_plainly_about(self, moment: Moment, due: tuple[Occurrence, ...]) -> bool:
        """A bare "done" could answer anything that was said since."""
        if self._means("medicine", moment):
            return any(it.medicine for it in due)
        return moment.said in ("", self._say("unanswered"))

    def _take(self, moment: Moment, due: tuple[Occurrence, ...]) -> Outcome | None:
        if moment.command not in (None, "set_reminder", "goodbye") or self._means("unsure", moment):
            return None
        if self._means("refusal", moment):
            line = "declined_medicine" if any(it.medicine for it in due) else "declined"
            return self._settle(moment, due, Status.DECLINED, line)
        wish = read(moment.heard, self._language, answering=True)
        if wish.delay or self._means("later", moment) or self._means("not_done", moment):
            errand = wish.task and not self._answers.means("mere_answer", wish.task)
            other = moment.command == "set_reminder" and errand
            return None if other else self._put_off(moment, due, wish.delay or _PUT_OFF_MINUTES)
        if moment.command == "set_reminder":
            return None
        if self._means("done", moment) and not self._means("not_her_dose", moment):
            return self._settle(moment, due, Status.DONE, "done")
        if self._means("heard_you", moment) or self._means("yes", moment) or moment.command:
            outcome = self._settle(moment, due, Status.HEARD, "heard")
            return Outcome(replace(outcome.turn, closes=moment.command == "goodbye"))
        return self._put_off(moment, due, _PUT_OFF_MINUTES) if self._means("no", moment) else None

    def _settle(
        self, moment: Moment, due: tuple[Occurrence, ...], status: Status, line: str
    ) -> Outcome:
        effects: list[Effect] = [
            Record(replace(it, status=status, answered=moment.now)) for it in due
        ]
        if status is not Status.HEARD:
            taken = status is Status.DONE
            effects += [Dose(moment.now, taken, it.text) for it in due if it.medicine]
        turn = self._turn(moment, None, self._say(line), *effects)
        return Outcome(replace(turn, promises=status is Status.DONE))

    def _put_off(self, moment: Moment, due: tuple[Occurrence, ...], minutes: int) -> Outcome:
        later = [each for it in due if (each := schedule.put_off(it, moment.now, minutes))]
        if len(later) < len(due):
            return self._settle(moment, due, Status.HEARD, "too_late_to_put_off")
        reply = self._say(
            "put_off",
            clock=self._saying.clock(datetime.fromtimestamp(later[0].next_try, moment.now.tzinfo)),
        )
        return Outcome(self._turn(moment, None, reply, *map(Record, later)))

    def _own_up(self, now: datetime) -> Outcome | None:
        """Once a day, say that reminders are being held back, so that she does not rely on them."""
        today = now.date().isoformat()
        if not schedule.is_held(self._database) or is_quiet(self._settings, now):
            return None
        if state.get(self._database, _CLOCK_TOLD) == today:
            return None
        told = state.Keep(_CLOCK_TOLD, today)
        return Outcome(Turn("", self._say("held"), Source.COMMAND, effects=(told,), closes=True))
