"""`peiban status`: whether the device is well, and when she last spoke."""

from collections.abc import Iterator
from dataclasses import asdict, replace
from datetime import datetime
from typing import Any

import click

from peiban import clock, settings
from peiban.care import family
from peiban.care import status as health
from peiban.care.family import Wording, one_line
from peiban.care.status import Problem, Status
from peiban.cli.common import json_option, language_option, print_json
from peiban.settings import Settings
from peiban.store.database import Database, StoreError
from peiban.types import InputError, Language


def _time(moment: datetime | None) -> str | None:
    return moment.isoformat(timespec="seconds") if moment else None


def _as_json(found: Status, now: datetime) -> dict[str, Any]:
    coming = found.next_reminder
    return {
        "well": not found.problems,
        "now": _time(now),
        "running": found.running,
        "service_seen": _time(found.service_seen),
        "microphone": found.microphone,
        "speaker": found.speaker,
        "last_heard": _time(found.last_heard),
        "next_reminder": coming and {"due": _time(coming[0]), "text": coming[1]},
        "problems": [asdict(each) for each in found.problems],
    }


def _lines(found: Status, now: datetime, say: Wording) -> Iterator[str]:
    def line(label: str, text: str) -> str:
        return say("common.labelled", label=say(f"status.{label}"), text=text)

    verdict = say("status.unwell" if found.problems else "status.well", count=len(found.problems))
    yield click.style(verdict, fg="red" if found.problems else "green", bold=True)
    yield from (f"! {each.text}" for each in found.problems)
    if found.running is None:
        return
    heard, seen = found.last_heard, found.service_seen
    yield ""
    yield line("last_heard", health.ago(say, heard, now) if heard else say("status.never"))
    service = "running" if found.running else "stopped" if seen else "never_started"
    yield line("service", say(f"status.{service}", ago=seen and health.ago(say, seen, now)))
    if coming := found.next_reminder:
        yield line("next_reminder", f"{say.time(coming[0])} {one_line(coming[1])}")
    yield line("clock", say.time(now))


@click.command()
@language_option
@json_option
@click.option("--check", is_flag=True, help="Exit with status 1 if anything needs attention.")
def status(language: Language | None, as_json: bool, check: bool) -> None:
    """Show whether peiban is well, and when she last spoke."""
    mistake = None
    try:
        chosen = settings.load()
    except InputError as error:
        # The service goes on with its last good settings, so the rest is still worth knowing.
        chosen, mistake = Settings(language=Language.EN), str(error)
    now, say = clock.now(chosen), Wording(chosen, language or family.languages(chosen)[0])
    try:
        with Database.open() as database:
            found = health.read(chosen, database, now, say)
    except StoreError as error:
        found = Status(problems=[Problem("database", str(error))])
    if mistake:
        others = [
            each
            for each in found.problems
            if each.kind not in ("no_contacts", "silence") and not each.text.startswith(mistake)
        ]
        found = replace(found, problems=[*others, Problem("settings", one_line(mistake))])
    if as_json:
        print_json(_as_json(found, now))
    else:
        click.echo("\n".join(_lines(found, now, say)))
    if found.running is None or (check and found.problems):
        raise SystemExit(1)
