from datetime import datetime, time, timedelta
from pathlib import Path
from zoneinfo import ZoneInfo

import pytest
from hypothesis import given
from hypothesis import strategies as st

from peiban.language.numbers import spell_out
from peiban.language.times.saying import Saying
from peiban.language.times.settling import Doubt, Settled, settle
from peiban.language.times.wishes import read
from peiban.types import Language

NOW = datetime(2027, 3, 2, 10, tzinfo=ZoneInfo("Asia/Taipei"))
LINES = Path(__file__).with_name("spoken_times.txt").read_text(encoding="utf-8").splitlines()
SAYINGS = {language: Saying(language) for language in Language}


def outcome(text, now=NOW):
    wish = read(text, Language.EN if text.isascii() else Language.ZH_TW)
    found = settle(wish, now)
    if isinstance(found, Doubt):
        return found.about, wish.task
    weekdays = "".join(map(str, sorted(found.weekdays)))
    return f"{found.due:%m-%d %H:%M} {weekdays}".strip(), wish.task


@pytest.mark.parametrize("line", [line for line in LINES if not line.startswith("#")])
def test_a_spoken_time_is_settled_or_asked_about(line):
    text, *expected = line.split(" | ")
    assert list(outcome(text))[: len(expected)] == expected


@pytest.mark.parametrize(
    ("hour", "text", "expected"),
    [
        (6, "remind me at eight", "03-02 08:00"),
        (22, "remind me at seven", "half"),
        (22, "remind me at seven about the doctor", "03-03 07:00"),
        (1, "wake me tomorrow at seven", "day"),
        (1, "今晚三點叫我", "03-02 03:00"),
        (23, "半夜兩點叫我", "03-03 02:00"),
    ],
)
def test_the_hour_of_asking_matters(hour, text, expected):
    assert outcome(text, NOW.replace(hour=hour))[0] == expected


def test_a_delay_is_real_time_across_daylight_saving():
    now = datetime(2027, 10, 31, 1, 30, tzinfo=ZoneInfo("Europe/London"))
    assert settle(read("remind me in an hour", Language.EN), now).due.timestamp() == (
        now.timestamp() + 3600
    )


@given(st.sampled_from(Language), st.integers(60, 1439), st.integers(1, 300), st.booleans())
def test_what_is_read_back_means_the_same_when_she_says_it(language, minute, days, spelt):
    due = datetime.combine(NOW.date() + timedelta(days), time(*divmod(minute, 60)), NOW.tzinfo)
    said = SAYINGS[language].when(due, NOW.date())
    said = spell_out(said, language) if spelt else said
    assert settle(read(said, language), NOW) == Settled(due)


PIECES = """remind|me|at|ten|to|half|past|every|monday|tomorrow|night|in|an|hour|before|the|31st|of
february|0:00|24|midnight|提醒我|每天|禮拜|三|十|點|半|後|初|號|晚上|提前|分鐘|下個月|差|從""".replace(
    "\n", "|"
)


@given(st.sampled_from(Language), st.lists(st.sampled_from(PIECES.split("|")), max_size=10))
def test_any_jumble_gives_a_question_or_a_time_to_come(language, pieces):
    found = settle(read(" ".join(pieces), language, answering=True), NOW)
    assert isinstance(found, Doubt) or found.due > NOW


@pytest.mark.parametrize(
    ("day", "lunar"),
    [((2027, 2, 6), "正月初一"), ((2025, 7, 25), "閏六月初一"), ((2026, 9, 25), "八月十五")],
)
def test_the_lunar_date(day, lunar):
    assert SAYINGS[Language.ZH_TW].today(datetime(*day).date()).endswith(f"農曆{lunar}")
