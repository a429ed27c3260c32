import hashlib
import json
import signal
import subprocess
import sys
import threading
import zipfile
from datetime import time, timedelta

import pytest

from alerts.servers import until
from peiban import clock, settings
from peiban.care import archive, schedule
from peiban.care.vigil import Vigil
from peiban.store import alerts, consent, files, reminders, state
from peiban.store.alerts import RaiseAlert
from peiban.store.database import Database
from peiban.store.state import Keep
from peiban.store.transcripts import Note
from peiban.types import AlertKind, InputError, PeibanError

from .weeks import SUNDAY, at, configure, live

MEI = 'name = "Mei"\nurl = "json://127.0.0.1:1"'
WORD_LIST = "\ufeff美玲, person\r\n".encode("utf-16-le")
KILLED = """
import os
from peiban.cli.main import main
from peiban.store.snapshots import Restore

def die(*_):
    os.kill(os.getpid(), 9)

Restore._merge_alerts = die
main()
"""


@pytest.fixture
def saved(home, run, tmp_path, monkeypatch):
    monkeypatch.setattr(clock, "now", lambda _: at(0, 23))
    configure(home, "en", MEI, more="# her daughter's comment")
    (home / "words.txt").write_bytes(WORD_LIST)
    with Database.open() as database:
        live(database)
    run("backup", tmp_path / "saved.zip")
    return tmp_path / "saved.zip"


@pytest.fixture
def new_card(tmp_path, monkeypatch):
    def insert():
        monkeypatch.setenv("PEIBAN_HOME", str(tmp_path / "new" / "card"))
        return tmp_path / "new" / "card"

    return insert


def contents(folder):
    return {each.name: each.read_bytes() for each in folder.iterdir()}


def repack(path, members=None, **manifest):
    """With true checksums, as another peiban would have written it."""
    with zipfile.ZipFile(path) as old:
        found = {name: old.read(name) for name in old.namelist()} | (members or {})
    listed = json.loads(found.pop("peiban-backup.json")) | manifest
    listed["sha256"] = {name: hashlib.sha256(it).hexdigest() for name, it in found.items()}
    with zipfile.ZipFile(path, "w") as new:
        for name, content in {**found, "peiban-backup.json": json.dumps(listed)}.items():
            new.writestr(name, content)


def test_a_new_card_gets_everything(saved, home, run, new_card):
    week = run("report", "--json", "--until", SUNDAY)
    fresh = new_card()
    run("restore", saved)
    assert run("report", "--json", "--until", SUNDAY) == week
    assert (fresh / "words.txt").read_bytes() == WORD_LIST
    assert (fresh / "config.toml").read_bytes() == (home / "config.toml").read_bytes()
    assert not (saved.stat().st_mode | (fresh / "config.toml").stat().st_mode) & 0o077


def test_backups_are_consistent_while_another_connection_writes(home, run, tmp_path):
    stop = threading.Event()

    def write():
        with Database.hers() as database:
            for count in range(1, 10**6):
                database.commit([Note(at(0), "words " * 500), Keep("count", count)])
                if stop.wait(0.002):
                    return

    with Database.open() as database:
        (writer := threading.Thread(target=write)).start()
        try:
            for number in range(1, 5):
                until(lambda: state.get(database, "count", 0) >= 5 * number)  # noqa: B023
                run("backup", tmp_path / "b.zip", "--force")
                copy = archive.unpack(tmp_path / "b.zip").database
                count = copy.execute("SELECT value FROM state WHERE name = 'count'").fetchone()[0]
                assert copy.execute("SELECT count(*) FROM transcripts").fetchone()[0] == int(count)
        finally:
            stop.set()
            writer.join()


def test_a_running_service_carries_on_from_the_restored_records(saved, run):
    with Database.hers() as service:
        service.commit([Keep("voice", {"volume": 2}), consent.Consent(quote=False)])
        service.commit([alarm := RaiseAlert(AlertKind.EMERGENCY, at(0, 22))])
        run("restore", saved)
        assert state.get(service, "voice") is None
        assert not consent.may_quote(service), "her later no stands"
        assert alarm.key in [each.key for each in alerts.unsettled(service)]
        assert [each.number for each in alerts.listed(service)] == [1, 2, 3, 4, 5, 6]
        service.commit([Keep("after", 1)])
        assert service.fault is None
    with Database.open() as database:
        assert state.get(database, "after") == 1


def test_a_restore_can_be_undone(saved, home, run):
    configure(home, "zh-CN")
    (home / "words.txt").unlink()
    run("restore", saved)
    assert settings.load().language == "en"
    run("restore", *home.glob("before-restore-*.zip"))
    assert settings.load().language == "zh-CN"
    assert not (home / "words.txt").exists()


def test_an_old_backup_repeats_no_dose_and_no_alarm(saved, run, new_card, monkeypatch):
    with Database.open() as database:
        nightly = schedule.repeating("pills", time(21), reminders.EVERY_DAY, at(0, 23))
        once = schedule.once("clinic", at(-2))
        database.commit([reminders.Add(nightly), reminders.Add(once)])
        database.commit(
            [RaiseAlert(AlertKind.EMERGENCY, at(0)), Keep("last_heard", at(0).timestamp())]
        )
    run("backup", saved, "--force")
    new_card()
    now = at(-20, 21, 5)
    monkeypatch.setattr(clock, "now", lambda _: now)
    run("restore", saved)
    with Database.open() as database:
        chosen, vigil = settings.load(), Vigil(database)
        assert schedule.take_due(chosen, database, now) == ([], [])
        for _ in range(2):
            database.commit(
                [*schedule.sweep(chosen, database, now), *vigil.notices(chosen, now, 0)]
            )
        assert not alerts.unsettled(database)
        assert not reminders.history(database, at(-1, 0), now)
        assert {it.day for it in reminders.active(database)} == {now.date() + timedelta(1)}


def test_damage_anywhere_in_the_file_is_refused_or_harmless(saved, home, run):
    whole, before = saved.read_bytes(), contents(home)
    good = archive.unpack(saved)
    for size in (0, 10, len(whole) // 2, len(whole) - 1):
        saved.write_bytes(whole[:size])
        with pytest.raises(InputError, match="damaged"):
            run("restore", saved)
    assert contents(home) == before
    refused = 0
    for place in (*range(0, len(whole), 397), *range(len(whole) - 300, len(whole), 5)):
        saved.write_bytes(whole[:place] + bytes([whole[place] ^ 0x55]) + whole[place + 1 :])
        try:
            found = archive.unpack(saved)
        except InputError:
            refused += 1
            continue
        assert (found.texts, found.database.serialize()) == (good.texts, good.database.serialize())
    assert refused > 40


def newer_database():
    db = files.in_memory()
    db.execute(f"PRAGMA user_version = {files.VERSION + 1}")
    return db.serialize()


@pytest.mark.parametrize(
    ("cause", "change"),
    [
        ("newer", {"format": archive.FORMAT + 1}),
        ("newer", {"peiban": "99.0.0"}),
        ("newer", {"members": {"peiban.db": newer_database()}}),
        ("damaged", {"members": {"peiban.db": b"not a database" * 100}}),
        ("damaged", {"members": {"peiban.db": b""}}),
        ("damaged", {"members": {"../elsewhere": b"x"}}),
        ("damaged", {"members": {"words.txt": b" " * (settings.MAX_BYTES + 1)}}),
        ("damaged", {"format": "one"}),
    ],
)
def test_what_is_there_stays(saved, home, run, cause, change):
    before = contents(home)
    repack(saved, **change)
    with pytest.raises(InputError, match=f"{cause}.*Nothing was changed"):
        run("restore", saved)
    assert contents(home) == before


def test_settings_with_a_mistake_do_not_replace_good_ones(saved, home, run):
    repack(saved, {"config.toml": b"langauge = 1\n"})
    run("restore", saved)
    assert settings.load().person.name == "Grace"
    assert (home / "config.toml.from-backup").read_bytes() == b"langauge = 1\n"


@pytest.mark.parametrize("start", [0, 8192])
def test_a_damaged_database_is_not_backed_up_but_can_be_restored(saved, home, run, start):
    week, whole = run("report", "--json"), (home / "peiban.db").read_bytes()
    (home / "peiban.db").write_bytes(broken := whole[:start].ljust(len(whole), b"\xff"))
    with pytest.raises(PeibanError, match="damaged"):
        run("backup", saved, "--force")
    run("restore", saved)
    assert run("report", "--json") == week
    assert [it.read_bytes() for it in home.glob("peiban.db.damaged-*[0-9]")] == [broken]
    assert "damaged" not in run("status")


def test_a_kill_in_the_middle_leaves_the_old_records(saved, home, run):
    configure(home, "zh-CN")
    with Database.open() as database:
        database.commit([Keep("voice", {"volume": 2})])
    killed = subprocess.run([sys.executable, "-c", KILLED, "restore", saved], input="", check=False)
    assert killed.returncode == -signal.SIGKILL
    with Database.open() as database:
        assert state.get(database, "voice") == {"volume": 2}
    assert settings.load().language == "zh-CN"
    run("restore", saved)
    assert settings.load().language == "en"


def test_a_backup_overwrites_nothing_unasked(saved, home, run, tmp_path, new_card):
    for wrong in ([saved], [home / "peiban.db", "--force"], [tmp_path / "nowhere" / "b.zip"]):
        with pytest.raises(InputError):
            run("backup", *wrong)
    run("backup", tmp_path)
    assert "whole backup" in run("restore", "--check", *tmp_path.glob("peiban-*.zip"))
