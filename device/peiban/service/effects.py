"""What the state machine asks to have done."""

from collections.abc import Iterable
from dataclasses import dataclass

from peiban.companion import Conversation
from peiban.service.events import Answered
from peiban.types import Audio, Turn


@dataclass(frozen=True)
class Listen:
    """Cut off any reply, chime, and take her turn."""

    number: int


@dataclass(frozen=True)
class Wait:
    """With no microphone, let her time to answer pass, and then report silence."""

    number: int


@dataclass(frozen=True)
class EndTurn:
    """Take her turn as it stands."""


@dataclass(frozen=True)
class StopListening:
    pass


@dataclass(frozen=True)
class Think:
    """Work out a reply. `last` asks for one that closes the conversation."""

    number: int
    conversation: Conversation
    audio: Audio | None
    cut: bool = False
    last: bool = False


@dataclass(frozen=True)
class ThinkAhead:
    """Do `job` in case it is asked for, in place of any other such job."""

    job: Think | None


@dataclass(frozen=True)
class Overhear:
    """Answer `audio` only if it is a cry for help."""

    number: int
    conversation: Conversation
    audio: Audio


@dataclass(frozen=True)
class Poll:
    """Offer what is due. `urgent` leaves out small talk; `midway` keeps the conversation going."""

    number: int
    conversation: Conversation
    urgent: bool = False
    midway: bool = False


@dataclass(frozen=True)
class Alarm:
    number: int
    conversation: Conversation


@dataclass(frozen=True)
class Acknowledge:
    """Take a press as the answer to the open question."""

    number: int
    conversation: Conversation


@dataclass(frozen=True)
class Commit:
    """Store the turn's effects, and hand `answer` back without them before any other event."""

    answer: Answered


@dataclass(frozen=True)
class Speak:
    number: int
    audio: Audio | None
    rest: Iterable[Audio] = ()


@dataclass(frozen=True)
class SayLine:
    """Speak a fixed line, by its name in `lines.yaml`."""

    number: int
    name: str


@dataclass(frozen=True)
class Report:
    turn: Turn


Effect = (
    Listen
    | Wait
    | EndTurn
    | StopListening
    | Think
    | ThinkAhead
    | Overhear
    | Poll
    | Alarm
    | Acknowledge
    | Commit
    | Speak
    | SayLine
    | Report
)
