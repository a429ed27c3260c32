"""What safety remembers between conversations. Nothing about abuse is ever put here."""

from contextlib import suppress
from dataclasses import dataclass
from datetime import UTC, datetime, timedelta

from peiban.store import alerts, state
from peiban.store.database import Database, StoreError
from peiban.types import Effect, Risk

LASTS = {
    Risk.EMERGENCY: timedelta(minutes=15),
    Risk.SELF_HARM: timedelta(hours=6),
    Risk.SCAM: timedelta(hours=6),
}
"""For this long after an alert, only a graver one of its kind is sent."""
ONE_HOLD = timedelta(minutes=2)
"""A hold of the button this long after an alert means that nobody has come, and is sent."""
CALL_OFF_WITHIN = timedelta(hours=1)

TRIES = 3
_BETWEEN_TRIES = timedelta(hours=2)
_MORNING = 8
_A_NIGHT = timedelta(hours=6)
_STALE = timedelta(days=7)
_NEXT_DAY = "self_harm_question"


@dataclass(frozen=True)
class Incidents:
    database: Database

    def covers(self, risk: Risk, grade: int, now: datetime, *, held: bool = False) -> bool:
        """Whether an alert at least this grave has only just been raised, and still stands."""
        lasts = ONE_HOLD if held else LASTS.get(risk)
        return lasts is not None and self._standing(risk, now, lasts) >= grade

    def alarm_stands(self, now: datetime) -> bool:
        return self._standing(Risk.EMERGENCY, now, CALL_OFF_WITHIN) > 0

    def can_call_off(self, risk: Risk, now: datetime) -> bool:
        age, grade = self._read(f"incident_{risk}", now)
        return grade > 0 and timedelta(0) <= age < CALL_OFF_WITHIN

    def next_day_is_due(self, now: datetime) -> bool:
        late, tries = self._read(_NEXT_DAY, now)
        return timedelta(0) <= late < _STALE and tries < TRIES

    def tries(self, now: datetime) -> int:
        """How often the next day's question has been asked."""
        return self._read(_NEXT_DAY, now)[1]

    def _standing(self, risk: Risk, now: datetime, within: timedelta) -> int:
        """The grade of a recent alert that nobody has acknowledged or called off, or else 0."""
        age, grade = self._read(f"incident_{risk}", now)
        if timedelta(0) <= age < within:
            with suppress(StoreError):
                recent = alerts.recent(self.database, now.astimezone(UTC) - within)
                for it in [each for each in recent if each.kind.value == risk.value][-1:]:
                    return 0 if it.acknowledged_at or it.calls_off else grade
        return 0

    def _read(self, name: str, now: datetime) -> tuple[timedelta, int]:
        """A mark's age and count. A store that cannot be read must not stop an alarm."""
        with suppress(StoreError, TypeError, ValueError, OverflowError):
            at, count = state.get(self.database, name)
            return timedelta(seconds=now.timestamp() - at), int(count)
        return timedelta.max, 0


def opened(risk: Risk, grade: int, now: datetime) -> tuple[Effect, ...]:
    return (state.Keep(f"incident_{risk}", [now.timestamp(), grade]),) if risk in LASTS else ()


def closed(risk: Risk) -> Effect:
    return state.Keep(f"incident_{risk}", None)


def ask_next_day(now: datetime) -> Effect:
    morning = now.replace(hour=_MORNING, minute=0, second=0, microsecond=0)
    while morning - now < _A_NIGHT:
        morning += timedelta(days=1)
    return state.Keep(_NEXT_DAY, [morning.timestamp(), 0])


def asked_next_day(now: datetime, tries: int) -> Effect:
    return state.Keep(_NEXT_DAY, [(now + _BETWEEN_TRIES).timestamp(), tries])


def answered_next_day() -> Effect:
    return state.Keep(_NEXT_DAY, None)
