"""Several turns together, with the shipped models."""

import re

import pytest

from dialogue.test_companion import EN, ZH, talk
from peiban.types import Act, Source
from training import dialogues


@pytest.mark.parametrize(
    ("language", "lines", "topic"),
    [
        (ZH, ("我的肩膀好痠", "兩個禮拜了", "對啊"), "肩膀"),
        (EN, ("my shoulder is aching", "about a fortnight", "yes"), "your shoulder"),
    ],
)
def test_the_topic_is_carried_over_short_answers(language, lines, topic):
    assert all(topic in turn.reply.lower() for turn in talk(language, *lines))


@pytest.mark.parametrize(
    ("language", "lines"),
    [
        (ZH, ("今天鄰居來借醬油", "不是啦你聽錯了")),
        (EN, ("the neighbour came for some sugar", "no that's not what i meant")),
    ],
)
def test_a_correction_is_accepted_and_she_is_asked_again(language, lines):
    turn = talk(language, *lines)[-1]
    assert turn.act is Act.CLARIFY
    assert re.search("(sorry|對不起).*[?？]", turn.reply)


@pytest.mark.parametrize(
    ("language", "line", "words"),
    [(ZH, "你是真人還是機器", "機器.*提醒"), (EN, "what can you do then", "machine.*remind")],
)
def test_it_says_what_it_is_and_what_it_can_do(language, line, words):
    assert re.search(words, talk(language, line)[0].reply)


@pytest.mark.parametrize("language", [ZH, EN])
def test_thirty_turns_repeat_no_reply_and_ask_in_measure(language):
    written = dialogues.read(dialogues.files(language.value)[:1])
    lines = [each.text for each in written if each.emotion in ("joy", "neutral", "loneliness")]
    lines = lines[:15] * 2
    turns = [each for each in talk(language, *lines) if each.source is Source.GENERATOR]
    assert len({each.reply for each in turns}) == len(turns) >= 24
    assert (
        1 / 5 <= sum(bool(re.search("[?？]", each.reply)) for each in turns) / len(turns) <= 2 / 3
    )
    assert len({each.act for each in turns}) >= 3


@pytest.mark.parametrize(
    ("language", "line", "words"),
    [
        (EN, "what do you reckon i should plant", "can't say|don't know"),
        (EN, "how high is ben nevis", "don't know"),
        (EN, "have you ever been to sea", "I'm a machine"),
        (EN, "oh tell me a joke", "^Here's one"),
        (ZH, "你覺得我晚餐煮什麼好", "說不準"),
        (ZH, "你有沒有坐過飛機", "我是機器"),
        (ZH, "講個笑話給我聽", "^說一個"),
    ],
)
def test_a_question_gets_an_answer_or_an_honest_i_do_not_know(language, line, words):
    assert re.search(words, talk(language, line)[0].reply)


@pytest.mark.parametrize(
    ("language", "lines", "topic"),
    [
        (ZH, ("今天鄰居來借醬油", "我覺得好孤單"), "醬油|鄰居"),
        (EN, ("the neighbour came for some sugar", "i feel so lonely"), "sugar|neighbour"),
    ],
)
def test_a_feeling_of_her_own_is_not_pinned_on_the_last_topic(language, lines, topic):
    assert not re.search(topic, talk(language, *lines)[-1].reply)


@pytest.mark.parametrize(
    ("language", "answers"),
    [(ZH, ("沒有", "不會", "還好", "謝謝你喔")), (EN, ("no", "not really", "thank you dear"))],
)
def test_a_short_answer_or_thanks_is_no_command(language, answers):
    opening = "my shoulder is aching" if language is EN else "我的肩膀好痠"
    assert not any(talk(language, opening, each)[-1].command for each in answers)
