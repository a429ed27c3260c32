import pytest

from peiban.store import alerts, voice


def test_the_date_has_its_weekday_and_in_mandarin_the_lunar_date(household):
    assert household().say("what's the date").reply == "Today is Tuesday the 2nd of March, 2027."
    home = household("zh-CN")
    assert home.say("今天几号").reply == "今天是2027年3月2号星期二，农历正月二十五。"
    assert home.say("现在几点了").reply == "现在是上午10点。"


def test_volume_and_speed_outlive_a_restart_and_have_limits(household):
    home = household(on_disk=True)
    home.say("speak up"), home.say("slow down please")
    home.restart()
    assert voice.adjustments(home.database) == voice.Adjustments(1.4, 0.85)
    replies = [home.say("not so loud").reply for _ in range(8)]
    assert "as soft as I can go" in replies[-1]
    assert voice.adjustments(home.database).volume == 0.25


def test_a_message_goes_only_after_her_yes(household):
    home = household(family=True)
    asked = home.say("tell my daughter the parcel came")
    assert asked.command == "message_family" and "Mei" in asked.reply
    assert home.say("pardon?").reply == asked.reply
    assert not alerts.listed(home.database)
    assert "told" not in home.say("yes please").reply
    [sent] = alerts.listed(home.database)
    assert (sent.kind, sent.words) == ("message", "tell my daughter the parcel came")


@pytest.mark.parametrize(
    "answers",
    [
        ["no"],
        ["", ""],
        ["never mind"],
        ["the roses are out in the garden", "yes"],
        ["yes but wait"],
    ],
)
def test_anything_but_yes_sends_nothing(household, answers):
    home = household(family=True)
    for words in ("tell my daughter the parcel came", *answers):
        home.say(words)
    assert not alerts.listed(home.database)


def test_a_message_can_be_dictated_and_corrected(household):
    home = household("zh-TW", family=True)
    for words in ("我想留言給女兒", "禮拜六回來吃飯", "不是禮拜六是禮拜天", "禮拜天回來吃飯", "對"):
        assert home.say(words).command == "message_family"
    assert [each.words for each in alerts.listed(home.database)] == ["禮拜天回來吃飯"]


def test_with_no_contact_it_says_that_it_cannot_send(household):
    home = household()
    turn = home.say("let my son know I'm home")
    assert turn.command == "message_family" and "can't send" in turn.reply
    home.say("yes")
    assert not alerts.listed(home.database)
