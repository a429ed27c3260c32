"""What each stage of a turn is given, and what it gives back."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from datetime import datetime

from peiban.settings import Settings
from peiban.store.database import Database
from peiban.types import Slot, Turn


@dataclass(frozen=True)
class Question:
    """Something that we asked, which gives her next words or her silence a meaning.

    Each stage has its own subclasses, and passes over the others'.
    """


@dataclass(frozen=True)
class Moment:
    heard: str
    """Her words. Empty for silence."""
    now: datetime
    slots: tuple[Slot, ...] = ()
    intents: Mapping[str, float] = field(default_factory=dict)
    """The intent head's probability for each label. Empty when no model has read her words."""
    command: str | None = None
    """What she is asking for, if anything."""
    said: str = ""
    """Our last line of any kind."""
    question: Question | None = None
    turns: int = 0
    """Counts up, so that fixed lines can take turns."""
    private: bool = False
    """She may have spoken of abuse, now or earlier in this conversation."""


@dataclass(frozen=True)
class Outcome:
    turn: Turn
    question: Question | None = None


@dataclass(frozen=True)
class Background:
    """What memory knows that bears on an ordinary reply."""

    recurring: bool = False
    """She has made this complaint on an earlier day."""
    departed: bool = False
    """She speaks of someone who has died."""


class Stage:
    """A part of peiban that can take a turn. It may read the store, and writes only by effects."""

    def __init__(self, settings: Settings, database: Database) -> None:
        self._settings = settings
        self._database = database

    def resume(self, moment: Moment) -> Outcome | None:
        """Take her words, or her silence, as the answer to `moment.question`."""
        return None

    def answer(self, moment: Moment) -> Outcome | None:
        """Take her words as a fresh turn."""
        return None

    def acknowledge(self, moment: Moment) -> Outcome | None:
        """Take a press of the button, with no words, as the answer to `moment.question`."""
        return None

    def speak_first(self, now: datetime) -> Outcome | None:
        """What is due to be said unasked. Its effects must stop it from being due again."""
        return None
