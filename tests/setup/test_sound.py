import json
import os
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path

import numpy as np
import pytest

from device.rig import PATIENCE, Room, sounding_seconds, wait_for
from peiban import settings
from peiban.hardware import lending, trial
from peiban.types import Audio

KEEPER = """
import sys
from peiban.hardware.sound import Sound
from peiban.settings import Hardware
sound = Sound(Hardware(), 16000)
sound.open()
sound.watch(lambda working: print(working, flush=True))
sys.stdin.read()
"""
ECHO = """
import json
from peiban.service.checkup.room import Room
from peiban.settings import Settings
print(json.dumps([vars(each) for each in Room.found(Settings()).echo()][0]))
"""


@pytest.fixture
def room():
    if not shutil.which("pulseaudio"):
        pytest.skip("needs pulseaudio, pulseaudio-utils and libasound2-plugins")
    with tempfile.TemporaryDirectory(prefix="room-") as folder:
        room = Room(Path(folder))
        room.start()
        yield room
        room.stop()


def python(room, *arguments, typed=""):
    return subprocess.run(
        [sys.executable, *arguments],
        input=typed,
        env=os.environ | room.environment,
        capture_output=True,
        encoding="utf-8",
        timeout=3 * PATIENCE,
        check=True,
    ).stdout


def test_the_service_lends_its_card_to_the_echo_check_and_takes_it_back(room):
    with subprocess.Popen(
        [sys.executable, "-c", KEEPER],
        env=os.environ | room.environment,
        stdin=subprocess.PIPE,
        stdout=subprocess.PIPE,
        text=True,
    ) as keeper:
        try:
            assert keeper.stdout.readline() == "True\n"
            assert "only silence" in json.loads(python(room, "-c", ECHO))["detail"]
            assert [keeper.stdout.readline() for _ in range(2)] == ["False\n", "True\n"]
            assert lending.service_has_sound()
        finally:
            keeper.kill()
    room.echo(200)
    # A loaded machine can drop the part of the chime that is listened for.
    wait_for(lambda: json.loads(python(room, "-c", ECHO))["state"] == "ok")


def test_the_wizard_measures_the_level_and_sets_the_speed_by_ear(room):
    flags = "--in en --language en --region GB --timezone UTC --name Yu --address Yu --voice espeak"
    typed = ["y", "y", "", "y", "", "", "n", "slower", "keep", *[""] * 5, ""]
    shown = python(room, "-m", "peiban", "setup", *flags.split(), typed="\n".join(typed))
    assert "Silence. Unmute" in shown and "That was speed 0.9" in shown
    assert settings.load().speaking.speed == 0.9
    assert sounding_seconds(room.played()) > 3


@pytest.mark.parametrize(
    ("size", "verdict"), [(0, "silent"), (0.003, "faint"), (0.2, "good"), (3, "clipped")]
)
def test_levels(size, verdict):
    tone = np.clip(size * np.sin(np.arange(16_000) / 5), -1, 1) + (size == 0) * 0.05
    assert trial.level(Audio(tone.astype(np.float32), 16_000))[1] == verdict
