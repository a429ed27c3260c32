"""What a released version stored must open whole. Never edit a dump: add one for a new version."""

import sqlite3
from contextlib import closing
from datetime import UTC, datetime
from pathlib import Path

import pytest

from peiban.dialogue.memory import Memory
from peiban.dialogue.stage import Moment
from peiban.settings import Settings
from peiban.store.database import FILE_NAME, Database


@pytest.mark.parametrize(
    "dump", sorted(Path(__file__).parent.glob("database-*.sql")), ids=lambda p: p.stem
)
def test_a_released_database_keeps_her_memories_and_reminders(dump, home):
    with closing(sqlite3.connect(home / FILE_NAME)) as db:
        db.executescript(dump.read_text(encoding="utf-8"))
    with Database.open() as database:
        asked = Moment("what is my granddaughter called", datetime(2027, 3, 4, 10, tzinfo=UTC))
        assert "Rosie" in Memory(Settings(language="en"), database).answer(asked).turn.reply
        assert "pills" in database.query("SELECT text FROM reminders")[0][0]
