"""Short sound checks, through the same code as the service's, with the card borrowed from it."""

import re
import threading
import time
from collections.abc import Iterator
from contextlib import contextmanager

import numpy as np
from numpy.typing import NDArray

from peiban.hardware import lending, portaudio
from peiban.hardware.portaudio import Role
from peiban.hardware.sound import Sound
from peiban.settings import Hardware
from peiban.types import Audio, PeibanError

RATE = 16_000
_SPARE_SECONDS = 20
_CARD_NUMBER = re.compile(r"\s*\(hw:\d+,\d+\)$")


def devices() -> dict[Role, list[str]]:
    """The names to choose from, without the card numbers, which change from boot to boot."""
    with lending.borrowed():
        portaudio.rescan()
        found = list(portaudio.library().query_devices())
    ways: dict[Role, str] = {"microphone": "max_input_channels", "speaker": "max_output_channels"}
    return {
        role: list(dict.fromkeys(_CARD_NUMBER.sub("", it["name"]) for it in found if it[channels]))
        for role, channels in ways.items()
    }


@contextmanager
def opened(hardware: Hardware, *needed: Role) -> Iterator[Sound]:
    """Raises with the remedy if one that is `needed` cannot be used."""
    with lending.borrowed():
        portaudio.rescan()
        sound = Sound(hardware, RATE)
        try:
            sound.open(or_wait=True)
            for port in (sound.microphone, sound.speaker):
                if port.role in needed and not port.is_open:
                    port.open()
            yield sound
        finally:
            sound.close()


def _play(sound: Sound, audio: Audio) -> None:
    ended = threading.Event()
    sound.speaker.play(audio, ended.set)
    if not ended.wait(audio.seconds + _SPARE_SECONDS):
        raise PeibanError("The speaker stopped taking sound. Check its plug, and try again.")


def play(hardware: Hardware, audio: Audio) -> None:
    with opened(hardware, "speaker") as sound:
        _play(sound, audio)


def record(hardware: Hardware, cue: Audio, seconds: float, *, with_cue: bool = False) -> Audio:
    """The room for `seconds` after `cue` is played, or from its start. It is never stored."""
    blocks: list[NDArray[np.float32]] = []
    needed: tuple[Role, ...] = ("microphone", "speaker") if with_cue else ("microphone",)
    with opened(hardware, *needed) as sound:
        sound.microphone.deliver_to(blocks.append if with_cue else None)
        if sound.speaker.is_open:
            _play(sound, cue)
        sound.microphone.deliver_to(blocks.append)
        wanted = sum(map(len, blocks)) + seconds * RATE
        deadline = time.monotonic() + seconds + _SPARE_SECONDS
        while sum(map(len, blocks)) < wanted:
            if time.monotonic() > deadline:
                raise PeibanError("The microphone stopped. Check its plug, and try again.")
            time.sleep(0.05)
    return Audio(np.concatenate(blocks), RATE)


def level(audio: Audio) -> tuple[int, str]:
    """The loudest tenth of a second in dB of full scale, and silent, faint, good or clipped."""
    frame = audio.rate // 10
    frames = audio.samples[: len(audio.samples) // frame * frame].reshape(-1, frame)
    decibels = round(20 * np.log10(max(float(frames.std(axis=1).max(initial=0)), 1e-5)))
    if np.mean(np.abs(audio.samples) > 0.98) > 0.002:
        return decibels, "clipped"
    return decibels, "silent" if decibels < -70 else "faint" if decibels < -42 else "good"
