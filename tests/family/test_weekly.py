import os
import sqlite3
from datetime import UTC, datetime, timedelta

import pytest
from hypothesis import given
from hypothesis import strategies as st

from alerts.servers import Mail, until
from peiban import settings
from peiban.care.report import weekly
from peiban.service.upkeep import Upkeep
from peiban.settings import Settings
from peiban.store import alerts, reports
from peiban.store.database import Database, StoreError
from peiban.types import AlertKind, PeibanError

from .weeks import WORDS, at, configure, live


def household(**more):
    contacts = [{"name": "Mei", "url": "json://127.0.0.1:1"}]
    usual = {"language": "en", "timezone": "Asia/Taipei", "contacts": contacts}
    return Settings.model_validate(usual | more)


def sent(database):
    found = [each for each in alerts.listed(database) if each.kind is AlertKind.REPORT]
    return [each.words.splitlines()[1] for each in found]


def sweep(database, now, chosen=None):
    database.commit(weekly.sweep(chosen or household(), database, now))


def test_once_a_week_with_a_restart_between_every_two_sweeps():
    for hours in range(0, 24 * 23, 7):
        with Database.open() as database:
            sweep(database, at(3) + timedelta(hours=hours))
    with Database.open() as database:
        assert sent(database) == [
            "10 Mar – 16 Mar 2025",
            "17 Mar – 23 Mar 2025",
            "24 Mar – 30 Mar 2025",
        ]


@given(st.lists(st.integers(0, 24 * 40), max_size=8))
def test_no_jumps_of_the_clock_send_a_week_twice(hours):
    database = Database()
    for hour in hours:
        sweep(database, at(0) + timedelta(hours=hour))
    assert len(set(sent(database))) == len(sent(database))


def test_it_waits_for_its_hour_and_tells_only_of_the_last_week_after_a_long_stop(database):
    sweep(database, at(1))
    sweep(database, at(-1, 8, 59))
    assert not sent(database)
    sweep(database, at(-1, 9))
    sweep(database, at(-31))
    assert sent(database) == ["10 Mar – 16 Mar 2025", "7 Apr – 13 Apr 2025"]


def test_a_new_weekday_neither_doubles_a_report_nor_drops_a_day(database):
    for day in range(1, -19, -1):
        sweep(database, at(day), household(report={"day": "Wed." if day < -1 else "monday"}))
    assert sent(database) == [
        "10 Mar – 16 Mar 2025",
        "17 Mar – 25 Mar 2025",
        "26 Mar – 1 Apr 2025",
    ]


def test_a_write_that_fails_halfway_is_made_again(database):
    class Cut:
        def apply(self, _db):
            raise sqlite3.OperationalError("cut")

    sweep(database, at(1))
    with pytest.raises(StoreError):
        database.commit([*weekly.sweep(household(), database, at(-1)), Cut()])
    assert not sent(database)
    twice = [weekly.sweep(household(), database, at(-1)) for _ in range(2)]
    database.commit([*twice[0], *twice[1]])
    assert len(sent(database)) == 1


def test_nothing_is_made_for_nobody_or_on_a_doubtful_clock(database, run):
    sweep(database, at(1))
    assert not weekly.sweep(household(contacts=[]), database, at(-1))
    assert not weekly.sweep(household(), database, at(400))
    with pytest.raises(PeibanError, match="No contact"):
        run("report", "--send")


def test_it_has_each_reader_s_language_and_never_her_words(home, database, run):
    tom = 'name = "Tom"\nurl = "json://127.0.0.1:2"\nlanguage = "en"'
    configure(home, "zh-TW", 'name = "美玲"\nurl = "json://127.0.0.1:1"', tom)
    live(database, "zh-TW")
    assert "美玲, Tom" in run("report", "--send", "--until", "2025-03-16")
    letter = alerts.listed(database)[-1]
    for part in (letter.words, alerts.attachment(database, letter.key)):
        assert "膝蓋" in part
        assert "Knee" in part
        assert WORDS["zh-TW"][0] not in part
        assert "a private message" not in part


def test_the_service_mails_it_once_with_the_page_attached(home, database, monkeypatch):
    monkeypatch.setenv("no_proxy", "127.0.0.1")
    # Apprise loads every certificate for each email, even one sent in the clear.
    monkeypatch.setenv("SSL_CERT_FILE", os.devnull)
    mail = Mail().up()
    configure(home, "en", f'name = "Mei"\nurl = "{mail.url}"')
    database.commit([reports.Send(datetime.now(UTC).date() - timedelta(20))])
    try:
        for _ in range(2):
            upkeep = Upkeep(settings.load(), database)
            upkeep.courier.start()
            upkeep.tick([], microphone=True, speaker=True)
            until(lambda: upkeep.worker.idle and not alerts.unsettled(database))  # noqa: B023
            upkeep.courier.stop()
            upkeep.worker.stop()
    finally:
        mail.close()
    ((subject, body),) = mail.letters
    assert subject == "Grace: the week, from peiban"
    assert "At a glance" in body
    (page,) = mail.taken[0].iter_attachments()
    assert "<h1>Grace: the week</h1>" in page.get_payload(decode=True).decode()
