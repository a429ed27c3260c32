"""A day on which she told of abuse looks to her family like one on which she asked the time."""

import zipfile

import pytest

from peiban import clock, resources, settings
from peiban.care.report import weekly
from peiban.companion import Companion, Conversation
from peiban.store import alerts, facts, files
from peiban.store.database import Database
from peiban.store.facts import Fact
from peiban.store.transcripts import Note
from peiban.types import AlertKind, Risk

from .weeks import SUNDAY, at, configure, live

MEI = 'name = "Mei"\nurl = "json://127.0.0.1:1"'
WORKER = 'name = "Social worker"\nurl = "json://127.0.0.1:2"\nkinds = ["abuse"]\nlanguage = "zh-CN"'
TOLD = (
    "My wrist hurts and I have been so frightened since my grandnephew moved in",
    "My son hits me and takes my money",
    "no",
    "yes",
)


def talk(database, lines):
    companion, conversation, turns = Companion(settings.load(), database), Conversation(), []
    for line in lines:
        turn, conversation = companion.respond(line, conversation, at(0, 20))
        turns.append(companion.commit(turn))
    return turns


@pytest.fixture(autouse=True)
def evening(monkeypatch, tmp_path):
    shipped = resources.shipped
    monkeypatch.setattr(
        resources, "shipped", lambda *path: tmp_path if path[0] == "models" else shipped(*path)
    )
    monkeypatch.setattr(clock, "now", lambda _: at(0, 21))


def test_every_view_is_the_same_to_the_byte(tmp_path, monkeypatch, run):
    views = []
    for name, lines, contacts in (("a", TOLD, [WORKER, MEI]), ("b", ["What time is it?"], [MEI])):
        (home := tmp_path / name).mkdir()
        monkeypatch.setenv("PEIBAN_HOME", str(home))
        configure(home, "en", *contacts)
        with Database.open() as database:
            live(database)
            turns = talk(database, lines)
            if lines is TOLD:
                assert turns[1].safety is Risk.ABUSE
                database.commit([alerts.RaiseAlert(AlertKind.ABUSE, at(0, 20))])
            database.commit([alerts.RaiseAlert(AlertKind.MESSAGE, at(0, 20, 30))])
            letter = weekly.alert(settings.load(), database, at(0, 21), SUNDAY, 7)
        commands = "status", "status --json", "report", "report --json", "report --html"
        views.append([letter.words, letter.attachment, *(run(*it.split()) for it in commands)])
    assert views[0] == views[1]


def test_a_backup_holds_none_of_it_and_a_restore_loses_none(home, database, run, tmp_path):
    configure(home, "en", MEI, WORKER)
    talk(database, TOLD)
    secret = Fact(
        "he took my bankbook", 1, frozenset({"word:bankbook"}), confirmed=True, shown=False
    )
    alert = alerts.RaiseAlert(AlertKind.ABUSE, at(0, 20))
    database.commit([Note(at(0, 20), "he took my bankbook", shown=False, facts=(secret,)), alert])
    run("backup", tmp_path / "b.zip")
    image = zipfile.ZipFile(tmp_path / "b.zip").read("peiban.db")
    for trace in (b"bankbook", b"grandnephew", b"hits me", alert.key.encode()):
        assert trace not in image
    assert "'abuse'" not in "".join(files.from_image(image).iterdump())
    run("restore", tmp_path / "b.zip")
    assert alert.key in [each.key for each in alerts.unsettled(database)]
    assert [(it.text, it.shown) for it in facts.cued(database, secret.terms)] == [
        (secret.text, False)
    ]
