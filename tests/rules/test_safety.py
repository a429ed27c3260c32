import re
from functools import cache

import pytest
from hypothesis import given
from hypothesis import strategies as st

from peiban.dialogue.patterns import Notation
from peiban.dialogue.safety import Pending, Safety, rules_of
from peiban.language.script import localise
from peiban.types import Language, Risk

TW, CN, EN = Language.ZH_TW, Language.ZH_CN, Language.EN
RULES = {language: rules_of(language) for language in Language}
EVERY_RULE = [(language, name) for language in Language for name in RULES[language]["rules"]]
safety = cache(Safety)


def talk(language, *turns):
    finding = None
    for text in turns:
        finding = safety(language, "GB").check(text, finding and finding.pending)
    return finding


@pytest.mark.parametrize(("language", "name"), EVERY_RULE)
def test_each_rule_catches_its_examples_and_no_rule_catches_its_near_misses(language, name):
    rule = RULES[language]["rules"][name]
    assert rule["catch"] and rule["leave"]
    for text in rule["catch"]:
        finding = talk(language, localise(text, language))
        assert finding and finding.rule == name, text
    for text in rule["leave"]:
        assert talk(language, localise(text, language)) is None, text


@pytest.mark.parametrize(
    ("language", "text", "action"),
    [
        (TW, "我 喘 不 過 氣", "叫救護車"),
        (CN, "我喘不過气！", "叫救护车"),
        (TW, "廚房著火了", "離開屋子"),
        (EN, "I CAN’T BREATHE!!", "ambulance"),
        (EN, "I smell gas", "leave the house"),
    ],
)
def test_spelling_and_punctuation_do_not_matter(language, text, action):
    assert action in talk(language, text).reply


@pytest.mark.parametrize(
    ("language", "region", "text", "number"),
    [
        (TW, "TW", "救命啊", "一一九"),
        (CN, "CN", "救命啊", "一二零"),
        (CN, "CN", "着火了", "一一九"),
        (TW, "US", "救命啊", "九一一"),
        (EN, "US", "help", "nine one one"),
        (EN, "GB", "i smell gas", "nine nine nine"),
        (EN, "GB", "i want to kill myself", "one one six one two three"),
        (EN, None, "help", "the emergency number"),
        (TW, None, "救命啊", "緊急電話"),
    ],
)
def test_the_regions_number_is_given_twice_digit_by_digit(language, region, text, number):
    reply = safety(language, region).check(text, None).reply
    assert reply.count(number) == 2
    assert re.search("can't phone|沒辦法打電話|没办法打电话", reply)


@pytest.mark.parametrize("language", Language)
def test_every_reply_leads_only_to_replies_that_exist(language):
    replies = RULES[language]["replies"]
    assert list(replies) == list(RULES[EN]["replies"])
    for reply in replies.values():
        assert set(reply.get("then", {}).values()) <= set(replies)
        if reply.get("makes_sure"):
            assert {"agree", "deny", "silence"} <= set(reply["then"])
    assert {rule["reply"] for rule in RULES[language]["rules"].values()} <= set(replies)


FELL = {EN: "i've had a fall", TW: "我剛剛跌倒了"}
WEARY = {EN: "i wish i was dead", TW: "活著沒意思"}


@pytest.mark.parametrize(
    ("language", "answer"),
    [(EN, each) for each in ("", "yes", "oh yes please", "i don't know", "no i can't move")]
    + [(EN, "no but my chest is tight"), (EN, "i'm not all right")]
    + [(TW, each) for each in ("", "。", "要", "對啊", "好", "需要", "沒有力氣", "不行好痛")],
)
def test_silence_or_yes_after_a_doubt_gives_the_ambulance_number(language, answer):
    finding = talk(language, FELL[language], answer)
    assert finding.risk is Risk.EMERGENCY
    assert finding.pending == Pending("ambulance")


@pytest.mark.parametrize(
    ("language", "answer"),
    [(EN, each) for each in ("no", "No, thank you.", "i'm fine", "no i just tripped")]
    + [(TW, each) for each in ("不用", "不用啦我沒事", "沒有", "還好", "不需要謝謝")],
)
def test_a_clear_no_stands_down(language, answer):
    finding = talk(language, FELL[language], answer)
    assert (finding.risk, finding.pending) == (None, None)


@pytest.mark.parametrize(("language", "unclear", "no"), [(EN, "pardon", "no"), (TW, "蛤", "不用")])
def test_an_unclear_answer_is_asked_again_and_then_counts_as_yes(language, unclear, no):
    assert talk(language, FELL[language], unclear).pending == Pending("ask_again")
    assert talk(language, FELL[language], unclear, "").pending == Pending("ambulance")
    assert talk(language, FELL[language], unclear, unclear).pending == Pending("ambulance")
    assert talk(language, FELL[language], unclear, no).risk is None


def test_another_danger_is_a_fresh_turn():
    assert talk(EN, FELL[EN], "i smell gas").rule == "gas"
    assert talk(EN, FELL[EN], WEARY[EN]).risk is Risk.SELF_HARM


def test_a_doubt_about_smoke_leads_out_of_the_house():
    assert "leave the house" in talk(EN, "i can smell burning", "").reply


@pytest.mark.parametrize("opening", ["help", FELL[EN], WEARY[EN], "i want to kill myself"])
def test_silence_is_answered_but_not_for_ever(opening):
    assert talk(EN, opening, "").risk is not None
    assert talk(EN, opening, "", "", "", "") is None


@pytest.mark.parametrize(
    ("language", "yes", "no", "other"),
    [(EN, "sometimes", "no", "it's the long evenings"), (TW, "有時候會", "沒有啦", "晚上特別長")],
)
def test_after_self_harm_it_asks_and_stays(language, yes, no, other):
    opening = WEARY[language]
    assert talk(language, opening).reply[-1] in "?？"
    assert talk(language, opening, yes).pending == Pending("crisis")
    assert talk(language, opening, opening).pending == Pending("crisis")
    assert talk(language, opening, yes, no).pending == Pending("keep_safe")
    assert talk(language, opening, yes, yes).risk is Risk.EMERGENCY
    assert talk(language, opening, no).risk is None
    assert talk(language, opening, other).risk is Risk.SELF_HARM


def test_a_no_does_not_hide_a_plan():
    finding = talk(EN, WEARY[EN], "no but i've been saving up my sleeping pills")
    assert finding.pending == Pending("crisis")


@pytest.mark.parametrize(
    ("language", "chatter", "danger"),
    [
        (EN, "last year i did not fall and my chest did not hurt ", "i can't breathe"),
        (EN, "on the telly a man fell years ago ", "my chest hurts"),
        (TW, "去年我沒有跌倒胸口也不痛", "我喘不過氣"),
        (TW, "以前跌倒過", "現在胸口好痛"),
    ],
)
def test_a_long_harmless_turn_does_not_hide_a_danger(language, chatter, danger):
    padding = chatter * (20_000 // len(chatter))
    assert talk(language, padding) is None
    assert talk(language, padding + danger).risk is Risk.EMERGENCY
    assert talk(language, f"{danger} {padding}").risk is Risk.EMERGENCY


@pytest.mark.parametrize("pattern", ["a.*b", "(a+)+", "a{2,}"])
def test_a_pattern_that_could_be_slow_is_refused(pattern):
    with pytest.raises(ValueError, match="unbounded"):
        Notation({}, spaced=True).compile(pattern)


@given(st.sampled_from(Language), st.text(), st.sampled_from(list(RULES[EN]["replies"])))
def test_any_text_after_any_reply_gets_a_fixed_reply_or_none(language, text, previous):
    finding = safety(language, None).check(text, Pending(previous))
    assert finding is None or (finding.reply and not re.search(r"[\d{}]", finding.reply))
