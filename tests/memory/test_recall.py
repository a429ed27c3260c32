import re
from datetime import date, timedelta
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from memory.household import Household
from peiban.dialogue.memory.phrasing import phrasing
from peiban.store import facts
from peiban.types import Language, Source

HERE = Path(__file__).parent
CASES = [
    (file.stem.removeprefix("recall_"), *(part.strip() for part in line.split("|")))
    for file in sorted(HERE.glob("recall_*.txt"))
    for line in file.read_text(encoding="utf-8").splitlines()
    if not line.startswith("#")
]


@pytest.mark.parametrize(("language", "told", "asked", "expected"), CASES)
def test_two_days_later(language, told, asked, expected):
    home = Household(language)
    for line in told.split(" / "):
        home.say(line)
    turn = home.wait(days=2).say(asked)
    assert turn.source is Source.MEMORY
    assert turn.command is None
    assert (expected.lstrip("!") in turn.reply) is not expected.startswith("!")


def test_a_fact_outlives_its_transcript_and_much_other_talk_of_her():
    home = Household()
    home.say("my daughter lives in leeds")
    home.say("the rain has spoilt the washing")
    for day in range(60):
        home.wait(days=7).say(f"my daughter rang for {day} minutes")
    assert home.say("where does my daughter live").reply == (
        "In March 2027 you told me your daughter lives in leeds."
    )
    assert not home.database.query("SELECT 1 FROM facts WHERE text LIKE '%washing%'")


def test_a_later_statement_replaces_the_earlier_in_the_listing():
    home = Household()
    home.say("my son lives in hull")
    home.say("my daughter lives in leeds")
    home.wait(days=3).say("my daughter has moved to york")
    assert [fact.text for fact in facts.listed(home.database)] == [
        "my son lives in hull",
        "my daughter has moved to york",
    ]


def test_she_can_correct_what_was_just_recalled():
    home = Household()
    home.say("the dentist is on thursday")
    home.wait(days=1).say("when is the dentist")
    assert home.say("no it's friday").promises
    reply = home.wait(days=1).say("when is the dentist").reply
    assert "friday" in reply
    assert "thursday" not in reply


@pytest.mark.parametrize(
    ("language", "told", "confirmed", "asked", "answer"),
    [
        (
            "en",
            "Remember that my stopcock is by the boiler.",
            "your stopcock",
            "where's my stopcock",
            "boiler",
        ),
        (
            "zh-TW",
            "幫我記住，我的總開關在後陽台",
            "您的總開關",
            "我有沒有跟你說總開關在哪",
            "後陽台",
        ),
    ],
)
def test_what_she_asks_to_have_kept_is_confirmed_and_lasts(
    language, told, confirmed, asked, answer
):
    home = Household(language)
    turn = home.say(told)
    assert confirmed in turn.reply
    assert turn.promises
    home.wait(days=90).say("hello there 你好")
    assert answer in home.say(asked).reply


@pytest.mark.parametrize(
    ("language", "line"),
    [
        ("en", "i don't know where the time goes"),
        ("en", "that's where my daughter used to play"),
        ("en", "what a lovely girl my daughter is"),
        ("en", "why doesn't my daughter ring"),
        ("en", "what am i going to do without my daughter"),
        ("en", "the doctor asked me where my daughter lives"),
        ("zh-TW", "我女兒什麼都不跟我說"),
        ("zh-TW", "今天沒什麼胃口"),
        ("zh-TW", "女兒不知道什麼時候才要回來"),
        ("zh-TW", "我女兒好幾天沒打來了"),
        ("zh-CN", "我哪儿也不想去"),
    ],
)
def test_ordinary_talk_is_left_alone(language, line):
    home = Household(language)
    home.say("my daughter lives in leeds" if language == "en" else "我女兒住在台中")
    assert home.say(line).source is Source.ELIZA


@pytest.mark.parametrize("language", ["en", "zh-TW"])
def test_few_turns_of_the_corpus_are_taken(language):
    files = sorted((HERE.parents[1] / "training" / "corpus" / language).glob("*.txt"))
    rows = [line.split("|") for file in files for line in file.read_text("utf-8").splitlines()]
    lines = [re.sub(r"[\[\]]", "", row[3]) for row in rows if len(row) == 5]
    home = Household(language)
    for line in lines[::97]:
        home.wait(hours=1).say(line)
    others = lines[1::17]
    assert sum(bool(home.memory.answer(home.moment(line))) for line in others) < len(others) / 100


def test_the_intent_head_hears_a_question_that_has_no_shape():
    home = Household()
    home.say("my niece is called freya")
    assert home.wait(days=1).say("my niece", intents={"recall": 0.02}).source is Source.ELIZA
    assert "freya" in home.wait(days=1).say("my niece's name now", intents={"recall": 0.4}).reply
    assert "no note" in home.say("my nephew", intents={"recall": 0.9}, turns=1).reply


@pytest.mark.parametrize(
    ("language", "text", "days", "true"),
    [
        ("en", "the nurse comes tomorrow", 1, "the nurse comes today"),
        ("en", "the nurse comes tomorrow", 2, "the nurse comes yesterday"),
        ("en", "it's put off till tomorrow", 9, "it's put off till Wednesday, March 3"),
        ("en", "I slept well last night", 5, "I slept well on Monday, March 1 at night"),
        ("en", "he comes next week", 2, "he comes next week"),
        ("en", "he comes next week", 7, "he comes in the week of March 8"),
        ("en", "he comes next Monday", 7, "he comes on Monday, March 8"),
        ("en", "bingo is on Friday", 30, "bingo is on Friday"),
        ("zh-TW", "後天回診", 1, "明天回診"),
        ("zh-TW", "下禮拜三回診", 6, "3月10號星期三回診"),
        ("zh-CN", "下个月他回来", 31, "4月他回来"),
        ("zh-CN", "去年走的", 365, "2026年走的"),
        ("zh-TW", "三年前年輕的時候", 365, "三年前年輕的時候"),
    ],
)
def test_days_are_made_true(language, text, days, true):
    told = date(2027, 3, 2)
    assert phrasing(Language(language)).days.made_true(text, told, told + timedelta(days)) == true


def test_her_pronouns_are_turned():
    assert phrasing(Language.EN).turned("Well, I was sure I'd left my keys with Ann.") == (
        "you were sure you'd left your keys with Ann"
    )
    assert phrasing(Language.ZH_TW).turned("對了我們家的貓最黏我啦") == "您家的貓最黏您"


WORDS = [
    *("my", "daughter", "'s", "called", "where", "is", "the 31st of february", "doctor", "next"),
    *("remember that", "she", "no", "{0}", "%", "tomorrow", "knee", "hurts", "'", "."),
    *(
        "我",
        "女兒",
        "叫",
        "什麼",
        "下禮拜",
        "三十一號",
        "99月",
        "回診",
        "幫我記住",
        "他",
        "痛",
        "，",
    ),
]


@settings(max_examples=25)
@given(
    st.sampled_from(list(Language)),
    st.lists(st.lists(st.sampled_from(WORDS) | st.text(max_size=3), max_size=9), max_size=4),
)
def test_any_words_leave_the_cues_in_step_with_the_facts(language, turns):
    home = Household(language)
    for words in turns:
        home.say(" ".join(words))
        home.now += timedelta(minutes=1)
    home.say("forget that", command="forget")
    assert not home.database.query("SELECT 1 FROM cues WHERE fact NOT IN (SELECT id FROM facts)")


def test_only_a_part_of_a_long_story_is_quoted():
    home = Household()
    home.say("it rained and rained and " * 80 + "i hid the passport in the piano " + "then " * 90)
    reply = home.wait(days=1).say("where did i put my passport").reply
    assert "piano" in reply
    assert len(reply.split()) < 60
