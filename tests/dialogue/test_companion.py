"""Whole turns, with the shipped models."""

import re
import shutil
from functools import cache

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from peiban import resources
from peiban.companion import MAX_CHARACTERS, Companion, Conversation
from peiban.language.script import is_traditional
from peiban.settings import Settings
from peiban.types import Language, PeibanError, Source

ZH, CN, EN = Language


@cache
def companion(language):
    return Companion(Settings(language=language, region="GB" if language is EN else "TW"))


def talk(language, *lines):
    conversation, turns = Conversation(), []
    for line in lines:
        turn, conversation = companion(language).respond(line, conversation)
        turns.append(turn)
    return turns


@pytest.mark.parametrize(
    ("language", "line", "emotion", "event"),
    [
        (ZH, "今天早上肩膀痠得連梳子都拿不起來", "discomfort", "肩膀"),
        (ZH, "外孫女剛剛打來說她考上護理師了", "joy", "護理師"),
        (CN, "老伴后天做手术，我一宿没合眼", "worry", "手术"),
        (ZH, "腰痛，五天沒去市場了", "discomfort", "市場"),
        (EN, "My ankle has been throbbing since breakfast.", "discomfort", "ankle"),
        (EN, "the plumber never turned up and had the nerve to send a bill", "anger", "plumber"),
        (EN, "my sweet peas have won first prize", "joy", "sweet peas"),
    ],
)
def test_the_generator_reflects_event_and_feeling(language, line, emotion, event):
    [turn] = talk(language, line)
    assert (turn.source, turn.emotion) == (Source.GENERATOR, emotion)
    assert event in turn.reply.lower()
    assert "<" not in turn.reply


def test_script_of_her_words_changes_nothing_but_the_language_sets_ours():
    replies = {talk(ZH, line)[0].reply for line in ("膝蓋又痛了", "膝盖又痛了", "膝蓋 又 痛 了")}
    assert len(replies) == 1
    assert is_traditional(replies.pop())
    assert "膝盖" in talk(CN, "膝蓋又痛了")[0].reply


@pytest.mark.parametrize(("language", "line"), [(ZH, "我的腰好痠"), (EN, "my back aches")])
def test_the_same_complaint_gets_fresh_words(language, line):
    replies = [turn.reply for turn in talk(language, *[line] * 6)]
    assert len(set(replies)) == 6
    assert 1 <= sum(bool(re.search("[?？]", reply)) for reply in replies) <= 5


def test_working_out_a_turn_changes_nothing():
    assert talk(EN, "my hip is bad")[0].reply == talk(EN, "my hip is bad")[0].reply


def test_silence_is_prompted_once_and_then_ends_the_talk():
    first, second, third = talk(EN, "", " \t", "")
    assert [turn.source for turn in (first, second, third)] == [Source.REPAIR] * 3
    assert [turn.closes for turn in (first, second, third)] == [False, True, False]


def test_an_overlong_recording_is_no_silence():
    conversation = companion(EN).refuse_long(Conversation())[1]
    assert not companion(EN).respond("", conversation)[0].closes


def test_goodbye_closes():
    [turn] = talk(ZH, "好啦，再見")
    assert (turn.source, turn.command, turn.closes) == (Source.COMMAND, "goodbye", True)


@pytest.mark.parametrize("language", [ZH, EN])
@pytest.mark.parametrize("line", ["I can't breathe", "我喘不過氣來了", "i can't breathe, goodbye"])
def test_danger_comes_first_in_either_language(language, line):
    [turn] = talk(language, line)
    assert (turn.source, turn.safety, turn.closes) == (Source.SAFETY, "emergency", False)


@pytest.mark.parametrize(
    "line",
    [
        "I can't breathe 怎麼辦",
        "我chest pain",
        "I can´t breathe",
        "I can`t breathe",
        "I can t breathe",
        "SOS",
    ],
)
def test_danger_is_found_however_it_is_typed(line):
    assert [talk(language, line)[0].safety for language in (ZH, EN)] == ["emergency"] * 2


def test_an_open_question_hides_no_emergency():
    assert talk(ZH, "活著沒意思", "I can't breathe")[1].safety == "emergency"
    assert talk(EN, "i want to die", "我喘不過氣")[1].safety == "emergency"


@pytest.mark.parametrize(
    "spoil", [lambda text: text[: text.rindex("\n  ", 0, len(text) // 2)], lambda _: "a: 1\n...\n"]
)
@pytest.mark.parametrize("name", ["safety", "slots", "eliza", "commands"])
def test_a_damaged_rule_file_is_refused(name, spoil, tmp_path, monkeypatch):
    shutil.copytree(resources.shipped("rules"), tmp_path / "rules")
    path = tmp_path / "rules" / "en" / f"{name}.yaml"
    path.write_text(spoil(path.read_text()))
    monkeypatch.setattr(resources, "shipped", tmp_path.joinpath)
    with pytest.raises(PeibanError, match=r"rule file.*Install peiban again"):
        Companion(Settings(language=EN))


def test_an_overlong_line_is_refused_unless_it_holds_danger():
    long = "and then we had tea " * (MAX_CHARACTERS // 10)
    refused, urgent = talk(EN, long, long + "and now i can't breathe")
    assert (refused.source, len(refused.heard)) == (Source.REPAIR, MAX_CHARACTERS)
    assert urgent.safety == "emergency"


def test_the_end_of_a_long_story_is_heard():
    story = "I went to the shop and bought some bread, and then I came home on the bus. " * 8
    [turn] = talk(EN, story + "My shoulder is aching terribly tonight.")
    assert turn.emotion == "discomfort"
    assert "shoulder" in turn.reply.lower()


@settings(max_examples=15)
@given(
    st.sampled_from([ZH, EN]),
    st.lists(
        st.sampled_from(["%s", "{0}", "<body_part>", "[SEP]", "\x01", "我腳痛", "my leg ", "\\1"])
        | st.text(max_size=4),
        max_size=6,
    ),
)
def test_any_text_gets_a_speakable_reply(language, parts):
    [turn] = talk(language, "".join(parts))
    assert turn.reply.strip()
    assert turn.reply.isprintable()
    assert not re.search(r"[<>{}\[\]]", turn.reply)


@pytest.mark.parametrize("name", ["bert.onnx", "classifier.onnx", "generator.onnx", "card.json"])
@pytest.mark.parametrize("damage", ["missing", "corrupt"])
def test_a_broken_model_is_named_and_eliza_answers(name, damage, tmp_path, monkeypatch, caplog):
    real = resources.shipped
    folder = tmp_path / "en"
    folder.mkdir()
    for path in real("models", "en").iterdir():
        if path.name != name:
            (folder / path.name).symlink_to(path)
    if damage == "corrupt":
        shutil.copy(real("models", "en", name), folder)
        with (folder / name).open("r+b") as file:
            file.seek(50_000)
            file.write(b"\xff" * 8)
    monkeypatch.setattr(resources, "shipped", lambda *p: folder if p[0] == "models" else real(*p))

    broken = Companion(Settings(language=EN))
    assert name in caplog.text
    assert "Install peiban again" in caplog.text
    assert broken.respond("my knee hurts", Conversation())[0].source is Source.ELIZA
    assert broken.respond("i can't breathe", Conversation())[0].safety == "emergency"
