"""Her database and her alerts, for the length of a `chat` or a `talk`."""

import threading
from collections.abc import Callable
from datetime import datetime, timedelta
from time import monotonic
from typing import Self

import click

from peiban import clock
from peiban.care.courier import Courier
from peiban.dialogue.news import News
from peiban.settings import Settings
from peiban.store import alerts
from peiban.store.database import Database, StoreError

EXIT_SECONDS = 12.0
"""The longest that a command waits at its end for alerts to go."""


def _to_stderr(news: str) -> None:
    click.echo(f"peiban: {news}", err=True)


class Alerting:
    """Sends alerts in the background, and passes news of them to `tell`. If `isolated`, neither."""

    def __init__(
        self,
        settings: Settings,
        *,
        isolated: bool,
        tell: Callable[[str], None] = _to_stderr,
        rehearsed: datetime | None = None,
    ) -> None:
        self.database = Database() if isolated else Database.hers()
        self._settings, self._isolated, self._tell = settings, isolated, tell
        self._began, self._first = monotonic(), rehearsed or clock.now(settings)
        self._courier = Courier(settings, self.database, watches=False)
        self._news = News(settings, self.database)
        self._ending = threading.Event()
        self._teller = threading.Thread(target=self._keep_telling, name="news", daemon=True)

    def __enter__(self) -> Self:
        if not self._isolated:
            self._courier.start()
            self._teller.start()
        return self

    def wake(self) -> None:
        self._courier.wake()

    def __exit__(self, *_: object) -> None:
        try:
            if not self._isolated:
                self._finish()
        finally:
            self._ending.set()
            self._courier.stop()
            self.database.close()

    def _finish(self) -> None:
        self._courier.finish(EXIT_SECONDS)
        self._ending.set()
        self._teller.join(2)
        self._pass_on()
        if any(each.open for each in alerts.listed(self.database, self._first - timedelta(1))):
            _to_stderr(
                "An alert has not reached everyone, and could not be stored. Phone them."
                if self.database.fault
                else "An alert has not reached everyone yet. It is stored, and is tried again "
                "whenever peiban runs. See `peiban alerts`."
            )

    def _keep_telling(self) -> None:
        while not self._ending.wait(0.5):
            try:
                self._pass_on()
            except (StoreError, OSError):
                return

    def _pass_on(self) -> None:
        now = self._first + timedelta(seconds=monotonic() - self._began)
        # News of older alerts, like her reminders, is for the device to say in her room.
        while outcome := self._news.of_alerts(now, since=self._first):
            self.database.commit(outcome.turn.effects)
            self._tell(outcome.turn.reply)
