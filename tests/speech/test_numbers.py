import re

import pytest
from hypothesis import given
from hypothesis import strategies as st

from peiban.language.numbers import spell_out
from peiban.types import Language

MANDARIN = {
    "135/85mmHg": "一百三十五，八十五毫米汞柱",
    "1/2顆，0.25mg，50mcg，2g": "二分之一顆，零點二五毫克，五十微克，兩克",
    "請打119，119。": "請打一一九，一一九。",
    "打119對嗎": "打一一九對嗎",
    "１１９": "一一九",
    "請打1925安心專線": "請打一九二五安心專線",
    "請打116 123": "請打一一六，一二三",
    "0912-345-678": "零九一二，三四五，六七八",
    "(02)2345-6789": "零二，二三四五，六七八九",
    "0912345678": "零九一二三四五六七八",
    "120元": "一百二十元",
    "血壓120": "血壓一百二十",
    "血壓120/80": "血壓一百二十，八十",
    "2個": "兩個",
    "12個": "十二個",
    "第2個": "第二個",
    "2月2日": "二月二日",
    "星期2下午": "星期二下午",
    "每週2次": "每週兩次",
    "2-3天": "兩到三天",
    "2:05": "兩點零五分",
    "9：00": "九點",
    "8:30": "八點半",
    "9點05分": "九點零五分",
    "36.5℃": "三十六點五度",
    "-3°C": "零下三度",
    "50%": "百分之五十",
    "20-30%": "百分之二十到三十",
    "1/2": "二分之一",
    "1925年": "一九二五年",
    "住了50年": "住了五十年",
    "2027-03-02": "二零二七年三月二日",
    "NT$1,200": "一千二百元",
    "2000元": "兩千元",
    "10010元": "一萬零一十元",
    "110000元": "十一萬元",
    "100000010元": "一億零一十元",
    "5mg": "五毫克",
}
ENGLISH = {
    "138/88mmHg": "one hundred and thirty-eight over eighty-eight millimetres of mercury",
    "1/2 mg or 50mcg, 2x daily": "one half milligram or fifty micrograms, two times daily",
    "5mg/5ml": "five milligrams per five millilitres",
    "at 8.30": "at eight thirty",
    "at 1.25 mg": "at one point two five milligrams",
    "Call 911.": "Call nine one one.",
    "999, that's 999.": "nine nine nine, that's nine nine nine.",
    "ring 159": "ring one five nine",
    "116 123": "one one six, one two three",
    "833-372-8311": "eight three three, three seven two, eight three one one",
    "0808 808 8141": "zero eight zero eight, eight zero eight, eight one four one",
    "I called 200 times": "I called two hundred times",
    "999 people": "nine hundred and ninety-nine people",
    "120/80": "one hundred and twenty over eighty",
    "1/2 a tablet": "one half a tablet",
    "36.5°C": "thirty-six point five degrees Celsius",
    ".5": "zero point five",
    "50%": "fifty percent",
    "1958, 1905, 2005": "nineteen fifty-eight, nineteen oh five, two thousand and five",
    "1500 steps": "one thousand five hundred steps",
    "the 1960s": "the nineteen sixties",
    "21st, 12th, 40th": "twenty-first, twelfth, fortieth",
    "March 3": "March third",
    "$1.50": "one dollar and fifty cents",
    "£0.99": "ninety-nine pence",
    "$2 million": "two million dollars",
    "9:05": "nine oh five",
    "9:00": "nine o'clock",
    "21:00": "nine pee em",
    "at 9.30 a.m. today": "at nine thirty ay em today",
    "2-3 days": "two to three days",
    "-5": "minus five",
    "B12": "B twelve",
    "1,000,005": "one million and five",
}


@pytest.mark.parametrize(("text", "said"), MANDARIN.items())
def test_mandarin(text, said):
    assert spell_out(text, Language.ZH_TW) == said


@pytest.mark.parametrize(("text", "said"), ENGLISH.items())
def test_english(text, said):
    assert spell_out(text, Language.EN) == said


def test_the_mainland_has_its_own_script_and_dials_yao():
    assert spell_out("2:30打120，带20000元", Language.ZH_CN) == "两点半打幺二零，带两万元"


PIECES = [*"0123456789" * 3, *".,:/-%$£ °+()年個打٣２", "am", "th", "s", "call ", "9" * 20]


@given(st.lists(st.sampled_from(PIECES), max_size=30).map("".join), st.sampled_from(Language))
def test_no_digit_is_left(text, language):
    assert not re.search(r"\d", spell_out(text, language))


@given(st.text().filter(lambda text: not re.search(r"\d", text)), st.sampled_from(Language))
def test_other_text_is_untouched(text, language):
    assert spell_out(text, language) == text


@pytest.mark.parametrize("language", Language)
@pytest.mark.parametrize("ending", ["", "/2", "th", "%", ".50"])
def test_thousands_of_digits(language, ending):
    assert not re.search(r"\d", spell_out("$" + "7" * 5000 + ending, language))
