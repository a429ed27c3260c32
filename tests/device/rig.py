"""A private PulseAudio with one microphone and one speaker, and peiban as a process in it."""

import json
import os
import subprocess
import sys
import threading
import time
from pathlib import Path

import numpy as np

from peiban.speech import recordings

RATE = 16_000
PATIENCE = 240


def wait_for(condition, explain=str):
    deadline = time.monotonic() + PATIENCE
    while not (result := condition()):
        assert time.monotonic() < deadline, f"gave up waiting. {explain()}"
        time.sleep(0.02)
    return result


def _collect(read, into):
    def pump():
        while piece := read():
            into(piece)

    thread = threading.Thread(target=pump, daemon=True)
    thread.start()
    return thread


def _end(process):
    process.kill()
    process.wait()


class Room:
    """The devices run at 48 kHz in stereo, as USB ones do."""

    def __init__(self, folder):
        self.folder = folder
        (folder / "client.conf").write_text("autospawn = no\n")
        # ALSA is told of this server alone, so that no test opens a real sound card.
        (folder / "alsa.conf").write_text(
            "pcm.default { type pulse }\nctl.default { type pulse }\n"
        )
        self.environment = {
            "ALSA_CONFIG_PATH": str(folder / "alsa.conf"),
            "PULSE_SERVER": f"unix:{folder}/native",
            "PULSE_COOKIE": str(folder / "cookie"),
            "PULSE_CLIENTCONFIG": str(folder / "client.conf"),
        }
        self.server = self._recorder = None
        self._recorded = bytearray()

    def start(self):
        folder, shape = self.folder, "rate=48000 channels=2 format=s16le norewinds=1"
        (folder / "native").unlink(missing_ok=True)
        (folder / "server.pa").write_text(
            f"load-module module-null-sink sink_name=speaker {shape}\n"
            f"load-module module-null-sink sink_name=mic {shape}\n"
            "set-default-sink speaker\n"
            "set-default-source mic.monitor\n"
            f"load-module module-native-protocol-unix socket={folder}/native"
            f" auth-cookie={folder}/cookie\n"
        )
        options = "--daemonize=no --exit-idle-time=-1 --use-pid-file=no --disable-shm=yes"
        private = {"HOME": folder, "XDG_RUNTIME_DIR": folder, "PATH": os.environ["PATH"]}
        self.server = subprocess.Popen(
            ["pulseaudio", "-n", "-F", folder / "server.pa", "--realtime=no", *options.split()],
            env=private | {"DBUS_SESSION_BUS_ADDRESS": "disabled:"},
            stderr=subprocess.DEVNULL,
        )
        wait_for(lambda: self._run("pactl", "info", check=False).returncode == 0)
        shape = f"--raw --format=s16le --rate={RATE} --channels=1 --latency-msec=40"
        recorder = self._recorder = subprocess.Popen(
            ["parec", "-d", "speaker.monitor", *shape.split()],
            env=os.environ | self.environment,
            stdout=subprocess.PIPE,
        )
        self._pump = _collect(lambda: recorder.stdout.read(640), self._recorded.extend)

    def stop(self):
        if self.server:
            _end(self.server)
        if self._recorder:
            _end(self._recorder)
            self._pump.join()
            self._recorder.stdout.close()

    def echo(self, milliseconds):
        route = f"source=speaker.monitor sink=mic latency_msec={milliseconds} adjust_time=0"
        self._run("pactl", "load-module", "module-loopback", *route.split())

    def say(self, audio):
        """Returns when it has been said."""
        recordings.write(self.folder / "said.wav", audio)
        self._run("paplay", "-d", "mic", self.folder / "said.wav")

    def played(self, since=0):
        """All that the speaker has played, from a sample on."""
        data = bytes(self._recorded[2 * since :])
        return np.frombuffer(data, "<i2", len(data) // 2).astype(np.float32) / 32768

    @property
    def now(self):
        return len(self._recorded) // 2

    def wait(self, seconds):
        """By the room's own clock."""
        until = self.now + seconds * RATE
        wait_for(lambda: self.now >= until)

    def _run(self, *command, check=True):
        environment = os.environ | self.environment
        return subprocess.run(
            command, env=environment, check=check, capture_output=True, timeout=PATIENCE
        )


def sounding_seconds(samples):
    frames = samples[: len(samples) // 320 * 320].reshape(-1, 320)
    return (abs(frames).max(axis=1, initial=0) > 0.02).sum() * 320 / RATE


class Device:
    """`peiban run`. With `pins`, each line of input taps a mock pin instead of the keyboard."""

    def __init__(self, room, *arguments, pins=False, **variables):
        program = [Path(__file__).with_name("on_mock_pins.py")] if pins else ["-m", "peiban"]
        inherited = os.environ.copy()
        for name in ("NOTIFY_SOCKET", "GPIOZERO_PIN_FACTORY"):
            inherited.pop(name, None)
        self.process = subprocess.Popen(
            [sys.executable, *program, "run", "--language", "en", *arguments],
            env=inherited | room.environment | variables,
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            stderr=subprocess.PIPE,
            encoding="utf-8",
        )
        self.output, self.errors = [], []
        self._pumps = [
            _collect(self.process.stdout.readline, self.output.append),
            _collect(self.process.stderr.readline, self.errors.append),
        ]

    @property
    def log(self):
        return "".join(self.errors)

    @property
    def turns(self):
        return [json.loads(line) for line in self.output]

    def until(self, condition):
        def met():
            ended = not any(pump.is_alive() for pump in self._pumps)
            result = condition()
            assert result or not ended, f"peiban has ended. {self.log}"
            return result

        return wait_for(met, lambda: f"{self.output} {self.log}")

    def ready(self):
        self.until(lambda: "ready\n" in self.errors)
        return self

    def press(self):
        self.process.stdin.write("\n")
        self.process.stdin.flush()

    def status(self):
        status = self.process.wait(PATIENCE)
        for pump in self._pumps:
            pump.join(PATIENCE)
        assert "Traceback" not in self.log
        return status

    def close(self):
        _end(self.process)
        for pump in self._pumps:
            pump.join(PATIENCE)
        for stream in (self.process.stdin, self.process.stdout, self.process.stderr):
            stream.close()
