"""Files that a command writes for the caregiver."""

import os
import tempfile
from contextlib import suppress
from pathlib import Path

import click

from peiban.types import InputError


def save(path: Path, content: bytes) -> None:
    """All of it or nothing, and for the caregiver's eyes only."""
    if not path.parent.is_dir():
        raise InputError(f"The folder {path.parent} does not exist. Choose another.")
    handle, draft = tempfile.mkstemp(prefix=".peiban-", dir=path.parent)
    try:
        with os.fdopen(handle, "wb") as file:
            file.write(content)
            file.flush()
            os.fsync(handle)
        _give_to_caller(Path(draft))
        Path(draft).replace(path)
    finally:
        Path(draft).unlink(missing_ok=True)


def _give_to_caller(path: Path) -> None:
    """After sudo, a file of root's could not be fetched with scp."""
    user = os.environ.get("SUDO_UID", "")
    if os.geteuid() == 0 and user.isdecimal():
        with suppress(OSError):
            os.chown(path, int(user), -1)


def save_page(path: Path, page: str) -> None:
    """It replaces an earlier page, and no file of another kind."""
    if path == Path("-"):
        click.echo(page, nl=False)
        return
    if path.exists() and not (path.is_file() and path.suffix.lower() in (".html", ".htm")):
        raise InputError(f"{path} exists, and is not a web page. Choose a name that ends in .html.")
    save(path, page.encode())
    click.echo(f"Saved {path}. Open it in a browser.", err=True)
