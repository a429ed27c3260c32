import json
import shutil
import threading
import time
from datetime import UTC, datetime
from types import SimpleNamespace

import gpiozero
import pytest

from alerts.servers import TOKEN, Web, until
from peiban.care import trust
from peiban.hardware import lending
from peiban.service.checkup import records, room
from peiban.service.checkup.room import Room
from peiban.settings import Settings
from peiban.store.database import Database
from peiban.store.state import Keep


def said(findings):
    return " ".join(f"{each.state}: {each.detail}" for each in findings)


def keep(name, value):
    with Database.open() as database:
        database.commit([Keep(name, value)])


@pytest.fixture
def service():
    """The marks that a running service leaves."""
    loan = lending.Loan()
    loan.hold()
    keep("service", {"at": time.time(), "faults": [], "microphone": True, "speaker": True})
    yield
    loan.release()


def test_every_fault_is_named_at_once_with_a_remedy(peiban, home, config, service, monkeypatch):
    monkeypatch.setenv("PEIBAN_MODELS", str(home / "models"))
    config.write_text('langauge = "en"')
    (home / "words.txt").write_text("Mei")
    keep("service", {"at": time.time(), "faults": ["Oh."], "microphone": False, "speaker": True})
    result = peiban("doctor", "--json")
    found = {each["check"]: each for each in json.loads(result.out)}
    broken = {name for name in found if found[name]["state"] == "failed"}
    assert broken == {"settings", "words", "service", "microphone", "recogniser"}
    assert "peiban models get" in found["recogniser"]["detail"]
    assert "peiban setup" in found["microphone"]["detail"]
    assert result.status == 1 and {"button", "clock", "disk", "database", "alerts"} < set(found)


def test_the_last_report_of_a_dead_or_hung_service_is_not_believed(service):
    keep("service", {"at": time.time() - 600, "faults": [], "microphone": True, "speaker": True})
    assert "failed: It is running, but has not reported" in said(Room.found(Settings()).service())


def test_a_report_with_no_service_behind_it_is_not_believed():
    keep("service", {"at": time.time(), "faults": [], "microphone": True, "speaker": True})
    assert "not running" in said(Room.found(Settings()).service())


def test_a_damaged_database_is_named_and_left_alone(peiban, home):
    keep("anything", "x" * 100_000)
    path = home / "peiban.db"
    damaged = path.read_bytes()[:-40_000] + b"\xff" * 40_000
    path.write_bytes(damaged)
    assert "peiban restore" in said(records.database(Settings()))
    assert path.read_bytes() == damaged


def test_a_full_disk_and_a_doubtful_clock(monkeypatch):
    assert "failed" not in said([*records.disk(), *records.time_of_day(Settings())])
    monkeypatch.setattr(shutil, "disk_usage", lambda _: SimpleNamespace(free=3 << 20))
    assert "failed: Only 3 MB" in said(records.disk())
    monkeypatch.setattr(records.clock, "now", lambda _: datetime(1970, 1, 1, tzinfo=UTC))
    assert not trust.clock_is_trusted(Database(), records.clock.now(None))
    assert "reminders clock --confirm" in said(records.time_of_day(Settings()))


def test_routes_are_tried_only_when_asked():
    web = Web().up()
    contacts = [{"name": "Mei", "url": web.url}, {"name": "Tom", "url": f"tgram://{TOKEN}"}]
    chosen = Settings(contacts=contacts)
    quiet = said(records.routes(chosen, send=False))
    assert "ok: Mei" in quiet and "failed: Tom" in quiet and not web.arrived
    assert "was delivered" in said(records.routes(chosen, send=True))
    web.refusing = 401
    refused = said(records.routes(chosen, send=True))
    web.close()
    assert "failed: Mei" in refused and "renew it" in refused and TOKEN not in quiet + refused


@pytest.fixture
def pin(monkeypatch):
    monkeypatch.setenv("GPIOZERO_PIN_FACTORY", "mock")
    gpiozero.Device.ensure_pin_factory()
    yield gpiozero.Device.pin_factory.pin(17)
    gpiozero.Device.pin_factory.close()
    gpiozero.Device.pin_factory = None


def tapping(tap, check):
    done = threading.Event()

    def finger():
        while not done.wait(0.8):
            tap()

    thread = threading.Thread(target=finger)
    thread.start()
    try:
        return said(check)
    finally:
        done.set()
        thread.join()


def test_the_button_is_tried_on_its_pin(pin, monkeypatch):
    here = Room.found(Settings())
    assert "press arrived" in tapping(
        lambda: (pin.drive_low(), pin.drive_high()), here.button(True)
    )
    monkeypatch.setattr(room, "PRESS_SECONDS", 0)
    assert "failed: No press" in said(here.button(True))
    monkeypatch.setattr(gpiozero.Button, "is_pressed", True)
    assert "stuck" in said(here.button(False))


def test_the_button_is_tried_through_a_service_that_holds_it(pin, service):
    here = Room.found(Settings())
    assert "never felt a press" in said(here.button(False))
    assert "reached" in tapping(lambda: keep("last_pressed", time.time()), here.button(True))


def test_a_borrower_who_never_returns_loses_the_card(monkeypatch):
    monkeypatch.setattr(lending, "MAX_SECONDS", 0)
    loan = lending.Loan()
    with lending.borrowed():
        until(loan.asked)
        loan.grant(threading.Event())
        assert lending.service_has_sound() and not loan.asked()
    assert not loan.asked()
    loan.release()
    with lending.borrowed():
        assert loan.asked()
