import json
from functools import cache

import pytest
from hypothesis import given
from hypothesis import strategies as st

from peiban import clock
from peiban.dialogue.memory import Memory
from peiban.dialogue.stage import Moment
from peiban.settings import Settings
from peiban.speech import names
from peiban.speech.slips import Slips
from peiban.store.database import Database
from peiban.types import Language, Source, Turn

slips = cache(lambda language: Slips(Language(language)))
NAMES = {
    "zh-TW": ["林淑芬", "志明", "小美", "布希"],
    "en": ["Catherine", "John Lee", "Anne", "Mei"],
}


@pytest.mark.parametrize(
    ("language", "heard", "mended"),
    [
        ("zh-TW", "我的西蓋又痛了", "我的膝蓋又痛了"),
        ("zh-TW", "唐尿病，還有高血鴨", "糖尿病，還有高血壓"),
        ("zh-TW", "白內髒要開刀", "白內障要開刀"),
        ("zh-CN", "去公圆散步", "去公园散步"),
        ("zh-TW", "淑分今天打電話來", "淑芬今天打電話來"),
        ("zh-TW", "智民要回來了", "志明要回來了"),
        ("en", "I take met for men every day", "I take metformin every day"),
        ("en", "my arthritus is bad", "my arthritis is bad"),
        ("en", "I rang Kathryn, and Jon's wife", "I rang Catherine, and John's wife"),
    ],
)
def test_slips_are_mended(language, heard, mended):
    assert slips(language).mend(heard, NAMES.get(language, ())) == mended


@pytest.mark.parametrize(
    ("language", "heard"),
    [
        ("zh-TW", "這是致命的錯"),
        ("zh-TW", "我小妹來看我"),
        ("zh-TW", "這裡有條路"),
        ("zh-TW", "我今天不洗"),
        ("en", "It was in May, and Anna may come"),
        ("en", "An apple a day"),
    ],
)
def test_what_reads_well_is_left_alone(language, heard):
    assert slips(language).mend(heard, NAMES[language]) == heard


@given(
    st.text() | st.text("西蓋淑分志明，Jon ’𠀀", max_size=12),
    st.lists(st.text(max_size=4) | st.text("林淑芬 J", max_size=4), max_size=3),
    st.sampled_from(["zh-TW", "en"]),
)
def test_any_text_and_names_will_do(text, hers, language):
    mended = slips(language).mend(text, hers)
    assert bool(mended) == bool(text)
    assert language == "en" or len(mended) == len(text)


@pytest.mark.parametrize(
    ("language", "name"), [("zh-CN", "seniortalk_zh"), ("en", "empatheticdialogues_en")]
)
def test_real_talk_is_seldom_changed(shared, language, name):
    rows = (shared / "data" / "real-talk" / f"{name}.jsonl").read_text("utf-8").splitlines()
    lines = [json.loads(row)["text"] for row in rows[::4]]
    assert sum(slips(language).mend(line) != line for line in lines) <= len(lines) / 100


def test_her_names_come_from_her_settings_and_her_talk():
    chosen = Settings(language="en", person={"name": "Edna Ward"})
    database, said = Database(), "My granddaughter is called Siobhan."
    moment = Moment(said, clock.now(chosen))
    database.commit(Memory(chosen, database).note(moment, Turn(said, "", Source.GENERATOR)))
    assert names.hers(chosen, database) == ["Edna Ward", "Siobhan"]
