import pytest
from hypothesis import given
from hypothesis import strategies as st

from peiban.language.folding import bare, clean, fold
from peiban.language.script import localise
from peiban.language.tokens import Vocabulary
from peiban.types import Language


@given(st.text())
def test_folding_keeps_offsets(text):
    assert len(fold(text)) == len(text)
    plain = bare(text)
    assert all(
        c == " " or fold(text)[at] == c for c, at in zip(plain.text, plain.origins, strict=True)
    )


@given(st.text())
def test_clean_text_is_one_printable_line(text):
    assert len(clean(text).splitlines()) <= 1
    assert clean(clean(text)) == clean(text)


def test_folding_joins_the_variants():
    assert fold("妳睡不著ＯＫ") == fold("你睡不着ok")
    assert clean("\ufeff膝蓋 \x00 痛\r\n") == "膝蓋痛"


@pytest.mark.parametrize(
    ("ours", "language", "hers", "expected"),
    [
        ("范太太头发晕，真难受。", Language.ZH_TW, "范太太說頭發暈", "范太太頭發暈，真難受。"),
        ("血液循环不好", Language.ZH_TW, "血液循环不好", "血液循環不好"),
        ("身体怎么了", Language.ZH_TW, "身体怎么了", "身體怎麼了"),
        ("余先生來了", Language.ZH_TW, "", "余先生來了"),
        ("什麼時候回診？", Language.ZH_CN, "", "什么时候复诊？"),
        ("什麼時候回診？", Language.ZH_CN, "下周回诊", "什么时候回诊？"),
    ],
)
def test_a_reply_is_in_her_script(ours, language, hers, expected):
    assert localise(ours, language, hers) == expected


PIECES = Vocabulary(["[UNK]", " knee", " k", "'s", "s", " 3", ".", "5", "膝"])


def test_tokens_are_longest_matches_with_offsets():
    text = "knee's knees 3.5 膝x"
    tokens = [(PIECES.pieces[t.id], text[t.start : t.end]) for t in PIECES.encode(text)]
    assert tokens == [
        (" knee", "knee"), ("'s", "'s"), (" knee", "knee"), ("s", "s"),
        (" 3", "3"), (".", "."), ("5", "5"), ("膝", "膝"), ("[UNK]", "x"),
    ]  # fmt: skip


@given(st.text())
def test_tokens_cover_the_text(text):
    assert "".join(text[t.start : t.end] for t in PIECES.encode(text)) == "".join(text.split())


def test_every_character_folds_to_a_fixed_point():
    every = "".join(map(chr, range(0x4E00, 0xA000)))
    assert fold(fold(every)) == fold(every)
    assert fold("什麼") == fold("什么") == "什么"
