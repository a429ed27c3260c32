"""`peiban run` in the tests' PulseAudio room, with a stopwatch on its microphone and speaker."""

import os
import shutil
import subprocess
import sys
import tempfile
import threading
import time
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager
from pathlib import Path
from typing import IO, Any

import numpy as np
import psutil

from bench.figures import Plan
from peiban.types import PeibanError
from tests.device.rig import RATE, Room

PAUSE_SECONDS = 1.8
_BLOCK = RATE // 100
_PATIENCE = 600


def wait_for(condition: Callable[[], object], what: str) -> None:
    deadline = time.monotonic() + _PATIENCE
    while not condition():
        if time.monotonic() > deadline:
            raise PeibanError(f"Gave up waiting for {what}. Run the tests of the device.")
        time.sleep(0.005)


class Tap:
    """The times at which a source was louder than `floor`, to a hundredth of a second."""

    def __init__(self, room: Any, source: str, floor: float) -> None:
        self.times: list[float] = []
        shape = f"--raw --format=float32le --rate={RATE} --channels=1 --latency-msec=10"
        self.process = subprocess.Popen(
            ["parec", "-d", f"{source}.monitor", *shape.split()],
            env=os.environ | room.environment,
            stdout=subprocess.PIPE,
        )
        threading.Thread(target=self._note, args=(self.process.stdout, floor), daemon=True).start()

    def _note(self, stream: IO[bytes], floor: float) -> None:
        with stream:
            while len(block := stream.read(4 * _BLOCK)) == 4 * _BLOCK:
                if np.abs(np.frombuffer(block, "<f4")).max() > floor:
                    self.times.append(time.monotonic())

    @property
    def quiet_seconds(self) -> float:
        """Since the last sound, or 0 if there has been none."""
        return time.monotonic() - self.times[-1] if self.times else 0

    def first_after(self, moment: float) -> float:
        wait_for(lambda: self.times and self.times[-1] > moment, "a sound")
        return next(each for each in self.times if each > moment)


class Device:
    def __init__(self, room: Any, pipeline: str, home: Path) -> None:
        self.room = room
        self._log, self._turns = home / "log", home / "turns"
        with self._log.open("wb") as log, self._turns.open("wb") as turns:
            self.process = subprocess.Popen(
                [sys.executable, "-m", "bench.stock", pipeline, "--button", "keyboard", "--json"],
                env=os.environ | room.environment | {"PEIBAN_HOME": str(home)},
                cwd=Path(__file__).parents[1],
                stdin=subprocess.PIPE,
                stdout=turns,
                stderr=log,
            )

    def is_ready(self) -> bool:
        if self.process.poll() is not None:
            raise PeibanError(f"The device ended: {self._log.read_text().strip()}")
        return "ready\n" in self._log.read_text()

    @property
    def warnings(self) -> list[str]:
        return [line for line in self._log.read_text().splitlines() if line.startswith("peiban: ")]

    @property
    def turns(self) -> int:
        """How many times it has heard words and answered them."""
        return self._turns.read_bytes().count(b"\n")

    def press(self) -> float:
        assert self.process.stdin
        self.process.stdin.write(b"\n")
        self.process.stdin.flush()
        return time.monotonic()

    def cpu_seconds(self) -> float:
        return sum(sum(each.cpu_times()[:4]) for each in family(self.process.pid))


def family(pid: int) -> list[psutil.Process]:
    """A process, and those that it has started, such as the voice's."""
    parent = psutil.Process(pid)
    return [parent, *parent.children(recursive=True)]


def peak_megabytes(pid: int) -> float:
    """The sum of each process's own peak, so never less than their peak together."""
    total = 0
    for each in family(pid):
        try:
            lines = Path(f"/proc/{each.pid}/status").read_text().splitlines()
        except OSError:
            continue
        total += sum(int(line.split()[1]) for line in lines if line.startswith("VmHWM"))
    return total * 1024 / 1e6


def end(process: subprocess.Popen[bytes]) -> None:
    process.terminate()
    try:
        process.wait(10)
    except subprocess.TimeoutExpired:
        process.kill()
        process.wait()


@contextmanager
def device(plan: Plan, pipeline: str) -> Iterator[Device]:
    if not shutil.which("pulseaudio"):
        raise PeibanError("The audio rig needs PulseAudio. Run `script/setup --dev`.")
    with ExitStack() as opened:
        folder = Path(opened.enter_context(tempfile.TemporaryDirectory(prefix="room-")))
        room = Room(folder)
        opened.callback(room.stop)
        room.start()
        (home := folder / "home").mkdir()
        (home / "config.toml").write_text(
            f'language = "{plan.language}"\n[routine]\ncheck_ins = []\n[listening]\n'
            f'recogniser = "{plan.recogniser}"\npause_seconds = {PAUSE_SECONDS}\n'
        )
        running = Device(room, pipeline, home)
        opened.callback(end, running.process)
        wait_for(running.is_ready, "the device to start")
        yield running
