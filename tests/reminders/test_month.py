"""A month of her life on a fake clock, across the start of summer time."""

from collections import Counter, defaultdict
from datetime import date, timedelta

from peiban.care.routine import is_quiet
from peiban.store import alerts, reminders

FIRST = date(2027, 3, 8)
DAYS = [FIRST + timedelta(ahead) for ahead in range(31)]
POWER_CUT = "2027-03-16T07:00", "2027-03-17T11:00"
RESTARTS = {"2027-03-10T08:05", "2027-03-20T09:35", "2027-03-28T03:00", POWER_CUT[1]}
AWAY = date(2027, 3, 23)
SAYS = {
    "2027-03-08T06:00": "remind me to take my pills every morning at eight",
    "2027-03-08T06:30": "remind me every monday and thursday at 10 pm to put the bins out",
    "2027-03-09T12:00": "my knee is aching today",
    "2027-03-19T12:00": "remind me on the twenty ninth of march at two to ring Joan",
    "2027-03-25T12:00": "my shoulder hurts",
    "2027-03-25T18:00": "my shoulder is much better now",
}
ERRANDS = "pills", "bins", "Joan"


def expected_reminders():
    """What is spoken and when, worked out from the calendar alone."""
    for day in DAYS:
        wanted = [("pills", 8)] + [("Joan", 14)] * (day == date(2027, 3, 29))
        for errand, hour in wanted + [("bins", 22)] * (day.weekday() in (0, 3)):
            due = f"{day}T{hour:02}:00"
            cut = POWER_CUT[0] <= due < POWER_CUT[1]
            tries = 0 if cut else 3 if day == AWAY else 2 if due == "2027-03-10T08:00" else 1
            yield errand, due, tries, "missed" if cut or day == AWAY else "done"


def test_a_month_with_restarts(household):
    # The last check-in is in her quiet hours, and must never be made.
    routine = {"check_ins": ["09:30", "16:00", "21:30"]}
    home = household(on_disk=True, family=True, start=f"{FIRST}T06:00", routine=routine)
    spoken, openers = defaultdict(list), {}
    while home.now.date() <= DAYS[-1]:
        now = f"{home.now:%Y-%m-%dT%H:%M}"
        if now in RESTARTS:
            home.restart(rebuild=now == POWER_CUT[1])
        if now in SAYS:
            home.say(SAYS[now]), home.say("goodbye")
        while not POWER_CUT[0] <= now < POWER_CUT[1] and (turn := home.poll()):
            there = home.now.date() != AWAY and now != "2027-03-10T08:00"
            if "your reminder for" in turn.reply:
                spoken[next(each for each in ERRANDS if each in turn.reply)].append(now)
                home.say("done" if there else "")
                continue
            assert not is_quiet(home.settings, home.now), (now, turn.reply)
            if turn.source == "memory":
                assert now not in openers
                openers[now] = turn.reply
                home.say("oh, much as usual" if there else ""), home.say("goodbye")
        # Every half hour, and every five minutes where a second try or a check-in could follow.
        close = (home.now.hour in (8, 14, 22) and home.now.minute < 20) or now[11:] == "09:30"
        home.wait(minutes=5 if close else 30 - home.now.minute % 30)

    expected = list(expected_reminders())
    for errand in ERRANDS:
        assert spoken[errand] == [
            f"{due[:-2]}{5 * attempt:02}"
            for name, due, tries, _ in expected
            if name == errand
            for attempt in range(tries)
        ]
    past = reminders.history(home.database, home.now - timedelta(40), home.now)
    assert [(f"{it.due:%Y-%m-%dT%H:%M}", it.tries, it.status) for it in past] == [
        each[1:] for each in expected
    ]
    told = [each.words for each in alerts.listed(home.database) if each.kind == "missed_reminder"]
    assert told == [f"take your pills (2027-03-{day} 08:00)" for day in (17, 23)]

    assert {now[11:] for now in openers} == {"09:30", "16:00"}
    made = Counter(now[:10] for now in openers)
    ordinary = [day for day in DAYS if day.day not in (16, 17, 23, 24)]
    assert all(made[str(day)] == 2 for day in ordinary), made
    assert [now for now, reply in openers.items() if "knee" in reply] == ["2027-03-10T09:30"]
    assert not any("shoulder" in reply for reply in openers.values())
    questions = [reply.partition(". ")[2] for reply in openers.values()]
    assert len(set(questions)) == len(questions)
