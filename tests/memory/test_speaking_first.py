from datetime import datetime, time, timedelta
from zoneinfo import ZoneInfo

import pytest

from memory.household import TUESDAY, Household
from peiban import resources
from peiban.language.script import is_traditional
from peiban.types import Emotion


def live(her, days, answer="it was lovely"):
    """All that is said unasked, polling every quarter of an hour."""
    said = []
    for _ in range(days * 96):
        her.now = datetime.fromtimestamp(her.now.timestamp() + 900, her.now.tzinfo)
        if turn := her.poll():
            said.append((her.now, turn.reply))
            her.say(answer)
    return said


@pytest.mark.parametrize(
    ("language", "line", "recurring"),
    [
        ("en", "that knee of mine is sore", True),
        ("en", "my knee doesn't hurt today", False),
        ("en", "my sister's knee hurts", False),
        ("en", "my hip aches", False),
        ("zh-CN", "膝关节疼得厉害", True),
        ("zh-TW", "膝蓋不痛了", False),
        ("zh-TW", "我先生膝蓋很痛", False),
    ],
)
def test_a_complaint_recurs_on_a_later_day(language, line, recurring):
    her = Household(language)
    her.say("my knees are aching" if language == "en" else "我膝蓋好痛")
    assert not her.memory.background(her.moment(line)).recurring
    assert her.memory.background(her.wait(days=3).moment(line)).recurring is recurring


@pytest.mark.parametrize(
    ("language", "told", "later", "departed"),
    [
        ("en", ["my husband harold died in may"], "harold liked his tea strong", True),
        ("en", ["i lost my husband last year"], "my husband grew leeks", True),
        ("en", ["my husband was a miner", "he passed away"], "my husband grew leeks", True),
        ("en", ["my sister's husband died"], "my husband grew leeks", False),
        ("en", ["my husband nearly died"], "my husband grew leeks", False),
        ("en", ["my husband died"], "my son rang", False),
        ("en", ["my friend died"], "my friend rang", False),
        ("en", ["my sister joan died"], "my sister betty rang", False),
        ("zh-TW", ["我先生走了五年了"], "老伴最愛吃這個", True),
        ("zh-TW", ["兒子吃完飯就走了"], "兒子打電話來", False),
        ("zh-CN", ["大儿子去世了"], "小儿子来了", False),
    ],
)
def test_it_knows_who_has_died(language, told, later, departed):
    her = Household(language)
    for line in told:
        her.say(line)
    her.wait(days=60).say("hello 你好")
    assert her.memory.background(her.wait(days=1).moment(later)).departed is departed


@pytest.mark.parametrize(
    ("language", "told", "question"),
    [
        (
            "en",
            "my knee hurts",
            "Good morning, Ann. Yesterday you said you had trouble with your knee. "
            "How is that today?",
        ),
        ("zh-TW", "膝蓋痛得很", "Ann，早安。您昨天說膝蓋不舒服，今天怎麼樣了？"),
        ("zh-CN", "头晕了一上午", "Ann，早上好。您昨天提到头晕的问题，今天怎么样了？"),
    ],
)
def test_a_complaint_is_asked_about_once_next_day(language, told, question):
    her = Household(language, person={"address": "Ann"})
    her.say(told)
    asked = [at for at, line in live(her, 4) if line == question]
    assert asked == [TUESDAY.replace(day=3, hour=9, minute=30)]


def test_it_lets_go_when_she_is_better():
    her = Household()
    her.say("my knee hurts and my back aches")
    her.wait(hours=2).say("my knee is much better now")
    said = " ".join(line for _, line in live(her, 3))
    assert "your back" in said
    assert "knee" not in said


def test_her_greeting_brings_the_question_and_a_short_answer_is_understood():
    her = Household()
    her.say("my knee hurts")
    assert "knee" in her.wait(hours=22).say("good morning").reply
    assert "glad" in her.say("much better thank you").reply
    assert "knee" not in her.wait(minutes=90).poll().reply


@pytest.mark.parametrize(
    ("language", "told", "day"),
    [
        ("en", ["i'm seeing the doctor tomorrow"], 4),
        ("en", ["the dentist is on thursday", "no wait they've moved it to saturday"], 7),
        ("en", ["i've got the hospital on the 5th"], 6),
        ("en", ["i'm seeing the doctor tomorrow", "the doctor has cancelled"], None),
        ("en", ["my son is seeing the doctor tomorrow"], None),
        ("en", ["i went to the doctor on friday"], None),
        ("zh-TW", ["下禮拜一要回診"], 9),
        ("zh-CN", ["后天闺女带我去医院复查"], 5),
        ("zh-TW", ["禮拜五去看了醫生"], None),
    ],
)
def test_a_visit_is_asked_about_the_day_after(language, told, day):
    her = Household(language)
    for line in told:
        her.say(line)
    asked = [at.day for at, line in live(her, 9) if "appointment" in line or "要去看" in line]
    assert asked == ([day] if day else [])


def test_it_takes_up_what_she_enjoyed_but_never_the_dead():
    her = Household()
    her.say("the sweet peas have come up beautifully", emotion=Emotion.JOY)
    her.say("my husband died in may")
    her.wait(hours=1).say("my husband dances a wonderful foxtrot", emotion=Emotion.JOY)
    said = " ".join(line for _, line in live(her, 6))
    assert said.count("sweet peas") == 1
    assert "husband" not in said


def test_her_answer_to_a_prompt_is_found_by_the_prompt():
    her = Household()
    assert "window" in her.wait(hours=6).poll().reply
    her.say("the gasworks")
    her.wait(days=90).say("hello")
    assert "gasworks" in her.say("what did i say i could see from the window as a child").reply


@pytest.mark.parametrize("family", ["en", "zh"])
def test_there_are_over_a_hundred_prompts(family):
    prompts = resources.rules(family, "reminiscence.yaml")["prompts"]
    assert len(set(prompts)) == len(prompts) > 100
    assert all(is_traditional(prompt) for prompt in prompts)


def test_a_month_with_restarts_and_summer_time_repeats_no_prompt_and_keeps_quiet_hours(tmp_path):
    routine = {"check_ins": [time(hour) for hour in (7, 9, 12, 15, 18, 22)]}
    now, said = datetime(2027, 3, 2, tzinfo=ZoneInfo("Europe/London")), []
    for _ in range(8):
        her = Household(path=tmp_path / "her.db", now=now, routine=routine)
        said += live(her, 4, answer="hm")
        now = her.now
        her.database.close()
    assert [at.hour for at, _ in said] == [9, 12, 15, 18] * 32
    prompts = resources.rules("en", "reminiscence.yaml")["prompts"]
    assert {sum(line.endswith(prompt) for _, line in said) for prompt in prompts} == {1}


def test_the_hour_that_comes_twice_has_one_check_in():
    routine = {"check_ins": [time(1, 30)], "quiet_from": time(5), "quiet_until": time(6)}
    her = Household(now=datetime(2027, 10, 31, tzinfo=ZoneInfo("Europe/London")), routine=routine)
    assert len(live(her, 1)) == 1


@pytest.mark.parametrize("answer", ["", "not now"])
def test_fewer_when_she_ignores_them_and_all_again_when_she_answers(answer):
    her = Household(now=TUESDAY.replace(hour=0))
    assert [at.day for at, _ in live(her, 14, answer)] == [2, 2, 3, 4, 6, 8, 11, 14]
    assert [at.day for at, _ in live(her, 3)] == [17, 17, 18, 18]


def test_it_does_not_break_in_or_catch_up():
    her = Household(now=TUESDAY.replace(hour=9, minute=29))
    her.say("hello there")
    assert her.wait(minutes=2).poll() is None
    her.now += timedelta(hours=2)
    assert her.poll() is None
