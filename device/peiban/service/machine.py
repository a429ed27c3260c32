"""What the device does next: `step(state, event)` gives a new state and effects, and no more.

Each piece of work carries the number that the state had when it began. A result with an older
number is late, and is not spoken unless it found danger.
"""

from dataclasses import dataclass, field, replace
from enum import StrEnum

from peiban.companion import Conversation
from peiban.types import Audio, Turn

# A television never presses the button. A press grants this much patience, every turn uses some,
# and the conversation closes when none is left.
PATIENCE = 60
OVERLONG_COST = 30
FAILURE_COST = 20


class Phase(StrEnum):
    IDLE = "idle"
    LISTENING = "listening"
    THINKING = "thinking"
    SPEAKING = "speaking"


@dataclass(frozen=True)
class Pressed:
    pass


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
class Answered:
    number: int
    turn: Turn
    conversation: Conversation
    audio: Audio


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
class InputEnded:
    """No press will ever come again."""


Event = Pressed | Heard | NotBegun | Answered | Failed | Spoken | MicrophoneChanged | InputEnded


@dataclass(frozen=True)
class Listen:
    """Cut off any reply, chime, and take her turn."""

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
class Speak:
    number: int
    audio: Audio


@dataclass(frozen=True)
class SayLine:
    """Speak a fixed line, by its name in `lines.yaml`."""

    number: int
    name: str


@dataclass(frozen=True)
class Report:
    turn: Turn


Effect = Listen | EndTurn | StopListening | Think | Speak | SayLine | Report


@dataclass(frozen=True)
class State:
    phase: Phase = Phase.IDLE
    number: int = 0
    conversation: Conversation = field(default_factory=Conversation)
    patience: int = PATIENCE
    reply: Turn | None = None
    """What is being spoken, unless it is a fixed line."""
    waiting: tuple[Answered, ...] = ()
    """Safety replies that came while another was being spoken."""
    deaf: bool = False
    leaving: bool = False

    @property
    def finished(self) -> bool:
        return self.leaving and self.phase is Phase.IDLE


Step = tuple[State, tuple[Effect, ...]]


def step(state: State, event: Event) -> Step:
    match event:
        case Pressed():
            return _pressed(replace(state, patience=PATIENCE))
        case Heard():
            return _heard(state, event)
        case NotBegun(number) if number == state.number and state.phase is Phase.LISTENING:
            return _listen(state)
        case Answered():
            return _answered(state, event)
        case Failed(number) if number == state.number and state.phase is not Phase.IDLE:
            return _say(replace(state, patience=state.patience - FAILURE_COST), "trouble")
        case Spoken(number) if number == state.number and state.phase is Phase.SPEAKING:
            return _spoken(state)
        case MicrophoneChanged(working=False) if state.phase is Phase.LISTENING:
            # What she had said so far may be a call for help.
            return replace(state, deaf=True), (EndTurn(),)
        case MicrophoneChanged(working):
            return replace(state, deaf=not working), ()
        case InputEnded():
            return replace(state, leaving=True), ()
    return state, ()


def _pressed(state: State) -> Step:
    if state.phase is Phase.LISTENING:
        return state, (EndTurn(),)
    if state.waiting:
        return _spoken(state)
    return _listen(state)


def _heard(state: State, heard: Heard) -> Step:
    think = Think(heard.number, state.conversation, heard.audio, heard.cut)
    if heard.number != state.number or state.phase is not Phase.LISTENING:
        # Late words are still searched for danger.
        return state, (think,) if heard.audio and heard.number < state.number else ()
    patience = state.patience - (OVERLONG_COST if heard.cut else 1)
    thinking = replace(state, phase=Phase.THINKING, patience=patience)
    return thinking, (replace(think, last=patience <= 0),)


def _answered(state: State, answer: Answered) -> Step:
    turn = answer.turn
    report = (Report(turn),) if turn.heard or turn.safety else ()
    awaited = answer.number == state.number and state.phase is Phase.THINKING
    if not awaited and not turn.safety:
        return state, report
    if state.reply and state.reply.safety:
        return replace(state, waiting=(*state.waiting, answer)), report
    state, effects = _speak(state, answer)
    return state, report + effects


def _spoken(state: State) -> Step:
    if state.waiting:
        return _speak(replace(state, waiting=state.waiting[1:]), state.waiting[0])
    reply = state.reply
    if reply is None:
        closes = state.deaf or state.patience <= 0
    else:
        # A safety question is owed its answer, but a hospital drama must end too.
        closes = reply.closes or state.patience <= (-OVERLONG_COST if reply.safety else 0)
    if closes:
        return replace(state, phase=Phase.IDLE, reply=None), ()
    return _listen(state)


def _listen(state: State) -> Step:
    if state.deaf:
        return _say(state, "cannot_hear")
    number = state.number + 1
    return replace(state, phase=Phase.LISTENING, number=number, reply=None), (Listen(number),)


def _speak(state: State, answer: Answered) -> Step:
    state = replace(state, conversation=answer.conversation)
    return _voice(state, Speak(state.number + 1, answer.audio), answer.turn)


def _say(state: State, name: str) -> Step:
    return _voice(state, SayLine(state.number + 1, name), None)


def _voice(state: State, sound: Speak | SayLine, reply: Turn | None) -> Step:
    stop = (StopListening(),) if state.phase is Phase.LISTENING else ()
    return replace(state, phase=Phase.SPEAKING, number=sound.number, reply=reply), (*stop, sound)
