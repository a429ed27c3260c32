"""`alerts`, `say` and `chat`, as a caregiver runs them."""

import json
import shutil
import subprocess
import sys
import threading
import time
from datetime import UTC, datetime, timedelta
from types import SimpleNamespace

import pytest

from peiban import resources, settings
from peiban.cli import alerting, main
from peiban.dialogue.news import News
from peiban.store import alerts, announcements, state
from peiban.store.deliveries import Address, Delivered, Failed
from peiban.store.state import Keep
from peiban.types import AlertKind

from .family import alert, configure, household, settled
from .servers import TOKEN, Web, until

NEVER_QUIET = "[routine]\nquiet_from = 00:00:00\nquiet_until = 00:00:00"


@pytest.fixture
def peiban(capsys, monkeypatch):
    def run(*arguments):
        monkeypatch.setattr(sys, "argv", ["peiban", *arguments])
        with pytest.raises(SystemExit) as ended:
            main.main()
        return ended.value.code, *capsys.readouterr()

    return run


def running(database, **health):
    database.commit([Keep("service", {"at": time.time(), "speaker": True, **health})])


def test_the_listing_shows_progress_and_no_sign_of_abuse(peiban, database, home):
    configure(home, f"json://127.0.0.1/{TOKEN}")
    first = alert(database, reason="fall")
    alert(database, AlertKind.ABUSE)
    alert(database, AlertKind.MESSAGE, words="tea \x1b[2J now")
    people = Address(first, (("a", "Mei"), ("b", "Tom")))
    database.commit([people, Delivered(first, "a", time.time()), Failed(first, "b", "down", 0)])
    status, out, _ = peiban("alerts")
    assert status == 0 and "\x1b" not in out
    assert "Mei: delivered" in out and "Tom: NOT DELIVERED, still trying" in out
    assert peiban("alerts", "--json") == peiban("alerts", "list", "--json")
    listed = peiban("alerts", "--json", "list")[1]
    assert [(each["number"], each["kind"]) for each in json.loads(listed)] == [
        (1, "emergency"),
        (2, "message"),
    ]
    assert "abuse" not in out + listed and TOKEN not in out + listed


def test_acknowledging(peiban, database):
    for kind in (AlertKind.EMERGENCY, AlertKind.ABUSE, AlertKind.SCAM):
        alert(database, kind)
    for wrong in (["1", "3"], [], ["9" * 30]):
        assert peiban("alerts", "acknowledge", *wrong)[0] == 2
    assert peiban("alerts", "ack", "2")[:2] == (0, "Acknowledged: 2.\n")
    assert peiban("alerts", "acknowledge", "--all")[:2] == (0, "Acknowledged: 1.\n")
    assert all(each.acknowledged_at for each in alerts.listed(database))


def test_the_trial_names_what_failed_and_no_token(peiban, home, web, make):
    assert peiban("alerts", "test")[0] == 1
    beat = f'[watching]\nheartbeat_url = "http://127.0.0.1:{web.port}/{TOKEN}"'
    configure(home, web.url, make(Web).url, head=beat)
    status, out, error = peiban("alerts", "test")
    assert status == 1 and TOKEN not in out + error
    assert out.splitlines() == [
        "Mei, by JSON: delivered",
        "Tom, by JSON: NOT DELIVERED: the server could not be reached; "
        "check the network and the address",
        "heartbeat: delivered",
    ]
    status, out, _ = peiban("alerts", "test", "mei", "--json")
    assert status == 0 and [each["delivered"] for each in json.loads(out)] == [True]
    assert peiban("alerts", "test", "Bob")[0] == 2


@pytest.mark.parametrize("command", [["alerts"], ["say", "hello"]])
def test_a_caregiver_is_told_of_a_damaged_database_and_it_is_left(peiban, home, command):
    (home / "peiban.db").write_bytes(b"rubbish" * 999)
    status, _, error = peiban(*command)
    assert status == 1 and "is damaged" in error
    assert (home / "peiban.db").read_bytes() == b"rubbish" * 999


def test_say_reports_that_it_was_spoken_only_once_it_is(peiban, home, database, monkeypatch):
    monkeypatch.setattr("peiban.cli.say._WAIT_SECONDS", 90)
    configure(home, head=NEVER_QUIET)
    running(database)
    news, spoken = News(settings.load(), database), []

    def service():
        spoken.append(until(lambda: news.speak_first(datetime.now(UTC))).turn)
        database.commit(spoken[0].effects)

    thread = threading.Thread(target=service)
    thread.start()
    status, out, _ = peiban("say", "--from", "Tom", "Back", "at\nsix")
    thread.join()
    assert (status, out) == (0, "Message 1 is being spoken in her room.\n")
    assert "from Tom" in spoken[0].reply and "Back at six." in spoken[0].reply
    assert json.loads(peiban("say", "--list", "--json")[1])[0]["state"] == "spoken"


def test_say_tells_of_a_stopped_service_or_dead_speaker_and_keeps_one_copy(peiban, home, database):
    configure(home, head=NEVER_QUIET)
    assert "NOT been spoken yet: peiban is not running" in peiban("say", "hello")[1]
    running(database, speaker=False)
    assert "speaker is not working" in peiban("say", "hello")[1]
    [kept] = announcements.listed(database)
    assert peiban("say", "--cancel", str(kept.number))[0] == 0
    assert peiban("say", "--cancel", str(kept.number))[0] == 2


def test_say_in_quiet_hours_goes_stale_only_after_the_morning(peiban, home, database):
    now = datetime.now(UTC).replace(microsecond=0)
    night, morning = now - timedelta(hours=1), now + timedelta(hours=9)
    configure(home, head=f"[routine]\nquiet_from = {night:%T}\nquiet_until = {morning:%T}")
    running(database)
    assert f"quiet hours last until {morning:%H:%M}" in peiban("say", "hello")[1]
    assert announcements.listed(database)[0].expires == morning + timedelta(hours=6)


@pytest.mark.parametrize("words", [[], [" ?! "], ["a " * 300], ["你好"], ["caf\udce9"]])
def test_say_refuses_what_cannot_be_spoken(peiban, home, database, words):
    configure(home)
    assert peiban("say", *words)[0] == 2
    assert announcements.listed(database) == []


def test_a_command_waits_only_so_long_for_a_hung_server(web, database, monkeypatch, capsys):
    monkeypatch.setattr(alerting, "EXIT_SECONDS", 0.2)
    web.gate.clear()
    with alerting.Alerting(household(web.url), isolated=False) as session:
        alert(session.database)
        until(lambda: web.arrived)
    assert "has not reached everyone yet" in capsys.readouterr().err
    assert not web.taken and not settled(database)


def chat(*flags):
    pipes = dict.fromkeys(("stdin", "stdout", "stderr"), subprocess.PIPE)
    return subprocess.Popen([sys.executable, "-m", "peiban", "chat", *flags], text=True, **pipes)


def test_chat_goes_on_while_its_alert_waits_and_the_service_does_not_repeat_it(
    home, web, database, start
):
    configure(home, web.url)
    web.gate.clear()
    with chat("--json") as process:
        print("I have fallen and I can't get up", file=process.stdin, flush=True)
        assert json.loads(process.stdout.readline())["safety"] == "emergency"
        until(lambda: web.arrived)
        start(settings.load())
        print("what time is it", file=process.stdin, flush=True)
        assert json.loads(process.stdout.readline())["heard"] == "what time is it"
        web.gate.set()
        until(lambda: settled(database))
        out, error = process.communicate()
    assert (out, process.returncode, web.arrived) == ("", 0, 1)
    assert "I have told Mei" in error
    assert state.get(database, "last_heard")


def test_an_isolated_session_stores_nothing_and_sends_nothing(home, web):
    with alerting.Alerting(household(web.url), isolated=True) as session:
        alert(session.database)
        session.wake()
    assert not list(home.iterdir()) and not web.arrived


def test_a_chat_with_nothing_to_send_does_not_load_apprise(home, web):
    configure(home, web.url)
    script = """
import sys
from peiban import settings
from peiban.cli.chat import Alerting
with Alerting(settings.load(), isolated=False):
    pass
print("apprise" in sys.modules)
"""
    assert subprocess.check_output([sys.executable, "-c", script]) == b"False\n"


@pytest.mark.skipif(not shutil.which("espeak-ng"), reason="needs espeak-ng")
def test_talk_sends_an_alert_and_prints_one_line(peiban, home, web, tmp_path, monkeypatch):
    ear = SimpleNamespace(transcribe=lambda _audio: "I have fallen and I can't get up")
    monkeypatch.setattr("peiban.speech.recognisers.load", lambda *_, **__: ear)
    configure(home, web.url)
    sample = resources.shipped("rules", "zh", "samples", "1.ogg")
    status, out, error = peiban("talk", "--json", "--out", str(tmp_path / "out"), str(sample))
    assert (status, json.loads(out)["safety"]) == (0, "emergency")
    assert len(web.taken) == 1 and "I have told Mei" in error
