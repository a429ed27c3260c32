import pytest

from peiban.care import trust
from peiban.care.routine import is_quiet
from peiban.store import alerts, reminders


@pytest.fixture
def home(household):
    home = household(family=True)
    home.say("remind me to take my pills every day at 6 pm")
    home.poll()
    return home


def outcomes(home):
    past = reminders.history(home.database, home.now.replace(2020), home.now.replace(2040))
    return [(f"{it.due:%d %H:%M}", it.status, it.tries) for it in past]


def spoken(home, start, minutes):
    """The times at which a reminder is spoken to an empty room."""
    home.set(start)
    times = []
    for _ in range(minutes):
        if (turn := home.poll()) and "your reminder for" in turn.reply:
            times.append(f"{home.now:%H:%M}")
            assert home.say("").closes
        home.wait(minutes=1)
    return times


def test_it_tries_three_times_then_tells_the_family_once(home):
    assert spoken(home, "2027-03-02T17:58", 60) == ["18:00", "18:05", "18:10"]
    assert outcomes(home) == [("02 18:00", "missed", 3)]
    [alert] = alerts.listed(home.database)
    assert alert.kind == "missed_reminder" and "take your pills" in alert.words


@pytest.mark.parametrize(
    ("answer", "status", "recalled"),
    [
        ("I've taken them", "done", "had taken this: your pills"),
        ("all right dear", "heard", "haven't told me"),
        (None, "heard", "haven't told me"),
        ("I'm not taking them", "declined", "had not taken"),
        ("I think I took them", "waiting", "haven't told me"),
        ("I took them yesterday", "waiting", "haven't told me"),
        ("and now the weather for the south east", "waiting", "haven't told me"),
    ],
)
def test_only_her_own_word_counts_as_taken(home, answer, status, recalled):
    home.set("2027-03-02T18:00")
    home.poll()
    home.press() if answer is None else home.say(answer)
    assert outcomes(home) == [("02 18:00", status, 1)]
    turn = home.say("have I taken my pills?")
    assert recalled in turn.reply
    assert (turn.source, turn.command) == ("memory", None)


def test_she_can_put_it_off_or_answer_late(home):
    home.set("2027-03-02T18:00")
    announced = home.poll().reply
    assert home.say("what did you say").reply == announced
    assert "6:45" in home.say("remind me again in forty five minutes").reply
    assert spoken(home, "2027-03-02T18:01", 46) == ["18:45"]
    home.say("I've taken my pills")
    assert outcomes(home) == [("02 18:00", "done", 2)]


def test_a_dose_told_in_passing_is_recalled_that_day_and_not_urged_twice(home):
    home.set("2027-03-02T17:30")
    for words in ("he took his pills", "I took my pills yesterday", "I had my tablets changed"):
        home.say(words)
    assert "haven't told me" in home.say("did I take my pills").reply
    home.say("I've just taken my heart pills")
    assert "heart pills" in home.say("did I take my pills").reply
    home.set("2027-03-02T18:00")
    assert "don't take it again" in home.poll().reply
    home.set("2027-03-03T09:00")
    assert "haven't told me" in home.say("did I take my pills").reply


def test_after_a_power_cut_a_stale_medicine_is_missed_and_an_errand_is_spoken(home):
    home.say("remind me on friday at 6 pm to ring Joan")
    home.set("2027-03-05T18:40")
    reply = home.poll().reply
    assert "Joan" in reply and "pills" not in reply
    assert outcomes(home)[:4] == [(f"0{day} 18:00", "missed", 0) for day in (2, 3, 4, 5)]
    assert len(alerts.listed(home.database)) == 1


@pytest.mark.parametrize(
    ("eve", "night", "expected"),
    [("2027-03-27", "2027-03-28", "02:30"), ("2027-10-30", "2027-10-31", "01:30")],
)
def test_daylight_saving_neither_skips_nor_doubles(household, eve, night, expected):
    home = household(start=f"{eve}T10:00")
    home.say("remind me every day at 1:30 am to turn over")
    times = spoken(home, f"{night}T00:00", 240)
    assert (times[0], len(times)) == (expected, 3)


@pytest.mark.parametrize("vouched", [False, True])
def test_a_clock_set_back_does_not_double_one(home, monkeypatch, vouched):
    monkeypatch.setattr(trust, "_is_vouched_for", lambda now: vouched)
    assert len(spoken(home, "2027-03-02T18:00", 30)) == 3
    assert spoken(home, "2027-03-02T17:30", 90) == []
    assert len(spoken(home, "2027-03-03T18:00", 30)) == 3


def test_what_a_fast_clock_wrote_off_stands_again(home):
    home.say("remind me tomorrow at 3 pm to ring Joan")
    spoken(home, "2027-03-20T10:00", 1)
    assert spoken(home, "2027-03-02T11:00", 1) == []
    home.database.commit(trust.vouch(home.now))
    assert outcomes(home) == []
    assert spoken(home, "2027-03-02T18:00", 1) + spoken(home, "2027-03-03T15:00", 1) == [
        "18:00",
        "15:00",
    ]


@pytest.mark.parametrize("year", [1970, 2027, 2090])
def test_it_holds_back_and_says_so_when_the_clock_cannot_be_trusted(home, monkeypatch, year):
    if year == 2027:
        monkeypatch.setattr(trust, "_boot", lambda: "after a power cut")
    assert spoken(home, f"{year}-03-02T17:55", 9) == []
    home.wait(minutes=5)
    assert "holding back" in home.poll().reply
    assert home.poll() is None and outcomes(home) == []
    assert [(each.kind, each.reason) for each in alerts.listed(home.database)] == [
        ("fault", "clock")
    ]
    assert "may be wrong" in home.say("what time is it").reply
    assert home.say("remind me at 9 pm").reminder is None
    monkeypatch.setattr(trust, "_is_vouched_for", lambda now: True)
    assert spoken(home, "2027-03-02T18:12", 1) == ["18:12"]


def test_quiet_hours_span_midnight(home):
    hours = [hour for hour in range(24) if is_quiet(home.settings, home.now.replace(hour=hour))]
    assert hours == [0, 1, 2, 3, 4, 5, 6, 7, 21, 22, 23]
