"""Every setting, with its default and its limits. docs/settings.md is tested against these."""

from datetime import time
from typing import Annotated, Literal

from pydantic import AfterValidator, BaseModel, BeforeValidator, ConfigDict, Field

from peiban.settings import values
from peiban.settings.values import Weekday
from peiban.types import AlertKind, Language

_Amount = Annotated[float, BeforeValidator(values.amount)]
_Count = Annotated[int, BeforeValidator(values.amount)]
_Kinds = Annotated[tuple[AlertKind, ...], BeforeValidator(values.alert_kinds)]
_Language = Annotated[Language, BeforeValidator(values.language)]
_Name = Annotated[str, BeforeValidator(values.name)]
_PhoneNumber = Annotated[str | None, BeforeValidator(values.phone_number)]
_Time = Annotated[time, BeforeValidator(values.time_of_day)]
_Times = Annotated[tuple[time, ...], BeforeValidator(values.times_of_day)]
_WebAddress = Annotated[str | None, BeforeValidator(values.web_address)]


class _Table(BaseModel):
    model_config = ConfigDict(frozen=True, extra="forbid", hide_input_in_errors=True)


class Listening(_Table):
    recogniser: str = "auto"
    begin_seconds: _Amount = Field(default=10.0, ge=1, le=120)
    """How long she has to begin speaking after the chime."""
    pause_seconds: _Amount = Field(default=1.8, ge=0.5, le=10)
    """The shortest silence that ends her turn. It grows if she needs longer."""


class Speaking(_Table):
    speed: _Amount = Field(default=1.0, ge=0.5, le=2)
    """1 is peiban's usual pace, which is already slow."""
    voice: str = "auto"
    """The name of an installed voice, or "espeak" for the robotic one."""


class Hardware(_Table):
    microphone: str | None = None
    """Part of a device's name; the system's default when unset."""
    speaker: str | None = None
    button_pin: _Count = Field(default=17, ge=0, le=27)
    """A BCM number."""
    light_pin: _Count = Field(default=27, ge=0, le=27)
    buzzer_pin: _Count | None = Field(default=None, ge=0, le=27)
    """High while an emergency is open, for a buzzer or a relay."""
    lead_in_seconds: _Amount = Field(default=0.25, ge=0, le=2)
    """The time that the speaker is given to wake before a sound."""


class Person(_Table):
    name: _Name | None = Field(default=None, max_length=100)
    """What alerts and reports call her."""
    address: _Name | None = Field(default=None, max_length=40)
    """What peiban calls her."""


class Numbers(_Table):
    """Each replaces the region's own."""

    ambulance: _PhoneNumber = None
    fire: _PhoneNumber = None
    police: _PhoneNumber = None
    distress: _PhoneNumber = None
    fraud: _PhoneNumber = None
    protection: _PhoneNumber = None


class Contact(_Table):
    name: _Name = Field(min_length=1, max_length=100)
    """As it is said to her: "your daughter", "Mei"."""
    url: Annotated[str, BeforeValidator(values.address)] = Field(repr=False)
    """An Apprise address. It holds a token, so it is never shown whole."""
    kinds: _Kinds = tuple(each for each in AlertKind if each != AlertKind.ABUSE)
    language: _Language | None = None


class Watching(_Table):
    silence_hours: _Amount = Field(default=24, ge=0, le=720)
    """Contacts are told when she has not been heard for this long. 0 turns it off."""
    heartbeat_url: _WebAddress = Field(default=None, repr=False)
    heartbeat_minutes: _Amount = Field(default=15, ge=1, le=1440)
    listen_for_cries: bool = False


class Routine(_Table):
    quiet_from: _Time = time(21)
    quiet_until: _Time = time(8)
    check_ins: _Times = (time(9, 30), time(16))


class Privacy(_Table):
    transcript_days: _Count = Field(default=30, ge=0, le=3660)


class Report(_Table):
    """When the weekly report is sent, on her clock."""

    day: Annotated[Weekday, BeforeValidator(values.weekday)] = "monday"
    at: _Time = time(9)


class Settings(_Table):
    language: _Language = Language.ZH_TW
    region: Annotated[Literal["TW", "CN", "US", "GB"] | None, BeforeValidator(values.region)] = None
    """Whose emergency numbers to give. It is never guessed from the language."""
    timezone: Annotated[str | None, AfterValidator(values.timezone)] = None
    listening: Listening = Listening()
    speaking: Speaking = Speaking()
    hardware: Hardware = Hardware()
    person: Person = Person()
    numbers: Numbers = Numbers()
    contacts: tuple[Contact, ...] = ()
    watching: Watching = Watching()
    routine: Routine = Routine()
    privacy: Privacy = Privacy()
    report: Report = Report()
