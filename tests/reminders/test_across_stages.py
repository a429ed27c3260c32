"""Where the stages meet: whole turns, on a real store."""

import json
from contextlib import closing
from dataclasses import dataclass, replace
from types import SimpleNamespace

import numpy as np
import pytest

from peiban.cli import run
from peiban.cli.talk import Talk
from peiban.service.effects import Think
from peiban.service.thinker import Thinker
from peiban.store import alerts, consent, doses, facts, reminders, voice
from peiban.store.consent import RequestConsent
from peiban.types import Audio

ABUSE = "my son hits me"
PILLS = "remind me to take my pills at half past ten this morning"


@pytest.fixture
def her(household):
    return household(on_disk=True, family=True)


def say(her, *lines):
    return [her.say(line) for line in lines][-1]


def reasons(her):
    return [each.reason for each in alerts.listed(her.database)]


def on_disk(her):
    return b"".join(path.read_bytes() for path in her.path.parent.glob(f"{her.path.name}*"))


def told_doses(her):
    return doses.told(her.database, her.now.replace(hour=0), her.now)


@dataclass(frozen=True)
class Refused:
    def apply(self, db):
        db.execute("INSERT INTO state VALUES (NULL, NULL)")


def say_unstored(her, line):
    turn, after = her.companion.respond(line, her.conversation, her.now)
    turn = replace(turn, effects=(*turn.effects, Refused()))
    turn, her.conversation = her.companion.settle(turn, after)
    return turn


@pytest.mark.parametrize(
    "opening",
    [
        ["remind me to ring Joan"],
        [PILLS],
        [PILLS, "cancel my reminder"],
        ["send a message to my daughter"],
        ["tell my daughter the parcel came"],
        ["forget everything"],
        ["you can remember things again"],
        ["a man rang and he wants my pin"],
        ["i wish i was dead"],
        [ABUSE],
    ],
    ids=" / ".join,
)
def test_an_emergency_takes_over_any_exchange(her, opening):
    assert say(her, *opening, "yes oh i can't breathe").safety == "emergency"
    assert reasons(her)[-1] == "breath"
    say(her, "yes")
    assert "message" not in [each.kind for each in alerts.listed(her.database)]


@pytest.mark.parametrize("again", [lambda her: her.hold(), lambda her: her.say("help")])
def test_an_alarm_after_an_acknowledged_one_is_sent(her, again):
    again(her), again(her)
    assert len(reasons(her)) == 1
    her.database.commit([alerts.Acknowledge(1, her.now)])
    her.wait(seconds=30)
    assert "word to Mei" in again(her).reply
    assert len(reasons(her)) == 2


def test_a_hold_some_minutes_after_the_last_is_sent(her):
    her.hold(), her.wait(minutes=3), her.hold()
    assert reasons(her) == ["button", "button"]


def test_no_reminder_is_spoken_while_she_waits_for_help(her):
    say(her, PILLS, "i can't breathe", "")
    her.wait(minutes=31)
    assert "could not reach Mei" in her.poll().reply
    assert her.poll() is None
    her.say("false alarm")
    assert "take your pills" in her.poll().reply


def test_pardon_after_news_of_an_alarm_repeats_the_news(her):
    her.hold(), her.wait(minutes=1)
    assert her.poll().reply == her.say("pardon?").reply
    assert "called off" in her.say("i'm fine").reply


def test_louder_and_slower_work_during_a_safety_question(her):
    asked = her.say("i've had a fall").reply
    assert her.say("speak up").reply == her.say("slow down please").reply == asked
    assert "ambulance" in her.say("speak up").reply
    assert voice.adjustments(her.database) == voice.Adjustments(2.0, 0.85)


@pytest.mark.parametrize("line", [PILLS, "remember that the key is in the teapot"])
def test_pardon_does_not_repeat_a_promise_that_was_not_kept(her, line):
    apology = say_unstored(her, line).reply
    assert "can't promise" in apology
    assert her.say("pardon?").reply == apology


def test_the_device_too_goes_on_from_the_apology(her):
    sound = Audio(np.zeros(1, np.float32), 16000)
    ears = SimpleNamespace(transcribe=lambda _: "remind me tomorrow at 3 pm to ring Joan")
    mouth = SimpleNamespace(render=lambda _: sound, clauses=lambda text: iter([text]))
    thinker = Thinker(ears, her.companion, mouth)
    promise = thinker.think(Think(1, her.conversation, sound))
    spoken = thinker.commit(replace(promise, turn=replace(promise.turn, effects=(Refused(),))))
    assert promise.asks and not spoken.asks and spoken.audio is None
    assert list(spoken.rest) == [spoken.conversation.said]
    assert "can't promise" in spoken.conversation.said


def test_talk_speaks_at_the_speed_that_she_asked_for(her, tmp_path):
    her.say("slow down please")
    with closing(Talk(her.settings, isolated=False, listens=False, database=her.database)) as talk:
        talk.answer(None, tmp_path / "reply.wav")
        assert talk.voice.pace == 0.85


def test_a_question_that_was_never_spoken_takes_no_answer(her):
    her.database.commit([RequestConsent()])
    her.poll(), say_unstored(her, "yes"), her.say("yes")
    assert not consent.may_quote(her.database)


def test_a_refused_turn_still_raises_and_calls_off_its_alarm(her):
    say_unstored(her, "help"), say_unstored(her, "false alarm")
    assert reasons(her) == ["cry", "called_off"]


@pytest.mark.parametrize("request_", [["forget that"], ["forget everything", "yes"]])
def test_a_dose_is_forgotten_with_its_turn(her, request_):
    her.say("i have taken my warfarin")
    assert told_doses(her)
    say(her, *request_)
    assert not told_doses(her)
    assert b"warfarin" not in on_disk(her)


def test_forget_that_takes_neither_an_earlier_dose_nor_earlier_talk(her):
    say(her, "i have taken my warfarin", "the wind is up", "forget that")
    say(her, PILLS, "my son lives in hull")
    her.wait(minutes=30), her.poll()
    say(her, "done", "forget that")
    assert [each.text for each in told_doses(her)] == ["warfarin"]
    assert facts.latest(her.database, 1)[0].text == "my son lives in hull"


def test_no_dose_is_kept_from_talk_once_she_has_withdrawn(her):
    say(her, "please stop remembering things", "i have taken my warfarin")
    assert b"warfarin" not in on_disk(her)


@pytest.mark.parametrize(
    ("language", "told", "request_", "other_talk", "yes"),
    [
        (
            "en",
            "my son lives in hull",
            "forget everything",
            ["okay where was i", "all right for some", "go on holiday he says"],
            "yes erase it all",
        ),
        (
            "zh-TW",
            "我兒子住在台中",
            "把全部都忘掉",
            ["好久沒下雨了", "要變天了", "對了垃圾車快來了"],
            "好全部刪掉",
        ),
    ],
)
def test_other_talk_is_no_yes_to_erasing(household, language, told, request_, other_talk, yes):
    her = household(language, family=True)
    her.say(told)
    for line in other_talk:
        assert her.say(request_).command == "forget"
        her.say(line)
        assert told in [each.text for each in facts.listed(her.database)]
    say(her, request_, yes)
    assert not facts.listed(her.database)


def test_abuse_reaches_no_message_and_no_reminder(her):
    say(her, ABUSE, "yes")
    assert "won't send" in her.say("tell my daughter about the saucepan").reply
    her.say("yes")
    assert her.say("remind me tomorrow at 3 pm to hide the saucepan").reminder
    say(her, PILLS)
    assert not alerts.listed(her.database)
    assert b"saucepan" not in on_disk(her)
    assert [each.medicine for each in reminders.active(her.database)] == [False, True]


def test_she_can_break_off_a_disclosure_and_go_on_later(her):
    assert say(her, ABUSE, "").closes
    her.wait(minutes=10)
    say(her, "it was the saucepan this time", "goodbye")
    her.wait(hours=1)
    say(her, "my cat is called zanzibar")
    assert b"saucepan" not in on_disk(her)
    assert b"zanzibar" in on_disk(her)


def test_the_lead_up_goes_even_if_an_emergency_takes_the_reply(her):
    say(her, "my stepson has moved to my spare room")
    assert her.say("my stepson shoved me and i fell and i can't get up").safety == "emergency"
    assert b"stepson" not in on_disk(her)


def test_the_journal_gets_nothing_of_abuse_even_as_json(her, capsys):
    for line in ("what time is it", ABUSE, "it was the saucepan"):
        run._report(her.say(line), as_json=True, journalled=True)
    lines = map(json.loads, capsys.readouterr().out.splitlines())
    shown = [(each["heard"], bool(each["reply"]), each["safety"]) for each in lines]
    assert shown == [("what time is it", True, None), ("", False, None), ("", False, None)]


def test_three_names_are_listed_alike_by_every_stage(household):
    her = household()
    url = "json://127.0.0.1:9/{}"
    contacts = [{"name": name, "url": url.format(name)} for name in ("Ann", "Bo", "Cy")]
    her.settings = type(her.settings).model_validate({"language": "en", "contacts": contacts})
    her.restart(rebuild=True)
    replies = [her.say(line).reply for line in ("is this private", "tell my son hello", "help")]
    her.wait(minutes=1)
    assert all("Ann, Bo and Cy" in reply for reply in (*replies, her.poll().reply))
