"""Dry runs only. bench/installation.sh installs for real, in a throwaway root."""

import getpass
import re
import shutil
import subprocess
import sys

import pytest

from peiban import resources
from peiban.speech.models import catalogue

SCRIPT = resources.shipped("script", "install")
UNIT = resources.shipped("systemd", "peiban.service")

pytestmark = pytest.mark.skipif(not shutil.which("apt-get"), reason="the installer needs apt")


def dry_run(*arguments, command=(SCRIPT,)):
    return subprocess.run([*command, "--dry-run", *arguments], capture_output=True, text=True)


def test_a_dry_run_shows_each_step_in_order():
    user = getpass.getuser()
    through_peiban = (sys.executable, "-m", "peiban", "install")
    result = dry_run("--caregiver", user, "--model", "whisper-tiny", command=through_peiban)
    steps = ["System packages", f"peiban,audio,gpio {user}", "pip install", "get whisper-tiny"]
    places = [
        result.stdout.index(step) for step in (*steps, "enable peiban", "Nothing was changed")
    ]
    assert result.returncode == 0 and places == sorted(places)


def test_only_a_purge_erases_her_data():
    assert "rm -rf /var/lib/peiban" not in dry_run().stdout + dry_run("--uninstall").stdout
    assert "rm -rf /var/lib/peiban" in dry_run("--uninstall", "--purge").stdout


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["--purge"], "goes with --uninstall"),
        (["--caregiver", "no such user"], "adduser"),
        (["--model"], "needs a name"),
        (["--unistall"], "not an option"),
    ],
)
def test_wrong_usage_is_explained(arguments, cause):
    result = dry_run(*arguments)
    assert (result.returncode, result.stdout) == (2, "") and cause in result.stderr


def test_a_folder_that_is_no_checkout_is_refused(peiban, tmp_path):
    assert "not a checkout" in peiban("install", "--dry-run", "--from", str(tmp_path)).err


def test_the_usual_models_are_on_offer():
    usual = re.search(r"USUAL_MODELS=\((.*)\)", SCRIPT.read_text())[1].split()
    assert usual and set(usual) <= set(catalogue.OFFERS)


@pytest.mark.skipif(not shutil.which("systemd-analyze"), reason="systemd is absent")
def test_the_unit_has_an_exposure_of_five_or_less():
    command = ["systemd-analyze", "security", "--offline=true", "--threshold=50", UNIT]
    result = subprocess.run(command, capture_output=True, text=True)
    assert result.returncode == 0, result.stdout
