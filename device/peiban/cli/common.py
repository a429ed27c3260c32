"""The options and the printing that the commands share."""

import json
from typing import Any

import click

from peiban.types import InputError, Language, Turn


def _language(_context: click.Context, _parameter: Any, value: str | None) -> Language | None:
    try:
        return None if value is None else Language.parse(value)
    except InputError as error:
        raise click.BadParameter(str(error)) from error


language_option = click.option(
    "--language",
    metavar="zh-TW|zh-CN|en",
    callback=_language,
    help="Use this language in place of the configured one.",
)
json_option = click.option("--json", "as_json", is_flag=True, help="Print JSON and nothing else.")
isolated_option = click.option(
    "--isolated", is_flag=True, help="Open a new conversation for every input."
)


def print_json(value: object) -> None:
    click.echo(json.dumps(value, ensure_ascii=False))


def print_turn(turn: Turn, *, as_json: bool, with_heard: bool = True) -> None:
    if as_json:
        print_json(turn.to_json())
        return
    if with_heard:
        click.echo(f"heard:  {turn.heard}")
    click.echo(f"peiban: {turn.reply}")
