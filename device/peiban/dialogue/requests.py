"""The small things that she asks for."""

from peiban.dialogue.lines import Lines
from peiban.dialogue.stage import Moment, Outcome, Stage
from peiban.types import Source, Turn


class Requests(Stage):
    def answer(self, moment: Moment) -> Outcome | None:
        if moment.command != "goodbye":
            return None
        reply = Lines(self._settings.language).say("goodbye", moment.turns)
        return Outcome(Turn(moment.heard, reply, Source.COMMAND, command="goodbye", closes=True))
