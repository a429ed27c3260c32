"""The settings in `config.toml`. Every one has a default, so the file is optional."""

import codecs
import difflib
import tomllib
import zoneinfo
from datetime import time
from pathlib import Path
from typing import Annotated, Any, Literal

from pydantic import AfterValidator, BaseModel, BeforeValidator, ConfigDict, Field, ValidationError

from peiban import resources
from peiban.types import AlertKind, InputError, Language

MAX_BYTES = 1_000_000


def _language(value: object) -> Language:
    try:
        return Language.parse(str(value))
    except InputError as error:
        raise ValueError(f"use one of {', '.join(Language)}") from error


def _region(value: object) -> object:
    if not isinstance(value, str):
        return value
    code = value.strip().upper()
    return {"UK": "GB", "": None}.get(code, code)


def _timezone(value: str | None) -> str | None:
    if not value:
        return None
    known = {name.lower(): name for name in zoneinfo.available_timezones()}
    if (name := value.strip().lower()) not in known:
        raise ValueError("use a name such as Asia/Taipei")
    return known[name]


class _Table(BaseModel):
    model_config = ConfigDict(frozen=True, extra="forbid")


class Listening(_Table):
    recogniser: str = "auto"
    begin_seconds: float = Field(default=10.0, ge=1, le=120)
    """How long she has to begin speaking after the chime."""
    pause_seconds: float = Field(default=1.8, ge=0.5, le=10)
    """The shortest silence that ends her turn. It grows if she needs longer."""


class Speaking(_Table):
    speed: float = Field(default=1.0, ge=0.5, le=2)
    """1 is peiban's usual pace, which is already slow."""


class Hardware(_Table):
    microphone: str | None = None
    """Part of a device's name; the system's default when unset."""
    speaker: str | None = None
    button_pin: int = Field(default=17, ge=0, le=27)
    """A BCM number."""
    light_pin: int = Field(default=27, ge=0, le=27)
    buzzer_pin: int | None = Field(default=None, ge=0, le=27)
    """High while an emergency is open, for a buzzer or a relay."""
    lead_in_seconds: float = Field(default=0.25, ge=0, le=2)
    """The time that the speaker is given to wake before a sound."""


class Person(_Table):
    name: str | None = Field(default=None, max_length=100)
    """What alerts and reports call her."""
    address: str | None = Field(default=None, max_length=40)
    """What peiban calls her."""


class Numbers(_Table):
    """Each replaces the region's own."""

    ambulance: str | None = None
    fire: str | None = None
    police: str | None = None
    distress: str | None = None
    fraud: str | None = None
    protection: str | None = None


class Contact(_Table):
    name: str = Field(min_length=1, max_length=100)
    """As it is said to her: "your daughter", "Mei"."""
    url: str = Field(repr=False)
    """An Apprise address. It holds a token, so it is never shown whole."""
    kinds: tuple[AlertKind, ...] = tuple(each for each in AlertKind if each != AlertKind.ABUSE)
    language: Annotated[Language, BeforeValidator(_language)] | None = None


class Watching(_Table):
    silence_hours: float = Field(default=24, ge=0, le=720)
    """Contacts are told when she has not been heard for this long. 0 turns it off."""
    heartbeat_url: str | None = Field(default=None, repr=False)
    heartbeat_minutes: float = Field(default=15, ge=1, le=1440)
    listen_for_cries: bool = False


class Routine(_Table):
    quiet_from: time = time(21)
    quiet_until: time = time(8)
    check_ins: tuple[time, ...] = (time(9, 30), time(16))


class Privacy(_Table):
    transcript_days: int = Field(default=30, ge=0, le=3660)


class Settings(_Table):
    language: Annotated[Language, BeforeValidator(_language)] = Language.ZH_TW
    region: Annotated[Literal["TW", "CN", "US", "GB"] | None, BeforeValidator(_region)] = None
    """Whose emergency numbers to give. It is never guessed from the language."""
    timezone: Annotated[str | None, AfterValidator(_timezone)] = None
    listening: Listening = Listening()
    speaking: Speaking = Speaking()
    hardware: Hardware = Hardware()
    person: Person = Person()
    numbers: Numbers = Numbers()
    contacts: tuple[Contact, ...] = ()
    watching: Watching = Watching()
    routine: Routine = Routine()
    privacy: Privacy = Privacy()


def _keys(table: type[BaseModel] = Settings, prefix: str = "") -> list[str]:
    keys = []
    for name, info in table.model_fields.items():
        keys.append(prefix + name)
        if isinstance(info.default, BaseModel):
            keys += _keys(type(info.default), f"{name}.")
    return keys


def _explain(problem: Any) -> str:
    key = ".".join(str(part) for part in problem["loc"])
    if problem["type"] != "extra_forbidden":
        advice = problem["msg"].removeprefix("Value error, ")
        return f"{key} cannot be {problem['input']!r} ({advice})"
    same_name = [each for each in _keys() if each.rpartition(".")[2] == problem["loc"][-1]]
    close = same_name or difflib.get_close_matches(key.lower(), _keys(), 1)
    return f"{key} is not a setting" + (f" (did you mean {close[0]}?)" if close else "")


def _read(path: Path) -> dict[str, Any]:
    try:
        with path.open("rb") as file:
            raw = file.read(MAX_BYTES + 1)
    except FileNotFoundError:
        return {}
    except OSError as error:
        raise InputError(
            f"{path} cannot be read ({error.strerror}). Check the file, or set PEIBAN_HOME."
        ) from error
    if len(raw) > MAX_BYTES:
        raise InputError(f"{path} is over {MAX_BYTES:,} bytes. Replace it with a settings file.")
    wide = raw.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE))
    try:
        text = raw.decode("utf-16" if wide else "utf-8-sig")
        return tomllib.loads(text.replace("\r\n", "\n").replace("\r", "\n"))
    except UnicodeDecodeError as error:
        raise InputError(f"{path} is not Unicode text. Save it again as UTF-8.") from error
    except tomllib.TOMLDecodeError as error:
        raise InputError(f"{path} is not valid TOML: {error}. Correct that line.") from error


def load(language: Language | None = None) -> Settings:
    """The settings of the person in `PEIBAN_HOME`. `language` overrides hers."""
    path = resources.home() / "config.toml"
    try:
        settings = Settings.model_validate(_read(path))
    except ValidationError as error:
        problems = "; ".join(_explain(problem) for problem in error.errors())
        raise InputError(f"In {path}, {problems}. Correct it or remove the line.") from error
    return settings.model_copy(update={"language": language}) if language else settings
