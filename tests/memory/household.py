"""Memory and the check-ins with the real store, and no neural model."""

from dataclasses import replace
from datetime import datetime, timedelta
from zoneinfo import ZoneInfo

from peiban.dialogue.check_ins import CheckIns
from peiban.dialogue.memory import Memory
from peiban.dialogue.stage import Moment, Outcome
from peiban.settings import Settings
from peiban.store.database import Database
from peiban.store.state import Keep
from peiban.types import Source, Turn

TUESDAY = datetime(2027, 3, 2, 10, tzinfo=ZoneInfo("Asia/Taipei"))


class Household:
    def __init__(self, language="en", path=None, now=TUESDAY, **settings):
        self.settings = Settings(language=language, timezone=now.tzinfo.key, **settings)
        self.database = Database(path)
        self.memory = Memory(self.settings, self.database)
        self.stages = self.memory, CheckIns(self.settings, self.database)
        self.now, self.question = now, None

    def wait(self, **span):
        self.now += timedelta(**span)
        self.question = None
        return self

    def moment(self, heard, **more):
        return Moment(heard, self.now, question=self.question, **more)

    def say(self, heard, emotion=None, safety=None, **more):
        moment = self.moment(heard, **more)
        outcomes = (
            *(stage.resume(moment) for stage in self.stages if self.question),
            *(stage.answer(moment) for stage in self.stages if heard),
            Outcome(Turn(heard, "", Source.ELIZA, emotion=emotion)),
        )
        outcome = next(filter(None, outcomes))
        if safety:
            outcome = Outcome(Turn(heard, "", Source.SAFETY, safety=safety))
        turn = outcome.turn
        if heard:
            noted = *self.memory.note(moment, turn), Keep("last_heard", self.now.timestamp())
            turn = replace(turn, effects=(*turn.effects, *noted))
        return self._done(turn, outcome.question)

    def poll(self):
        for stage in self.stages:
            if outcome := stage.speak_first(self.now):
                return self._done(outcome.turn, outcome.question)
        return None

    def _done(self, turn, question):
        self.database.commit(turn.effects)
        self.question = question
        return turn
