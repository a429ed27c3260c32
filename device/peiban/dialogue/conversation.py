"""What one turn hands to the next."""

from dataclasses import dataclass, field, replace
from datetime import datetime, timedelta

from peiban.dialogue.eliza import ElizaState
from peiban.dialogue.stage import Question
from peiban.dialogue.watch import Concern
from peiban.types import Source, Turn

_REMEMBERED = 30
_STILL_CONFIDING = timedelta(minutes=30)


@dataclass(frozen=True)
class Conversation:
    """All that one turn hands to the next."""

    turns: int = 0
    silences: int = 0
    lately: tuple[str, ...] = ()
    """Our recent replies, which are not said again."""
    previous: str = ""
    """Our last line of ordinary talk, which gives a short answer its meaning."""
    concern: Concern | None = None
    eliza: ElizaState = field(default_factory=ElizaState)
    question: Question | None = None
    said: str = ""
    """Our last line of any kind."""
    private: bool = False
    """She has spoken of abuse, so nothing more of this conversation is kept."""
    topic: str = ""
    """What that last line of ordinary talk was about."""
    confided_at: datetime | None = None
    """When she last told of abuse. It outlasts the conversation, and is never stored."""

    def is_private(self, now: datetime) -> bool:
        """She may break off when someone comes in, and go on when he has left."""
        lately = self.confided_at is not None and abs(now - self.confided_at) < _STILL_CONFIDING
        return self.private or lately


def following(turn: Turn, question: Question | None, conversation: Conversation) -> Conversation:
    talked = turn.source in (Source.GENERATOR, Source.ELIZA)
    lately = (*conversation.lately, turn.reply)[-_REMEMBERED:] if talked else conversation.lately
    if turn.closes:
        # Only the wording carries over, so that the next conversation does not sound the same.
        eliza = replace(conversation.eliza, memories=())
        return Conversation(
            conversation.turns + 1,
            lately=lately,
            eliza=eliza,
            said=turn.reply,
            confided_at=conversation.confided_at,
        )
    previous = turn.reply if talked or turn.source is Source.MEMORY else ""
    aside = turn.source is Source.REPAIR or turn.command == "repeat"
    concern = question if isinstance(question, Concern) else None
    return replace(
        conversation,
        turns=conversation.turns + 1,
        silences=0 if turn.heard else conversation.silences + 1,
        lately=lately,
        previous=conversation.previous if aside else previous,
        topic=conversation.topic if aside or talked else "",
        concern=concern,
        question=None if concern else question,
        said=conversation.said if aside and conversation.said else turn.reply,
    )
