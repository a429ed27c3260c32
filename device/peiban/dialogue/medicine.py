"""Whether she has taken her medicine. Only her own word is kept, and only that is told."""

from datetime import datetime, time, timedelta

from peiban.dialogue.errands import Errand
from peiban.dialogue.stage import Moment, Outcome
from peiban.language.script import localise
from peiban.store import doses, reminders
from peiban.store.doses import Dose
from peiban.types import Source, Turn

_NIGHT_HOURS = 4
"""Until this hour, her day is still the one before."""
_MOST = 3


class Medicine(Errand):
    def answer(self, moment: Moment) -> Outcome | None:
        if moment.command != "took_medicine":
            return None
        now = moment.now
        earlier = self._means("yesterday", moment) and not self._means("today", moment)
        day = (now - timedelta(days=earlier, hours=_NIGHT_HOURS)).date()
        start = datetime.combine(day, time(_NIGHT_HOURS), now.tzinfo)
        end = min(now, start + timedelta(1))
        told = [self.recalled(dose, now) for dose in doses.told(self._database, start, end)]
        if told:
            reply = self._joined(*told[-_MOST:], self._say("only_your_word"))
        else:
            past = reminders.history(self._database, start, end + timedelta(seconds=1))
            spoken = [each.due for each in past if each.medicine and each.tries]
            reply = self._joined(
                self._say("reminded", when=self._saying.when(spoken[-1], now.date()))
                if spoken
                else "",
                self._say("not_told"),
            )
        return Outcome(Turn(moment.heard, reply, Source.MEMORY))

    def recalled(self, dose: Dose, now: datetime) -> str:
        when = self._saying.when(dose.at, now.date())
        line = "told_taken" if dose.taken else "told_not_taken"
        verb = self._answers.find("taking", dose.text) or ""
        name = dose.text[len(verb) :].strip() or dose.text
        return self._say(line, when=when[0].upper() + when[1:], text=name)

    def stated(self, moment: Moment) -> Dose | None:
        """What she says in passing of today's medicine. Only its kind is kept, not her sentence."""
        name = self._answers.find("medicine", moment.heard)
        if name is None or moment.command or self._means("unsure", moment):
            return None
        if self._means("not_her_dose", moment):
            return None
        missed = self._means("not_done", moment)
        if not missed and not self._means("took", moment):
            return None
        return Dose(moment.now, not missed, localise(name, self._language))
