"""`peiban memory`: see, add to, correct, erase and export what is remembered."""

import csv
import io
import json
import os
import re
from dataclasses import replace
from datetime import UTC, datetime
from pathlib import Path

import click

from peiban import clock, settings
from peiban.cli.common import json_option, print_json
from peiban.dialogue.memory.noting import Noting
from peiban.dialogue.memory.reading import reader, values
from peiban.language.folding import bare, clean
from peiban.settings import Settings
from peiban.store import consent, facts, transcripts
from peiban.store.database import Database
from peiban.store.facts import Fact, Learn
from peiban.store.transcripts import Erase, EraseAll
from peiban.types import InputError, PeibanError

MAX_CHARACTERS = 500
_NUMBER = click.IntRange(1, 2**62)
_ALL_TIME = datetime(1970, 1, 2, tzinfo=UTC), datetime(9000, 1, 1, tzinfo=UTC)
_FORMULA = re.compile(r"\s*[=+\-@＝＋－＠]")


@click.group()
def memory() -> None:
    """See and change what peiban remembers of her."""


def _time(at: float, chosen: Settings) -> str:
    return f"{datetime.fromtimestamp(at, clock.zone(chosen)):%Y-%m-%dT%H:%M}"


def _rows(database: Database, chosen: Settings) -> list[dict[str, object]]:
    withheld = consent.refused_quotes(database)
    return [
        {
            "id": fact.id,
            "at": _time(fact.at, chosen),
            "source": "caregiver" if fact.turn is None else "her",
            "kinds": _names(fact, "kind"),
            "about": _names(fact, "who", "thing"),
            "text": None if withheld and fact.turn else fact.text,
        }
        for fact in facts.listed(database)
    ]


def _names(fact: Fact, *sorts: str) -> list[str]:
    return sorted(term.partition(":")[2] for term in values(fact.terms, *sorts))


def _written(words: tuple[str, ...], database: Database, chosen: Settings) -> Fact:
    text = clean(" ".join(words))
    if not bare(text).text:
        raise InputError('The note has no words. Write it as she would: "My cat is called Tom".')
    if len(text) > MAX_CHARACTERS:
        raise InputError(f"The note is over {MAX_CHARACTERS} characters. Add one fact at a time.")
    if not consent.may_keep(database):
        raise PeibanError("She has asked peiban to keep nothing. Ask her again with peiban setup.")
    for theirs, hers in reader(chosen.language).rules["third_person"].items():
        text = re.sub(theirs, hers, text, flags=re.IGNORECASE)
    fact = Noting(chosen.language, database).fact(text, clock.now(chosen))
    return replace(fact, lasting=True, confirmed=True)


def _find(database: Database, number: int) -> Fact:
    fact = facts.get(database, number)
    # A private one is answered like one that is not there.
    if fact is None or not (fact.shown and fact.lasting):
        raise InputError(f"There is no note {number}. See the numbers with peiban memory list.")
    return fact


@memory.command("list")
@click.argument("word", required=False)
@json_option
def list_(word: str | None, as_json: bool) -> None:
    """List the notes, or those that hold WORD."""
    chosen = settings.load()
    with Database.open() as database:
        rows = _rows(database, chosen)
    if word:
        rows = [
            row for row in rows if bare(word).text in bare(f"{row['text']} {row['about']}").text
        ]
    if as_json:
        print_json(rows)
        return
    for row in rows:
        about = _cell(row["about"]) or _cell(row["kinds"])
        text = row["text"] or f"({about}: she asked not to be quoted)"
        click.echo(f"{row['id']:>5}  {str(row['at'])[:10]}  {row['source']:9}  {text}")
    if not rows:
        click.echo("No note holds that." if word else "Nothing is remembered yet.")


@memory.command()
@click.argument("text", nargs=-1, required=True)
def add(text: tuple[str, ...]) -> None:
    """Add a note, worded as she would say it: "My daughter Mei lives in Tainan"."""
    chosen = settings.load()
    with Database.open() as database:
        database.commit([Learn(_written(text, database, chosen))])
        click.echo(f"Added note {facts.latest(database, 1)[0].id}.")


@memory.command()
@click.argument("number", type=_NUMBER)
@click.argument("text", nargs=-1, required=True)
def correct(number: int, text: tuple[str, ...]) -> None:
    """Put TEXT in the place of note NUMBER."""
    chosen = settings.load()
    with Database.open() as database:
        old, new = _find(database, number), _written(text, database, chosen)
        database.commit([Erase((old.id,), alone=True), Learn(new)])
        click.echo(f"Note {number} is now note {facts.latest(database, 1)[0].id}.")


@memory.command()
@click.argument("numbers", nargs=-1, type=_NUMBER)
@click.option("--all", "everything", is_flag=True, help="Erase every note, transcript and mood.")
@click.option("--yes", is_flag=True, help="With --all, do not ask first.")
def erase(numbers: tuple[int, ...], everything: bool, yes: bool) -> None:
    """Erase notes for good, with the words that they came from."""
    if everything == bool(numbers):
        raise InputError("Give either the numbers from peiban memory list, or --all.")
    with Database.open() as database:
        if not everything:
            database.commit([Erase(tuple(_find(database, each).id for each in numbers))])
        elif yes or click.confirm("Erase everything that she has told peiban?", abort=True):
            database.commit([EraseAll()])
    click.echo("Erased. Backups made earlier still hold it.")


def _cell(value: object) -> str:
    text = " ".join(value) if isinstance(value, list) else "" if value is None else str(value)
    return f"'{text}" if _FORMULA.match(text) else text


def _csv(notes: list[dict[str, object]], talk: list[dict[str, object]]) -> str:
    columns = "record", "id", "at", "source", "kinds", "about", "text"
    # The mark makes Excel read Chinese, and the quotes keep a semicolon from starting a cell.
    out = io.StringIO()
    out.write("\ufeff")
    writer = csv.writer(out, quoting=csv.QUOTE_ALL)
    writer.writerow(columns)
    for record, rows in (("note", notes), ("transcript", talk)):
        for row in rows:
            writer.writerow(_cell({**row, "record": record}.get(column)) for column in columns)
    return out.getvalue()


@memory.command()
@click.argument("file", required=False, type=click.Path(dir_okay=False, path_type=Path))
@click.option(
    "--format",
    "form",
    type=click.Choice(["json", "csv"], case_sensitive=False),
    help="By default, CSV if FILE ends in .csv, and else JSON.",
)
@json_option
def export(file: Path | None, form: str | None, as_json: bool) -> None:
    """Write the notes, and her transcripts if she agreed, to a new FILE or standard output."""
    chosen = settings.load()
    with Database.open() as database:
        notes = _rows(database, chosen)
        talk: list[dict[str, object]] = [
            {"at": _time(at, chosen), "source": "her", "text": words}
            for at, words in transcripts.quotes(database, *_ALL_TIME)
        ]
    if not as_json and (form or (file and file.suffix.lower()[1:])) == "csv":
        content = _csv(notes, talk)
    else:
        content = json.dumps({"notes": notes, "transcripts": talk}, ensure_ascii=False, indent=1)
        content = content.replace("<", "\\u003c") + "\n"
    if file is None:
        click.echo(content, nl=False)
        return
    try:
        handle = os.open(file, os.O_WRONLY | os.O_CREAT | os.O_EXCL, 0o600)
    except FileExistsError as error:
        raise InputError(f"{file} exists already. Remove it, or choose another name.") from error
    except FileNotFoundError as error:
        raise InputError(f"The folder {file.parent} does not exist. Choose another.") from error
    with os.fdopen(handle, "w", encoding="utf-8", newline="") as out:
        out.write(content)
    click.echo(f"Wrote {len(notes)} notes and {len(talk)} lines of transcript to {file}.")
