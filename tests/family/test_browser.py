"""The pages in a real Chromium, where one is installed."""

import os
import re
import shutil
import subprocess

import pytest

from .weeks import HOSTILE, SUNDAY, configure, live

CHROMIUM = shutil.which("chromium")
pytestmark = pytest.mark.skipif(not CHROMIUM, reason="Chromium is not installed")
PHONE = """<iframe src="week.html" width="320" onload="
  const page = this.contentDocument;
  const seen = [page.documentElement.scrollWidth <= 320, page.scripts.length, page.images.length];
  const bar = page.querySelector('.chart rect').getBoundingClientRect().width > 5;
  document.body.textContent = `seen ${seen} ${bar} ${page.title}`"></iframe>"""


def chromium(folder, *arguments):
    quiet = ["--no-first-run", "--disable-background-networking", "--disable-component-update"]
    flags = ["--headless", "--disable-gpu", "--host-resolver-rules=MAP * ~NOTFOUND", *quiet]
    flags += ["--no-sandbox"] * (os.geteuid() == 0)
    command = [CHROMIUM, *flags, f"--user-data-dir={folder / 'profile'}", *arguments]
    return subprocess.run(command, capture_output=True, text=True, timeout=600, check=True).stdout


def test_a_hostile_week_fits_a_small_phone_and_runs_nothing(home, database, run, tmp_path):
    configure(home)
    live(database, words=HOSTILE + "W" * 80)
    run("report", "--until", SUNDAY, "--html", tmp_path / "week.html")
    (phone := tmp_path / "phone.html").write_text(PHONE)
    shown = chromium(tmp_path, "--allow-file-access-from-files", "--dump-dom", phone.as_uri())
    assert "seen true,0,0 true Grace: the week" in shown


def test_the_fullest_card_is_one_sheet(home, run, tmp_path):
    (home / "config.toml").write_text('language = "zh-CN"\nregion = "CN"\n')
    run("card", tmp_path / "card.html", *["--ring", "隔壁的林先生=+86 138 0000 0000"] * 3)
    chromium(tmp_path, f"--print-to-pdf={tmp_path / 'card.pdf'}", (tmp_path / "card.html").as_uri())
    assert len(re.findall(rb"/Type /Page\b", (tmp_path / "card.pdf").read_bytes())) == 1
