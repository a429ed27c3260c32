import os
import shutil
import socket
import subprocess
import sys

import pytest

from peiban import resources
from peiban.service import systemd

UNIT = resources.shipped("systemd", "peiban.service").read_text()

needs_systemd = pytest.mark.skipif(not shutil.which("systemd-analyze"), reason="systemd is absent")


def verify(folder, text):
    path = folder / "peiban.service"
    path.write_text(text.replace("/opt/peiban/.venv/bin/peiban", sys.executable))
    command = ["systemd-analyze", "verify", "--recursive-errors=no", "--man=no", path]
    return subprocess.run(command, capture_output=True, text=True, timeout=120)


@needs_systemd
def test_systemd_accepts_the_unit(tmp_path):
    result = verify(tmp_path, UNIT)
    assert result.returncode == 0, result.stderr


@needs_systemd
def test_that_check_would_catch_a_typo(tmp_path):
    assert verify(tmp_path, UNIT.replace("WatchdogSec", "WatchdogSecs")).returncode != 0


def test_the_unit_restarts_for_ever_and_does_not_hide_the_devices():
    lines = [line for line in UNIT.splitlines() if not line.startswith("#")]
    assert {"Type=notify", "Restart=always", "StartLimitIntervalSec=0"} <= set(lines)
    harmful = {"MemoryDenyWriteExecute", "PrivateDevices", "ProtectClock", "ProcSubset"}
    assert not harmful & {line.partition("=")[0] for line in lines}


def test_notify_reaches_an_abstract_socket(monkeypatch):
    name = f"peiban-test-{os.getpid()}"
    with socket.socket(socket.AF_UNIX, socket.SOCK_DGRAM) as manager:
        manager.bind("\0" + name)
        manager.settimeout(30)
        monkeypatch.setenv("NOTIFY_SOCKET", "@" + name)
        systemd.notify("READY=1")
        assert manager.recv(100) == b"READY=1"


def test_variables_inherited_from_a_desktop_do_not_count_as_a_unit(monkeypatch):
    monkeypatch.delenv("NOTIFY_SOCKET", raising=False)
    monkeypatch.setenv("SYSTEMD_EXEC_PID", "0")
    monkeypatch.setenv("JOURNAL_STREAM", "0:0")
    assert not systemd.supervised()
    output = os.fstat(1)
    monkeypatch.setenv("JOURNAL_STREAM", f"{output.st_dev}:{output.st_ino}")
    assert systemd.supervised()
