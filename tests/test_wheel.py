"""The wheel, unpacked away from the checkout."""

import json
import os
import subprocess
import sys
import zipfile
from pathlib import Path

ROOT = Path(__file__).resolve().parents[1]


def test_the_wheel_holds_its_models_and_chats(tmp_path):
    build = [sys.executable, "-m", "hatchling", "build", "-t", "wheel", "-d", tmp_path]
    subprocess.run(build, cwd=ROOT, check=True, capture_output=True)
    site = tmp_path / "site"
    with zipfile.ZipFile(next(tmp_path.glob("*.whl"))) as wheel:
        names = wheel.namelist()
        wheel.extractall(site)
    assert {name.split("/")[0].split("-")[0] for name in names} == {"peiban"}
    assert "peiban/data/systemd/peiban.service" in names

    def run(*arguments, typed=""):
        environment = {**os.environ, "PYTHONPATH": str(site)}
        options = {"cwd": tmp_path, "env": environment, "input": typed, "encoding": "utf-8"}
        return subprocess.check_output([sys.executable, *arguments], **options)

    where = run("-c", "from peiban import resources; print(resources.shipped('models'))")
    assert Path(where.strip()) == site / "peiban/data/models"
    for language, line in (("en", "my knee hurts"), ("zh-TW", "膝蓋好痛")):
        turn = run("-m", "peiban", "chat", "--json", "--language", language, typed=line)
        assert json.loads(turn)["source"] == "generator"
