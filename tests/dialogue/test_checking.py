from functools import cache

import pytest

from peiban.dialogue.checking import Checker, splices
from peiban.dialogue.filling import fill
from peiban.dialogue.planning import plan
from peiban.dialogue.slots import Lexicon
from peiban.types import Act, Emotion, Language, Slot

ZH, EN = Language.ZH_TW, Language.EN


@cache
def checker(language):
    return Checker(language, Lexicon(language))


@pytest.mark.parametrize(
    ("language", "hers", "emotion", "reply", "fault"),
    [
        (ZH, "膝蓋又痛了", "discomfort", "膝蓋又痛了，真的很不舒服。", None),
        (ZH, "膝蓋又痛了", "discomfort", "膝蓋又痛了，太好了。", "wrong feeling"),
        (ZH, "他又遲到", "anger", "他又遲到，難怪您不高興。", None),
        (ZH, "孫子回來了", "joy", "孫子回來了，真讓人難過。", "wrong feeling"),
        (ZH, "膝蓋又痛了", "discomfort", "肩膀又痛了，很辛苦。", "names what she did not"),
        (ZH, "膝蓋又痛了", "discomfort", "膝蓋痛了三天，很辛苦。", "names what she did not"),
        (ZH, "兒子沒回來", "sadness", "兒子回來，您很不好受吧。", "lost negation"),
        (ZH, "兒子罵我", "anger", "兒子罵我，真讓人生氣。", "wrong person"),
        (ZH, "膝蓋又痛了", "discomfort", "膝蓋痛要多休息。", "advice, or a life of its own"),
        (ZH, "膝蓋又痛了", "discomfort", "膝蓋膝蓋痛。", "badly formed"),
        (EN, "my knee hurts", "discomfort", "Your knee hurts, I'm sorry. Is it easing?", None),
        (EN, "my knee hurts", "discomfort", "Your knee hurts. Why? Since when?", "badly formed"),
        (EN, "my knee hurts", "discomfort", "Your <body_part> hurts.", "badly formed"),
        (EN, "he shouted at me", "anger", "He shouted at me, how annoying.", "wrong person"),
        (EN, "she never came back", "sadness", "She came back, no wonder.", "lost negation"),
        (EN, "my son's firm shut", "worry", "Your firm shut, what a worry.", "wrong person"),
        (ZH, "我先生膝蓋痛", "worry", "您的膝蓋痛，很辛苦。", "wrong person"),
        (EN, "it was 180/110", "worry", "It was 180, what a worry.", "garbles a word or a number"),
        (ZH, "今天-5度", "neutral", "今天5度啊。", "garbles a word or a number"),
        (ZH, "確診COVID了", "worry", "確診COVvd了，很擔心吧。", "garbles a word or a number"),
        (ZH, "血壓一百五十五", "worry", "一百五五，難怪您擔心。", "garbles a word or a number"),
        (EN, "my son rang", "joy", "Your daughter rang, how lovely.", "names what she did not"),
        (
            EN,
            "the man from the shop brought the big box round today",
            "neutral",
            "The man from the shop brought the big box round, I see.",
            "parrots her",
        ),
    ],
)
def test_faults(language, hers, emotion, reply, fault):
    assert checker(language).fault(reply, hers, Emotion(emotion), Act.REFLECT) == fault


def test_a_pronoun_needs_someone_to_mean():
    assert checker(EN).brings_in_someone("You must miss her.", "i'm lonely")
    assert not checker(EN).brings_in_someone("You must miss her.", "my sister moved")


def test_a_death_is_a_person_s():
    assert checker(EN).tells_of_a_death("he died in march")
    assert checker(ZH).tells_of_a_death("我姊姊不在了")
    assert checker(ZH).tells_of_a_death("她下葬半年了")
    assert not checker(EN).tells_of_a_death("my son's phone died")
    assert checker(EN).tells_of_a_death("my husband died and i wasn't there")
    assert not checker(EN).tells_of_a_death("he hasn't died")


def test_a_murmur_does_not_get_our_last_words_again():
    reply, previous = "He came in May, I see.", "He came in May, how nice."
    assert checker(EN).fault(reply, "mm", Emotion.NEUTRAL, Act.REFLECT, previous) == "echoes itself"


def test_splices_are_counted():
    hers = "the key hangs on the hook under the stairs"
    assert splices("The key hangs on the stairs, I see.", hers) == 1
    assert splices("The key hangs on the hook, I see.", hers) == 0


def test_a_contraction_gets_no_capital():
    parts = [" i", "'m", " sure", " you", "'d", " go", "."]
    assert fill(parts, [], "", EN, {"m": "M", "d": "D"})[1] == "I'm sure you'd go."


def test_filling_puts_in_her_value_as_text():
    slot = Slot("topic", "100%s {0} <person>", 0, 18)
    template, reply = fill([" so", slot, "."], [slot], "", EN, {})
    assert (template, reply) == ("So <topic>.", "So 100%s {0} <person>.")


def test_filling_restores_capitals_and_full_width_marks():
    parts = [" i", " see", ".", " is", " edna", " here", " on", " sunday", "?"]
    reply = fill(parts, [], "Well, Edna is due", EN, {"sunday": "Sunday"})[1]
    assert reply == "I see. Is Edna here on Sunday?"
    knee = Slot("body_part", "膝盖", 0, 2)
    assert fill([knee, "痛", ",", "难", "受", "吗", "?"], [knee], "膝盖痛", ZH, {}) == (
        "<body_part>痛，難受嗎？",
        "膝蓋痛，難受嗎？",
    )


def chances(labels, **given):
    return {label: given.get(label, 0.0) for label in labels}


def test_unsure_whether_news_is_good_it_asks():
    emotions = chances(Emotion, joy=0.45, sadness=0.4, neutral=0.15)
    emotion, acts = plan(emotions, chances(Act, affirm=1.0), [])
    assert (emotion, acts[0]) == (Emotion.NEUTRAL, Act.REFLECT_AND_ASK)


def test_troubles_that_split_their_vote_still_outweigh_joy():
    emotions = chances(Emotion, joy=0.35, anger=0.3, sadness=0.25, neutral=0.1)
    assert plan(emotions, chances(Act, reflect=1.0), [])[0] is Emotion.ANGER


def test_it_neither_interrogates_nor_stops_asking():
    emotions = chances(Emotion, worry=1.0)
    assert (
        plan(emotions, chances(Act, reflect_and_ask=1.0), ["Why?", "何時？"])[1]
        == [Act.REFLECT] * 3
    )
    assert plan(emotions, chances(Act, reflect=1.0), ["So.", "Oh."])[1][0] is Act.REFLECT_AND_ASK
