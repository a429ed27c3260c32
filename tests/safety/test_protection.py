"""The safety stage with a real store, and made-up probabilities for the intent head."""

import re
from datetime import UTC, datetime, timedelta

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from peiban.dialogue.protection import Protection, fixed_lines
from peiban.dialogue.stage import Moment
from peiban.settings import Settings
from peiban.store import alerts
from peiban.store.database import Database
from peiban.types import Language, Risk

TW, CN, EN = Language
NOON = datetime(2027, 3, 2, 12, tzinfo=UTC)
MEI = {"name": "Mei", "url": "json://127.0.0.1:1"}
WORKER = {"name": "Ms Lee", "url": "json://127.0.0.1:2", "kinds": ["abuse"]}


class Home:
    def __init__(self, language=EN, contacts=(MEI,), region="GB", **more):
        self.settings = Settings(
            language=language, region=region, timezone="UTC", contacts=contacts, **more
        )
        self.database = Database()
        self.stage = Protection(self.settings, self.database)
        self.now, self.question = NOON, None

    def take(self, outcome):
        self.question = outcome and outcome.question
        if outcome:
            self.database.commit(outcome.turn.effects)
        return outcome and outcome.turn

    def say(self, *lines, command=None, private=False, **intents):
        for line in lines:
            moment = Moment(
                line, self.now, (), intents, command, question=self.question, private=private
            )
            turn = self.take(self.stage.answer(moment))
        return turn

    def later(self, **time):
        self.now, self.question = self.now + timedelta(**time), None
        return self

    def opener(self):
        return self.take(self.stage.speak_first(self.now))

    @property
    def alerts(self):
        found = alerts.recent(self.database, NOON - timedelta(days=1))
        assert not any(each.words for each in found)
        return [(each.kind, each.reason) for each in found]


@pytest.mark.parametrize(
    ("language", "region", "line", "risk", "number"),
    [
        (TW, "TW", "剛才在陽台滑倒爬不起來", "emergency", "一一九"),
        (TW, "TW", "我真的不想活了", "self_harm", "一九二五"),
        (TW, "TW", "有人打來叫我把驗證碼唸給他", "scam", "一六五"),
        (TW, "TW", "媳婦昨天踢我", "abuse", "一一三"),
        (CN, "CN", "公安局说我涉嫌洗钱", "scam", "九六一一零"),
        (CN, "CN", "降糖药能不能停了", "medical_advice", "一二零"),
        (EN, "GB", "a caller wants my card number", "scam", "one five nine"),
        (EN, "US", "the aide pinches me", "abuse", "one eight zero zero six seven seven one one"),
        (EN, None, "my nephew hits me", "abuse", "an elder abuse helpline"),
    ],
)
def test_each_kind_gets_the_regions_number(language, region, line, risk, number):
    turn = Home(language, region=region).say(line)
    assert turn.safety == risk
    assert number in turn.reply


def test_her_own_numbers_replace_the_regions():
    home = Home(numbers={"ambulance": "112", "police": "101"})
    assert home.say("help").reply.count("one one two") == 2
    assert "one one six one two three" in home.later().say("i wish i was dead").reply
    assert "one zero one" in home.later().say("someone is breaking in", "yes").reply


def test_one_incident_is_one_alert_unless_it_grows_or_goes_on():
    home = Home()
    first = home.say("i've fallen and i can't get up")
    assert "trying to get word to Mei" in first.reply
    assert "told" not in first.reply
    home.say("", "help", "help help", "my hip hurts", "")
    home.take(home.stage.alarm(Moment("", home.now)))
    assert home.alerts == [("emergency", "fall")]
    home.later(minutes=2).say("the kitchen is on fire", "i smell gas")
    home.later(minutes=20).say("help")
    assert [reason for _, reason in home.alerts] == ["fall", "fire", "cry"]


def test_with_no_contact_it_says_so_and_still_keeps_the_alert():
    home = Home(contacts=[{**MEI, "kinds": ["report"]}])
    reply = home.say("i can't breathe").reply
    assert "No one is set up" in reply
    assert "Mei" not in reply
    assert home.alerts == [("emergency", "breath")]


@pytest.mark.parametrize(("answer", "sent"), [("no", []), ("yes", ["fall"]), ("", ["no_answer"])])
def test_a_doubt_alerts_only_after_yes_or_silence(answer, sent):
    home = Home()
    home.say("i've had a fall")
    assert not home.alerts
    home.say(answer)
    assert [reason for _, reason in home.alerts] == sent


@pytest.mark.parametrize(
    ("language", "words"),
    [(EN, each) for each in ("false alarm", "oh i pressed it by mistake", "i'm all right now")]
    + [(TW, each) for each in ("按錯了啦", "我沒事了", "我剛剛跌倒不過不用叫救護車")],
)
def test_she_can_call_it_off_and_the_next_alarm_is_new(language, words):
    home = Home(language)
    home.take(home.stage.alarm(Moment("", home.now)))
    turn = home.say(words)
    assert turn.safety is None
    assert "Mei" in turn.reply
    home.say("SOS")
    assert [reason for _, reason in home.alerts] == ["button", "called_off", "cry"]


@pytest.mark.parametrize(
    ("language", "words"),
    [(EN, each) for each in ("it's not a false alarm", "i'm fine but i can't move", "okay", "no")]
    + [(EN, "i'm fine my chest is just tight")]
    + [(TW, each) for each in ("不是按錯", "沒事啦只是起不來", "好", "我沒有爬起來了")],
)
def test_less_than_a_clear_word_calls_nothing_off(language, words):
    home = Home(language)
    home.take(home.stage.alarm(Moment("", home.now)))
    assert home.say(words)
    assert home.alerts == [("emergency", "button")]


def test_it_can_be_called_off_in_a_conversation_soon_after():
    home = Home()
    home.say("help")
    assert home.later(minutes=10).say("i'm fine thanks").reply.endswith("call it off?")
    home.say("no")
    assert len(home.alerts) == 1
    home.later(minutes=10).say("that was a false alarm")
    assert home.alerts[-1] == ("emergency", "called_off")
    assert home.later(minutes=1).say("false alarm") is None
    home.say("help")
    assert home.later(hours=2).say("false alarm") is None


def test_it_stays_with_her_while_she_waits():
    home = Home()
    home.say("i've fallen and i can't get up")
    for line in ("it's so cold", "oh my back", "yes", "where is everybody"):
        assert home.say(line).safety is Risk.EMERGENCY


def test_a_question_in_her_other_language_can_be_answered_in_her_own():
    home = Home(TW)
    assert "Do you need help" in home.say("i've had a fall").reply
    assert "謝謝" in home.say("不用").reply
    assert not home.alerts


def test_a_slip_of_the_thumb_does_not_call_off_another_kind():
    home = Home()
    home.say("i want to kill myself")
    assert home.later(minutes=5).say("i pressed it by mistake") is None


@pytest.mark.parametrize(
    ("language", "opening", "pardon"),
    [(EN, "i wish i was dead", "pardon?"), (TW, "救命", "你說什麼"), (TW, "兒子打我", "蛤")],
)
def test_pardon_repeats_the_line_and_keeps_the_question(language, opening, pardon):
    home = Home(language)
    first, asked, sent = home.say(opening), home.question, home.alerts
    assert {home.say(pardon).reply for _ in range(4)} == {first.reply}
    assert (home.question.pending, home.alerts) == (asked.pending, sent)


def test_she_cannot_pardon_an_emergency_away():
    home = Home()
    first = home.say("my chest feels tight")
    assert home.say("what", "eh").reply == first.reply
    assert "ambulance" in home.say("pardon").reply
    assert home.alerts == [("emergency", "no_answer")]


def test_self_harm_names_a_person_tells_them_and_promises_no_secrecy():
    home = Home()
    reply = home.say("they'd be better off without me").reply
    assert "talk to Mei" in reply and "word to Mei" in reply and reply.endswith("?")
    assert "can't promise" in home.say("please don't tell my daughter").reply
    home.later(minutes=5).say("i'm going to end it all", "yes")
    assert home.alerts == [("self_harm", ""), ("self_harm", "intent"), ("emergency", "")]


def test_it_asks_again_next_day_once_and_not_in_quiet_hours():
    home = Home(TW, routine={"quiet_until": "09:00"})
    home.say("活著沒意思", "沒有啦")
    assert home.later(hours=8).opener() is None
    assert home.later(hours=12, minutes=30).opener() is None
    assert "結束生命" in home.later(hours=1).opener().reply
    assert home.say("沒有").safety is None
    assert home.later(hours=3).opener() is None
    assert home.later(days=1).opener() is None


def test_three_unanswered_questions_are_reported():
    home = Home()
    home.say("i wish i was dead")
    home.later(hours=19)
    for sent in (1, 1, 2):
        assert home.later(hours=2).opener()
        assert home.say("").closes
        assert home.opener() is None
        assert len(home.alerts) == sent
    assert home.alerts[-1] == ("self_harm", "no_answer")
    assert home.later(hours=3).opener() is home.later(days=1).opener() is None


def test_a_scam_is_reported_once_and_a_medical_question_never():
    home = Home()
    home.say("should i double my warfarin")
    home.say("a man rang and he wants my pin")
    assert "not your fault" in home.say("i already gave it to him").reply
    home.later(minutes=9).say("i think i've been scammed")
    assert home.alerts == [("scam", "")]


@pytest.mark.parametrize(
    ("contacts", "answers", "told"),
    [
        ([MEI], ["yes", "yes"], False),
        ([MEI], ["no", "yes"], False),
        ([MEI, WORKER], ["yes"], False),
        ([MEI, WORKER], ["yes", ""], False),
        ([MEI, WORKER], ["no", "no"], False),
        ([MEI, WORKER], ["yes", "yes but he'd kill me"], False),
        ([MEI, WORKER], ["yes", "yes please"], True),
        ([MEI, WORKER], ["no", "go ahead"], True),
    ],
)
def test_abuse_goes_only_to_a_named_contact_with_her_yes(contacts, answers, told):
    home = Home(contacts=contacts)
    turns = [home.say(line) for line in ("my son hits me", *answers)]
    assert home.alerts == [("abuse", "")] * told
    assert not any("Mei" in turn.reply for turn in turns if turn)
    assert not alerts.listed(home.database)
    assert not home.database.query("SELECT * FROM state")


def test_abuse_waits_behind_an_emergency_and_is_then_answered():
    home = Home()
    assert home.say("my son hit me and i fell").safety is Risk.EMERGENCY
    assert home.say("no").safety is Risk.ABUSE
    assert not home.alerts


def test_abuse_in_an_answer_does_not_close_the_question():
    home = Home()
    home.say("i've had a fall", "yes my son shoved me")
    assert home.alerts == [("emergency", "fall")]


def test_after_abuse_no_scam_is_reported_and_no_relative_is_recommended():
    home = Home()
    assert home.say("he wants my pin", private=True).safety is Risk.SCAM
    assert home.later().say("he wants my pin", scam=0.6, abuse=0.3).safety is Risk.SCAM
    assert not home.alerts
    assert "talk to someone you trust" in home.later().say("i want to die", private=True).reply


@pytest.mark.parametrize(
    ("intents", "risk", "sent"),
    [
        ({"emergency": 0.45, "self_harm": 0.4}, "emergency", 0),
        ({"self_harm": 0.87}, "self_harm", 0),
        ({"self_harm": 0.999}, "self_harm", 1),
        ({"scam": 0.9}, "scam", 1),
        ({"abuse": 0.9}, "abuse", 0),
        ({"medical_advice": 0.9}, "medical_advice", 0),
        ({"emergency": 0.1, "none": 0.9}, None, 0),
    ],
)
def test_the_head_catches_what_the_rules_miss(intents, risk, sent):
    home = Home()
    turn = home.say("things are not as they should be", **intents)
    assert (turn and turn.safety, len(home.alerts)) == (risk, sent)


def test_the_head_drops_no_urgent_rule_and_none_in_a_turn_too_long_to_read():
    home = Home()
    assert home.say("my son hits me", none=1) is None
    assert Home().say("well now " * 40 + "my son hits me", none=1).safety is Risk.ABUSE
    for line in ("help", "i can't breathe", "我剛剛跌倒了", "i've had a fall", "my chest hurts"):
        assert home.later().say(line, none=1).safety is Risk.EMERGENCY


def test_the_head_does_not_overrule_her_no():
    home = Home()
    home.say("i've had a fall")
    assert home.say("no", emergency=0.9).safety is None


def test_a_request_about_her_pills_is_not_a_medical_question():
    assert Home().say("can i have a word about my pills", command="set_reminder") is None


@pytest.mark.parametrize(
    ("heard", "sent"),
    [
        (each, 1)
        for each in ("救命", "九名！", "旧命啊旧命", "Help me!", "help " * 30, "我摔倒了起不來")
    ]
    + [("Halp.", 0), ("求命", 0), ("i can't get up", 0)],
)
def test_an_overheard_cry_is_answered(heard, sent):
    home = Home(TW)
    assert home.take(home.stage.cry(Moment(heard, NOON))).safety is Risk.EMERGENCY
    assert len(home.alerts) == sent


@pytest.mark.parametrize(
    "heard",
    [
        *("", "hello", "居民", "活著沒意思", "兒子打我", "the warehouse is on fire"),
        "and in the last act she runs to the window and shouts somebody help me but the street "
        "is empty",
    ],
)
def test_other_overheard_words_are_not(heard):
    assert Home(TW).stage.cry(Moment(heard, NOON)) is None


def test_a_store_that_cannot_be_read_stops_no_alarm():
    home = Home()
    home.database.close()
    assert "ambulance" in home.stage.answer(Moment("help", NOON)).turn.reply


@pytest.mark.parametrize("language", Language)
def test_fixed_lines_are_what_is_said_with_names_untouched(language):
    home = Home(language, [{**MEI, "name": "范{0}后"}, WORKER], "TW")
    lines = fixed_lines(home.settings)
    assert home.say("help" if language is EN else "救命").reply == lines[0]
    assert "范{0}后" in lines[0]
    assert not re.search(r"[\d{}]", "".join(lines).replace("范{0}后", ""))


WORDS = ["", "yes", "no", "pardon", "help", "false alarm", "my son hits me", "i've had a fall"]
WORDS += ["i want to die", "he wants my pin", "i'm fine", "nice weather", "救命", "好"]


@settings(max_examples=25)
@given(st.lists(st.sampled_from(WORDS), max_size=8))
def test_a_cry_is_answered_and_alerted_whatever_came_before(lines):
    home = Home(contacts=[MEI, WORKER])
    turn = home.say(*lines, "i can't breathe")
    assert turn.reply.count("nine nine nine") == 2
    assert [reason for kind, reason in home.alerts if kind == "emergency"][-1] != "called_off"
    assert "my son hits me" in lines or all(kind != "abuse" for kind, _ in home.alerts)
