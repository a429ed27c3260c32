from functools import cache

import pytest
from hypothesis import given
from hypothesis import strategies as st

from peiban.dialogue.slots import Lexicon, template, with_topic
from peiban.language.folding import bare, clean
from peiban.types import Language, Slot

lexicon = cache(Lexicon)


def found(text, language=Language.ZH_TW):
    return [(slot.type, slot.value) for slot in lexicon(language).extract(text)]


def test_table_and_template():
    text = "膝蓋又痛起來了"
    assert found(text) == [("body_part", "膝蓋"), ("symptom", "痛")]
    assert template(text, lexicon(Language.ZH_TW).extract(text)) == "<body_part>又<symptom>起來了"


@pytest.mark.parametrize(
    "text",
    [
        "女兒帶我去醫院看膝蓋",
        "女儿带我去医院看膝盖",
        "女兒带我去医院看膝蓋",
        "女兒 帶 我 去 醫 院 看 膝蓋",
    ],
)
def test_script_and_spacing_give_the_same_slots(text):
    slots = [(kind, bare(value).text) for kind, value in found(text)]
    assert slots == [("person", "女儿"), ("place", "医院"), ("body_part", "膝盖")]


def test_longest_match_wins():
    assert found("我在吃血壓藥") == [("medicine", "血壓藥")]
    assert found("My Daughter-in-law came", Language.EN) == [("person", "Daughter-in-law")]


@pytest.mark.parametrize("text", ["我的手續辦好了", "這件事很痛快", "他是我的對手"])
def test_no_match_inside_another_word(text):
    assert not {"body_part", "symptom"} & {kind for kind, _ in found(text)}


def test_english_words_match_whole_and_before_a_possessive():
    assert found("the shipping army", Language.EN) == []
    assert found("my son’s knee", Language.EN) == [("person", "son"), ("body_part", "knee")]


def test_no_match_across_a_comma():
    assert ("medicine", "血壓，藥") not in found("量了血壓，藥也吃了")


def test_two_people_get_two_markers():
    text = "my son rang my daughter and my son came"
    slots = lexicon(Language.EN).extract(text)
    assert template(text, slots) == "my <person> rang my <person_2> and my <person> came"


def test_a_topic_joins_the_table_only_where_the_lexicon_found_nothing():
    knee = Slot("body_part", "knee", 10, 14)
    apart, over = Slot("topic", "kettle", 0, 6), Slot("topic", "bad knee", 6, 14)
    assert with_topic([knee], apart) == (apart, knee)
    assert with_topic([knee], over) == (knee,)


@given(
    st.sampled_from([Language.ZH_TW, Language.EN]),
    st.lists(st.sampled_from(["膝蓋", "knee", "痛", " ", "<person>", "İ"]) | st.text(max_size=3)),
)
def test_slots_are_her_own_characters_in_order(language, parts):
    text = clean("".join(parts))
    reached = 0
    for slot in lexicon(language).extract(text):
        assert slot.start >= reached
        assert text[slot.start : slot.end] == slot.value
        reached = slot.end
