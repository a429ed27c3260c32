import json
import re
from datetime import datetime, timedelta
from functools import cache
from html.parser import HTMLParser
from zoneinfo import ZoneInfo

import pytest
from hypothesis import given
from hypothesis import strategies as st

from peiban import resources, settings
from peiban.care.family import Wording
from peiban.care.report import layout, summary
from peiban.care.report.prose import Prose
from peiban.language.script import is_traditional
from peiban.settings import Settings
from peiban.store.consent import Consent
from peiban.store.database import Database
from peiban.store.reminders import Status
from peiban.store.transcripts import Note
from peiban.types import Emotion, InputError, Language

from .weeks import HOSTILE, SUNDAY, USUAL, WORDS, aches, at, chat, configure, live, medicine

WEEK = "report", "--until", SUNDAY


class Page(HTMLParser):
    def __init__(self, source):
        super().__init__()
        self.tags, self.attributes, self.text = set(), set(), ""
        self.feed(source)

    def handle_starttag(self, tag, attributes):
        self.tags.add(tag)
        self.attributes |= {name for name, _ in attributes}

    def handle_data(self, data):
        self.text += data


def changes(*effects, doses=None):
    database = Database()
    database.commit(effects)
    if doses:
        medicine(database, "pills", doses)
    found = summary.gather(database, at(-1), SUNDAY, 7).changes
    return found and [(each.kind, each.subject) for each in found]


def test_the_week_in_numbers(home, database, run):
    configure(home)
    live(database)
    week = json.loads(run(*WEEK, "--json"))
    assert (week["from"], week["to"]) == ("2025-03-10", "2025-03-16")
    assert [bool(sum(day["moods"].values())) for day in week["days"]] == [1, 1, 1, 0, 1, 1, 1]
    assert len(week["earlier_weeks"]) == 4
    assert [(it["topic"], len(it["days"])) for it in week["complaints"]] == [
        ("knee", 4),
        ("sleep", 1),
    ]
    counts = [week["medicines"][it] for it in ("confirmed", "heard", "missed", "unspoken")]
    assert counts == [3, 1, 2, 1]
    assert week["mentioned_doses"] == [{"at": "2025-03-13T12:00:00+08:00", "taken": True}]
    assert [(it["kind"], it["called_off"], it["reached"]) for it in week["alerts"]] == [
        ("emergency", False, ["Mei"]),
        ("scam", True, ["Mei"]),
        ("message", False, ["Mei"]),
        ("missed_reminder", False, ["Mei"]),
    ]
    assert {it["kind"] for it in week["changes"]} == {"more_missed", "more_mood", "new_complaint"}
    text = run(*WEEK)
    assert "! Possible emergency (a fall)" in text
    assert "Missed with no answer: Thu 13 Mar, Fri 14 Mar" in text


@pytest.mark.parametrize("language", Language)
@pytest.mark.parametrize("answer", [None, False, True])
def test_she_is_quoted_only_if_she_agreed(home, database, run, language, answer):
    configure(home, language)
    said = WORDS[language][0]
    database.commit([Consent(quote=answer), Note(at(1), said, emotion=Emotion.JOY)])
    for form in ((), ("--json",), ("--html",)):
        assert (said in run(*WEEK, *form)) is bool(answer)


def test_it_is_in_the_language_of_her_family(home, database, run):
    neighbour = 'name = "Lin"\nurl = "json://127.0.0.1:1"\nkinds = ["emergency"]'
    configure(home, "zh-TW", neighbour, 'name = "Tom"\nurl = "json://127.0.0.1:2"\nlanguage = "en"')
    database.commit(aches("knee", (1, 2)))
    assert "Knee: 2 days" in run(*WEEK)
    assert "膝盖：2 天" in run(*WEEK, "--language", "zh-CN")


@pytest.mark.parametrize("language", Language)
def test_markup_stays_text_and_the_page_stands_alone(home, database, run, language):
    configure(home, language, name="<b>范</b>{name}")
    live(database, words=HOSTILE)
    source = run(*WEEK, "--html")
    page = Page(source)
    assert not page.tags & {"script", "img", "link", "iframe"}
    assert not page.attributes & {"src", "href", "onerror"}
    assert not re.search(r"url\(|@import|https?:", source)
    assert {"svg", "rect"} <= page.tags
    for shown in (page.text, run(*WEEK)):
        assert shown.count(HOSTILE.partition(" \x1b")[0]) == 3
        assert "<b>范</b>{name}" in shown
        assert not {"\x1b", "\u202e"} & set(shown)


@cache
def shape(said):
    database = Database()
    database.commit([Consent(quote=True), Note(at(1), said, emotion=Emotion.JOY)])
    facts = summary.gather(database, at(0), SUNDAY, 7)
    prose = Prose(facts, Wording(Settings(timezone="UTC"), Language.EN))
    return layout.html(prose).count("<"), len(layout.text(prose).splitlines())


@given(st.text(max_size=80))
def test_no_words_change_the_shape_of_the_page(words):
    assert shape(f"<a>\n{words}") == shape("plain")


def test_an_empty_home_has_a_report(run):
    assert "沒有聊天的紀錄" in run("report")
    week = json.loads(run("report", "--json"))
    assert (len(week["days"]), week["changes"], week["quotes"]) == (7, None, None)
    assert "None recorded." in Page(run("report", "--html", "--language", "en")).text


def test_her_refusal_is_not_reported_as_silence(home, database, run):
    configure(home)
    database.commit([*chat(range(34, 6, -1), USUAL), Consent(keep=False)])
    text = run(*WEEK)
    assert "asked not to keep" in text
    assert "Chatted less" not in text


def test_what_counts_as_a_change():
    before, week = chat(range(34, 6, -1), USUAL), chat(range(7), USUAL, seed=1)
    assert changes(*before, *week) == []
    assert changes(*week) is None
    assert changes(*chat(range(14, 6, -1), USUAL), *week) == [], "a young device is not a quiet one"
    assert changes(*before) == [("less_chat", None)]
    assert changes(*before, *chat(range(7), USUAL, 30)) == [("more_chat", None)]
    assert ("less_mood", "joy") in changes(*before, *chat(range(7), {Emotion.NEUTRAL: 1}))
    sore = aches("hip", range(7, 35, 2))
    assert changes(*before, *week, *sore) == [("no_complaint", "hip")]
    assert ("no_complaint", "hip") not in changes(*before, *sore)
    oftener = aches("hip", (20, 5, 4, 3, 2))
    assert changes(*before, *week, *oftener) == [("more_complaint", "hip")]
    taken = dict.fromkeys(range(35), Status.DONE)
    assert changes(doses=taken | {1: Status.MISSED}) is None
    assert changes(doses=taken | dict.fromkeys((1, 2, 3))) is None, "a power cut is not her doing"
    assert changes(doses=taken | dict.fromkeys((1, 2), Status.MISSED)) == [("more_missed", None)]


def test_a_steady_life_is_seldom_said_to_have_changed():
    flagged = [changes(*chat(range(35), USUAL, seed=seed)) for seed in range(100)]
    assert sum(map(bool, flagged)) <= 3


def test_days_are_hers_across_a_change_of_the_clocks():
    london, database = ZoneInfo("Europe/London"), Database()
    midnight = datetime(2025, 3, 31, tzinfo=london)
    edges = (timedelta(days=-7, seconds=-1), timedelta(-7), timedelta(seconds=-1), timedelta(0))
    database.commit(Note(midnight + edge, emotion=Emotion.JOY) for edge in edges)
    week = summary.gather(database, midnight + timedelta(1), midnight.date() - timedelta(1), 7)
    assert [day.total() for day in week.period.moods.values()] == [1, 0, 0, 0, 0, 0, 1]


def test_a_page_replaces_only_a_page(home, run, tmp_path):
    configure(home)
    for _ in range(2):
        run("report", "--html", tmp_path / "week.html")
    assert (tmp_path / "week.html").stat().st_mode & 0o077 == 0
    for wrong in (home / "config.toml", home, tmp_path / "nowhere" / "week.html"):
        with pytest.raises(InputError):
            run("report", "--html", wrong)
    assert settings.load().person.name == "Grace"


@pytest.mark.parametrize("wrong", ["--until 2999-01-01", "--until 0001-01-01", "--json --html"])
def test_wrong_usage_is_named(run, wrong):
    with pytest.raises(InputError, match="--"):
        run("report", *wrong.split())


def test_both_languages_have_every_line():
    english, chinese = (resources.rules(each, "family.yaml") for each in ("en", "zh"))
    for group in english.keys() - {"wording", "languages"}:
        assert english[group].keys() == chinese[group].keys()
        assert is_traditional("".join(chinese[group].values()))
    for family in ("en", "zh"):
        topics = resources.rules(family, "memory.yaml")["complaints"]
        assert {*topics["parts"], *topics["symptoms"]} <= english["topics"].keys()
