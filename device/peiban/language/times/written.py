"""Times and weekdays as a caregiver types them, or a spreadsheet saves them, in either language."""

import re
from datetime import time
from functools import cache
from typing import Any

from peiban import resources
from peiban.language.folding import clean, fold
from peiban.language.times.settling import in_part
from peiban.language.times.wishes import read
from peiban.types import Language

_LANGUAGES = Language.EN, Language.ZH_TW
_WEEK = frozenset(range(7))
# The day on which spreadsheets put a time that has no date.
_NO_DATE = r"^(1899[-/]12[-/]3[01]|1900[-/]0?1[-/]0?[01]|12/3[01]/1899|1/0/1900)[ t]"
_LATE = frozenset({"supper", "bed", "evening", "night", "afternoon"})


@cache
def words() -> list[Any]:
    return [resources.rules(language.family, "timetable.yaml") for language in _LANGUAGES]


def clocks(text: str, about: str = "") -> list[time]:
    """One time or several. `about` is what they are for. A ValueError says what is wrong."""
    pieces = re.split(
        r"[,;、&+|\n]|(?<!\d\d\d\d)/(?!\d+/)| and |和|(?<=:\d\d) +(?=\d)", _plain(text)
    )
    pieces = [piece for each in pieces if (piece := each.strip())]
    if not pieces:
        raise ValueError("has no time. Write one such as 08:00 or 8:00 PM")
    return [_clock(piece, about) for piece in pieces]


def _plain(text: str) -> str:
    lines = "\n".join(fold(clean(line)) for line in text.splitlines())
    plain = re.sub(_NO_DATE, "", lines.lstrip("'"))
    return re.sub(r"^0,(?=\d{3})", "0.", plain)


def _clock(text: str, about: str) -> time:
    if re.fullmatch(r"0\.\d{3,}", text):
        return time(*divmod(round(1440 * float(text)) % 1440, 60))  # A fraction of the day.
    typed = re.sub(r"(?<=\d:\d\d):00(\.0+)?(?!\d)", "", text)
    typed = re.sub(r"^([01]\d|2[0-3])h?([0-5]\d)$", r"\1:\2", typed)
    typed = re.sub(r"^([ap])\.?m\.? ?(.+)", r"\2 \1m", typed)
    for language in _LANGUAGES:
        wish = read(typed, language, answering=True)
        if wish.minute is None or wish.task or wish.days or wish.weekdays or wish.lead:
            continue
        if wish.part:
            minute = in_part(wish.minute, wish.part)
            if minute is None or (wish.exact and minute % 1440 != wish.minute):
                break
            return time(*divmod(minute % 1440, 60))
        late = any(
            _LATE & (read(about, each).hints | {read(about, each).part}) for each in _LANGUAGES
        )
        # 8:00 is how spreadsheets write the morning, but nobody means 2:00 so.
        morning = re.search(r"\d[:.]\d\d", typed) and wish.minute >= 6 * 60 and not late
        if wish.exact or typed.startswith("0") or morning or wish.minute >= 720:
            return time(*divmod(wish.minute, 60))
        raise ValueError(
            f"has the time {text!r}, which could be morning or evening. "
            "Add AM or PM, or write it as 08:00 or 20:00"
        )
    raise ValueError(f"has {text!r}, which is not a time. Write one such as 08:00 or 8:00 PM")


def weekdays(text: str) -> frozenset[int]:
    """0 is Monday, and no words at all mean every day. A ValueError says what is wrong."""
    plain = fold(clean(text)).strip(". ")
    for table in words():
        if days := _weekdays(plain, table):
            return days
    raise ValueError(
        f"has the days {text.strip()!r}, which are not understood. "
        "Write daily, or days of the week such as Mon, Wed, Fri or 週一三五"
    )


def _weekdays(plain: str, table: Any) -> frozenset[int]:
    named = {"every_day": _WEEK, "working_days": _WEEK - {5, 6}, "weekend": frozenset({5, 6})}
    for name, days in named.items():
        if not plain or re.fullmatch(fold(table[name]), plain):
            return days
    if re.search(r"\d", plain) and not re.search(fold(table["padding"]), plain):
        return frozenset()  # A bare 2 may be Monday, Tuesday or twice a day.
    plain = re.sub("[1-7]", lambda digit: f"#{int(digit[0]) - 1}", plain)
    plain = re.sub(f"(?<![a-z])(?:{fold(table['through'])})(?![a-z])|[–—~]", "-", plain)
    for number, names in enumerate(table["weekdays"]):
        plain = re.sub(f"(?<![a-z])(?:{fold(names)})(?![a-z])", f"#{number}", plain)
    plain = re.sub(rf"{fold(table['padding'])}|[\s,;、/&+.|#]", "", plain)
    if not re.fullmatch(r"([0-6](-[0-6])?)+", plain):
        return frozenset()
    spans = [
        (int(first), int(last or first)) for first, last in re.findall(r"(\d)(?:-(\d))?", plain)
    ]
    return frozenset((a + step) % 7 for a, b in spans for step in range((b - a) % 7 + 1))
