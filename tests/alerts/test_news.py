"""She hears that someone was told only when it is true."""

from datetime import UTC, datetime, timedelta

import pytest
from hypothesis import given
from hypothesis import strategies as st

from peiban.dialogue.news import News
from peiban.dialogue.stage import Moment
from peiban.store import alerts, announcements
from peiban.store.database import Database
from peiban.store.deliveries import Address, Delivered, Failed
from peiban.store.state import Keep
from peiban.types import AlertKind

from .family import alert, household

NOON = datetime(2027, 3, 2, 12, tzinfo=UTC)
NAMES = ("Mei", "Tom", "Ada")


class Room:
    def __init__(self, language="en"):
        self.database = Database()
        self.news = News(household("json://127.0.0.1", language=language), self.database)

    def raise_(self, kind=AlertKind.EMERGENCY, names=NAMES[:1]):
        self.key = alert(self.database, kind, NOON)
        self.database.commit([Address(self.key, tuple((name, name) for name in names))])
        return self

    def deliver(self, name="Mei"):
        self.database.commit([Delivered(self.key, name, NOON.timestamp())])
        return self

    def fail(self, name="Mei"):
        self.database.commit([Failed(self.key, name, "down", 0)])
        return self

    def announce(self, text="I will ring at six", hours=24, **more):
        expires = NOON + timedelta(hours=hours)
        self.database.commit([announcements.Announce(text, NOON, expires, **more)])
        return self

    def hears(self, **after):
        self.outcome = self.news.speak_first(NOON + timedelta(**after))
        self.database.commit(self.outcome.turn.effects if self.outcome else ())
        return self.outcome and self.outcome.turn.reply

    def answers(self, words):
        outcome = self.news.resume(Moment(words, NOON, question=self.outcome.question))
        self.database.commit(outcome.turn.effects if outcome else ())
        return outcome and outcome.turn


def test_told_is_said_after_delivery_and_once():
    room = Room().raise_()
    assert room.hears(seconds=5) is None
    assert room.deliver().hears(seconds=6) == "I have told Mei that you need help."
    assert not room.outcome.turn.closes and room.outcome.question is None
    assert room.hears(seconds=7) is None


def test_a_failure_is_said_plainly_and_so_is_the_later_delivery():
    room = Room().raise_().fail()
    assert room.hears(seconds=5) is None
    assert room.fail().hears(seconds=6).startswith("I could not reach Mei.")
    assert room.fail().hears(seconds=60) is None
    assert "has now gone to Mei" in room.deliver().hears(minutes=50)


def test_a_hung_server_or_courier_is_a_failure_after_half_a_minute():
    hung, unstarted = Room().raise_(), Room()
    alert(unstarted.database, at=NOON)
    for room in (hung, unstarted):
        assert room.hears(seconds=29) is None
        assert "could not reach Mei" in room.hears(seconds=30)


def test_several_contacts_share_a_sentence():
    room = Room().raise_(names=NAMES).deliver("Mei")
    assert room.hears(seconds=1) is None
    room.deliver("Tom").fail("Ada").fail("Ada")
    assert room.hears(seconds=2) == (
        "I have told Mei and Tom that you need help. I have not reached Ada yet, "
        "and I'll keep trying."
    )


def test_one_of_her_daughters_two_addresses_is_enough():
    room = Room().raise_()
    room.database.commit([Address(room.key, (("mail", "Mei"), ("line", "Mei")))])
    room.fail("mail").fail("mail").deliver("line")
    assert room.hears(seconds=1) == "I have told Mei that you need help."
    assert room.deliver("mail").hears(minutes=2) is None


@given(st.lists(st.tuples(st.sampled_from(NAMES), st.booleans()), max_size=10))
def test_nobody_is_named_as_told_before_it_is_true_or_twice(steps):
    room, reached, named = Room().raise_(names=NAMES), set(), []
    for number, (name, works) in enumerate(steps):
        (room.deliver if works else room.fail)(name)
        reached |= {name} if works else set()
        first = (room.hears(seconds=7 * number + 5) or "").partition(".")[0]
        named += [each for each in NAMES if first.startswith("I have told") and each in first]
        assert sorted(named) == sorted(reached)


def test_after_a_false_alarm_only_the_all_clear_is_news():
    room = Room().raise_().deliver()
    all_clear = alerts.CallOff(AlertKind.EMERGENCY, NOON)
    room.key = all_clear.key
    room.database.commit([all_clear, Address(room.key, (("Mei", "Mei"),))])
    assert room.deliver().hears(seconds=9) == "I have told Mei that it was a false alarm."
    assert room.hears(seconds=10) is None


def test_she_hears_that_her_call_has_been_seen():
    room = Room().raise_().deliver()
    room.hears(seconds=1)
    room.database.commit([alerts.Acknowledge(1, NOON)])
    assert room.hears(minutes=3) == "Someone has now seen your call for help."
    assert room.hears(minutes=4) is None


def test_late_news_waits_for_morning_and_stale_or_private_news_is_dropped():
    message = Room().raise_(AlertKind.MESSAGE).deliver()
    assert message.hears(hours=14) is None
    assert message.hears(hours=20)
    assert Room().raise_().deliver().hears(hours=25) is None
    assert Room().raise_(AlertKind.ABUSE).deliver().hears(minutes=11) is None
    assert Room().raise_(AlertKind.SILENCE).deliver().hears(seconds=9) is None


@pytest.mark.parametrize("language", ["en", "zh-TW", "zh-CN"])
@pytest.mark.parametrize("kind", ["emergency", "self_harm", "scam", "abuse", "message"])
def test_every_kind_has_both_lines_and_a_surname_is_not_converted(language, kind):
    room = Room(language).raise_(AlertKind(kind), ["范{0}姐"])
    failed, sent = room.hears(seconds=40), room.deliver("范{0}姐").hears(seconds=50)
    assert "范{0}姐" in failed and "范{0}姐" in sent and failed != sent


def test_an_unanswered_announcement_is_read_once_more():
    room = Room().announce("Soup at {six}", sender="Tom")
    assert room.hears(seconds=1) == (
        "I have a message for you from Tom. Here it is. Soup at {six}. "
        "That's the end of the message."
    )
    assert room.answers("").closes
    assert room.hears(minutes=19) is None
    assert room.hears(minutes=21).startswith("In case you missed it")
    assert room.hears(hours=2) is None


@pytest.mark.parametrize(
    ("language", "assent", "more"),
    [
        ("en", "Oh, lovely, thank you dear.", "thank you, but my knee is bad"),
        ("zh-TW", "好，我知道了，謝謝", "好痛"),
        ("zh-CN", "嗯听见啦", "我不知道"),
    ],
)
def test_a_thank_you_ends_it_and_other_words_are_a_fresh_turn(language, assent, more):
    room = Room(language).announce()
    room.hears(seconds=1)
    assert room.answers(more) is None
    assert room.answers(assent).reply
    assert room.hears(minutes=30) is None


def test_it_is_not_read_again_to_someone_who_has_spoken_since():
    room = Room().announce()
    room.hears(seconds=1)
    room.database.commit([Keep("last_heard", NOON.timestamp() + 20)])
    assert room.hears(minutes=30) is None


def test_an_announcement_keeps_quiet_hours_unless_urgent_and_goes_stale():
    room = Room().announce()
    assert room.hears(hours=11) is None
    assert room.hears(hours=20).startswith("A message came for you earlier from your family.")
    assert Room().announce(urgent=True).hears(hours=11)
    assert Room().announce(hours=2).hears(hours=3) is None
