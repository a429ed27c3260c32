"""A spoken exchange for a machine with no sound card: `python -m peiban.cli.demo`."""

import tempfile
from contextlib import closing
from pathlib import Path

import click

from peiban import resources, settings
from peiban.cli.common import json_option, language_option, print_turn
from peiban.cli.main import launch
from peiban.cli.talk import Talk, reply_path
from peiban.language.script import localise
from peiban.speech import recordings
from peiban.types import Language


def _exchange(chosen: settings.Settings, folder: Path, as_json: bool) -> None:
    family = chosen.language.family
    # The samples were chosen to be heard well in the usual accent and at the usual pace.
    usual = settings.Settings(language=chosen.language, listening=chosen.listening)
    with closing(Talk(usual, isolated=False)) as session:
        folder.mkdir(parents=True)
        for number, sample in enumerate(resources.rules(family, "samples.yaml")["lines"], 1):
            text = localise(sample["text"], chosen.language)
            if "recording" in sample:
                audio = recordings.read(resources.shipped("rules", family, sample["recording"]))
            else:
                audio = session.voice.render(text)
            recordings.write(folder / f"{number:03}-said.wav", audio)
            click.echo(f"said:   {text}", err=as_json)
            turn = session.answer(audio, reply_path(folder, number))
            print_turn(turn, as_json=as_json)
            click.echo(err=as_json)


@click.command()
@language_option
@json_option
@click.option("--button", hidden=True, expose_value=False, help="script/run may pass it on.")
def demo(language: Language | None, as_json: bool) -> None:
    """Pass sample speech through the recogniser, the companion and the voice."""
    has_chosen = language or (resources.home() / "config.toml").exists()
    languages = [language] if has_chosen else [Language.EN, Language.ZH_TW]
    every = [settings.load(each) for each in languages]
    out = Path(tempfile.mkdtemp(prefix="peiban-demo-"))
    for chosen in every:
        _exchange(chosen, out / chosen.language, as_json)
    click.echo(
        f"The audio is in {out}: 001-said.wav is her first line, and 001.wav the reply.",
        err=as_json,
    )


if __name__ == "__main__":
    launch(demo, "script/run")
