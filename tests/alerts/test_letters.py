"""What contacts read."""

import html
import re
from datetime import UTC, datetime, timedelta

import pytest
from apprise.plugins.line import NotifyLine
from apprise.plugins.telegram import NotifyTelegram
from apprise.plugins.wecombot import NotifyWeComBot
from hypothesis import given
from hypothesis import strategies as st
from markdown_it import MarkdownIt

from peiban import resources
from peiban.care import letters, sending
from peiban.language.script import is_traditional
from peiban.store.alerts import Alert
from peiban.types import AlertKind

from .family import household
from .servers import Mail

NOON = datetime(2027, 3, 2, 12, tzinfo=UTC)
MARKUP = '<b>tea</b> & "cake" *now* [x](y) {name} %s\r\nBcc: a@example.test @everyone \x1b[2J'


def letter(kind=AlertKind.MESSAGE, contact=(), now=NOON, page="", settings=(), **more):
    chosen = household({"url": "json://127.0.0.1", **dict(contact)}, **dict(settings))
    return letters.letter(chosen, chosen.contacts[0], Alert("k", 7, kind, NOON, **more), now, page)


def test_both_languages_word_the_same_things():
    english, chinese = (resources.rules(each, "alerts.yaml") for each in ("en", "zh"))
    assert {k: set(v) for k, v in english.items()} == {k: set(v) for k, v in chinese.items()}
    assert set(resources.rules("en", "news.yaml")) == set(resources.rules("zh", "news.yaml"))


def test_every_reason_that_safety_gives_has_its_own_sentence():
    files = resources.shipped("rules").glob("*/safety*.yaml")
    rules = "".join(file.read_text(encoding="utf-8") for file in files)
    reasons = {*re.findall(r"^ +tells: (\w+)$", rules, re.MULTILINE), "button", "no_answer"}
    assert "fall" in reasons
    assert reasons <= set(resources.rules("en", "alerts.yaml")["emergency"])


@pytest.mark.parametrize("language", ["en", "zh-TW", "zh-CN"])
def test_every_alert_is_worded_in_the_contacts_language(language):
    for kind in AlertKind:
        for reason in [*resources.rules("en", "alerts.yaml")[kind], "unheard of"]:
            extra = {"calls_off": "j"} if reason == "called_off" else {}
            made = letter(kind, {"language": language}, reason=reason, words="tea", **extra)
            text = made.subject + made.body
            assert "Grace" in made.subject
            assert "tea" in made.body and "{" not in text
            assert ("Time at" in text) == (language == "en")
            assert is_traditional(text) == (language != "zh-CN")


def test_her_name_and_words_keep_their_own_script():
    made = letter(
        contact={"language": "zh-TW"}, settings={"person": {"name": "范余"}}, words="头晕"
    )
    assert made.subject == "范余的留言"
    assert "「头晕」" in made.body


def test_a_late_letter_says_when_it_happened_on_her_clock():
    made = letter(now=NOON + timedelta(hours=3), settings={"timezone": "Asia/Taipei", "person": {}})
    assert "2027-03-02 20:00 (UTC+0800)" in made.body and "is late" in made.body
    assert made.body.startswith("Your relative asked")


# The settings refuse a name with any other control character.
NAMES = st.text(
    st.characters(exclude_categories=["Cc", "Cs"], exclude_characters=":\ufffd")
    | st.sampled_from("\r\n\t"),
    max_size=100,
)


@given(st.text(), NAMES)
def test_no_words_can_reach_the_subject_or_break_its_line(words, name):
    made = letter(words=words, settings={"person": {"name": name}})
    assert made.subject == letter(settings={"person": {"name": name}}).subject
    assert len(made.subject.splitlines()) == 1
    assert "\x1b" not in made.body and "\r" not in made.body


@pytest.mark.parametrize("form", ["html", "markdown"])
def test_markup_stays_text(web, form):
    assert sending.send(f"{web.url}?format={form}", letter(words=MARKUP)) is None
    sent = web.taken[0]["message"]
    page = MarkdownIt().render(sent) if form == "markdown" else sent
    assert not any(tag in page for tag in ("<b>", "<em>", "<a ", "@everyone"))
    assert '<b>tea</b> & "cake" *now* [x](y) {name}' in html.unescape(page).replace("\xa0", " ")


def test_an_email_gains_no_header_and_carries_the_page(make):
    mail = make(Mail).up()
    name = {"person": {"name": "阿美\r\nBcc: b@example.test"}}
    made = letter(AlertKind.REPORT, page="<h1>一週</h1>", settings=name, words=MARKUP)
    assert sending.send(mail.url, made) is None
    [message] = mail.taken
    [page] = message.iter_attachments()
    assert message["Bcc"] is None and message["Subject"].startswith("阿美")
    assert message.get_body(("html",)) is None
    assert (page.get_filename(), page.get_content_type()) == ("peiban-report.html", "text/html")
    assert page.get_payload(decode=True).decode() == "<h1>一週</h1>"


def test_telegram_line_and_ntfy_get_her_words_as_text(web, monkeypatch):
    here = f"http://127.0.0.1:{web.port}/"
    monkeypatch.setattr(NotifyTelegram, "notify_url", here)
    monkeypatch.setattr(NotifyLine, "notify_url", here)
    made = letter(words="<i>茶</i>")
    assert sending.send("tgram://123456789:abcdefg_hijklmnop/42", made) is None
    assert sending.send(f"ntfy://127.0.0.1:{web.port}/topic?mode=private", made) is None
    assert sending.send("line://token/U123", letter(words="<i>茶</i>", page="<p>")) is None
    telegram, ntfy, line = web.taken
    assert "&lt;i&gt;茶" in telegram["text"] and "Message from Grace" in telegram["text"]
    assert "<i>茶</i>" in ntfy["message"]
    assert "<i>茶</i>" in line["messages"][0]["text"]
    assert "cannot carry the full page" in line["messages"][0]["text"]


def test_a_refusal_that_wecom_wraps_in_a_200_is_no_delivery(web, monkeypatch):
    monkeypatch.setattr(NotifyWeComBot, "notify_url", f"http://127.0.0.1:{web.port}/?key={{key}}")
    web.answer = b'{"errcode": 93000}'
    assert "93000" in sending.send("wecombot://abc", letter(words="茶"))
    web.answer, web.taken = b'{"errcode": 0}', []
    assert sending.send("wecombot://abc", letter(words="茶" * 1000)) is None
    parts = [each["text"]["content"] for each in web.taken]
    assert "".join(parts).count("茶") == 1000
    assert max(len(part.encode()) for part in parts) <= 2048


def test_a_heartbeat_that_fails_says_why_without_its_address(web):
    web.refusing = 404
    assert sending.ping(f"http://127.0.0.1:{web.port}/x") == "the server answered with error 404"
    assert "must begin with" in sending.ping("monitor/x")
