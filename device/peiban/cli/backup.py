"""`peiban backup`: all that is hers, in one file."""

import time
from pathlib import Path

import click

from peiban import resources
from peiban.care import archive, restoring
from peiban.cli.saving import save
from peiban.store.database import FILE_NAME, Database
from peiban.types import InputError, PeibanError


@click.command()
@click.argument("file", type=click.Path(path_type=Path), default=".")
@click.option("--force", is_flag=True, help="Replace FILE if it exists.")
def backup(file: Path, force: bool) -> None:
    """Save her records, settings and word list in one FILE. peiban may be running.

    With a folder, or with nothing, the file is named after the date and time.
    """
    home = resources.home()
    if not restoring.is_occupied():
        raise PeibanError(
            f"{home} holds nothing to back up. Check PEIBAN_HOME, or run `peiban setup`."
        )
    if file.is_dir():
        file /= f"peiban-{time.strftime('%Y%m%d-%H%M%S')}.zip"
    own = file.name.startswith((FILE_NAME, archive.CONFIG, archive.WORDS))
    if own and file.parent.resolve() == home.resolve():
        raise InputError(f"{file} is one of peiban's own files. Choose another name.")
    if file.exists() and not (force and file.is_file()):
        remedy = "Choose another name" + (", or add --force." if file.is_file() else ".")
        raise InputError(f"{file} exists already. {remedy}")
    with Database.open() as database:
        snapshot = database.snapshot()
    packed = archive.pack(snapshot, archive.texts())
    save(file, packed)
    click.echo(
        f"Saved {file} ({-(-len(packed) // 1000):,} kB). Copy it off the device, and keep it "
        "private: it holds her words and the contacts' passwords."
    )
