"""Turn a wish into a date and time, or into the one thing that must still be asked."""

from collections.abc import Mapping
from dataclasses import dataclass
from datetime import date, datetime, time, timedelta
from typing import Literal

from peiban.language.times.lunar import lunar
from peiban.language.times.wishes import Day, Wish

_DAY, _HALF = 1440, 720
# From and until, in hours. Past 24 is the small hours that follow the day that she named.
_PARTS = {
    "dawn": (0, 8),
    "morning": (0, 12),
    "am": (0, 12),
    "noon": (10.5, 15),
    "afternoon": (12, 24),  # Spreadsheets write 8 PM as 下午 8:00.
    "pm": (12, 24),
    "evening": (16, 25),
    "night": (17, 29),
    "midnight": (22, 30),
}
_SURE_HINTS = {
    **_PARTS,
    "morning": (4, 12),
    "afternoon": (12, 19),
    "evening": (17, 24),
    "night": (18, 25),
    "breakfast": (5, 11),
    "lunch": (10.5, 15),
    "supper": (16, 22),
    "bed": (19, 25),
    "nap": (11, 18),
    "waking": (5, 11),
}
_WEAK_HINTS = {"errand": (7, 19), "early": (3, 5), "alarm": (5, 9)}
_HORIZON_DAYS = 62


@dataclass(frozen=True)
class Settled:
    due: datetime
    weekdays: frozenset[int] = frozenset()


@dataclass(frozen=True)
class Doubt:
    about: Literal["time", "half", "day", "passed", "odd"]
    days: tuple[date, ...] = ()
    """The dates that she may have meant, the likelier first."""


def settle(wish: Wish, now: datetime) -> Settled | Doubt:
    if wish.odd:
        return Doubt("odd")
    if wish.delay:
        # By way of Unix time, since adding to a local time is wrong across daylight saving.
        due = datetime.fromtimestamp(now.timestamp() + 60 * wish.delay, now.tzinfo)
        return Settled(due)
    if wish.minute is None:
        return Doubt("time")
    minute = _which_half(wish, wish.minute, now)
    if minute is None:
        return Doubt("half")
    minute -= wish.lead
    if wish.weekdays:
        return _first_of_many(wish, minute, now)
    if not wish.days:
        days = (now.date() + timedelta(ahead) for ahead in range(3))
        dues = (_at(day, minute % _DAY, now) for day in days)
        return Settled(next(due for due in dues if due.timestamp() > now.timestamp()))
    named, unsure = dates(wish.days, now)
    if now.hour < 5 and minute >= _DAY and named == [now.date()]:
        minute -= _DAY  # After midnight, "tonight" is the night that she is in.
    ahead = [day for day in named if _at(day, minute, now).timestamp() > now.timestamp()]
    if not ahead:
        return Doubt("passed" if named else "day")
    if len(ahead) > 1 and (unsure or ahead[0] == now.date()):
        return Doubt("day", tuple(ahead[:2]))
    return Settled(_at(ahead[0], minute, now))


def _at(day: date, minute: int, now: datetime) -> datetime:
    return datetime.combine(day, time(), now.tzinfo) + timedelta(minutes=minute)


def _first_of_many(wish: Wish, minute: int, now: datetime) -> Settled | Doubt:
    starts = dates(wish.days, now)[0] if wish.days else [now.date() - timedelta(1)]
    if not starts:
        return Doubt("day")
    days = (starts[0] + timedelta(ahead) for ahead in range(10))
    dues = (_at(day, minute, now) for day in days if day.weekday() in wish.weekdays)
    weekdays = frozenset((each + minute // _DAY) % 7 for each in wish.weekdays)
    return Settled(next(due for due in dues if due.timestamp() > now.timestamp()), weekdays)


def _within(minute: int, hours: tuple[float, float]) -> set[int]:
    halves = (minute % _HALF + _HALF * half for half in range(3))
    return {each for each in halves if 60 * hours[0] <= each < 60 * hours[1]}


def in_part(minute: int, part: str) -> int | None:
    """The minute of the day at which the hands show `minute`, in this part of it."""
    return min(_within(minute, _PARTS[part]), default=None)


def _hinted(wish: Wish, minute: int, windows: Mapping[str, tuple[float, float]]) -> set[int]:
    return {at for hint in wish.hints & windows.keys() for at in _within(minute, windows[hint])}


def _which_half(wish: Wish, minute: int, now: datetime) -> int | None:
    """The minute of the day, where her words or ordinary sense leave only one."""
    if wish.exact:
        return minute
    if wish.part:
        return in_part(minute, wish.part)
    early, late = minute % _HALF, minute % _HALF + _HALF
    passed = 60 * now.hour + now.minute
    today = bool(wish.days) and not wish.weekdays and dates(wish.days, now)[0] == [now.date()]
    soon = today or not (wish.days or wish.weekdays)
    if today and early <= passed < late and not _hinted(wish, minute, _SURE_HINTS) & {early}:
        return late
    if sure := _hinted(wish, minute, _SURE_HINTS):
        return sure.pop() if len(sure) == 1 else None
    if weak := _hinted(wish, minute, _WEAK_HINTS):
        at = min(weak)
        return at if not soon or at > passed or passed >= late else None
    if soon:
        # The next one, unless that is in the night, or is the very time that it is now.
        if passed < early and early >= 6 * 60:
            return early
        gone_by = passed - early
        return late if passed < late and gone_by > 30 and now.hour >= 5 else None
    if early < 6 * 60:
        return late
    return early if early >= 9 * 60 and not wish.hints & {"medicine", "either"} else None


def dates(days: tuple[Day, ...], now: datetime) -> tuple[list[date], bool]:
    """The dates that fit all that she said, and whether the first is no likelier than the next."""
    if all(day.get("vague") for day in days):
        return [], True
    far = any(day.keys() & {"month", "month_name", "offset", "on"} for day in days)
    coming = (now.date() + timedelta(ahead) for ahead in range(367 if far else _HORIZON_DAYS))
    fitting = [each for each in coming if all(_fits(day, each, now) for day in days)]
    unsure = any("either" in day or day.get("offset") for day in days)
    return fitting, unsure


def _fits(day: Day, candidate: date, now: datetime) -> bool:
    today = now.date()
    ahead = (candidate - today).days
    weeks = (ahead + today.weekday()) // 7
    month, number = candidate.month, candidate.day
    if "lunar" in day:
        month, number, _ = lunar(candidate)
    actual = {
        "on": candidate,
        "weekday": candidate.weekday(),
        "week": weeks,
        "date": number,
        "month": month,
        "month_name": month - 1,
        "months": (candidate.year - today.year) * 12 + candidate.month - today.month,
    }
    if "offset" in day:
        offset = day["offset"] * day.get("times", 1)
        # In the small hours, "tomorrow" often means after she has slept.
        slept = now.hour < 4 and offset > 0 and ahead == offset - 1
        if ahead != offset and not slept:
            return False
    if "either" in day and not (ahead > 0 and weeks <= 1):
        return False  # "Next Friday" is the coming one to some, and next week's to others.
    if "coming" in day and ahead > 6:
        return False
    return all(day[name] == value for name, value in actual.items() if name in day)
