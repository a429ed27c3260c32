import re
import shlex
from pathlib import Path

import click
import pytest

from peiban.cli.main import peiban
from peiban.settings import editing

DOCS = Path(__file__).resolve().parents[2] / "docs"
GUIDES = "caregiver.md", "caregiver.zh-TW.md"


def commands(guide):
    text = (DOCS / guide).read_text(encoding="utf-8")
    found = re.findall(r"(?m)^(?:sudo )?peiban ([a-z].*)$", "".join(text.split("```")[1::2]))
    return [shlex.split(each) for each in found + re.findall(r"`peiban ([^`]+)`", text)]


@pytest.mark.parametrize("guide", GUIDES)
def test_every_command_in_the_guide_is_understood(guide, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "medicines.csv").touch()
    assert len(commands(guide)) > 25
    for words in commands(guide):
        if words[:2] == ["config", "set"]:
            editing.tidy(*words[2:])
        command = peiban
        while isinstance(command, click.Group) and words:
            command = command.get_command(click.Context(command), words.pop(0))
        command.make_context("peiban", words)


def test_the_guides_give_the_same_commands():
    english, chinese = ([words[0] for words in commands(guide)] for guide in GUIDES)
    assert english == chinese


@pytest.mark.parametrize("page", [*GUIDES, "family.md"])
def test_every_link_leads_somewhere(page):
    for link in re.findall(r"\]\(([^)#]+)", (DOCS / page).read_text(encoding="utf-8")):
        assert (DOCS / link).is_file()
