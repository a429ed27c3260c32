"""Takes stored alerts to the contacts, at least once each, and never on the caller's thread."""

import logging
import threading
import time
from collections.abc import Callable
from dataclasses import dataclass

from peiban import clock
from peiban.care import letters, sending
from peiban.care.claims import claim
from peiban.care.contacts import route, told_of
from peiban.care.heartbeat import Heartbeat
from peiban.care.vigil import Vigil
from peiban.settings import Contact, Settings
from peiban.store import alerts
from peiban.store.alerts import Alert, Delivery
from peiban.store.database import Database, StoreError
from peiban.store.deliveries import MAX_ATTEMPTS, Address, Delivered, Failed
from peiban.types import AlertKind

log = logging.getLogger(__name__)

POLL_SECONDS = 1.0
FIRST_RETRY_SECONDS = 2.0
HUNG_SECONDS = 120.0
"""After this, an attempt that has not ended, ours or another process's, is no longer waited for."""
_STALLED_SECONDS = 60.0
_MOST_HUNG = 20
_ATTEMPTS_BEFORE_EXIT = 3

_Lane = tuple[str, AlertKind]
"""Letters to one address keep their order within a kind, and a report holds up no emergency."""


def back_off(attempts: int) -> float:
    """Doubling to a minute; five minutes after the first hour; hourly after the first day."""
    longest = 60 if attempts < 65 else 300 if attempts < 340 else 3600
    return min(FIRST_RETRY_SECONDS * 2.0 ** min(attempts - 1, 30), longest)


@dataclass(frozen=True)
class _Attempt:
    key: str
    delivery: Delivery
    thread: threading.Thread
    began: float


class Courier:
    def __init__(self, settings: Settings, database: Database, *, watches: bool = True) -> None:
        """One that `watches` also sends the silence notice, the fault notice and the heartbeat."""
        self._settings = settings
        self._database = database
        self._watches = watches
        self._vigil, self._heartbeat = Vigil(database), Heartbeat()
        self._woken, self._stopping = threading.Event(), threading.Event()
        self._thread = threading.Thread(target=self._run, name="courier", daemon=True)
        self._round_at = time.monotonic()
        self._trouble = ""
        self._checked: tuple[Contact, ...] = ()
        self._addressed: dict[str, tuple[tuple[str, str], ...]] = {}
        self._under_way: dict[_Lane, _Attempt] = {}
        self._hung: list[threading.Thread] = []
        self._claimed_since: dict[tuple[str, str], float] = {}

    def start(self) -> None:
        self._round_at = time.monotonic()
        self._thread.start()

    def wake(self) -> None:
        """Look at the store now, and not within the second."""
        self._woken.set()

    def configure(self, settings: Settings) -> None:
        """What is still unsent goes to the contacts as they are now."""
        self._settings = settings
        self.wake()

    @property
    def healthy(self) -> bool:
        """False when only a restart will help. A contact who cannot be reached is not that."""
        stalled = time.monotonic() - self._round_at > _STALLED_SECONDS
        alive = self._thread.is_alive() or self._thread.ident is None
        return alive and not stalled and len(self._hung) < _MOST_HUNG

    def finish(self, seconds: float) -> None:
        """Wait at most so long for what is being sent, or is about to be."""
        deadline = time.monotonic() + seconds
        self.wake()
        while self._has_work() and time.monotonic() < deadline:
            time.sleep(0.02)

    def stop(self) -> None:
        """An attempt that is cut short is made again at the next start."""
        self._stopping.set()
        self.wake()
        if self._thread.is_alive():
            self._thread.join(2)
        deadline = time.monotonic() + 1
        for attempt in list(self._under_way.values()):
            attempt.thread.join(max(0, deadline - time.monotonic()))

    def _has_work(self) -> bool:
        return any(each.thread.is_alive() for each in list(self._under_way.values())) or any(
            not alert.deliveries
            or any(
                _is_due(each) or (_is_pending(each) and each.attempts < _ATTEMPTS_BEFORE_EXIT)
                for each in alert.deliveries
            )
            for alert in alerts.unsettled(self._database)
        )

    def _run(self) -> None:
        while not self._stopping.is_set():
            self._woken.clear()
            trouble = ""
            for step in (self._deliver, self._watch) if self._watches else (self._deliver,):
                try:
                    step(self._settings)
                except Exception as error:
                    # Any other error's text could hold her words.
                    trouble = str(error) if isinstance(error, StoreError) else type(error).__name__
            if trouble and trouble != self._trouble:
                log.warning("Alerts are held up, and will be tried again: %s", trouble)
            self._trouble, self._round_at = trouble, time.monotonic()
            self._woken.wait(POLL_SECONDS)

    def _watch(self, settings: Settings) -> None:
        if settings.contacts != self._checked:
            # This also loads Apprise, so that the first emergency does not wait for it.
            self._checked = settings.contacts
            for each in settings.contacts:
                if not sending.service_name(each.url):
                    log.warning("%s cannot be told anything: %s.", each.name, sending.BAD_ADDRESS)
        self._heartbeat.keep(settings.watching)
        self._database.commit(self._vigil.notices(settings, clock.now(settings), time.monotonic()))

    def _deliver(self, settings: Settings) -> None:
        self._database.recover()
        self._reap()
        waiting = self._address(settings)
        for alert in waiting:
            contacts = {route(each): each for each in told_of(settings, alert.kind)}
            for delivery in filter(_is_due, alert.deliveries):
                lane = delivery.route, alert.kind
                free = lane not in self._under_way and delivery.route in contacts
                if free and not (alert.calls_off and _awaits_alarm(lane, waiting)):
                    self._begin(settings, contacts[delivery.route], alert, delivery)

    def _address(self, settings: Settings) -> list[Alert]:
        """Each is addressed once, so that couriers with different settings do not take turns."""
        waiting = alerts.unsettled(self._database)
        wanted = {
            alert.key: tuple((route(each), each.name) for each in told_of(settings, alert.kind))
            for alert in waiting
        }
        changes = [
            Address(alert.key, wanted[alert.key])
            for alert in waiting
            if not alert.deliveries or self._addressed.get(alert.key) != wanted[alert.key]
        ]
        self._database.commit(changes)
        self._addressed = wanted
        self._claimed_since = {k: v for k, v in self._claimed_since.items() if k[0] in wanted}
        return alerts.unsettled(self._database) if changes else waiting

    def _reap(self) -> None:
        self._hung = [thread for thread in self._hung if thread.is_alive()]
        for lane, attempt in list(self._under_way.items()):
            if attempt.thread.is_alive():
                if time.monotonic() - attempt.began < HUNG_SECONDS:
                    continue
                self._database.commit([_failure(attempt.key, attempt.delivery, sending.NO_ANSWER)])
                self._hung.append(attempt.thread)
                self._claimed_since[attempt.key, lane[0]] = attempt.began
            del self._under_way[lane]

    def _begin(self, settings: Settings, contact: Contact, alert: Alert, to: Delivery) -> None:
        release = claim(self._database.path, alert.key + to.route)
        if release is None:
            since = self._claimed_since.setdefault((alert.key, to.route), time.monotonic())
            if time.monotonic() - since < HUNG_SECONDS:
                return
        self._claimed_since.pop((alert.key, to.route), None)
        arguments = settings, contact, alert.key, to, release
        thread = threading.Thread(target=self._carry, args=arguments, name="letter", daemon=True)
        thread.start()
        self._under_way[to.route, alert.kind] = _Attempt(alert.key, to, thread, time.monotonic())

    def _carry(
        self,
        settings: Settings,
        contact: Contact,
        key: str,
        delivery: Delivery,
        release: Callable[[], None] | None,
    ) -> None:
        try:
            # Read again under the claim, since another courier may just have had its turn.
            alert = alerts.find(self._database, key)
            if alert and delivery in alert.deliveries:
                self._try(settings, contact, alert, delivery)
        except Exception as error:
            if not self._stopping.is_set():
                log.warning("An attempt at an alert broke off (%s).", type(error).__name__)
            # Nothing was recorded, so only this keeps it from being sent again every second.
            self._stopping.wait(back_off(60))
        finally:
            if release:
                release()
            self.wake()

    def _try(self, settings: Settings, contact: Contact, alert: Alert, to: Delivery) -> None:
        attachment = alerts.attachment(self._database, alert.key)
        letter = letters.letter(settings, contact, alert, clock.now(settings), attachment)
        problem = sending.send(contact.url, letter)
        if problem is None:
            self._database.commit([Delivered(alert.key, to.route, time.time())])
            return
        self._database.commit([_failure(alert.key, to, problem)])
        if problem != to.problem and alert.kind is not AlertKind.ABUSE:
            log.warning("Alert %s has not reached %s: %s.", alert.number, contact.name, problem)


def _failure(key: str, delivery: Delivery, problem: str) -> Failed:
    return Failed(key, delivery.route, problem, time.time() + back_off(delivery.attempts + 1))


def _is_pending(delivery: Delivery) -> bool:
    return delivery.delivered_at is None and delivery.attempts < MAX_ATTEMPTS


def _is_due(delivery: Delivery) -> bool:
    # A wait longer than the one that was set means that the clock has gone back.
    wait = delivery.due - time.time()
    return _is_pending(delivery) and not 0 < wait <= back_off(delivery.attempts) + 1


def _awaits_alarm(lane: _Lane, waiting: list[Alert]) -> bool:
    """An all-clear that overtook its alarm would leave the alarm as the last word."""
    return any(
        (delivery.route, alert.kind) == lane and _is_pending(delivery)
        for alert in waiting
        if alert.called_off_at
        for delivery in alert.deliveries
    )
