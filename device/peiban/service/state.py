"""All that the state machine remembers."""

from dataclasses import dataclass, field
from enum import StrEnum

from peiban.companion import Conversation
from peiban.service.events import Answered
from peiban.types import Turn

# A television never presses the button. A press grants this much patience, every turn uses some,
# and the conversation closes when none is left.
PATIENCE = 60
UNASKED_PATIENCE = 20
OVERLONG_COST = 30
FAILURE_COST = 20


class Phase(StrEnum):
    IDLE = "idle"
    LISTENING = "listening"
    WAITING = "waiting"
    """For the answer to a question, with no microphone."""
    THINKING = "thinking"
    SPEAKING = "speaking"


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
    offered: Answered | None = None
    """News to slip in after the reply that is being spoken."""
    asking: bool = False
    awaits_press: bool = False

    @property
    def finished(self) -> bool:
        return self.leaving and self.phase is Phase.IDLE

    def is_in(self, number: int, *phases: Phase) -> bool:
        return number == self.number and self.phase in phases
