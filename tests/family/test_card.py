import re

import pytest

from peiban import resources
from peiban.care import card
from peiban.dialogue.commands import Commands
from peiban.settings import Contact, Settings
from peiban.types import InputError, Language


def numbers(page):
    return re.findall("<td>(.*?)</td>", page)


@pytest.mark.parametrize("language", Language)
def test_each_sentence_does_what_the_card_says(language):
    commands = Commands(language)
    for contacts in ((), (Contact(name="Mei", url="json://127.0.0.1:1"),)):
        sayings = card.sayings(Settings(language=language, contacts=contacts))
        assert [commands.match(each) for each in sayings.values()] == list(sayings)
        assert len(sayings) == 5
        assert ("message_family" in sayings) == bool(contacts)


@pytest.mark.parametrize("region", ["TW", "CN", "US", "GB"])
@pytest.mark.parametrize("language", Language)
def test_the_numbers_follow_her_region_and_not_her_language(region, language):
    regional = resources.rules("regions.yaml")[region]
    shown = numbers(card.html(Settings(language=language, region=region)))
    assert shown[0] == regional["ambulance"]
    assert set(shown) == {*regional.values(), ""}


def test_no_number_is_guessed():
    assert numbers(card.html(Settings())) == ["", ""]
    own = Settings.model_validate({"region": "US", "numbers": {"ambulance": "112"}})
    assert numbers(card.html(own))[:2] == ["112", "911"]


def test_her_people_are_text(run):
    page = run("card", "-", "--ring", "<b>美玲＝０９１２ 345 678")
    assert "<th>&lt;b&gt;美玲</th><td>0912 345 678</td>" in page
    for wrong in ("Mei", "=119", "Mei=soon"):
        with pytest.raises(InputError, match="--ring"):
            run("card", "-", "--ring", wrong)
