"""When a reminder is spoken, tried again, or written off as missed."""

from collections.abc import Iterator
from dataclasses import replace
from datetime import datetime, time, timedelta

from peiban import clock
from peiban.care import trust
from peiban.care.contacts import told_of
from peiban.care.routine import is_quiet
from peiban.settings import Settings
from peiban.store import reminders, state
from peiban.store.alerts import RaiseAlert
from peiban.store.database import Database
from peiban.store.reminders import Advance, Occurrence, Record, Reminder, Status
from peiban.types import AlertKind, Effect

TRIES = 3
RETRY_SECONDS = 5 * 60
MEDICINE_SECONDS = 30 * 60
"""How long after its time a medicine reminder may still be spoken."""
OTHER_SECONDS = 2 * 3600
_HELD = "clock_doubted"
_PATIENCE_SECONDS = 10 * 60
"""How long a time server is given after a start, before the family hears of the clock."""


def once(text: str, due: datetime) -> Reminder:
    return Reminder(text, time(due.hour, due.minute), due.date(), instant=due.timestamp())


def repeating(text: str, at: time, weekdays: frozenset[int], since: datetime) -> Reminder:
    """Its first is the next one after `since`."""
    reminder = Reminder(text, at, since.date(), weekdays)
    ahead = reminder.due(since.tzinfo).timestamp() > since.timestamp()
    if ahead and since.weekday() in weekdays:
        return reminder
    return replace(reminder, day=reminder.after(reminder.day) or reminder.day)


def _is_stale(settings: Settings, it: Occurrence, now: datetime) -> bool:
    late = now.timestamp() - it.due.timestamp()
    if it.answered:
        # She asked for more time, and may have asked for more than we would have given.
        late = min(late, now.timestamp() - it.next_try + MEDICINE_SECONDS - RETRY_SECONDS)
    patient = not it.medicine and not is_quiet(settings, now)
    return late > (OTHER_SECONDS if patient else MEDICINE_SECONDS)


def _arrived(reminder: Reminder, now: datetime) -> Iterator[Occurrence]:
    """Each time that `reminder` has come up since it was last dealt with."""
    day = reminder.day
    while (due := reminder.due(now.tzinfo, day)).timestamp() <= now.timestamp():
        yield Occurrence(
            reminder.id, day, reminder.text, due, reminder.medicine, reminder.tell_family
        )
        if (following := reminder.after(day)) is None:
            return
        day = following


def _miss(settings: Settings, it: Occurrence, now: datetime, tell: bool = True) -> Effect:
    alert = None
    if tell and it.tell_family and told_of(settings, AlertKind.MISSED_REMINDER):
        words = f"{it.text} ({it.due:%Y-%m-%d %H:%M})"
        alert = RaiseAlert(AlertKind.MISSED_REMINDER, now, "missed", words)
    return Record(replace(it, status=Status.MISSED, answered=None), alert)


def _catch_up(
    settings: Settings, reminder: Reminder, now: datetime
) -> tuple[list[Effect], Occurrence | None]:
    """Write off what is stale, and open the one that is not. The family hears of the last miss."""
    stale = list(_arrived(reminder, now))
    if not stale:
        return [], None
    effects: list[Effect] = [Advance(reminder.id, reminder.day, reminder.after(stale[-1].day))]
    fresh = None if _is_stale(settings, stale[-1], now) else stale.pop()
    return effects + [_miss(settings, it, now, it is stale[-1]) for it in stale], fresh


def take_due(
    settings: Settings, database: Database, now: datetime
) -> tuple[list[Occurrence], list[Effect]]:
    """What is to be said now, and the effects that count it as said."""
    due = [
        it
        for it in reminders.waiting(database, now.tzinfo)
        if it.next_try <= now.timestamp() and it.tries < TRIES and not _is_stale(settings, it, now)
    ]
    effects: list[Effect] = []
    for reminder in reminders.active(database):
        moves, fresh = _catch_up(settings, reminder, now)
        if fresh:
            due.append(fresh)
            effects += moves
    if not due or not trust.clock_is_trusted(database, now):
        return [], []
    next_try = now.timestamp() + RETRY_SECONDS
    due = [replace(it, tries=it.tries + 1, next_try=next_try, answered=None) for it in due]
    return due, [*effects, *map(Record, due)]


def put_off(it: Occurrence, now: datetime, minutes: int) -> Occurrence | None:
    """`it`, to be spoken again in `minutes`, unless that is too long after its time."""
    next_try = now.timestamp() + 60 * minutes
    if next_try - it.due.timestamp() > OTHER_SECONDS:
        return None
    tries = min(it.tries, TRIES - 1)
    return replace(it, status=Status.WAITING, tries=tries, next_try=next_try, answered=now)


def is_held(database: Database) -> bool:
    """Whether reminders have been held back for long enough to say so."""
    return bool((state.get(database, _HELD) or {}).get("told"))


def _hold(settings: Settings, database: Database, now: datetime) -> tuple[Effect, ...]:
    held = state.get(database, _HELD)
    if not held or now.timestamp() < held["at"]:
        return (state.Keep(_HELD, {"told": False, **(held or {}), "at": now.timestamp()}),)
    waited = now - timedelta(seconds=_PATIENCE_SECONDS)
    if held["told"] or waited.timestamp() < held["at"] or not reminders.active(database):
        return ()
    told = state.Keep(_HELD, {**held, "told": True})
    if not told_of(settings, AlertKind.FAULT):
        return (told,)
    return told, RaiseAlert(AlertKind.FAULT, now, "clock")


def sweep(settings: Settings, database: Database, now: datetime) -> tuple[Effect, ...]:
    """The misses and clock marks that are owed. Mostly there are none."""
    now = clock.local(now, settings)
    if not trust.clock_is_trusted(database, now):
        return _hold(settings, database, now)
    effects = list(trust.mark(database, now))
    if state.get(database, _HELD):
        effects.append(state.Keep(_HELD, None))
    for it in reminders.waiting(database, now.tzinfo):
        spent = it.tries >= TRIES or _is_stale(settings, it, now)
        if spent and it.next_try <= now.timestamp():
            effects.append(_miss(settings, it, now))
    for reminder in reminders.active(database):
        moves, fresh = _catch_up(settings, reminder, now)
        effects += () if fresh else moves
    return tuple(effects)
