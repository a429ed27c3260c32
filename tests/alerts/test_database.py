"""The store, on disks and with files that let it down."""

import os
import random
import shutil
import sqlite3
import stat
import subprocess
import sys
from contextlib import closing
from dataclasses import dataclass
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from peiban.store import alerts, files, state
from peiban.store import database as store
from peiban.store.database import Database, StoreError
from peiban.store.state import Keep

from .family import alert, configure


@dataclass(frozen=True)
class Sql:
    text: str
    erases: bool = False

    def apply(self, db):
        db.execute(self.text)


@pytest.fixture
def path(home):
    return home / "peiban.db"


def on_disk(folder):
    return b"".join(file.read_bytes() for file in folder.glob("peiban.db*"))


def damaged(home):
    return [each for each in home.glob("*.damaged-*") if not each.name.endswith(("-wal", "-shm"))]


def test_it_is_durable_and_the_group_may_write_whatever_the_umask(home):
    umask = os.umask(0o077)
    try:
        with Database.open() as database:
            database.commit([Keep("a", 1)])
            modes = {file.name: stat.S_IMODE(file.stat().st_mode) for file in home.iterdir()}
            names = "journal_mode", "synchronous", "user_version"
            pragmas = [database.query(f"PRAGMA {name}")[0][0] for name in names]
    finally:
        os.umask(umask)
    assert modes == dict.fromkeys(("peiban.db", "peiban.db-wal", "peiban.db-shm"), 0o660)
    assert pragmas == ["wal", 2, store.VERSION]


@pytest.mark.skipif(os.geteuid() != 0, reason="needs root")
def test_a_file_made_under_sudo_belongs_to_the_folders_owner(home):
    os.chown(home, 4321, 8765)
    with Database.open():
        assert {(file.stat().st_uid, file.stat().st_gid) for file in home.iterdir()} == {
            (4321, 8765)
        }


def test_a_commit_is_all_or_nothing(database):
    with pytest.raises(StoreError):
        database.commit([Keep("a", 1), Sql("INSERT INTO state VALUES ('b', NULL)")])
    assert state.get(database, "a") is None and database.fault is None


def test_processes_that_race_to_make_it_all_succeed(home):
    script = """
import os
from peiban.store.database import Database
from peiban.store.state import Keep
wait, go = os.pipe()
for number in range(8):
    if not os.fork():
        os.close(go), os.read(wait, 1)
        Database.open().commit([Keep(str(number), 1)])
        os._exit(0)
os.close(go)
assert [os.wait()[1] for _ in range(8)] == [0] * 8
"""
    subprocess.run([sys.executable, "-c", script], check=True)
    with Database.open() as database:
        assert len(database.query("SELECT * FROM state")) == 8


def test_erased_words_leave_the_file_and_its_log_while_others_have_it_open(home, database):
    order = random.Random(1).sample(range(600), 600)
    database.commit(Keep(f"{n:03}", f"secret{n:03}!" * (1 + n % 9)) for n in order)
    with Database.open() as other:
        other.commit([Sql("DELETE FROM state WHERE name % 3 != 0", erases=True)])
    left = on_disk(home)
    assert [n for n in range(600) if b"secret%03d!" % n in left] == list(range(0, 600, 3))


def test_erasing_that_a_reader_held_up_is_finished_later(home, path, database):
    database.commit([Keep("a", "marmalade")])
    with closing(sqlite3.connect(path)) as reader:
        reader.execute("BEGIN").execute("SELECT * FROM state").fetchall()
        database.commit([Sql("DELETE FROM state")])
    database.recover()
    assert b"marmalade" not in on_disk(home)


def test_a_migration_keeps_the_rows_and_a_failed_one_changes_nothing(tmp_path, monkeypatch):
    with Database.open() as database:
        database.commit([Keep("a", 1)])
    schema = shutil.copytree(files.SCHEMA, tmp_path / "schema")
    step = schema / str(files.VERSION + 1) / "pets.sql"
    step.parent.mkdir()
    monkeypatch.setattr(files, "SCHEMA", schema)
    monkeypatch.setattr(files, "VERSION", files.VERSION + 1)
    step.write_text("CREATE TABLE pets (name); DELETE FROM state; NONSENSE;")
    with pytest.raises(StoreError):
        Database.open()
    step.write_text("CREATE TABLE pets (name);")
    with Database.open() as database:
        assert state.get(database, "a") == 1
        assert database.query("SELECT * FROM pets") == []


def test_a_newer_file_is_refused_and_untouched(home, path):
    with closing(sqlite3.connect(path)) as newer:
        newer.executescript("CREATE TABLE future (x); PRAGMA user_version = 99")
    before = path.read_bytes()
    with pytest.raises(StoreError, match="newer peiban"):
        Database.open()
    with Database.hers() as database:
        alert(database)
        assert "newer peiban" in database.fault and alerts.unsettled(database)
    assert list(home.iterdir()) == [path] and path.read_bytes() == before


def test_a_damaged_file_is_kept_reported_and_replaced(home, path, caplog):
    path.write_bytes(junk := random.Random(2).randbytes(20_000))
    with pytest.raises(StoreError, match=r"damaged.*peiban restore"):
        Database.open()
    with Database.hers() as database:
        assert "damaged" in database.fault and "damaged" in caplog.text
        database.commit([Keep("a", 1)])
        assert database.fault is None
    [kept] = damaged(home)
    assert kept.read_bytes() == junk
    with Database.open() as database:
        assert state.get(database, "a") == 1
        assert state.get(database, store.DAMAGE)["file"] == kept.name


def test_damage_found_later_spares_the_rest_and_another_process_follows(home, path):
    with Database.open() as database:
        database.commit([Keep("pills", "at eight")])
        alert(database)
        page = database.query("SELECT rootpage FROM sqlite_master WHERE name = 'alerts'")[0][0]
    with path.open("r+b") as file:
        file.seek(4096 * (page - 1))
        file.write(b"\xff" * 4096)
    with Database.hers() as service, Database.hers() as chat:
        assert service.fault is None
        key = alert(service)
        assert service.fault and alerts.find(service, key)
        service.recover()
        chat.commit([Keep("b", 2)])
        assert service.fault is chat.fault is None
        assert (state.get(chat, "pills"), state.get(service, "b")) == ("at eight", 2)
        assert alerts.find(chat, key)
    assert len(damaged(home)) == 1


@pytest.fixture(scope="module")
def sound_file(tmp_path_factory):
    path = tmp_path_factory.mktemp("sound") / "peiban.db"
    with Database(path) as database:
        database.commit(Keep(f"name{n}", "茶" * n) for n in range(100))
        for _ in range(5):
            alert(database, words="tea")
    return path.read_bytes()


@settings(max_examples=30)
@given(st.integers(0, 2**32), st.sampled_from(["cut", "noise", "zeros", "head"]))
def test_whatever_the_damage_an_alert_can_be_raised_and_read(
    sound_file, tmp_path_factory, seed, harm
):
    dice, content = random.Random(seed), bytearray(sound_file)
    start = dice.randrange(4096 if harm == "head" else len(content))
    size = dice.choice([1, 100, 4096, 30_000])
    if harm == "cut":
        del content[start:]
    else:
        content[start : start + size] = bytes(size) if harm == "zeros" else dice.randbytes(size)
    path = tmp_path_factory.mktemp("harmed") / "peiban.db"
    path.write_bytes(content)
    with Database(path, endures=True) as database:
        database.commit([Keep("name50", "")])
        key = alert(database)
        assert key in [each.key for each in alerts.unsettled(database)]


def test_an_index_that_silently_hides_rows_cannot_hide_an_alert(home, path):
    with Database.open() as database:
        alert(database)
        index = "SELECT rootpage FROM sqlite_master WHERE name = 'alerts_open'"
        page = database.query(index)[0][0]
    with path.open("r+b") as file:
        # Its count of entries.
        file.seek(4096 * (page - 1) + 3)
        file.write(bytes(2))
    with Database.hers() as database:
        assert alerts.unsettled(database) == []
        alert(database)
        assert len(alerts.unsettled(database)) == 2
    assert damaged(home)


def test_a_locked_file_does_not_stop_an_alert_and_gets_it_afterwards(path, monkeypatch):
    monkeypatch.setattr(files, "BUSY_SECONDS", 0.05)
    with Database.hers() as database, closing(sqlite3.connect(path)) as hog:
        hog.execute("BEGIN IMMEDIATE")
        key = alert(database)
        assert "locked" in database.fault
        hog.execute("INSERT INTO state VALUES ('a', '1')")
        hog.commit()
        database.recover()
        assert database.fault is None and state.get(database, "a") == 1
    with Database.open() as database:
        assert alerts.find(database, key)


def test_a_home_that_cannot_be_made_is_no_reason_to_be_silent(tmp_path, monkeypatch):
    (tmp_path / "file").touch()
    monkeypatch.setenv("PEIBAN_HOME", str(tmp_path / "file" / "home"))
    with Database.hers() as database:
        assert alerts.find(database, alert(database))
        assert "cannot be written" in database.fault


@pytest.mark.parametrize(
    ("trouble", "when"), [("full", "start"), ("full", "later"), ("read-only", "start")]
)
def test_a_real_bad_disk_lets_an_emergency_out_and_is_caught_up(home, web, trouble, when):
    private = ["unshare", "--map-root-user", "--mount"]
    if not shutil.which("unshare") or subprocess.run([*private, "true"]).returncode:
        pytest.skip("needs a mount namespace")
    configure(home, web.url)
    script = Path(__file__).with_name("small_disk.py")
    done = subprocess.run(
        [*private, sys.executable, script, trouble, when], capture_output=True, timeout=300
    )
    assert done.returncode == 0, done.stderr.decode()
    assert len(web.taken) == 2
    assert "EMERGENCY" in str(web.letters) and "cannot save anything" in str(web.letters)
