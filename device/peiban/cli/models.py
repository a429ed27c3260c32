"""`peiban models`: the recognisers and voices on this machine."""

from pathlib import Path
from typing import Any

import click

from peiban import resources
from peiban.cli.common import json_option, language_option, print_json
from peiban.cli.hearing_test import hearing_test
from peiban.speech.models import catalogue, installation, store
from peiban.types import Language


def _row(name: str, model: store.Model | None) -> dict[str, Any]:
    offer = catalogue.OFFERS.get(name)
    known = model or catalogue.OFFERS[name]
    fault = model.fault() if model else None
    return {
        "name": name,
        "kind": "voice" if known.is_voice else "recogniser",
        "engine": known.engine or None,
        "languages": list(known.languages),
        "installed": model is not None and not fault,
        "problem": f"{fault}. {model.remedy}" if model and fault else None,
        "path": str(model.folder) if model else None,
        "download_mb": offer.download_mb if offer else None,
        "licence": offer.licence if offer else None,
    }


def _print_list(as_json: bool) -> None:
    installed = {model.name: model for model in store.installed()}
    names = [*(name for name in installed if name not in catalogue.OFFERS), *catalogue.OFFERS]
    rows = [_row(name, installed.get(name)) for name in names]
    if as_json:
        print_json(rows)
        return
    width = max(map(len, names)) + 2
    click.echo(f"{'NAME':{width}}{'KIND':12}{'LANGUAGES':11}{'DOWNLOAD':10}STATE")
    for row in rows:
        size = f"{row['download_mb']} MB" if row["download_mb"] else "-"
        state = "installed" if row["installed"] else "not installed"
        if row["problem"]:
            state = f"broken: {row['problem']}"
        languages = ", ".join(row["languages"])
        click.echo(f"{row['name']:{width}}{row['kind']:12}{languages:11}{size:10}{state}")
    click.echo(f"\nThey are kept in {resources.speech_models()}.")
    click.echo("Install one with `peiban models get NAME`.")


@click.group(invoke_without_command=True)
@json_option
@click.pass_context
def models(context: click.Context, as_json: bool) -> None:
    """List, download, add, test and remove recognisers and voices."""
    if context.invoked_subcommand is None:
        _print_list(as_json)


models.add_command(hearing_test)


@models.command("list")
@json_option
@click.pass_context
def list_(context: click.Context, as_json: bool) -> None:
    """Show the recognisers and voices, best first, and which are installed."""
    _print_list(as_json or (context.parent is not None and context.parent.params["as_json"]))


@models.command()
@click.argument("name")
def get(name: str) -> None:
    """Download and install the recogniser or voice NAME, or repair it."""
    model, fetched = installation.get(name)
    click.echo(f"{model.name} is {'now' if fetched else 'already'} installed in {model.folder}.")


@models.command()
@click.argument("folder", type=click.Path(path_type=Path))
@click.option("--name", help="What to call it. The default is the folder's name.")
@language_option
def add(folder: Path, name: str | None, language: Language | None) -> None:
    """Copy in the FOLDER of a Vosk, Whisper, Paraformer or SenseVoice model, or of a Piper or
    Kokoro voice.

    --language says which language the model is for, when its name does not.
    """
    model = installation.add(folder, name, language)
    click.echo(f"{model.name} is now installed in {model.folder}.")


@models.command()
@click.argument("name")
def remove(name: str) -> None:
    """Delete the installed recogniser or voice NAME."""
    offer = catalogue.find(name)
    store.remove(offer.name if offer else name)
    click.echo(f"{name} is removed.")
