import os

import pytest

from peiban.care import courier
from peiban.store.database import Database

from .servers import Mail, Web


@pytest.fixture(autouse=True)
def loopback(monkeypatch):
    monkeypatch.setenv("no_proxy", "127.0.0.1")
    # Apprise loads every certificate for each email, even one sent in the clear.
    monkeypatch.setenv("SSL_CERT_FILE", os.devnull)


@pytest.fixture
def make():
    """Makes a server, which is down until its `up` is called."""
    made = []

    def server(kind):
        made.append(kind())
        return made[-1]

    yield server
    for each in made:
        each.close()


@pytest.fixture(params=[Web, Mail])
def server(request, make):
    return make(request.param)


@pytest.fixture
def web(make):
    return make(Web).up()


@pytest.fixture
def database():
    with Database.hers() as opened:
        yield opened


@pytest.fixture
def start(database, monkeypatch):
    """Starts a courier that is quick to try again."""
    monkeypatch.setattr(courier, "FIRST_RETRY_SECONDS", 0.02)
    monkeypatch.setattr(courier, "POLL_SECONDS", 0.02)
    started = []

    def begin(settings, store=database):
        started.append(courier.Courier(settings, store))
        started[-1].start()
        return started[-1]

    yield begin
    for each in started:
        each.stop()
