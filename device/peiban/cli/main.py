"""The `peiban` command."""

import importlib
import io
import logging
import os
import sys

import click

from peiban.types import InputError, PeibanError

COMMANDS = (
    "chat",
    "talk",
    "run",
    "models",
    "memory",
    "reminders",
    "alerts",
    "say",
    "status",
    "report",
    "card",
    "backup",
    "restore",
    "setup",
    "config",
    "doctor",
    "install",
)


class _Commands(click.Group):
    """Imports a command when it is asked for, so that `chat` needs no sound library."""

    def list_commands(self, ctx: click.Context) -> list[str]:
        return list(COMMANDS)

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        if cmd_name not in COMMANDS:
            return None
        command: click.Command = getattr(
            importlib.import_module(f"peiban.cli.{cmd_name}"), cmd_name
        )
        return command


@click.group(cls=_Commands, context_settings={"help_option_names": ["-h", "--help"]})
@click.version_option(package_name="peiban")
def peiban() -> None:
    """An offline voice companion for old people who live alone."""


def launch(command: click.Command, name: str) -> None:
    """Run a command, turning its errors into a sentence and an exit status."""
    # A service or an SSH session often has no UTF-8 locale.
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(encoding="utf-8", errors="replace")
    logging.basicConfig(format="peiban: %(message)s", level=logging.WARNING)
    try:
        command(prog_name=name)
    except PeibanError as error:
        click.echo(f"peiban: {error}", err=True)
        sys.exit(2 if isinstance(error, InputError) else 1)
    except OSError as error:
        where = f" ({os.fsdecode(error.filename)})" if isinstance(error.filename, str) else ""
        cause = error.strerror or error
        click.echo(f"peiban: {cause}{where}. Check the disk and its permissions.", err=True)
        sys.exit(1)


def main() -> None:
    launch(peiban, "peiban")
