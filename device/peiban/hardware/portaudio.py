"""Opens sound devices through sounddevice, and says what to do when it cannot."""

import time
from collections.abc import Callable
from typing import Any, Literal

from peiban.types import PeibanError

Role = Literal["microphone", "speaker"]

_BLOCK_SECONDS = 0.04
# Room for a callback to wait while another thread holds the interpreter.
_LATENCY_SECONDS = 0.12
_START_SECONDS = 5


class MisnamedError(PeibanError):
    """There are sound devices, but not the one that the settings name."""


def library() -> Any:
    """sounddevice. Importing it loads PortAudio and lists the devices, so it is done late."""
    try:
        import sounddevice
    except OSError as error:
        raise PeibanError(
            "The sound library PortAudio is missing. Run: sudo apt install libportaudio2"
        ) from error
    except Exception as error:
        raise PeibanError(
            f"The sound system did not start ({error}). Check it with: aplay -l"
        ) from error
    return sounddevice


def rescan() -> None:
    """PortAudio lists devices only when it starts. Every stream must be closed first."""
    sounddevice = library()
    try:
        if sounddevice._initialized:
            sounddevice._terminate()
        sounddevice._initialize()
    except sounddevice.PortAudioError:
        # Opening a device then fails, and gives the remedy.
        return


class Port:
    """A stream that stays open. A dead device raises nothing: its `beats` merely stop."""

    def __init__(self, role: Role, name: str | None) -> None:
        self.role = role
        self.beats = 0
        self.working = False
        """Unlike `is_open`, it stays true while a sound device is only being opened again."""
        self.resting = False
        self.latency = 0.0
        self.name = name
        self._stream: Any = None

    @property
    def is_open(self) -> bool:
        return self._stream is not None

    def close(self) -> None:
        self.resting = False
        stream, self._stream = self._stream, None
        if stream is not None:
            stream.close()

    def _open(self, prepare: Callable[[int], None], exchange: Callable[[Any], None]) -> None:
        """Start at the device's own rate, which `prepare` is told before any block is exchanged."""
        sounddevice = library()
        device = self._find()
        rate = round(device["default_samplerate"])
        prepare(rate)

        def callback(block: Any, *_: object) -> None:
            exchange(block)
            self.beats += 1

        recording = self.role == "microphone"
        most = device["max_input_channels" if recording else "max_output_channels"]
        cause = ""
        # ALSA's virtual devices claim dozens of channels, and some real ones accept only theirs.
        for channels in dict.fromkeys((min(most, 2), 1, most)):
            try:
                self._stream = (sounddevice.InputStream if recording else sounddevice.OutputStream)(
                    device=device["index"],
                    samplerate=rate,
                    channels=channels,
                    dtype="float32",
                    blocksize=round(rate * _BLOCK_SECONDS),
                    latency=_LATENCY_SECONDS,
                    callback=callback,
                )
                self._stream.start()
                self.latency = self._stream.latency
            except sounddevice.PortAudioError as error:
                cause = error.args[0]
                self.close()
                continue
            if self.comes_alive(_START_SECONDS):
                return
            cause = "no sound passes"
            self.close()
            break
        raise PeibanError(
            f"The {self.role} {device['name']!r} cannot be used ({cause}). Stop any program that "
            f"has it open, or choose another with hardware.{self.role} in config.toml."
        )

    def comes_alive(self, seconds: float) -> bool:
        beats, deadline = self.beats, time.monotonic() + seconds
        while self.beats == beats and time.monotonic() < deadline:
            time.sleep(0.01)
        return self.beats != beats

    def _find(self) -> Any:
        sounddevice = library()
        kind = "input" if self.role == "microphone" else "output"
        try:
            devices = [each for each in sounddevice.query_devices() if each[f"max_{kind}_channels"]]
        except sounddevice.PortAudioError:
            devices = []
        if not devices:
            raise PeibanError(
                f"No {self.role} was found. Plug one in, and check that no other program has it "
                "open and that this user is in the audio group."
            )
        if not self.name:
            # A Pi's default card often has no input, which leaves the one that was plugged in.
            default = sounddevice.default.device[kind]
            return next((each for each in devices if each["index"] == default), devices[0])
        named = [each for each in devices if self.name.casefold() in each["name"].casefold()]
        if not named:
            names = ", ".join(repr(each["name"]) for each in devices)
            raise MisnamedError(
                f"No {self.role} is named like {self.name!r}. Plug it in, or set "
                f"hardware.{self.role} in config.toml to part of one of these: {names}."
            )
        return min(named, key=lambda each: len(each["name"]))
