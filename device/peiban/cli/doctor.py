"""`peiban doctor`: check each part, and give the remedy for any that fails."""

import logging
import shutil
import textwrap
from collections.abc import Callable, Iterator
from contextlib import suppress
from functools import partial

import click

from peiban import settings
from peiban.cli.account import become_the_service
from peiban.cli.common import json_option, print_json
from peiban.service.checkup import records
from peiban.service.checkup.findings import Finding, failed
from peiban.service.checkup.room import PRESS_SECONDS, Room
from peiban.service.reloading import last_good_settings
from peiban.types import InputError, PeibanError

_Check = Callable[[], Iterator[Finding]]
_MARKS = {"ok": ("ok", "green"), "note": ("note", "yellow"), "failed": ("FAILED", "red")}
_INDENT = 20


def _in_use() -> settings.Settings:
    with suppress(InputError):
        return settings.load()
    return last_good_settings() or settings.Settings()


def _checks(aloud: bool, press: bool, send: bool) -> dict[str, _Check]:
    chosen = _in_use()
    room = Room.found(chosen)
    return {
        "settings": records.configuration,
        "words": records.word_list,
        "service": room.service,
        "microphone": partial(room.port, "microphone"),
        "speaker": partial(room.port, "speaker"),
        "button": partial(room.button, press),
        **({"echo": room.echo} if aloud else {}),
        "recogniser": room.recogniser,
        "voice": room.speech,
        "dialogue": room.dialogue,
        "clock": partial(records.time_of_day, chosen),
        "disk": records.disk,
        "database": partial(records.database, chosen),
        "alerts": partial(records.routes, chosen, send),
    }


def _findings(check: _Check) -> Iterator[Finding]:
    """One broken part must not hide the state of the others."""
    try:
        yield from check()
    except PeibanError as error:
        yield failed(error)
    except OSError as error:
        where = f" ({error.filename})" if error.filename else ""
        yield failed(f"{error.strerror or error}{where}. Run this under sudo, or check the disk.")


def _print(name: str, finding: Finding) -> None:
    mark, colour = _MARKS[finding.state]
    width = max(shutil.get_terminal_size((200, 24)).columns - _INDENT, 30)
    lines = textwrap.wrap(finding.detail, width, break_long_words=False, break_on_hyphens=False)
    detail = ("\n" + " " * _INDENT).join(lines)
    click.echo(f"{click.style(f'{mark:8}', fg=colour)}{name:12}{detail}")


@click.command()
@click.option("--aloud", is_flag=True, help="Chime in her room, and listen for the echo.")
@click.option("--press", is_flag=True, help="Wait for someone to press the button.")
@click.option("--send", is_flag=True, help="Send each contact a test message.")
@json_option
def doctor(aloud: bool, press: bool, send: bool, as_json: bool) -> None:
    """Check every part, and say how to mend any that fails."""
    become_the_service()
    # What the parts would log is among the findings.
    log = logging.getLogger("peiban")
    click.get_current_context().call_on_close(partial(log.setLevel, log.level))
    log.setLevel(logging.CRITICAL)
    found = []
    for name, check in _checks(aloud, press, send).items():
        if name == "button" and press:
            click.echo(f"Press the button within {PRESS_SECONDS} seconds.", err=True)
        for finding in _findings(check):
            found.append({"check": name, "state": finding.state, "detail": finding.detail})
            if not as_json:
                _print(name, finding)
    if as_json:
        print_json(found)
    if broken := dict.fromkeys(each["check"] for each in found if each["state"] == "failed"):
        raise PeibanError(f"To mend: {', '.join(broken)}. Then run `peiban doctor` again.")
