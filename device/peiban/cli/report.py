"""`peiban report`: her week, for her family."""

from datetime import datetime
from pathlib import Path

import click

from peiban import clock, settings
from peiban.care import family
from peiban.care.contacts import told_of
from peiban.care.report import layout, summary, weekly
from peiban.care.report.prose import Prose
from peiban.cli.common import json_option, language_option, print_json
from peiban.cli.saving import save_page
from peiban.store.database import Database
from peiban.types import AlertKind, InputError, Language, PeibanError

_FIRST_YEAR = 2000


@click.command()
@click.option(
    "--days",
    type=click.IntRange(1, summary.MAX_DAYS),
    default=7,
    show_default=True,
    help="How many days it covers.",
)
@click.option(
    "--until",
    type=click.DateTime(["%Y-%m-%d"]),
    metavar="YYYY-MM-DD",
    help="Its last day.  [default: today]",
)
@click.option(
    "--html",
    "page",
    type=click.Path(path_type=Path, allow_dash=True),
    metavar="FILE",
    is_flag=False,
    flag_value="-",
    help="Write it as one web page, to FILE or else to standard output.",
)
@click.option("--send", is_flag=True, help="Send it now to the contacts who get it weekly.")
@language_option
@json_option
def report(
    days: int,
    until: datetime | None,
    page: Path | None,
    send: bool,
    language: Language | None,
    as_json: bool,
) -> None:
    """Show her week: mood, complaints, medicines, alerts, and changes from her usual."""
    if sum((page is not None, send, as_json)) > 1:
        raise InputError("Choose only one of --html, --json and --send.")
    if send and language:
        raise InputError("A report is sent in each contact's own language. Leave out --language.")
    chosen = settings.load()
    now = clock.now(chosen)
    last = until.date() if until else now.date()
    if until and (last > now.date() or last.year < _FIRST_YEAR):
        raise InputError(f"Give --until a day from {_FIRST_YEAR} up to her today, {now.date()}.")
    readers = dict.fromkeys(family.one_line(it.name) for it in told_of(chosen, AlertKind.REPORT))
    if send and not readers:
        raise PeibanError('No contact has "report" among its kinds. Add one with `peiban setup`.')
    with Database.open() as database:
        if send:
            database.commit([weekly.alert(chosen, database, now, last, days)])
            click.echo(
                f"The report is stored for {', '.join(readers)}, and goes as soon as the service "
                "can send it. `peiban alerts` shows when it has."
            )
            return
        facts = summary.gather(database, now, last, days)
    prose = Prose(facts, family.Wording(chosen, language or family.languages(chosen)[0]))
    if as_json:
        print_json(facts.to_json())
    elif page is not None:
        save_page(page, layout.html(prose))
    else:
        click.echo(layout.text(prose))
