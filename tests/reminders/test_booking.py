from dataclasses import replace
from datetime import time

import pytest

from peiban.care import schedule
from peiban.store import reminders
from peiban.store.reminders import EVERY_DAY, Add


def booked(home):
    return [
        f"{each.due(home.zone):%d %H:%M} {each.repeat or 'once'} {each.text}"
        for each in reminders.active(home.database)
    ]


PILLS = "remind me every day at eight to take my pills"
JOAN = "remind me at three to ring Joan"


@pytest.mark.parametrize(
    ("said", "expected"),
    [
        ([PILLS], []),
        ([PILLS, "in the evening"], ["02 20:00 daily take your pills"]),
        ([PILLS, "eh?", "speak up", "after breakfast"], ["03 08:00 daily take your pills"]),
        ([PILLS, "no, seven pm"], ["02 19:00 daily take your pills"]),
        ([PILLS, "never mind"], []),
        ([PILLS, "", "", "in the evening"], []),
        ([PILLS, "my son is coming in the morning", "in the evening"], []),
        (["remind me", "to ring Joan", "four"], ["02 16:00 once ring Joan"]),
        ([JOAN, "no, four"], ["02 16:00 once ring Joan"]),
        ([JOAN, "no I meant tomorrow"], ["03 15:00 once ring Joan"]),
        ([JOAN, "no", "half past eleven"], ["02 11:30 once ring Joan"]),
        ([JOAN, "and at five"], ["02 15:00 once ring Joan", "02 17:00 once ring Joan"]),
        ([JOAN, JOAN], ["02 15:00 once ring Joan"]),
        ([JOAN, "my son is coming at six"], ["02 15:00 once ring Joan"]),
        ([JOAN, "no one has rung me since Sunday"], ["02 15:00 once ring Joan"]),
        ([JOAN, "no thanks"], ["02 15:00 once ring Joan"]),
        ([JOAN, "forget it"], []),
        (["remind me next friday at two to pay", "no"], ["12 14:00 once pay"]),
        (["remind me this morning at nine to pay", "tomorrow"], ["03 09:00 once pay"]),
        ([JOAN, "cancel the reminder about Joan"], ["02 15:00 once ring Joan"]),
        ([JOAN, "cancel the reminder about Joan", "yes"], []),
        (
            [JOAN, "remind me at four to feed the cat", "cancel the cat reminder", "what?", "yes"],
            ["02 15:00 once ring Joan"],
        ),
        ([JOAN, "remind me at four to eat", "cancel all my reminders", "yes"], []),
        (
            [PILLS, "morning", "you needn't remind me about my pills tomorrow", "yes"],
            ["04 08:00 daily take your pills"],
        ),
        (["每天八點提醒我吃藥", "蛤", "晚上", "不對是九點"], ["02 21:00 daily 吃藥"]),
        (["明天提醒我繳電費", "十點", "取消繳電費的提醒", "不要"], ["03 10:00 once 繳電費"]),
    ],
)
def test_what_is_set_after_a_conversation(household, said, expected):
    home = household("en" if said[0].isascii() else "zh-TW")
    for words in said:
        home.say(words)
    assert booked(home) == expected


def test_the_turn_carries_the_reminder_only_once_it_is_read_back(household):
    home = household()
    asked = home.say(PILLS).to_json()
    assert (asked["command"], asked["reminder"]) == ("set_reminder", None)
    turn = home.say("at night")
    assert "every day at 8 o'clock in the evening" in turn.reply
    assert turn.to_json()["reminder"] == {
        "text": "take your pills",
        "due": "2027-03-02T20:00",
        "repeat": "daily",
    }


def test_a_long_list_is_read_in_parts(household):
    home = household()
    for hour in range(1, 7):
        home.say(f"remind me at {hour} pm to do job {hour}")
    first = home.say("what reminders do I have").reply
    assert "job 4" in first and "job 5" not in first
    assert "job 6" in home.say("yes").reply
    assert "no reminders for you tomorrow" in home.say("any reminders tomorrow").reply


def test_a_medicine_that_the_family_set_is_not_cancelled_by_voice(household):
    home = household()
    dose = schedule.repeating("warfarin", time(18), EVERY_DAY, home.now)
    home.database.commit([Add(replace(dose, medicine=True, origin="import"))])
    assert "family" in home.say("cancel the warfarin reminder").reply
    home.say("yes")
    assert len(booked(home)) == 1


def test_a_reminder_that_was_not_saved_is_never_confirmed(household):
    home = household()
    home.database.fault = "The disk is full."
    assert home.say(JOAN).reminder is None
    assert "can't promise" in home.say("pardon").reply
