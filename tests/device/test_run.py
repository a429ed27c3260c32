"""`peiban run` with real sound, a real recogniser and a real voice."""

import os
import signal
import socket
import subprocess
import sys

import numpy as np
import pytest

from peiban.hardware import gpio
from peiban.service import chime
from peiban.store import alerts
from peiban.store.database import Database
from peiban.types import Audio

from .rig import PATIENCE, RATE, sounding_seconds

KEYBOARD = ("--button", "keyboard")


def chime_after(device, room, since):
    """Waits for the next chime, and gives what was played before it."""
    device.until(lambda: chime.find(room.played(since)) is not None)
    played = room.played(since)
    return played[: chime.find(played)]


def has_some_of(turn, words):
    """Whisper mishears a word of a synthetic voice now and then."""
    return any(word in turn["heard"].lower() for word in words.split())


def press(device, room):
    since = room.now
    device.press()
    return chime_after(device, room, since)


def test_a_whole_conversation_in_a_room_that_echoes(configure, room, start, her_voice):
    first, second = map(her_voice.render, ["Good morning to you.", "The weather is very nice."])
    spoken = [np.trim_zeros(each.samples) for each in (first, second)]
    pause = np.zeros(round(1.5 * first.rate), np.float32)
    halting = Audio(np.concatenate([spoken[0], pause, spoken[1]]), first.rate)
    more, goodbye = map(
        her_voice.render, ["My daughter is coming today.", "Thank you. Goodbye for now."]
    )
    room.echo(400)
    device = start("--json", pins=True).ready()

    press(device, room)
    room.say(halting)
    assert sounding_seconds(chime_after(device, room, room.now)) > 0.5
    # Long enough for an echo of that reply to have ended a turn.
    room.wait(4)
    [turn] = device.turns
    assert has_some_of(turn, "good morning")
    assert has_some_of(turn, "weather very nice")

    room.say(more)
    since = room.now
    device.until(lambda: sounding_seconds(room.played(since)) > 0.2)
    press(device, room)
    room.wait(4)
    assert len(device.turns) == 2
    assert has_some_of(device.turns[1], "daughter coming today")

    room.say(goodbye)
    since = room.now
    device.until(lambda: sounding_seconds(room.played(since)) > 0.5)
    device.until(lambda: not sounding_seconds(room.played(room.now - 2 * RATE)))
    assert chime.find(room.played(since)) is None
    assert [turn["command"] for turn in device.turns] == [None, None, "goodbye"]
    device.process.terminate()
    assert device.status() == 0


def test_a_press_ends_her_turn_and_another_cuts_the_reply(configure, room, start, her_voice):
    configure("pause_seconds = 10", speed=0.5)
    words = her_voice.render("I can't breathe.")
    device = start("--json", *KEYBOARD).ready()
    press(device, room)
    room.say(words)
    room.wait(0.5)
    since = room.now
    device.press()
    device.until(lambda: sounding_seconds(room.played(since)) > 0.6)
    press(device, room)
    whole = her_voice.render(device.turns[0]["reply"])
    before_chime = chime_after(device, room, since)
    assert sounding_seconds(before_chime) < sounding_seconds(whole.samples) * RATE / whole.rate
    device.process.send_signal(signal.SIGINT)
    assert device.status() == 0


def test_silence_is_prompted_once_then_the_end_of_input_ends_it(configure, room, start):
    configure("begin_seconds = 1")
    room.echo(60)
    device = start("--json", *KEYBOARD)
    device.press()
    device.process.stdin.close()
    assert device.status() == 0
    assert device.output == []
    played, chimes = room.played(), 0
    while (found := chime.find(played)) is not None:
        played, chimes = played[found + RATE // 2 :], chimes + 1
    assert chimes == 2
    assert sounding_seconds(played) > 0.5


def test_under_systemd_it_reports_health_and_keeps_her_words(configure, room, start, her_voice):
    path = str(room.folder / "notify")
    with socket.socket(socket.AF_UNIX, socket.SOCK_DGRAM) as manager:
        manager.bind(path)
        manager.settimeout(PATIENCE)
        device = start(*KEYBOARD, NOTIFY_SOCKET=path).ready()
        assert [manager.recv(99) for _ in range(3)] == [b"READY=1", b"WATCHDOG=1", b"WATCHDOG=1"]
        press(device, room)
        room.say(her_voice.render("Good morning to you."))
        since = room.now
        device.until(lambda: sounding_seconds(room.played(since)) > 0.5)
        device.process.terminate()
        assert device.status() == 0
    assert device.output == []
    assert "morning" not in device.log.lower()


def test_it_outlives_the_sound_system_and_stops_when_that_freezes(
    configure, room, start, her_voice
):
    room.stop()
    device = start(*KEYBOARD).ready()
    assert "No microphone was found" in device.log
    room.start()
    device.until(lambda: "work again" in device.log)
    room.stop()
    device.until(lambda: "stopped working" in device.log)
    room.start()
    device.until(lambda: device.log.count("work again") == 2)
    press(device, room)
    room.say(her_voice.render("Good morning to you."))
    device.until(lambda: "morning" in "".join(device.output).lower())
    room.server.send_signal(signal.SIGSTOP)
    device.process.terminate()
    assert device.status() == 0


def test_with_no_sound_device_it_gives_the_remedy_and_still_raises_the_alarm(configure, start):
    device = start("--json", *KEYBOARD)
    device.process.stdin.write("hold\n")
    device.process.stdin.flush()
    assert device.until(lambda: device.turns)[0]["safety"] == "emergency"
    assert "No microphone was found. Plug one in" in device.log
    with Database.open() as database:
        assert [alert.reason for alert in alerts.listed(database)] == ["button"]


def test_a_wrong_device_name_lists_the_right_ones(home, room, start):
    (home / "config.toml").write_text('[hardware]\nspeaker = "gramophone"\n')
    device = start(*KEYBOARD)
    device.until(lambda: "'gramophone'" in device.log)
    assert "'default'" in device.log


def test_missing_portaudio_names_the_package(tmp_path, start):
    (tmp_path / "sounddevice.py").write_text("raise OSError('PortAudio library not found')")
    device = start(*KEYBOARD, PYTHONPATH=str(tmp_path))
    assert device.status() == 1
    assert "libportaudio2" in device.log


@pytest.mark.skipif(gpio.expected(), reason="this machine has pins")
def test_gpio_off_a_pi_gives_the_remedy(start):
    device = start("--button", "gpio")
    assert device.status() == 1
    assert len(device.errors) == 1
    assert "--button keyboard" in device.log


def test_a_microphone_that_vanishes_at_rest_does_not_hang_its_waking(room):
    program = (
        "import os, sys; from peiban.hardware.microphone import Microphone;"
        "it = Microphone(None, 16000); it.open(); it.run(False); os.kill(int(sys.argv[1]), 9);"
        "os.read(0, 1); it.run(True); print(it.is_open, it.resting, flush=True); os._exit(0)"
    )
    with subprocess.Popen(
        [sys.executable, "-c", program, str(room.server.pid)],
        env=os.environ | room.environment,
        stdin=subprocess.PIPE,
        stdout=subprocess.PIPE,
    ) as child:
        try:
            room.server.wait(PATIENCE)
            assert child.communicate(b"\n", PATIENCE)[0] == b"False False\n"
        finally:
            child.kill()


def test_the_probe_tells_whether_there_is_sound(room):
    def probe():
        return subprocess.run(
            [sys.executable, "-m", "peiban.hardware.probe"],
            env=os.environ | room.environment,
            capture_output=True,
            timeout=PATIENCE,
        )

    assert probe().returncode == 0
    room.server.send_signal(signal.SIGSTOP)
    frozen = probe()
    assert frozen.returncode == 1
    assert b"has frozen" in frozen.stderr
    room.stop()
    assert probe().returncode == 1
