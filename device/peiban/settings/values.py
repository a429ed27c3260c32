"""Single values as people type them. A refusal gives the remedy, and never repeats the value."""

import difflib
import re
import unicodedata
import zoneinfo
from datetime import time
from typing import Literal, get_args
from urllib.parse import urlsplit

from peiban.types import AlertKind, InputError, Language

MAX_ADDRESS = 4000
Weekday = Literal["monday", "tuesday", "wednesday", "thursday", "friday", "saturday", "sunday"]
_SCHEME = re.compile(r"[A-Za-z][A-Za-z0-9+.-]{0,19}://")
_TIME = re.compile(r"(\d{1,2})(?:[:.](\d\d)(?::(\d\d)(?:\.0+)?)?)?\s*(?:([ap])\.?m\.?)?")
_TIME_ADVICE = 'write a time on the 24-hour clock, in quotes, such as "21:00"'


def _narrow(value: object) -> str:
    return unicodedata.normalize("NFKC", str(value)).strip()


def _items(value: object) -> object:
    """A list may be typed as one text with commas."""
    if isinstance(value, str):
        return [each.strip() for each in re.split(r"[,;、]", _narrow(value)) if each.strip()]
    return [value] if isinstance(value, time) else value


def hidden(address: str) -> str:
    """All that may be shown of an address. Its token can be in any other part."""
    scheme = _SCHEME.match(address.strip())
    return f"{scheme[0] if scheme else ''}***"


def language(value: object) -> Language:
    try:
        return Language.parse(_narrow(value))
    except InputError:
        raise ValueError(f"use one of {', '.join(Language)}") from None


def region(value: object) -> str | None:
    code = "" if value is None else _narrow(value).upper().replace("UK", "GB")
    if code not in ("", "TW", "CN", "US", "GB"):
        raise ValueError("use TW, CN, US or GB; elsewhere, leave it out and set [numbers]")
    return code or None


def timezone(value: str | None) -> str | None:
    name = _narrow(value or "").lower().replace(" ", "_")
    if not name:
        return None
    known = {each.lower(): each for each in sorted(zoneinfo.available_timezones())}
    if name in known:
        return known[name]
    close = [each for each in known if each.endswith(f"/{name}")]
    close = close or difflib.get_close_matches(name, known, 1, 0.85)
    raise ValueError(f"use a name such as {known[close[0]] if close else 'Asia/Taipei'}")


def amount(value: object) -> object:
    if isinstance(value, bool):
        raise ValueError("use a number")
    return _narrow(value) if isinstance(value, str) else value


def time_of_day(value: object) -> time:
    """pydantic would take 21 for twenty-one seconds past midnight."""
    if isinstance(value, time) and value.tzinfo is None:
        return value
    found = _TIME.fullmatch(_narrow(value).lower()) if isinstance(value, str) else None
    if not found or not (found[2] or found[4]):
        raise ValueError(_TIME_ADVICE)
    hour, minute, second = (int(part or 0) for part in found.groups()[:3])
    if found[4] and 1 <= hour <= 12:
        hour = hour % 12 + 12 * (found[4] == "p")
    elif found[4] or (hour, minute, second) > (24, 0, 0) or max(minute, second) > 59:
        raise ValueError(_TIME_ADVICE)
    return time(hour % 24, minute, second)


def times_of_day(value: object) -> object:
    listed = _items(value)
    if not isinstance(listed, list | tuple):
        raise ValueError('write a list of times, such as ["09:30", "16:00"]')
    return tuple(dict.fromkeys(map(time_of_day, listed)))


def weekday(value: object) -> str:
    given = _narrow(value).lower().rstrip(".")
    for day in get_args(Weekday):
        if len(given) >= 3 and day.startswith(given):
            return str(day)
    raise ValueError("name one day in English, such as monday")


def phone_number(value: object) -> str | None:
    """Only its digits are spoken, so a letter or a second number would be lost or run together."""
    if value is None or value == "":
        return None
    text = re.sub("[‐‑‒–—−]", "-", _narrow(value))
    if isinstance(value, float) or not re.fullmatch(r"[0-9(][0-9 ().-]*", text):
        raise ValueError('write one number as she would dial it, in digits, such as "119"')
    if not 2 <= sum(map(str.isdigit, text)) <= 15:
        raise ValueError("a telephone number has 2 to 15 digits")
    return text


def name(value: object) -> object:
    if not isinstance(value, str):
        return value
    if "://" in value:
        raise ValueError("this is for a name; an address belongs in a contact's url")
    text = " ".join(value.split())
    if any(unicodedata.category(each) in ("Cc", "Cs") or each == "\ufffd" for each in text):
        raise ValueError("it holds a character that cannot be read; type it again in UTF-8")
    return text


def address(value: object) -> str:
    """Only its shape. Apprise, which knows each service, is too slow to load for every command."""
    text = value.strip() if isinstance(value, str) else ""
    scheme = _SCHEME.match(text)
    if not scheme:
        if re.fullmatch(r"(mailto:)?[^@\s]+@[^@\s]+", text):
            raise ValueError("email needs an account to send from: mailtos://USER:PASSWORD@HOST")
        if re.fullmatch(r"(tel:)?[+\d][\d ().-]+", text):
            raise ValueError("peiban cannot ring a telephone; use an address such as ntfy://TOPIC")
        raise ValueError("an address begins with its service, as in ntfy://TOPIC")
    if scheme.end() == len(text):
        raise ValueError("nothing follows the name of the service")
    if text.endswith("://***"):
        raise ValueError("that is how a listing hides an address; give the whole of it")
    if len(text) > MAX_ADDRESS:
        raise ValueError(f"it is over {MAX_ADDRESS} characters long")
    if not text.isprintable():
        raise ValueError("it holds a line break or an unseen character; paste it again")
    return text


def web_address(value: object) -> str | None:
    if value is None or value == "":
        return None
    if not str(value).strip().lower().startswith(("http://", "https://")):
        raise ValueError("it must begin with https:// or http://")
    text = address(value)
    try:
        parts = urlsplit(text)
        whole = bool(parts.hostname) and parts.port != 0 and " " not in text
    except ValueError:
        whole = False
    if not whole:
        raise ValueError("its host or port is malformed, or it holds a space; paste it again")
    return text


def alert_kinds(value: object) -> object:
    listed = _items(value)
    if not isinstance(listed, list | tuple):
        raise ValueError('write a list, such as ["emergency", "message"]')
    kinds = [re.sub(r"[ -]", "_", _narrow(each).lower()) for each in listed]
    known = list(map(str, AlertKind))
    for kind in kinds:
        if kind not in known:
            close = difflib.get_close_matches(kind, known, 1)
            raise ValueError(
                f"did you mean {close[0]}?" if close else f"the kinds are {', '.join(known)}"
            )
    return tuple(dict.fromkeys(kinds))
