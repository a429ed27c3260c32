"""Safety among the other stages, and what it leaves in the file."""

from dataclasses import dataclass
from datetime import UTC, datetime, timedelta

import pytest

from peiban.companion import Companion, Conversation
from peiban.dialogue.stage import Question
from peiban.settings import Settings
from peiban.store import alerts
from peiban.store.database import Database

NOON = datetime(2027, 3, 2, 12, tzinfo=UTC)


@pytest.fixture(scope="module")
def device(tmp_path_factory):
    folder = tmp_path_factory.mktemp("store")
    contacts = [{"name": "Mei", "url": "json://127.0.0.1:1"}]
    settings = Settings(language="en", region="GB", timezone="UTC", contacts=contacts)
    database = Database(folder / "peiban.db")
    yield Companion(settings, database), database, folder
    database.close()


def on_disk(folder):
    return b"".join(path.read_bytes() for path in folder.iterdir())


def test_abuse_told_with_an_emergency_is_kept_nowhere(device):
    companion, database, folder = device
    conversation = Conversation()
    for line in ("my stepson shoved me and i fell and i can't get up", "it was with the saucepan"):
        turn, conversation = companion.respond(line, conversation, NOON)
        companion.commit(turn)
    assert ("emergency", "fall") in [(each.kind, each.reason) for each in alerts.listed(database)]
    assert not any(word in on_disk(folder) for word in (b"stepson", b"shoved", b"saucepan"))


def test_overheard_words_are_kept_nowhere(device):
    companion, _, folder = device
    turn, _ = companion.overhear("somebody help me marjorie", Conversation(), NOON)
    assert companion.commit(turn).safety == "emergency"
    assert b"marjorie" not in on_disk(folder).lower()


def test_danger_is_heard_in_the_middle_of_another_question(device):
    @dataclass(frozen=True)
    class Other(Question):
        pass

    turn, _ = device[0].respond("at nine oh my chest hurts", Conversation(question=Other()), NOON)
    assert turn.safety == "emergency"


def test_nothing_is_said_across_a_question_and_news_keeps_the_alarm_open(device):
    companion = device[0]
    then = NOON + timedelta(hours=5)
    _, conversation = companion.respond("i've had a fall", Conversation(), then)
    assert companion.speak_first(conversation, then) is None
    turn, conversation = companion.respond("yes", conversation, then)
    companion.commit(turn)
    then += timedelta(minutes=1)
    news, conversation = companion.speak_first(conversation, then)
    assert "Mei" in news.reply
    assert "nine nine nine" in companion.respond("", conversation, then)[0].reply
