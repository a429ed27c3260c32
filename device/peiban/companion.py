"""Text in, Turn out. The order of the stages is written here only."""

import logging
import re
import time
from dataclasses import dataclass, field, replace
from datetime import datetime

from peiban import resources
from peiban.dialogue.commands import Commands
from peiban.dialogue.eliza import Eliza, ElizaState
from peiban.dialogue.empathy import Answer, Empathy
from peiban.dialogue.lines import Lines
from peiban.dialogue.slots import Lexicon, template
from peiban.dialogue.watch import Concern, Watch
from peiban.language.folding import bare, clean
from peiban.settings import Settings
from peiban.types import PeibanError, Source, Turn

log = logging.getLogger(__name__)

MAX_CHARACTERS = 3000
"""The longest turn that is answered. Two minutes of quick English is about 2,000."""
MAX_SEARCHED = 100_000
"""How much of a longer one is still searched for danger."""
_REMEMBERED = 30


@dataclass(frozen=True)
class Conversation:
    """All that one turn hands to the next."""

    turns: int = 0
    silences: int = 0
    lately: tuple[str, ...] = ()
    """Our recent replies, which are not said again."""
    previous: str = ""
    """Our last line, which gives a short answer its meaning."""
    concern: Concern | None = None
    eliza: ElizaState = field(default_factory=ElizaState)


class Companion:
    def __init__(self, settings: Settings) -> None:
        language = settings.language
        try:
            self.lines = Lines(language)
            self._watch = Watch(language, settings.region)
            self._commands = Commands(language)
            self._lexicon = Lexicon(language)
            self._eliza = Eliza.for_language(language)
            self._empathy = Empathy(
                language, resources.shipped("models", language.family), self._lexicon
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
        return self.lines.say(f"good_{part}")

    def respond(self, text: str, conversation: Conversation) -> tuple[Turn, Conversation]:
        """Work out a turn. It changes nothing, so the result may be thrown away."""
        started = time.perf_counter()
        heard = clean(text[:MAX_SEARCHED])
        if len(heard) > MAX_CHARACTERS or len(text) > MAX_SEARCHED:
            return self.refuse_long(conversation, heard)
        turn, conversation = (
            self._safety(heard, conversation)
            or self._repair(heard, conversation)
            or self._command(heard, conversation)
            or self._talk(heard, conversation)
        )
        return _conclude(turn, conversation, started)

    def refuse_long(self, conversation: Conversation, heard: str = "") -> tuple[Turn, Conversation]:
        """Answer a turn that is too long. Danger in the part that was `heard` comes first."""
        started = time.perf_counter()
        heard = clean(heard[:MAX_SEARCHED])
        refusal = Turn(heard, self.lines.say("too_long"), Source.REPAIR), conversation
        turn, conversation = (self._safety(heard, conversation) if heard else None) or refusal
        turn = replace(turn, heard=heard[:MAX_CHARACTERS])
        turn, conversation = _conclude(turn, conversation, started)
        return turn, replace(conversation, silences=0)

    def _safety(self, heard: str, conversation: Conversation) -> tuple[Turn, Conversation] | None:
        found, concern = self._watch.check(heard, conversation.concern)
        if found is None:
            return None
        turn = Turn(heard, found.reply, Source.SAFETY, safety=found.risk, trace=(found.rule,))
        return turn, replace(conversation, concern=concern)

    def _repair(self, heard: str, conversation: Conversation) -> tuple[Turn, Conversation] | None:
        if bare(heard).text:
            return None
        closes = not heard and conversation.silences > 0
        name = "gone_quiet" if closes else "no_words" if heard else "nothing_heard"
        turn = Turn(heard, self.lines.say(name, conversation.turns), Source.REPAIR, closes=closes)
        return turn, conversation

    def _command(self, heard: str, conversation: Conversation) -> tuple[Turn, Conversation] | None:
        if (command := self._commands.match(heard)) != "goodbye":
            return None
        reply = self.lines.say(command, conversation.turns)
        return Turn(heard, reply, Source.COMMAND, command=command, closes=True), conversation

    def _talk(self, heard: str, conversation: Conversation) -> tuple[Turn, Conversation]:
        slots = self._lexicon.extract(heard)
        try:
            answer = self._empathy.answer(heard, slots, conversation.previous, conversation.lately)
        except Exception as error:
            # She must get an answer. The error's text could hold her words, so it is left out.
            log.warning("The dialogue model failed (%s), so ELIZA answers.", type(error).__name__)
            answer = Answer(slots)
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
        return replace(
            turn,
            slots=answer.slots,
            template=template(heard, answer.slots),
            emotion=answer.emotion,
            experience=answer.experience,
            ms=answer.ms,
            trace=answer.trace,
        ), conversation


def _conclude(turn: Turn, conversation: Conversation, started: float) -> tuple[Turn, Conversation]:
    turn = replace(turn, ms={**turn.ms, "total": round(1000 * (time.perf_counter() - started))})
    talked = turn.source in (Source.GENERATOR, Source.ELIZA)
    lately = (*conversation.lately, turn.reply)[-_REMEMBERED:] if talked else conversation.lately
    if turn.closes:
        # Only the wording carries over, so that the next conversation does not sound the same.
        return turn, Conversation(
            conversation.turns + 1, lately=lately, eliza=replace(conversation.eliza, memories=())
        )
    previous = turn.reply if talked else ""
    if turn.source is Source.REPAIR:
        previous = conversation.previous
    unanswered = turn.source in (Source.SAFETY, Source.REPAIR)
    return turn, replace(
        conversation,
        turns=conversation.turns + 1,
        silences=0 if turn.heard else conversation.silences + 1,
        lately=lately,
        previous=previous,
        concern=conversation.concern if unanswered else None,
    )
