"""The alerts that nobody asks for: she has not been heard, or peiban itself is unwell."""

from collections.abc import Iterator
from datetime import UTC, datetime

from peiban import clock
from peiban.care.contacts import told_of
from peiban.settings import Settings
from peiban.store import announcements, consent, deliveries, state
from peiban.store.alerts import CallOff, RaiseAlert
from peiban.store.database import DAMAGE, Database
from peiban.store.state import Keep
from peiban.types import AlertKind, Effect

GRACE_SECONDS = 120.0
"""How long a fault, or its end, must last to be worth a letter. One of storage is told at once."""
_HOUR = 3600
_REMIND_SECONDS = 24 * _HOUR
_JUST_NOW_SECONDS = 300


class Vigil:
    def __init__(self, database: Database) -> None:
        self._database = database
        self._heard: tuple[float, float] | None = None
        """Her last words on the wall clock and on the monotonic one, if they were in this run."""
        self._faulty_since: dict[str, float] = {}
        self._well_since: float | None = None
        self._tidied: float | None = None

    def notices(self, settings: Settings, now: datetime, uptime: float) -> tuple[Effect, ...]:
        """What is owed now; mostly nothing. `uptime` is seconds on a clock that cannot jump."""
        return (
            *self._silence(settings, now, uptime),
            *self._damage(now),
            *self._faults(now, uptime),
            *self._tidy(settings, now, uptime),
        )

    def _silence(self, settings: Settings, now: datetime, uptime: float) -> Iterator[Effect]:
        at, heard = now.timestamp(), state.get(self._database, "last_heard")
        kept = state.get(self._database, "silence")
        if not kept or kept["heard"] != heard or kept["since"] > at:
            spoke = bool(kept) and kept["heard"] != heard and heard is not None
            if spoke and kept["told"]:
                yield CallOff(AlertKind.SILENCE, now)
            since = at if heard is None else min(heard, at)
            told = kept["told"] if kept and not spoke else 0
            self._heard = (since, uptime) if at - since < _JUST_NOW_SECONDS else None
            yield Keep("silence", {"heard": heard, "since": since, "told": told})
            return
        silent = at - kept["since"]
        if self._heard and self._heard[0] == kept["since"]:
            # A clock that leaps forward when the network comes has not made her silent.
            silent = min(silent, uptime - self._heard[1] + _JUST_NOW_SECONDS)
        limit = settings.watching.silence_hours * _HOUR
        due = limit and silent >= max(limit, 2 * kept["told"])
        if due and told_of(settings, AlertKind.SILENCE):
            last = clock.local(datetime.fromtimestamp(at - silent, UTC), settings)
            reason = "never" if heard is None else "since"
            yield RaiseAlert(AlertKind.SILENCE, now, reason, f"{last:%Y-%m-%d %H:%M}")
            yield Keep("silence", {**kept, "told": silent})

    def _damage(self, now: datetime) -> Iterator[Effect]:
        damage = state.get(self._database, DAMAGE)
        if damage and not damage.get("told"):
            yield RaiseAlert(AlertKind.FAULT, now, "damaged", damage["file"])
            yield Keep(DAMAGE, {**damage, "told": True})

    def _present_faults(self, now: datetime) -> dict[str, str]:
        """The technical sentence for each reason."""
        found = {"storage": self._database.fault} if self._database.fault else {}
        service = state.get(self._database, "service") or {}
        if abs(now.timestamp() - service.get("at", 0)) < _JUST_NOW_SECONDS:
            details = " ".join(each for each in service.get("faults", ()))
            parts = [part for part in ("microphone", "speaker") if service.get(part) is False]
            found |= dict.fromkeys(parts or (["other"] if details and not found else []), details)
        return found

    def _faults(self, now: datetime, uptime: float) -> Iterator[Effect]:
        found, at = self._present_faults(now), now.timestamp()
        self._faulty_since = {each: self._faulty_since.get(each, uptime) for each in found}
        kept = state.get(self._database, "fault_notices", {"told": {}, "open": []})
        for reason, details in found.items():
            self._well_since = None
            lasting = reason == "storage" or uptime - self._faulty_since[reason] >= GRACE_SECONDS
            # A part that comes and goes is told of once an hour at most.
            pause = _REMIND_SECONDS if reason in kept["open"] else _HOUR
            if lasting and abs(at - kept["told"].get(reason, 0)) >= pause:
                kept = {"told": {**kept["told"], reason: at}, "open": [*{*kept["open"], reason}]}
                yield RaiseAlert(AlertKind.FAULT, now, reason, details)
                yield Keep("fault_notices", kept)
        if found or not kept["open"]:
            return
        self._well_since = uptime if self._well_since is None else self._well_since
        if uptime - self._well_since >= GRACE_SECONDS:
            yield RaiseAlert(AlertKind.FAULT, now, "mended")
            yield Keep("fault_notices", {**kept, "open": []})

    def _tidy(self, settings: Settings, now: datetime, uptime: float) -> Iterator[Effect]:
        if self._tidied is None or uptime - self._tidied >= _HOUR:
            self._tidied = uptime
            days = settings.privacy.transcript_days if consent.may_keep(self._database) else 0
            yield deliveries.Expire(now, days)
            yield announcements.Expire(now)
