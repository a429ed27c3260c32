import shutil
import tempfile
from pathlib import Path

import pytest

from peiban.settings import Settings
from peiban.speech import recognisers, voice

from .rig import Device, Room


@pytest.fixture
def empty_room():
    """A room whose sound server has not been started."""
    # A socket's path must be short, which pytest's own folders are not.
    with tempfile.TemporaryDirectory(prefix="room-") as folder:
        room = Room(Path(folder))
        yield room
        room.stop()


@pytest.fixture
def room(empty_room):
    if not all(map(shutil.which, ["pulseaudio", "pactl"])):
        pytest.skip("needs pulseaudio, pulseaudio-utils and libasound2-plugins")
    empty_room.start()
    return empty_room


@pytest.fixture
def start(empty_room):
    devices = []

    def start(*arguments, **options):
        devices.append(Device(empty_room, *arguments, **options))
        return devices[-1]

    yield start
    for device in devices:
        device.close()


@pytest.fixture(scope="session")
def her_voice():
    speech = voice.load(Settings(language="en", speaking={"voice": "espeak"}))
    yield speech
    speech.close()


@pytest.fixture
def configure(home):
    """Chooses whisper-base, and takes further lines for the `listening` table."""
    chosen = Settings(language="en", listening={"recogniser": "whisper-base"})
    if not recognisers.candidates(chosen):
        pytest.skip("needs a recogniser: peiban models get whisper-base")

    def configure(lines="", speed=1.7):
        (home / "config.toml").write_text(
            f'[speaking]\nvoice = "espeak"\nspeed = {speed}\n'
            f'[routine]\ncheck_ins = []\n[listening]\nrecogniser = "whisper-base"\n{lines}\n'
        )

    configure()
    return configure
