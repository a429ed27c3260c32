import pytest

from peiban import resources
from peiban.dialogue.commands import Commands
from peiban.language.script import localise
from peiban.types import Language


@pytest.mark.parametrize("language", Language)
def test_each_command_takes_its_examples_and_leaves_its_near_misses(language):
    commands = Commands(language)
    files = resources.shipped("rules", language.family).glob("commands*.yaml")
    rules = [resources.rules(language.family, file.name)["commands"] for file in files]
    for name, rule in (each for file in rules for each in file.items()):
        for text in rule["catch"]:
            assert commands.match(localise(text, language)) == name, text
        for text in rule["leave"]:
            assert commands.match(localise(text, language)) is None, text


@pytest.mark.parametrize("language", Language)
@pytest.mark.parametrize("text", ["", "%s {0} <person>", "好" * 20_000, "well " * 4_000], ids=len)
def test_odd_text_is_no_command(language, text):
    assert Commands(language).match(text) is None
