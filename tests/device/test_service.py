"""What the service does with her records, her settings and her pauses."""

import re
import threading
from datetime import UTC, datetime, timedelta

import gpiozero
import numpy as np
import pytest
from gpiozero.pins.mock import MockFactory

from peiban import resources
from peiban.care import schedule
from peiban.dialogue.protection import fixed_lines
from peiban.hardware import panel
from peiban.service import loop, reloading, upkeep
from peiban.service.state import Phase
from peiban.store import alerts, reminders, state
from peiban.store.database import Database
from peiban.store.reminders import Status
from peiban.types import InputError

from .bench_top import BUTTON, BenchTop, Family, Script
from .synthetic import fan, join, silence, talk

BUZZER = 22
SETTINGS = """language = "en"
region = "GB"
timezone = "UTC"
[routine]
check_ins = []
quiet_from = 00:00:00
quiet_until = 00:00:00
"""


@pytest.fixture
def family():
    with Family() as server:
        threading.Thread(target=server.serve_forever, args=[0.02], daemon=True).start()
        yield server
        server.shutdown()


@pytest.fixture
def write(home):
    def write(more="", start=SETTINGS):
        (home / "config.toml").write_text(f"{start}{more}\n")

    write()
    return write


@pytest.fixture
def device(write, tmp_path, monkeypatch):
    script, shipped = Script(), resources.shipped
    # With no dialogue model, ELIZA answers at once.
    monkeypatch.setattr(
        resources, "shipped", lambda *path: tmp_path if path[0] == "models" else shipped(*path)
    )
    monkeypatch.setattr(reloading.recognisers, "load", lambda *_, **__: script)
    monkeypatch.setattr(reloading.voice, "load", lambda _: script)
    # Each start compiles thousands of patterns, which is most of these tests' time.
    monkeypatch.setattr(re, "_MAXCACHE", 100_000)
    monkeypatch.setattr(loop, "_TICK_SECONDS", 0.05)
    monkeypatch.setattr(upkeep, "_SWEEP_SECONDS", 0.1)
    monkeypatch.setattr(panel, "REST_SECONDS", 0)
    monkeypatch.setattr(panel, "HOLD_SECONDS", 0.5)
    monkeypatch.setattr(panel, "_SLIP_SECONDS", 0)
    with MockFactory() as pins:
        monkeypatch.setattr(gpiozero.Device, "pin_factory", pins)
        top = BenchTop(pins, script)
        yield top
        top.stop()


def remind(text, minutes_ago=0):
    due = datetime.now(UTC) - timedelta(minutes=minutes_ago, seconds=1)
    with Database.open() as database:
        database.commit([reminders.Add(schedule.once(text, due))])


def statuses(device):
    now, day = datetime.now(UTC), timedelta(1)
    return [it.status for it in reminders.history(device.database, now - day, now + day)]


def hold(device):
    device.pins.pin(BUTTON).drive_low()
    device.until(lambda: any(turn.safety for turn in device.turns))
    device.pins.pin(BUTTON).drive_high()


def test_a_hold_reaches_the_family_and_buzzes_until_called_off(device, write, family):
    write(f"[hardware]\nbuzzer_pin = {BUZZER}\n{family.contact}")
    device.start()
    buzzer = device.pins.pin(BUZZER)
    assert not buzzer.state
    device.card.playing.clear()
    hold(device)
    assert buzzer.state
    device.until(lambda: family.letters)
    device.until(lambda: device.service._state.offered)
    device.card.playing.set()
    device.until_said("told Mei")
    device.say("It was a false alarm, I pressed it by mistake")
    assert not buzzer.state
    device.until(lambda: len(family.letters) == 2)


def test_with_no_microphone_and_no_contact_the_buzzer_outlasts_a_restart(device, write):
    write(f"[hardware]\nbuzzer_pin = {BUZZER}")
    device.card.microphone.working = False
    hold(device.start())
    device.until(lambda: device.health.get("microphone") is False)
    device.stop()
    device.start()
    assert device.pins.pin(BUZZER).state
    with Database.open() as caregivers:
        [alert] = alerts.listed(caregivers)
        caregivers.commit([alerts.Acknowledge(alert.number, datetime.now(UTC))])
    device.until(lambda: not device.pins.pin(BUZZER).state)


def test_thinking_ahead_leaves_no_trace_if_she_goes_on_and_is_used_if_she_presses(device):
    device.start().press()
    device.begin("I have fallen and I can't get up")
    assert "9" in device.script.rendered[-1][0] or "nine" in device.script.rendered[-1][0]
    device.begin("I have fallen in love with the new baker")
    assert (device.turns, device.spoken) == ([], [])
    assert state.get(device.database, "last_heard") is None
    work = device.script.recognised, len(device.script.rendered)
    device.press()
    device.until(lambda: device.spoken)
    assert [turn.heard for turn in device.turns] == ["I have fallen in love with the new baker"]
    assert (device.script.recognised, len(device.script.rendered)) == work
    assert state.get(device.database, "last_heard")
    assert alerts.listed(device.database) == []


def test_a_hanging_and_buys_her_more_time(device):
    device.start().press()
    device.begin("I went to the market and")
    device.card.feed(silence(1.8))
    device.settle()
    assert device.phase is Phase.LISTENING
    assert device.say("I went to the market and bought leeks").heard.endswith("leeks")


@pytest.mark.parametrize("moment", ["speaking", "listening", "deaf"])
def test_a_press_acknowledges_a_reminder(device, moment):
    device.card.microphone.working = moment != "deaf"
    if moment == "speaking":
        device.card.playing.clear()
    device.start()
    remind("water the fern")
    device.until_said("water the fern")
    if moment != "speaking":
        device.until(lambda: device.phase in (Phase.LISTENING, Phase.WAITING))
    assert statuses(device) == [Status.WAITING]
    device.press()
    device.until(lambda: statuses(device) == [Status.HEARD])
    assert device.turns == []


def test_with_no_speaker_a_reminder_is_kept_back_and_a_stale_one_is_missed(device):
    device.card.speaker.working = False
    device.start()
    remind("ring the plumber", minutes_ago=600)
    remind("water the fern")
    device.until(lambda: statuses(device) == [Status.MISSED])
    device.ticks(3)
    assert (device.spoken, device.health["speaker"]) == ([], False)
    device.card.speaker.working = True
    device.until_said("water the fern")
    assert "plumber" not in " ".join(device.spoken)


def test_volume_and_speed_apply_to_the_very_reply_and_after_a_restart(device):
    device.start().press()
    reply = device.say("Please speak more slowly").reply
    device.until(lambda: device.script.rendered[-1] == (reply, device.script.pace))
    slower = device.script.pace
    device.until_listening()
    before = device.card.loudest
    device.say("Louder please")
    device.until(lambda: device.card.loudest > 1.1 * before)
    device.stop()
    device.script.pace = device.card.speaker.volume = 1.0
    device.start()
    assert device.script.pace == slower < 1 < device.card.speaker.volume


def test_safety_lines_are_prepared_first(device):
    lines = fixed_lines(device.start().service._loaded.settings)
    device.until(lambda: len(device.script.prepared) >= 5)
    assert device.script.prepared[:5] == lines[:5]


def test_a_cry_is_heard_only_if_asked_for_and_nothing_else_is_kept(device, write, home, caplog):
    burst = join(fan(2, -60), talk(1), fan(1, -60))
    device.start().script.words = "Help me"
    device.card.feed(burst)
    device.settle()
    assert device.script.recognised == 0
    write("[watching]\nlisten_for_cries = true")
    device.until(lambda: "are in use" in caplog.text)
    device.script.words = "Where did I put the marmalade"
    device.card.feed(burst)
    device.settle()
    assert (device.script.recognised, device.turns, device.phase) == (1, [], Phase.IDLE)
    device.script.words = "Help me"
    device.card.feed(burst)
    assert device.until(lambda: device.turns)[0].safety == "emergency"
    assert not any(b"marmalade" in path.read_bytes() for path in home.iterdir())


def test_an_edit_takes_effect_and_a_bad_one_is_reported(device, write, home):
    device.start()
    write("[listening]\npause_secnds = 3")
    [fault] = device.until(lambda: device.health.get("faults"))
    assert "pause_seconds" in fault
    write("[hardware]\nbuzzer_pin = 17")
    device.until(lambda: "its own pin" in str(device.health["faults"]))
    device.press()
    assert device.say("What a lovely morning").reply.isascii()

    write("[hardware]\nbutton_pin = 5", SETTINGS.replace('"en"', '"zh_tw"'))
    device.until(lambda: not device.health["faults"])
    device.begin("今天天氣很好")
    device.pins.pin(5).drive_low()
    device.pins.pin(5).drive_high()
    device.until(lambda: len(device.turns) == 2)
    assert re.search("[\u4e00-\u9fff]", device.turns[1].reply)


def test_her_word_list_takes_effect_and_a_bad_line_leaves_the_last_good_one(device, home, caplog):
    device.start()
    (home / "words.txt").write_text("Zorvex, medicine\n")
    device.until(lambda: "are in use" in caplog.text)
    (home / "words.txt").write_text("Zorvex, medcine\n")
    assert "line 1" in device.until(lambda: device.health.get("faults"))[0]
    device.press()
    assert "Zorvex" in [slot.value for slot in device.say("The chemist had no Zorvex").slots]


def test_after_a_bad_edit_and_a_power_cut_the_last_good_settings_run(device, write, home, family):
    write("language = ")
    with pytest.raises(InputError, match="toml"):
        device.start()
    write(family.contact)
    device.start().stop()
    [copy] = home.glob(".last-good*")
    assert copy.stat().st_mode & 0o077 == 0
    write("[hardware]\nlight_pin = 17")
    hold(device.start())
    device.until(lambda: family.letters)
    assert "its own pin" in device.until(lambda: device.health.get("faults"))[0]


def test_with_a_ruined_database_it_still_raises_the_alarm(device, write, home, family):
    write(family.contact)
    (home / "peiban.db").write_bytes(np.random.default_rng(0).bytes(8192))
    hold(device.start())
    device.until(lambda: any("button" in letter for letter in family.letters))
