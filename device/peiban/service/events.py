"""What can happen to the device. `number` is the state's, from when the work began."""

from collections.abc import Iterable
from dataclasses import dataclass

from peiban.companion import Conversation
from peiban.types import Audio, Turn


@dataclass(frozen=True)
class Pressed:
    pass


@dataclass(frozen=True)
class Held:
    """The button has been down for three seconds. A `Pressed` came first."""


@dataclass(frozen=True)
class Ticked:
    """It is time to see whether anything is due to be said."""


@dataclass(frozen=True)
class Paused:
    """She has stopped for a moment, and `audio` is her turn so far. None: she has gone on."""

    number: int
    audio: Audio | None


@dataclass(frozen=True)
class Heard:
    """Her turn is over. `audio` is None for silence; `cut` says that it ran too long."""

    number: int
    audio: Audio | None
    cut: bool = False


@dataclass(frozen=True)
class NotBegun:
    """`EndTurn` found that she had said nothing yet."""

    number: int


@dataclass(frozen=True)
class Overheard:
    """A short burst of sound while the device was at rest."""

    audio: Audio


@dataclass(frozen=True)
class Answered:
    number: int
    turn: Turn
    conversation: Conversation
    audio: Audio | None
    """The first clause, if it is ready."""
    rest: Iterable[Audio] = ()
    """The other clauses, rendered as they are asked for."""
    asks: bool = False
    """It leaves a question open, to which even silence is an answer."""
    awaits_press: bool = False
    """A press answers that question."""
    unasked: bool = False


@dataclass(frozen=True)
class Offered:
    """Something is due to be said. Unless it is committed, it will be offered again."""

    answer: Answered


@dataclass(frozen=True)
class Failed:
    number: int


@dataclass(frozen=True)
class Spoken:
    number: int


@dataclass(frozen=True)
class MicrophoneChanged:
    working: bool


@dataclass(frozen=True)
class LanguageChanged:
    pass


@dataclass(frozen=True)
class InputEnded:
    """No press will ever come again."""


Event = (
    Pressed
    | Held
    | Ticked
    | Paused
    | Heard
    | NotBegun
    | Overheard
    | Answered
    | Offered
    | Failed
    | Spoken
    | MicrophoneChanged
    | LanguageChanged
    | InputEnded
)
