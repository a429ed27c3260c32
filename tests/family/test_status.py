import json
import time
from datetime import UTC, datetime, timedelta

import pytest

from peiban.care import schedule
from peiban.store import reminders
from peiban.store.alerts import Acknowledge, RaiseAlert
from peiban.store.deliveries import Address, Failed
from peiban.store.state import Keep
from peiban.types import AlertKind, Language

from .weeks import HOSTILE, configure, delivered

MEI = 'name = "Mei"\nurl = "json://127.0.0.1:1/s3cret"'


def service(ago=0, **more):
    health = {"at": time.time() - ago, "faults": [], "microphone": True, "speaker": True}
    return Keep("service", health | more)


def undelivered():
    alert = RaiseAlert(AlertKind.MESSAGE, datetime.now(UTC))
    return [alert, Address(alert.key, (("r", "Mei"),)), Failed(alert.key, "r", "down", 0)]


@pytest.fixture
def well(home, database):
    configure(home, "en", MEI)
    database.commit([service(), Keep("last_heard", time.time() - 3.5 * 3600)])


def kinds(run, status=0):
    return [each["kind"] for each in json.loads(run("status", "--json", status=status))["problems"]]


def test_all_is_well(well, database, run):
    tomorrow = datetime.now(UTC) + timedelta(1)
    database.commit([reminders.Add(schedule.once(HOSTILE, tomorrow))])
    text = run("status", "--check")
    assert text.startswith("peiban is well.")
    assert "Last spoke: 3 hours ago" in text
    assert "Next reminder" in text
    assert "\u202e" not in text
    found = json.loads(run("status", "--json"))
    assert found["well"] is found["running"] is True


@pytest.mark.parametrize(
    ("kind", "effects"),
    [
        ("stopped", lambda: [service(600, microphone=False)]),
        ("microphone", lambda: [service(microphone=False)]),
        ("speaker", lambda: [service(speaker=False)]),
        ("fault", lambda: [service(faults=["The disk is full."])]),
        ("silence", lambda: [Keep("last_heard", time.time() - 3 * 86400)]),
        ("clock", lambda: [Keep("clock_doubted", {"at": 0, "told": True})]),
        ("damaged", lambda: [Keep("damage", {"at": time.time(), "file": "old"})]),
        ("undelivered", undelivered),
        ("unseen", lambda: delivered(AlertKind.EMERGENCY, datetime.now(UTC), "fall")),
    ],
)
def test_each_trouble_is_named_in_each_language(well, database, run, kind, effects):
    database.commit(effects())
    assert kinds(run) == [kind]
    for language in Language:
        text = run("status", "--check", "--language", language, status=1)
        assert text.splitlines()[1].startswith("! ")
        assert "s3cret" not in text


def test_an_acknowledged_emergency_needs_no_more_attention(well, database, run):
    now = datetime.now(UTC)
    database.commit([*delivered(AlertKind.EMERGENCY, now), Acknowledge(1, now)])
    assert kinds(run) == []


def test_an_empty_home(run):
    assert kinds(run) == ["never_started", "no_contacts"]


def test_a_bad_edit_hides_nothing_else(well, home, run):
    (home / "config.toml").write_text("langauge = 1\n")
    assert kinds(run) == ["settings"]
    assert "Last spoke: 3 hours ago" in run("status")


def test_a_damaged_database_is_named_and_left_alone(home, run):
    (home / "peiban.db").write_bytes(b"rubbish" * 1000)
    assert kinds(run, status=1) == ["database"]
    assert (home / "peiban.db").read_bytes() == b"rubbish" * 1000
