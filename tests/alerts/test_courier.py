"""No alert is lost, whatever the server does."""

import logging
import time
from datetime import UTC, datetime

import pytest

from peiban.care import courier, sending
from peiban.care.claims import claim
from peiban.care.contacts import route
from peiban.store import alerts, deliveries, state
from peiban.store.database import Database
from peiban.types import AlertKind

from .family import alert, household, problems, settled
from .servers import TOKEN, Mail, Web, until


def test_an_alert_waits_for_a_server_that_is_down_and_outlives_a_restart(server, database, start):
    settings = household(server.url)
    first, key = start(settings), alert(database, reason="fall")
    assert "could not be reached" in until(lambda: problems(database, key))[0]
    first.stop()
    server.up()
    with Database.hers() as reopened:
        second = start(settings, reopened)
        until(lambda: settled(reopened))
        second.stop()
    [(subject, body)] = server.letters
    assert subject == "EMERGENCY: Grace may need help now"
    assert "may have fallen" in body


@pytest.mark.parametrize(("kind", "codes"), [(Web, [429, 500, 503]), (Mail, [451, 452, 554])])
def test_refusals_are_tried_again_and_named(kind, codes, make, database, start, caplog):
    server = make(kind).up()
    server.refusals = list(codes)
    start(household(server.url))
    key = alert(database)
    until(lambda: settled(database))
    assert len(server.taken) == 1
    assert alerts.find(database, key).deliveries[0].attempts == 4
    assert all(f"error {code}" in caplog.text for code in codes)


def test_a_server_too_slow_to_answer_is_tried_again(server, database, start, monkeypatch):
    monkeypatch.setattr(sending, "TIMEOUT_SECONDS", 0.2)
    server.up().gate.clear()
    start(household(server.url))
    key = alert(database)
    until(lambda: sending.NO_ANSWER in problems(database, key))
    monkeypatch.setattr(sending, "TIMEOUT_SECONDS", 60)
    server.gate.set()
    until(lambda: settled(database))
    assert alerts.find(database, key).deliveries[0].delivered_at
    assert server.taken


def test_an_attempt_that_never_ends_is_left_behind(web, database, start, monkeypatch):
    web.gate.clear()
    monkeypatch.setattr(courier, "HUNG_SECONDS", 0.3)
    monkeypatch.setattr(sending, "TIMEOUT_SECONDS", 600)
    start(household(web.url))
    alert(database)
    until(lambda: web.arrived >= 2)
    web.gate.set()
    assert until(lambda: settled(database))


def test_a_slow_contact_delays_nobody_else_and_no_other_kind(server, web, database, start):
    server.up().gate.clear()
    running = start(household(server.url, web.url))
    alert(database, AlertKind.REPORT, words="A quiet week.")
    until(lambda: server.arrived == 1)
    alert(database)
    until(lambda: len(web.taken) == 2 and server.arrived == 2)
    assert not server.taken
    assert running.healthy
    server.gate.set()
    until(lambda: settled(database))
    assert len(server.taken) == len(web.taken) == 2


def test_two_couriers_send_each_alert_once(web, database, start):
    with Database.hers() as other:
        couriers = start(household(web.url)), start(household(web.url), other)
        for number in range(15):
            alert(database, AlertKind.MESSAGE, words=f"note {number}.")
        until(lambda: settled(database))
        for each in couriers:
            each.stop()
    bodies = " ".join(body for _, body in web.letters)
    assert [bodies.count(f"note {number}.") for number in range(15)] == [1] * 15


def test_a_frozen_courier_cannot_hold_an_alert_for_ever(web, database, start, monkeypatch):
    settings, key = household(web.url), alert(database)
    release = claim(database.path, key + route(settings.contacts[0]))
    start(settings)
    alert(database, AlertKind.SCAM)
    until(lambda: web.taken)
    assert alerts.find(database, key).open
    monkeypatch.setattr(courier, "HUNG_SECONDS", 0.5)
    until(lambda: settled(database))
    release()


def test_the_all_clear_never_overtakes_its_alarm(web, database, start):
    web.refusals = [500, 500]
    alert(database)
    database.commit([alerts.CallOff(AlertKind.EMERGENCY, datetime.now(UTC)) for _ in range(2)])
    start(household(web.url))
    until(lambda: settled(database))
    (alarm, body), (all_clear, _) = web.letters
    assert (alarm[:9], all_clear[:11]) == ("EMERGENCY", "False alarm")
    assert "since been called off" in body


def test_a_corrected_address_gets_what_was_waiting(make, web, database, start):
    running, key = start(household("nonsense://" + TOKEN)), alert(database)
    assert until(lambda: problems(database, key)) == [sending.BAD_ADDRESS]
    running.configure(household(web.url))
    until(lambda: settled(database))
    assert len(web.taken) == len(alerts.find(database, key).deliveries) == 1


def test_a_clock_that_went_back_does_not_put_off_the_retry(web, database, start):
    settings, key = household(web.url), alert(database)
    to = route(settings.contacts[0])
    next_year = deliveries.Failed(key, to, "down", time.time() + 3e7)
    database.commit([deliveries.Address(key, ((to, "Mei"),)), next_year])
    start(settings)
    assert until(lambda: web.taken)


def test_the_waits_grow_and_last_about_a_month():
    waits = [courier.back_off(n) for n in range(1, deliveries.MAX_ATTEMPTS)]
    assert waits[:7] == [2, 4, 8, 16, 32, 60, 60]
    assert waits == sorted(waits)
    assert 27 < sum(waits) / 86400 < 32


def test_contacts_get_only_their_kinds_and_abuse_goes_to_no_family(make, database, start, caplog):
    family, scams_only, social_worker = (make(Web).up() for _ in range(3))
    social_worker.refusals = [500]
    start(
        household(
            family.url,
            {"url": scams_only.url, "kinds": ["scam"]},
            {"url": social_worker.url, "kinds": ["abuse"]},
        )
    )
    alert(database, AlertKind.SCAM)
    alert(database, AlertKind.ABUSE, words="he twists my wrist")
    alert(database, AlertKind.MESSAGE, words="bring oranges")
    until(lambda: settled(database))
    assert [len(each.taken) for each in (family, scams_only, social_worker)] == [2, 1, 1]
    assert "wrist" not in str(family.taken + scams_only.taken)
    assert [each.number for each in alerts.listed(database)] == [1, 2]
    assert caplog.text == ""
    assert not any(b"wrist" in file.read_bytes() for file in database.path.parent.glob("*db*"))


def test_no_token_and_none_of_her_words_reach_the_log_or_the_store(web, database, start, caplog):
    caplog.set_level(logging.DEBUG)
    web.refusing = 401
    start(household(web.url + "?optional=yes", f"tgram://{TOKEN}"))
    key = alert(database, AlertKind.MESSAGE, words="my purse is in the oven")
    until(lambda: len(problems(database, key)) == 2 and "Tom" in caplog.text)
    until(lambda: "refused the password" in caplog.text)
    assert TOKEN not in caplog.text + repr(alerts.listed(database))
    assert "purse" not in caplog.text


def test_an_emergency_goes_out_from_a_damaged_database(web, home, start):
    (home / "other.db").write_bytes(b"not a database at all" * 500)
    with Database(home / "other.db", endures=True) as damaged:
        alert(damaged)
        running = start(household(web.url), damaged)
        until(lambda: len(web.taken) == 2)
        running.stop()
    assert "EMERGENCY" in str(web.letters)
    assert "other.db.damaged-" in str(web.letters)


def test_the_silence_notice_and_the_heartbeat_come_by_themselves(make, web, database, start):
    monitor = make(Web).up()
    database.commit([state.Keep("last_heard", time.time() - 25 * 3600)])
    beat = {"heartbeat_url": f"http://127.0.0.1:{monitor.port}/{TOKEN}"}
    start(household(web.url, watching=beat))
    until(lambda: web.taken and monitor.taken)
    assert web.letters[0][0] == "Grace has not been heard for a while"
    assert len(monitor.taken) == 1
