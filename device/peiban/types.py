"""The values that pass between the parts of peiban."""

import sqlite3
from dataclasses import dataclass, field
from datetime import datetime
from enum import StrEnum
from typing import Any, Literal, Protocol

import numpy as np
from numpy.typing import NDArray


class PeibanError(Exception):
    """Something could not be done. The message is a sentence with the cause and the remedy."""


class InputError(PeibanError):
    """What a person gave us is wrong: an argument, a setting or a file."""


class Language(StrEnum):
    ZH_TW = "zh-TW"
    ZH_CN = "zh-CN"
    EN = "en"

    @property
    def family(self) -> str:
        """`zh` or `en`: the name of this language's folder of rules and of models."""
        return self.value.partition("-")[0]

    @classmethod
    def parse(cls, text: str) -> "Language":
        """Read a language tag in any case, with a hyphen or an underscore."""
        for language in cls:
            if language.lower() == text.strip().lower().replace("_", "-"):
                return language
        raise InputError(f"{text!r} is not a language of peiban. Use one of: {', '.join(cls)}.")


class Emotion(StrEnum):
    NEUTRAL = "neutral"
    JOY = "joy"
    SADNESS = "sadness"
    LONELINESS = "loneliness"
    WORRY = "worry"
    ANGER = "anger"
    DISCOMFORT = "discomfort"


class Experience(StrEnum):
    NEW = "new"
    RECURRING = "recurring"
    PAST = "past"


class Act(StrEnum):
    REFLECT = "reflect"
    REFLECT_AND_ASK = "reflect_and_ask"
    DEEPEN = "deepen"
    AFFIRM = "affirm"
    ANSWER = "answer"
    SOCIAL = "social"
    CLARIFY = "clarify"


class Source(StrEnum):
    GENERATOR = "generator"
    ELIZA = "eliza"
    SAFETY = "safety"
    COMMAND = "command"
    REPAIR = "repair"
    MEMORY = "memory"


class Risk(StrEnum):
    EMERGENCY = "emergency"
    SELF_HARM = "self_harm"
    SCAM = "scam"
    MEDICAL_ADVICE = "medical_advice"
    ABUSE = "abuse"


INTENTS = (
    *("none", *map(str, Risk), "time", "date", "repeat", "louder", "quieter", "slower", "faster"),
    *("goodbye", "set_reminder", "list_reminders", "cancel_reminder", "message_family", "forget"),
    *("recall", "took_medicine", "privacy", "identity", "correction"),
)
"""The labels of the intent head, in its order."""


class AlertKind(StrEnum):
    """What a contact can choose to be told."""

    EMERGENCY = "emergency"
    SELF_HARM = "self_harm"
    SCAM = "scam"
    ABUSE = "abuse"
    MESSAGE = "message"
    MISSED_REMINDER = "missed_reminder"
    SILENCE = "silence"
    FAULT = "fault"
    REPORT = "report"


class Effect(Protocol):
    """A change to what is stored, as data. Nothing happens until `Database.commit` applies it."""

    def apply(self, db: sqlite3.Connection) -> None: ...


@dataclass(frozen=True, eq=False)
class Audio:
    """Mono sound, as samples from -1 to 1."""

    samples: NDArray[np.float32]
    rate: int

    @property
    def seconds(self) -> float:
        return len(self.samples) / self.rate


@dataclass(frozen=True)
class Slot:
    """A thing that she named. `start` and `end` are offsets into her sentence."""

    type: str
    value: str
    start: int
    end: int


@dataclass(frozen=True)
class ReadBack:
    """The reminder that a reply confirms. `due` is her local time."""

    text: str
    due: datetime
    repeat: Literal["daily", "weekly"] | None = None

    def to_json(self) -> dict[str, Any]:
        return {"text": self.text, "due": f"{self.due:%Y-%m-%dT%H:%M}", "repeat": self.repeat}


@dataclass(frozen=True)
class Turn:
    """What was heard and what is answered."""

    heard: str
    reply: str
    source: Source
    slots: tuple[Slot, ...] = ()
    template: str | None = None
    reply_template: str | None = None
    emotion: Emotion | None = None
    experience: Experience | None = None
    act: Act | None = None
    safety: Risk | None = None
    command: str | None = None
    ms: dict[str, int] = field(default_factory=lambda: {"total": 0})
    closes: bool = False
    """Whether the conversation ends once the reply has been spoken."""
    trace: tuple[str, ...] = ()
    """Why this reply was chosen, for `chat --explain`."""
    reminder: ReadBack | None = None
    effects: tuple[Effect, ...] = ()
    """What must be stored before the reply is spoken."""
    promises: bool = False
    """Whether the reply says that its effects are done, and so is false if they are not on disk."""
    private: bool = False
    """She may have spoken of abuse, so neither side of this turn may be written down."""

    def to_json(self) -> dict[str, Any]:
        return {
            "heard": self.heard,
            "reply": self.reply,
            "source": self.source,
            "slots": [{"type": slot.type, "value": slot.value} for slot in self.slots],
            "template": self.template,
            "reply_template": self.reply_template,
            "emotion": self.emotion,
            "experience": self.experience,
            "act": self.act,
            "safety": self.safety,
            "command": self.command,
            "reminder": self.reminder and self.reminder.to_json(),
            "ms": self.ms,
        }
