"""Text in, Turn out. The order of the stages is written here only."""

import logging
import re
import time
from collections.abc import Callable, Iterable, Mapping
from dataclasses import replace
from datetime import datetime
from typing import TypeVar

from peiban import clock, resources
from peiban.dialogue.check_ins import CheckIns
from peiban.dialogue.classifier import Understanding
from peiban.dialogue.commands import Commands
from peiban.dialogue.conversation import Conversation, following
from peiban.dialogue.eliza import Eliza
from peiban.dialogue.empathy import Answer, Empathy
from peiban.dialogue.lines import Lines
from peiban.dialogue.memory import Memory
from peiban.dialogue.news import News
from peiban.dialogue.protection import Protection
from peiban.dialogue.reminding import Reminding
from peiban.dialogue.requests import Requests
from peiban.dialogue.slots import Lexicon, template
from peiban.dialogue.stage import Moment, Outcome, Stage
from peiban.dialogue.watch import Concern
from peiban.language.folding import bare, clean
from peiban.settings import Settings, words
from peiban.store.alerts import CallOff, RaiseAlert
from peiban.store.database import Database, StoreError
from peiban.store.state import Keep
from peiban.types import PeibanError, Risk, Source, Turn

__all__ = ["MAX_CHARACTERS", "MAX_SEARCHED", "Companion", "Conversation", "Exchange"]

log = logging.getLogger(__name__)

MAX_CHARACTERS = 3000
"""The longest turn that is answered. Two minutes of quick English is about 2,000."""
MAX_SEARCHED = 100_000
"""How much of a longer one is still searched for danger."""
_T = TypeVar("_T")


Exchange = tuple[Turn, Conversation]


class Companion:
    """Only `commit` changes anything, so any other result may be thrown away."""

    def __init__(self, settings: Settings, database: Database | None = None) -> None:
        """With no `database`, she is a stranger and nothing outlives this object."""
        language = settings.language
        self._settings = settings
        self._database = database = database or Database()
        try:
            self.lines = Lines(language)
            self._commands = Commands(language)
            self._lexicon = Lexicon(language, words.usable() if database.path else None)
            self._eliza = Eliza.for_language(language)
            self._empathy = Empathy(
                language, resources.shipped("models", language.family), self._lexicon
            )
            self._protection = Protection(settings, database)
            self._memory = Memory(settings, database)
            self._reminding = Reminding(settings, database)
            self._stages = (
                News(settings, database),
                Requests(settings, database),
                self._reminding,
                self._memory,
                CheckIns(settings, database),
            )
        except (KeyError, TypeError, ValueError, AttributeError, re.error) as error:
            raise PeibanError(
                f"A rule file in {resources.shipped('rules')} is damaged ({error!r}). "
                f"{resources.REINSTALL}"
            ) from error

    def greet(self, now: datetime) -> str:
        part = (
            "morning" if 4 <= now.hour < 12 else "afternoon" if 12 <= now.hour < 18 else "evening"
        )
        greeting, address = self.lines.say(f"good_{part}"), self._settings.person.address
        return f"{address}{self.lines.say('after_address')}{greeting}" if address else greeting

    def respond(
        self, text: str, conversation: Conversation, now: datetime | None = None
    ) -> Exchange:
        """Work out the turn that answers `text`."""
        started = time.perf_counter()
        heard = clean(text[:MAX_SEARCHED])
        if len(heard) > MAX_CHARACTERS or len(text) > MAX_SEARCHED:
            return self.refuse_long(conversation, heard, now)
        slots = self._lexicon.extract(heard)
        found = _guarded(lambda: self._empathy.understand(heard, slots, conversation.previous))
        intents = found.intents if found else {}
        understood = round(1000 * (time.perf_counter() - started))
        moment = replace(
            self._moment(heard, conversation, now, intents),
            slots=slots,
            command=self._commands.match(heard, intents),
        )
        outcome = (
            self._protection.answer(moment)
            or _first(stage.resume(moment) for stage in self._stages if moment.question)
            or self._repair(moment, conversation)
            or _first(stage.answer(moment) for stage in self._stages)
        )
        if outcome is None:
            outcome, conversation = self._talk(moment, found, conversation)
        if found:
            ms = {"classifier": understood, **outcome.turn.ms}
            felt = found.emotion if outcome.turn.safety else outcome.turn.emotion
            outcome = replace(outcome, turn=replace(outcome.turn, ms=ms, emotion=felt))
        return self._conclude(moment, outcome, conversation, started)

    def refuse_long(
        self, conversation: Conversation, heard: str = "", now: datetime | None = None
    ) -> Exchange:
        """Answer a turn that is too long. Danger in the part that was `heard` comes first."""
        started = time.perf_counter()
        moment = self._moment(clean(heard[:MAX_SEARCHED]), conversation, now)
        refusal = Outcome(Turn("", self.lines.say("too_long"), Source.REPAIR), moment.question)
        outcome = (self._protection.answer(moment) if moment.heard else None) or refusal
        moment = replace(moment, heard=moment.heard[:MAX_CHARACTERS])
        outcome = replace(outcome, turn=replace(outcome.turn, heard=moment.heard))
        turn, conversation = self._conclude(moment, outcome, conversation, started)
        return turn, replace(conversation, silences=0)

    def alarm(self, conversation: Conversation, now: datetime | None = None) -> Exchange:
        """She has held the button down."""
        moment = self._moment("", conversation, now)
        return self._open(moment, self._protection.alarm(moment), conversation)

    def overhear(
        self, text: str, conversation: Conversation, now: datetime | None = None
    ) -> Exchange | None:
        """Answer words that were not said to us only if they are a cry for help."""
        moment = self._moment(clean(text[:MAX_CHARACTERS]), conversation, now)
        outcome = self._protection.cry(moment)
        return self._open(moment, outcome, conversation) if outcome else None

    def acknowledge(
        self, conversation: Conversation, now: datetime | None = None
    ) -> Exchange | None:
        """She has pressed the button. That answers a reminder, and no other question."""
        moment = self._moment("", conversation, now)
        outcome = _first(stage.acknowledge(moment) for stage in self._stages)
        return self._open(moment, outcome, conversation) if outcome else None

    def speak_first(
        self, conversation: Conversation, now: datetime | None = None, *, urgent: bool = False
    ) -> Exchange | None:
        """What is due to be said unasked: news, a reminder and, unless `urgent`, a check-in."""
        moment = self._moment("", conversation, now)
        if self._protection.awaits_answer(moment):
            return None
        stages: tuple[Stage, ...] = self._protection, *self._stages
        if self._protection.alarm_stands(moment.now):
            # No small talk while she lies on the floor, and no "take your pills" after an overdose.
            stages = tuple(each for each in self._stages if isinstance(each, News))
        asked = [each for each in stages if not urgent or isinstance(each, News | Reminding)]
        outcome = _first(stage.speak_first(moment.now) for stage in asked)
        if outcome and not outcome.question:
            outcome = replace(outcome, question=conversation.concern)
        return self._open(moment, outcome, conversation) if outcome else None

    def commit(self, turn: Turn) -> Turn:
        """Store a turn's effects. What comes back may be spoken: it promises nothing untrue."""
        try:
            self._database.commit(turn.effects)
            kept = not self._database.fault
        except Exception as error:
            # A safety line must be spoken all the same. Any other error could quote her.
            cause = error if isinstance(error, StoreError) else type(error).__name__
            log.warning("A turn could not be stored: %s", cause)
            kept = False
            # Whatever was refused must not take an alert down with it.
            alerts = [each for each in turn.effects if isinstance(each, RaiseAlert | CallOff)]
            _guarded(lambda: self._database.commit(() if turn.promises else alerts))
        if kept or not turn.promises:
            return turn
        return replace(turn, reply=self.lines.say("cannot_keep"), reminder=None)

    def settle(self, turn: Turn, conversation: Conversation) -> Exchange:
        """`commit`, for a conversation that goes on from what was really said."""
        spoken = self.commit(turn)
        if spoken.reply == turn.reply:
            return spoken, conversation
        # She can neither ask again for a promise nor answer a question that she never heard.
        return spoken, replace(conversation, said=spoken.reply, previous="", question=None)

    def _moment(
        self,
        heard: str,
        conversation: Conversation,
        now: datetime | None,
        intents: Mapping[str, float] | None = None,
    ) -> Moment:
        now = clock.local(now, self._settings) if now else clock.now(self._settings)
        moment = Moment(
            heard,
            now,
            intents=intents or {},
            said=conversation.said,
            question=conversation.concern or conversation.question,
            turns=conversation.turns,
            private=conversation.is_private(now),
        )
        return replace(moment, private=self._protection.is_private(moment)) if heard else moment

    def _repair(self, moment: Moment, conversation: Conversation) -> Outcome | None:
        heard = moment.heard
        if bare(heard).text:
            return None
        closes = not heard and conversation.silences > 0
        name = "gone_quiet" if closes else "no_words" if heard else "nothing_heard"
        turn = Turn(heard, self.lines.say(name, moment.turns), Source.REPAIR, closes=closes)
        return Outcome(turn, moment.question)

    def _talk(
        self, moment: Moment, found: Understanding | None, conversation: Conversation
    ) -> tuple[Outcome, Conversation]:
        heard, slots = moment.heard, moment.slots
        so_far = conversation.previous, conversation.lately
        known, topic = self._memory.background(moment), conversation.topic
        answer = _guarded(lambda: self._empathy.answer(heard, slots, *so_far, found, known, topic))
        answer = answer or Answer(slots)
        conversation = replace(conversation, topic=answer.topic)
        if answer.reply:
            turn = Turn(
                heard,
                answer.reply.text,
                Source.GENERATOR,
                reply_template=answer.reply.template,
                act=answer.reply.act,
            )
        else:
            reply, eliza = self._eliza.reply(heard, conversation.eliza)
            turn, conversation = (
                Turn(heard, reply, Source.ELIZA, act=answer.act),
                replace(conversation, eliza=eliza),
            )
        turn = replace(
            turn,
            slots=answer.slots,
            template=template(heard, answer.slots),
            emotion=answer.emotion,
            experience=answer.experience,
            ms=answer.ms,
            trace=answer.trace,
        )
        return Outcome(turn), conversation

    def _open(self, moment: Moment, outcome: Outcome, conversation: Conversation) -> Exchange:
        turn, conversation = self._conclude(moment, outcome, conversation, time.perf_counter())
        return turn, replace(conversation, silences=0)

    def _conclude(
        self, moment: Moment, outcome: Outcome, conversation: Conversation, started: float
    ) -> Exchange:
        turn, question = outcome.turn, outcome.question
        # A graver danger may have taken the reply.
        confided = turn.safety is Risk.ABUSE or (
            bool(moment.heard) and isinstance(question, Concern) and question.deferred
        )
        private = confided or moment.private
        if moment.heard:
            doses = _guarded(lambda: self._reminding.note(moment, turn)) or ()
            told = replace(turn, effects=(*doses, *turn.effects))
            told = replace(told, safety=Risk.ABUSE) if confided else told
            noted = _guarded(lambda: self._memory.note(moment, told)) or ()
            last_heard = Keep("last_heard", moment.now.timestamp())
            turn = replace(turn, effects=(*told.effects, *noted, last_heard))
        total = round(1000 * (time.perf_counter() - started))
        turn = replace(turn, private=private, ms={**turn.ms, "total": total})
        confided_at = moment.now if confided else conversation.confided_at
        conversation = replace(conversation, private=private, confided_at=confided_at)
        return turn, following(turn, question, conversation)


def _guarded(work: Callable[[], _T]) -> _T | None:
    try:
        return work()
    except Exception as error:
        # She must get an answer. The error's text could hold her words, so it is left out.
        log.warning("Part of a turn failed (%s), and it goes on without.", type(error).__name__)
        return None


def _first(outcomes: Iterable[Outcome | None]) -> Outcome | None:
    return next(filter(None, outcomes), None)
