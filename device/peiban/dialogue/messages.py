"""A message for the family. It goes in her own words, and only after her yes."""

from dataclasses import dataclass, replace

from peiban.care.contacts import told_of
from peiban.dialogue.errands import ASIDES, Errand
from peiban.dialogue.stage import Moment, Outcome, Question
from peiban.store.alerts import RaiseAlert
from peiban.types import AlertKind, Effect, Turn

_COMMAND = "message_family"


@dataclass(frozen=True)
class Draft(Question):
    words: str = ""
    """Empty until she has said what the message is."""
    asked_again: bool = False


class Messages(Errand):
    def answer(self, moment: Moment) -> Outcome | None:
        if moment.command != _COMMAND:
            return None
        if not told_of(self._settings, AlertKind.MESSAGE):
            return Outcome(self._reply(moment, "no_contact"))
        if self._means("no_message_yet", moment) and not moment.private:
            return Outcome(self._reply(moment, "ask_message"), Draft())
        return self._confirm(moment, Draft(moment.heard))

    def resume(self, moment: Moment) -> Outcome | None:
        draft = moment.question
        if not isinstance(draft, Draft) or moment.command in ASIDES:
            return None
        if self._means("no", moment) or self._means("drop", moment):
            return Outcome(self._reply(moment, "not_sent"))
        if not moment.heard and (draft.asked_again or not draft.words):
            return Outcome(replace(self._reply(moment, "not_sent"), closes=True))
        if not draft.words:
            return self._confirm(moment, Draft(moment.heard))
        if self._means("yes", moment):
            alert = RaiseAlert(AlertKind.MESSAGE, moment.now, words=draft.words)
            return Outcome(self._reply(moment, "sending", alert))
        if self._means("addition", moment):
            return self._confirm(moment, Draft(self._joined(draft.words, moment.heard)))
        if self._means("correction", moment) or moment.command == _COMMAND:
            return Outcome(self._reply(moment, "ask_message_again"), Draft())
        if moment.command or (moment.heard and not self._means("short", moment)):
            return None
        if draft.asked_again:
            return Outcome(self._reply(moment, "not_sent"))
        return self._confirm(moment, replace(draft, asked_again=True))

    def _confirm(self, moment: Moment, draft: Draft) -> Outcome:
        # Everyone who takes messages gets it, whoever she named, so she must hear who that is.
        names = dict.fromkeys(each.name for each in told_of(self._settings, AlertKind.MESSAGE))
        if not names:
            return Outcome(self._reply(moment, "no_contact"))
        if moment.private:
            # The one whom she fears may be among them, and can read `peiban alerts`.
            return Outcome(self._reply(moment, "not_in_writing"))
        words = draft.words.rstrip(".。!！?？ ")
        reply = self._say("confirm_message", names=self._saying.listed(list(names)), words=words)
        return Outcome(self._turn(moment, _COMMAND, reply), draft)

    def _reply(self, moment: Moment, line: str, *effects: Effect) -> Turn:
        return self._turn(moment, _COMMAND, self._say(line), *effects)
