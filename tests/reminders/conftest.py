from datetime import datetime, timedelta
from functools import cache
from zoneinfo import ZoneInfo

import pytest

from peiban import resources
from peiban.care import schedule
from peiban.companion import Companion, Conversation
from peiban.settings import Settings
from peiban.store.database import Database

DAUGHTER = {"name": "Mei", "url": "json://127.0.0.1:9/unused"}


class Swappable:
    """Lets tests share a companion, which is slow to build and keeps nothing but its database."""

    def __getattr__(self, name):
        return getattr(self.__dict__["database"], name)


@cache
def shared_companion(settings):
    store = Swappable()
    store.database = Database()
    return Companion(settings, store), store


class Household:
    """A companion on a fake clock, driven as the service drives it."""

    def __init__(self, path, language="en", start="2027-03-02T10:00", **settings):
        settings = {"timezone": "Europe/London", "routine": {"check_ins": []}, **settings}
        self.settings = Settings.model_validate({"language": language, **settings})
        self.path, self.zone = path, ZoneInfo(self.settings.timezone)
        self.set(start)
        self.start()

    def start(self, rebuild=False):
        self.database = Database(self.path, endures=True)
        # No test here cuts the power, and a month makes thousands of commits.
        self.database.query("PRAGMA synchronous = OFF")
        if rebuild:
            self.companion = Companion(self.settings, self.database)
        else:
            self.companion, store = shared_companion(self.settings)
            store.database = self.database
        self.conversation = Conversation()

    def restart(self, rebuild=False):
        self.database.close()
        self.start(rebuild)

    def set(self, local):
        self.now = datetime.fromisoformat(local).replace(tzinfo=self.zone)

    def wait(self, **span):
        seconds = self.now.timestamp() + timedelta(**span).total_seconds()
        self.now = datetime.fromtimestamp(seconds, self.zone)

    def say(self, text):
        return self._take(self.companion.respond(text, self.conversation, self.now))

    def press(self):
        return self._take(self.companion.acknowledge(self.conversation, self.now))

    def hold(self):
        return self._take(self.companion.alarm(self.conversation, self.now))

    def poll(self):
        self.database.commit(schedule.sweep(self.settings, self.database, self.now))
        return self._take(self.companion.speak_first(self.conversation, self.now))

    def _take(self, exchange):
        if exchange is None:
            return None
        turn, self.conversation = self.companion.settle(*exchange)
        return turn


@pytest.fixture
def household(tmp_path, monkeypatch):
    """Makes households whose model folder is absent, so that only rules answer."""
    shipped = resources.shipped
    monkeypatch.setattr(
        resources,
        "shipped",
        lambda *parts: tmp_path / "no-models" if parts[0] == "models" else shipped(*parts),
    )
    made = []

    def make(language="en", on_disk=False, family=False, **more):
        path = tmp_path / f"{len(made)}.db" if on_disk else None
        made.append(Household(path, language, contacts=[DAUGHTER] * family, **more))
        return made[-1]

    yield make
    for each in made:
        each.database.close()
