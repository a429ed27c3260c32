from functools import cache

import pytest

from peiban import resources
from peiban.dialogue.commands import Commands
from peiban.language.script import localise
from peiban.types import Language

commands_in = cache(Commands)


@pytest.mark.parametrize("language", Language)
def test_each_command_takes_its_examples_and_leaves_its_near_misses(language):
    commands = commands_in(language)
    files = resources.shipped("rules", language.family).glob("commands*.yaml")
    rules = [resources.rules(language.family, file.name)["commands"] for file in files]
    for name, rule in (each for file in rules for each in file.items()):
        for text in rule["catch"]:
            assert commands.match(localise(text, language)) == name, text
        for text in rule["leave"]:
            assert commands.match(localise(text, language)) is None, text


@pytest.mark.parametrize("family", ["zh", "en"])
def test_no_list_of_words_hides_another(family):
    files = resources.shipped("rules", family).glob("command*.yaml")
    names = [name for file in files for name in resources.rules(family, file.name)["words"]]
    assert len(names) == len(set(names))


@pytest.mark.parametrize(
    ("text", "intents", "expected"),
    [
        ("you are like a mouse in a tin", {"louder": 0.9, "none": 0.1}, "louder"),
        ("you are like a mouse in a tin", {"louder": 0.5, "none": 0.4}, None),
        ("who is my doctor", {"recall": 0.99}, None),
        ("the pots need washing", {"goodbye": 0.7, "none": 0.3}, None),
        ("what time is it", {"none": 0.8, "time": 0.2}, "time"),
        ("what time is it", {"none": 0.99, "time": 0.01}, None),
        ("you sound muffled", {"none": 0.7, "louder": 0.3}, "louder"),
        ("you sound muffled", {"none": 0.95, "louder": 0.01}, None),
        ("you sound muffled", {}, "louder"),
    ],
)
def test_the_intent_head_is_a_second_layer(text, intents, expected):
    assert commands_in(Language.EN).match(text, intents) == expected


@pytest.mark.parametrize("language", Language)
@pytest.mark.parametrize("text", ["", "%s {0} <person>", "好" * 20_000, "well " * 4_000], ids=len)
def test_odd_text_is_no_command(language, text):
    assert commands_in(language).match(text) is None
