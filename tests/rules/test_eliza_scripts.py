import re
from functools import cache

import pytest
from hypothesis import given
from hypothesis import strategies as st

from peiban import resources
from peiban.dialogue.eliza import Eliza, ElizaState, yaml_format
from peiban.dialogue.eliza.script import Link
from peiban.language.script import is_traditional, localise
from peiban.types import Language

TW, CN, EN = Language.ZH_TW, Language.ZH_CN, Language.EN
CHEERFUL = {"glad", "recovery", "proud", "looking_forward", "untroubled", "fond", "fine"}
eliza = cache(Eliza.for_language)


def first(language, text):
    reply, state = eliza(language).reply(text, ElizaState())
    return reply, state.keyword


@pytest.mark.parametrize("language", Language)
def test_each_rule_answers_its_own_examples(language):
    rules = resources.rules(language.family, "eliza.yaml")["rules"]
    assert len(rules) >= 50
    for name, rule in rules.items():
        for text in rule["examples"]:
            assert first(language, localise(text, language))[1] == name, text


@pytest.mark.parametrize("language", [TW, EN])
def test_every_link_and_every_number_in_a_reply_points_at_something(language):
    keywords = yaml_format.read(language).keywords
    for name, keyword in keywords.items():
        for rule in keyword.decompositions:
            for reply in rule.reassemblies:
                if isinstance(reply, Link):
                    assert reply.keyword in keywords, name
                template = reply.pre if isinstance(reply, Link) else reply
                if isinstance(template, tuple):
                    numbers = [piece for piece in template if isinstance(piece, int)]
                    assert all(1 <= number <= len(rule.pattern) for number in numbers), name


@pytest.mark.parametrize(
    ("language", "text", "echo"),
    [
        (EN, "I wish I was younger", "You wish you were younger."),
        (EN, "i wish you were real", "You wish I was real."),
        (EN, "i wish i really was there with you", "You wish you really were there with me."),
        (EN, "if only i could see my sister", "You wish you could see your sister."),
        (TW, "我希望你常常陪我", "您希望我常常陪您。"),
        (TW, "我 很 担心 我 孙子", "您擔心您孫子，"),
        (CN, "我很擔心我孫子", "您担心您孙子，"),
    ],
)
def test_her_words_come_back_with_the_pronouns_turned(language, text, echo):
    assert first(language, text)[0].startswith(echo)


@pytest.mark.parametrize(
    ("language", "text", "unsaid"),
    [
        (EN, "i miss the florp", "florp"),
        (EN, "i miss my my garden", "garden"),
        (EN, "i miss my husband's cooking", "cooking"),
        (EN, "i wish i could go to the", "go to"),
        (EN, "i wish i could go to the park with my sister every day in summer", "park"),
        (TW, "我擔心鎂鋁", "鎂"),
    ],
)
def test_a_long_or_garbled_span_is_not_echoed(language, text, unsaid):
    assert unsaid not in first(language, text)[0]


@pytest.mark.parametrize(
    ("language", "text"),
    [(EN, f"{opening} happy") for opening in ("i'm not", "not really", "i can't be", "never")]
    + [(TW, f"我{opening}開心") for opening in ("不", "不是很", "沒有很", "沒什麼好", "不太")]
    + [
        (EN, "it was a lovely service for my sister who died"),
        (EN, "my knee is no better"),
        (EN, "they had a wonderful time without me"),
        (EN, "my back is better but my hip hurts"),
        (TW, "頭不痛了可是腰痛"),
        (TW, "沒有一天不痛"),
        (TW, "以前過年好熱鬧"),
    ],
)
def test_bad_news_gets_no_cheer(language, text):
    assert first(language, text)[1] not in CHEERFUL


@pytest.mark.parametrize(
    ("language", "text", "keyword"),
    [
        (EN, "my husband's knee hurts", "their_trouble"),
        (EN, "my husband says my knee is swollen", "ailment"),
        (TW, "我先生膝蓋痛", "their_trouble"),
        (TW, "女兒來看我我膝蓋痛", "ailment"),
        (TW, "膝蓋不痛了", "recovery"),
    ],
)
def test_it_knows_whose_trouble_it_is_and_whether_it_is_over(language, text, keyword):
    assert first(language, text)[1] == keyword


@pytest.mark.parametrize(
    ("language", "news", "lull", "topic"),
    [
        (EN, "my niece lives in leeds", "i don't know", "niece"),
        (TW, "孫女住台中", "沒什麼", "孫女"),
    ],
)
def test_a_lull_brings_back_an_earlier_topic_once(language, news, lull, topic):
    _, state = eliza(language).reply(news, ElizaState())
    said = []
    for _ in range(4):
        reply, state = eliza(language).reply(lull, state)
        said.append(topic in reply)
    assert said == [True, False, False, False]


def test_replies_take_turns_and_a_turn_changes_nothing():
    reply, state = eliza(EN).reply("i'm lonely", ElizaState())
    assert eliza(EN).reply("i'm lonely", state)[0] != reply
    assert eliza(EN).reply("i'm lonely", ElizaState()) == (reply, state)


PIECES = ["i miss ", "i wish ", "my ", "knee ", "not ", "我", "希望", "擔心", "女兒", "痛", "不"]
PIECES += ["%s", "{3}", "<person>", "\x01", "'s "]


@given(st.sampled_from(Language), st.text() | st.lists(st.sampled_from(PIECES)).map("".join))
def test_any_text_gets_a_whole_clean_sentence(language, text):
    reply, _ = first(language, text)
    assert reply[-1] in ".?。？"
    assert not re.search(r"[%{}<>\x00-\x1f]", reply)
    assert language is CN or is_traditional(reply)
