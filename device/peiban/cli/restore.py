"""`peiban restore`: go back to a backup."""

import sys
from contextlib import closing
from pathlib import Path

import click

from peiban import resources
from peiban.care import archive, restoring


@click.command()
@click.argument("file", type=click.Path(path_type=Path))
@click.option("--check", is_flag=True, help="Only check that the backup is whole.")
@click.option("--yes", "-y", is_flag=True, help="Do not ask first.")
def restore(file: Path, check: bool, yes: bool) -> None:
    """Replace her records, settings and word list with those in a backup. peiban may be running.

    What was there is first saved as a backup of its own.
    """
    backup = archive.unpack(file)
    made = f"{backup.made.astimezone():%Y-%m-%d %H:%M %Z}"
    with closing(backup.database):
        if check:
            click.echo(f"{file} is a whole backup, made {made}. Nothing was changed.")
            return
        if not yes and sys.stdin.isatty() and restoring.is_occupied():
            click.confirm(f"Put {resources.home()} back as it was at {made}?", abort=True)
        done = restoring.restore(backup)
    click.echo(
        f"Restored the backup of {made}. Reminders are as they were then, so check "
        "`peiban reminders list`. What she has since asked to have forgotten is back too."
    )
    if done.before:
        click.echo(f"What was there is saved as {done.before}. Delete it once all is well.")
    if done.bad_settings:
        click.echo(
            "The backup's settings hold a mistake, so the present ones stay in use. "
            f"They are saved as {done.bad_settings}.",
            err=True,
        )
