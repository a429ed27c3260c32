"""Silence and faults, on a clock of our own."""

from datetime import UTC, datetime, timedelta

import pytest

from peiban.care.vigil import Vigil
from peiban.store import alerts, deliveries, transcripts
from peiban.store.database import Database
from peiban.store.state import Keep
from peiban.types import AlertKind

from .family import alert, household


class Home:
    def __init__(self):
        self.database, self.settings = Database(), household("json://127.0.0.1")
        self.now, self.uptime = datetime(2027, 3, 2, 9, tzinfo=UTC), 0
        self.service = None
        self.restart()

    def restart(self):
        self.vigil = Vigil(self.database)

    def speak(self):
        self.database.commit([Keep("last_heard", self.now.timestamp())])

    def live(self, minutes, step=1):
        """The reasons of the alerts that those minutes bring."""
        before = len(alerts.listed(self.database))
        for _ in range(0, minutes, step):
            if self.service:
                self.database.commit(
                    [Keep("service", {"at": self.now.timestamp(), **self.service})]
                )
            self.database.commit(self.vigil.notices(self.settings, self.now, self.uptime))
            self.now += timedelta(minutes=step)
            self.uptime += 60 * step
        return [each.reason for each in alerts.listed(self.database)[before:]]

    def days(self, days):
        return self.live(round(days * 1440), 30)


@pytest.fixture
def life():
    return Home()


def test_silence_is_told_then_less_often_and_its_end_is_told_too(life):
    life.speak()
    assert life.days(0.9) == []
    assert life.days(0.2) == ["since"]
    assert alerts.listed(life.database)[0].words == "2027-03-02 09:00"
    life.restart()
    assert life.days(0.8) == []
    assert life.days(6) == ["since", "since"]
    life.speak()
    assert life.days(0.9) == ["called_off"]


def test_a_new_device_counts_from_its_start(life):
    assert life.days(0.9) == []
    life.restart()
    assert life.days(0.2) == ["never"]


def test_zero_hours_turns_it_off(life):
    life.settings = household("json://127.0.0.1", watching={"silence_hours": 0})
    assert life.days(3) == []


@pytest.mark.parametrize("leap", [timedelta(days=5), timedelta(days=-400)])
def test_a_clock_that_leaps_neither_raises_a_notice_nor_hides_one(life, leap):
    life.speak()
    life.live(5)
    life.now += leap
    assert life.days(0.9) == []
    assert life.days(0.2) == ["since"]


def test_a_lasting_fault_is_told_daily_and_so_is_its_end(life):
    life.settings = household("json://127.0.0.1", watching={"silence_hours": 0})
    deaf = {"faults": ["No microphone."], "microphone": False, "speaker": True}
    well = {"faults": [], "microphone": True, "speaker": True}
    for life.service in (deaf, well):
        assert life.live(1) == []
    life.service = deaf
    assert life.live(5) == ["microphone"]
    life.restart()
    assert life.days(1.2) == ["microphone"]
    life.service = well
    assert life.live(10) == ["mended"]


def test_old_quotations_and_all_trace_of_abuse_are_erased_but_nothing_unsent(life):
    life.settings = household(privacy={"transcript_days": 1})
    sent, unsent, private = (
        alert(life.database, kind, life.now, words="oranges")
        for kind in (AlertKind.MESSAGE, AlertKind.MESSAGE, AlertKind.ABUSE)
    )
    life.database.commit([deliveries.Address(sent, ()), deliveries.Address(private, ())])
    life.days(0.5)
    assert alerts.find(life.database, private) is None
    assert alerts.find(life.database, sent).words == "oranges"
    life.days(0.6)
    assert [alerts.find(life.database, key).words for key in (sent, unsent)] == ["", "oranges"]


def test_forgetting_a_turn_erases_the_message_that_it_sent(life):
    keys = []
    for at in (life.now, life.now + timedelta(minutes=1)):
        keys.append(alert(life.database, AlertKind.MESSAGE, at, words="oranges"))
        life.database.commit([transcripts.Note(at, "yes"), deliveries.Address(keys[-1], ())])
    life.database.commit([transcripts.Erase(turns=(2,))])
    assert [each.words for each in alerts.listed(life.database)] == ["oranges", ""]
    life.database.commit([transcripts.EraseAll()])
    assert [each.words for each in alerts.listed(life.database)] == ["", ""]
