import re
from functools import cache

import pytest
from hypothesis import given
from hypothesis import strategies as st

from peiban import resources
from peiban.dialogue.composing import spoken
from peiban.dialogue.echoes import Echoes
from peiban.dialogue.fluency import Fluency
from peiban.dialogue.phrasing import TROUBLE, UNSURE, Phrase, Phrasing
from peiban.dialogue.planning import mood, shade
from peiban.dialogue.shades import SHADES
from peiban.dialogue.slots import Lexicon
from peiban.dialogue.stage import Background
from peiban.types import Act, Emotion, Experience, Language, Slot

ZH, EN = Language.ZH_TW, Language.EN


@cache
def parts(language):
    lexicon = Lexicon(language)
    return Echoes(language, lexicon), lexicon


FLUENCY = Fluency(ZH, parts(ZH)[1])


def unmark(marked):
    language = EN if marked.isascii() else ZH
    return language, re.sub("[][]", "", marked), marked.index("["), marked.index("]") - 1


def echo(marked):
    language, hers, start, end = unmark(marked)
    echoes, lexicon = parts(language)
    found = echoes.stretch(hers, start, end, lexicon.extract(hers))
    return found and spoken(found.wordings[0], " " * (language is EN)).strip()


@pytest.mark.parametrize(
    ("marked", "said"),
    [
        ("well [i was up all night] again", "you were up all night"),
        ("[I really am tired]", "you really are tired"),
        ("[my son was with me]", "your son was with you"),
        ("and my [hip gave way] then", "your hip gave way"),
        ("so i [missed the bus]", "you missed the bus"),
        ("[we've lost our cat]", "you've lost your cat"),
        ("那個[我們搬家了]啦", "你们搬家了"),
        ("[腳腫，穿不下鞋]", "脚肿,穿不下鞋"),
        ("[兒子不理我]啊", "儿子不理您"),
        ("我覺得[自己沒用]", "您觉得自己没用"),
        ("i feel like [i'm in the way]", "you feel like you're in the way"),
    ],
)
def test_an_echo_turns_her_pronouns(marked, said):
    assert echo(marked) == said


@pytest.mark.parametrize(
    "marked",
    [
        "it does not [hurt at night]",
        "i hope [the test is clear]",
        "i hope that next week [the test is clear]",
        "[it rained, we stayed] in",
        "要是哪天半夜[在浴室滑倒]",
        "what if [he falls over]",
        "my son's [knee is bad]",
        "[she gave me the] book",
        "[because it rained]",
        "[you never listen]",
        "[it was the the cat]",
        "[It rained. We stayed] in",
        "[the man from the shop brought the big box] round today",
        "我沒[睡好]",
        "萬一[他跌倒了]怎麼辦",
        "[膝蓋痛啦]",
        "[我我不想去]",
        "[今天去醫]院",
        "[it was one thirty] over eighty",
        "[i had to take the cat] to be put down",
        "i feel confident that [it will be clear]",
        "[假牙一直磨到]牙齦",
    ],
)
def test_what_would_be_untrue_or_broken_is_no_echo(marked):
    assert echo(marked) is None


@pytest.mark.parametrize(
    ("marked", "name"),
    [
        ("it's my [knee]", "your knee"),
        ("it's my son's [knee]", "your son's knee"),
        ("it's her [knee]", "her knee"),
        ("i had a [scan]", "the scan"),
        ("i was a bit [giddy]", "being giddy"),
        ("i'm [moving]", "moving"),
        ("i felt so [queasy]", "feeling queasy"),
    ],
)
def test_a_topic_keeps_its_owner(marked, name):
    _, hers, start, end = unmark(marked)
    names = parts(EN)[0].names(hers, Slot("topic", hers[start:end], start, end))
    assert [spoken(each).strip() for each in names] == [name]


@given(st.sampled_from([ZH, EN]), st.text("my 我 knee痛,.'%{<", min_size=2, max_size=20), st.data())
def test_no_stretch_speaks_as_her_or_holds_markup(language, hers, data):
    start = data.draw(st.integers(0, len(hers) - 1))
    end = data.draw(st.integers(start + 1, len(hers)))
    echoes, lexicon = parts(language)
    found = echoes.stretch(hers, start, end, lexicon.extract(hers))
    first_person = r"\bmy\b(?!')" if language is EN else "我"
    assert not found or not re.search(f"[<{{]|(?<!'){first_person}", spoken(found.wordings[0]))


@pytest.mark.parametrize("language", [ZH, EN])
def test_every_mood_can_be_answered_with_no_cue_and_every_cue_exists(language):
    phrasing, rules = Phrasing(language), resources.rules(language.family, "phrasing.yaml")
    known = {*rules["cues"], *rules["people"], *Experience, "someone", "body", "part", "departed"}
    for name in (*Emotion, TROUBLE, UNSURE):
        for place in ("after", "about", "alone", Act.REFLECT_AND_ASK):
            assert all(phrasing.offered(name, place, {each}) for each in Experience), (name, place)
        for place, entries in rules[name].items():
            for phrase in map(Phrase.parse, entries):
                assert phrase.needs | phrase.shuns <= known, phrase
                assert phrase.text.endswith((".", "?", "。")), phrase
                assert ("{}" in phrase.text) == (place == "about"), phrase
                assert phrase.text.endswith("?") or place != Act.REFLECT_AND_ASK, phrase


def test_it_does_not_ask_what_she_has_just_said():
    phrasing = Phrasing(EN)

    def questions(hers):
        cues = phrasing.cues(hers, (), Experience.NEW, Background(), None)
        return " ".join(
            each.text for each in phrasing.offered("discomfort", "reflect_and_ask", cues)
        )

    assert "how long" in questions("my foot hurts")
    assert "how long" not in questions("my foot has hurt for three days")


def test_a_feeling_is_named_only_when_it_is_likely():
    split = dict.fromkeys(Emotion, 0.0) | {"anger": 0.35, "sadness": 0.33, "worry": 0.32}
    assert mood(split, Emotion.ANGER) == TROUBLE
    assert mood(split | {"anger": 0.9}, Emotion.ANGER) == Emotion.ANGER
    assert mood(split, Emotion.NEUTRAL) == UNSURE
    assert mood(split | {"joy": 0.3}, Emotion.ANGER) == UNSURE


@pytest.mark.parametrize(
    ("marked", "said"),
    [
        ("well [my um my knee gave way] on the stairs again", "your knee gave way"),
        ("[i was i was up all night]", "you were up all night"),
        ("[he is in hospital]", "he is in hospital"),
        ("[血糖呢老是老是降不下來]你說怎麼辦", "血糖老是降不下来"),
        ("[他突突然肚子疼]", "他突然肚子疼"),
        ("[心情好了你才吃得下]", "心情好了才吃得下"),
        ("[我現在在家]", "您现在在家"),
        ("[手指刺刺的]", "手指刺刺的"),
        ("[把病拖重了]，拖重了就難醫了", "把病拖重了"),
        ("那天[下雨，沒出門]啊。後來就在家裡看電視", "下雨,没出门"),
    ],
)
def test_an_echo_leaves_out_hesitations_and_nothing_else(marked, said):
    language, hers, start, end = unmark(marked)
    echoes, lexicon = parts(language)
    found = echoes.smoothed(hers, start, end, lexicon.extract(hers))
    assert spoken(found.wordings[0], " " * (language is EN)).strip() == said


@given(
    st.lists(
        st.sampled_from(["我", "膝蓋", "不", "沒", "痛", "嗯", "呢", "那個", "，"]), max_size=9
    )
)
def test_smoothing_only_takes_away_and_never_the_last_negation(words):
    hers, lexicon = "".join(words), parts(ZH)[1]
    text, _, end, slots = FLUENCY.smooth(hers, 0, len(hers), lexicon.extract(hers))
    left = iter(hers)
    assert end == len(text) and all(character in left for character in text)
    assert {"不", "沒"} & set(hers) <= set(text)
    assert all(text[slot.start : slot.end] == slot.value for slot in slots)


@pytest.mark.parametrize("language", [ZH, EN])
def test_the_phrases_of_a_shade_are_whole_and_fit_their_place(language):
    phrasing, rules = Phrasing(language), resources.rules(language.family, "shades.yaml")
    assert set(rules) <= set(SHADES)
    for name, places in rules.items():
        assert phrasing.offered(name, "after", {"new"}) and places["about"], name
        for place, entries in places.items():
            for phrase in map(Phrase.parse, entries):
                assert phrase.text.endswith("?" if place == "reflect_and_ask" else (".", "。"))
                assert ("{}" in phrase.text) == (place == "about"), phrase


def test_a_shade_is_named_only_when_it_leads_its_own_emotion():
    chances = {"pride": 0.5, "grief": 0.2, "relief": 0.1, "guilt": 0.19}
    assert shade(chances, Emotion.JOY) == "pride"
    assert shade(chances, Emotion.SADNESS) == shade(chances, TROUBLE) == ""


@pytest.mark.parametrize(
    ("marked", "names"),
    [("他們來修[水管]", ["修水管"]), ("我沒買[水管]", ["水管"]), ("一句[謝謝]都沒有", [])],
)
def test_a_mandarin_topic_takes_its_verb_unless_that_is_denied(marked, names):
    _, hers, start, end = unmark(marked)
    found = parts(ZH)[0].names(hers, Slot("topic", hers[start:end], start, end))
    assert [spoken(each, "") for each in found] == names
