"""The service's dealings with her records: turns, sweeps, the alarm and its own health."""

import math
import threading
import time
from collections.abc import Callable, Mapping, Sequence
from datetime import timedelta
from functools import partial
from typing import TypeVar

from peiban import clock
from peiban.care import schedule
from peiban.care.courier import Courier
from peiban.care.report import weekly
from peiban.service.hesitation import Rhythm
from peiban.service.worker import Worker
from peiban.settings import Settings
from peiban.store import alerts, state, transcripts, voice
from peiban.store.database import Database
from peiban.types import AlertKind

ALARM_HOURS = 12
"""After this long the buzzer stops, though nobody has answered it."""
_SWEEP_SECONDS = 5
_HEALTH_SECONDS = 60
_EXPIRY_SECONDS = 3600

_Result = TypeVar("_Result")


class Upkeep:
    def __init__(self, settings: Settings, database: Database) -> None:
        self.worker = Worker("Upkeep", hung_seconds=300)
        self.settings = settings
        self.courier = Courier(settings, database)
        self._database = database
        self._gaps: list[float] = state.get(database, "pauses", [])
        self.rhythm = Rhythm(self._gaps)
        # A sweep must not write off a reminder that she answers while it looks.
        self._writing = threading.Lock()
        self._health: object = None
        self._pressed_at: float | None = None
        self._swept_at = self._reported_at = self._expired_at = -math.inf

    def configure(self, settings: Settings) -> None:
        self.settings = settings
        self.courier.configure(settings)
        self._expired_at = -math.inf

    def store(self, commit: Callable[[], _Result]) -> _Result:
        """Run `commit`, and send whatever alerts it has raised."""
        with self._writing:
            result = commit()
        self.courier.wake()
        return result

    def note_press(self) -> None:
        """For `doctor`, which cannot read a pin that the service holds."""
        self._pressed_at, self._health = time.time(), None

    def adjustments(self) -> voice.Adjustments:
        return voice.adjustments(self._database)

    def alarm_is_open(self) -> bool:
        """Read from the store, so that it outlives a restart and a caregiver can end it."""
        since = clock.now(self.settings) - timedelta(hours=ALARM_HOURS)
        recent = [
            it for it in alerts.recent(self._database, since) if it.kind is AlertKind.EMERGENCY
        ]
        return any(
            not (it.calls_off or it.called_off_at or it.acknowledged_at) for it in recent[-1:]
        )

    def tick(self, faults: Sequence[str | None], *, microphone: bool, speaker: bool) -> None:
        """Hand the worker whatever is due. Each job may fail without stopping the others."""
        if not self.worker.idle:
            return
        now = time.monotonic()
        named = [fault for fault in (*faults, self._database.fault) if fault]
        health = {"faults": named, "microphone": microphone, "speaker": speaker}
        if health != self._health or now - self._reported_at >= _HEALTH_SECONDS:
            self.worker.submit(partial(self._report, health))
        if now - self._swept_at >= _SWEEP_SECONDS:
            self._swept_at = now
            self.worker.submit(self._sweep)
            self.worker.submit(self._send_week)
        if now - self._expired_at >= _EXPIRY_SECONDS:
            self._expired_at = now
            self.worker.submit(self._expire)

    def _sweep(self) -> None:
        self._database.recover()
        with self._writing:
            effects = schedule.sweep(self.settings, self._database, clock.now(self.settings))
            self._database.commit(effects)
        if effects:
            self.courier.wake()

    def _send_week(self) -> None:
        self._database.commit(weekly.sweep(self.settings, self._database, clock.now(self.settings)))

    def _expire(self) -> None:
        self._database.commit([transcripts.sweep(self.settings, clock.now(self.settings))])

    def _report(self, health: Mapping[str, object]) -> None:
        """For `status`, `doctor` and the fault notice."""
        effects = [state.Keep("service", {"at": time.time(), **health})]
        if self._pressed_at:
            effects.append(state.Keep("last_pressed", self._pressed_at))
        if (gaps := list(self.rhythm.gaps.copy())) != self._gaps:
            effects.append(state.Keep("pauses", gaps))
        self._database.commit(effects)
        self._health, self._reported_at, self._gaps = health, time.monotonic(), gaps
