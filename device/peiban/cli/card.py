"""`peiban card`: a large-print card for her."""

import re
import unicodedata
from pathlib import Path

import click

from peiban import settings
from peiban.care import card as her_card
from peiban.care.family import one_line
from peiban.cli.common import language_option
from peiban.cli.saving import save_page
from peiban.types import InputError, Language

_LONGEST_NAME = 20
_NUMBER = re.compile(r"[+(]*\d[\d ().#-]{1,19}")


def _person(given: str) -> tuple[str, str]:
    name, _, number = one_line(given).replace("＝", "=").rpartition("=")
    name, number = name.strip(), unicodedata.normalize("NFKC", number).strip()
    if not (0 < len(name) <= _LONGEST_NAME and _NUMBER.fullmatch(number) and name.isprintable()):
        raise InputError(
            f"--ring takes a name of up to {_LONGEST_NAME} characters and one number, "
            'as in --ring "Mei=0912 345 678".'
        )
    return name, number


@click.command()
@click.argument("file", type=click.Path(path_type=Path, allow_dash=True), default="card.html")
@click.option(
    "--ring",
    multiple=True,
    metavar="NAME=NUMBER",
    help=f"Someone for her to ring. Give it up to {her_card.MAX_PEOPLE} times.",
)
@language_option
def card(file: Path, ring: tuple[str, ...], language: Language | None) -> None:
    """Write a large-print card for her, as a web page to print. FILE is card.html by default."""
    if len(ring) > her_card.MAX_PEOPLE:
        raise InputError(f"The card has room for {her_card.MAX_PEOPLE} people. Give fewer.")
    chosen = settings.load(language)
    save_page(file, her_card.html(chosen, [_person(each) for each in ring]))
    if "ambulance" not in her_card.numbers(chosen):
        click.echo(
            "No region is set, so the emergency number is blank. Write it in, "
            "or run `peiban config set region TW` (or CN, US, GB) and make the card again.",
            err=True,
        )
