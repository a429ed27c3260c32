"""`peiban reminders`: what she is reminded of, and how each one went."""

from dataclasses import replace
from datetime import date, datetime, timedelta
from pathlib import Path
from typing import Any

import click

from peiban import clock, settings
from peiban.care import schedule, timetable, trust
from peiban.care.contacts import told_of
from peiban.cli.common import json_option, print_json
from peiban.language.folding import clean
from peiban.language.times import written
from peiban.language.times.wishes import read
from peiban.store import reminders as stored
from peiban.store.database import Database
from peiban.store.reminders import Add, Cancel, Occurrence, Reminder, Status
from peiban.types import AlertKind, InputError, Language

_WEEKDAYS = ("Mon", "Tue", "Wed", "Thu", "Fri", "Sat", "Sun")
_HELD = "The clock cannot be trusted, so reminders are held back. See `peiban reminders clock`."
_OUTCOMES = {
    Status.WAITING: "no answer yet",
    Status.HEARD: "heard",
    Status.DONE: "said it was done",
    Status.DECLINED: "declined",
    Status.MISSED: "MISSED: no answer",
}


def _as_json(reminder: Reminder, now: datetime) -> dict[str, Any]:
    return {
        "id": reminder.id,
        "text": reminder.text,
        "due": f"{reminder.due(now.tzinfo):%Y-%m-%dT%H:%M}",
        "repeat": reminder.repeat,
        "days": [_WEEKDAYS[day] for day in sorted(reminder.weekdays)],
        "medicine": reminder.medicine,
        "tell_family": reminder.tell_family,
        "origin": reminder.origin,
    }


def _show(found: list[Reminder], now: datetime) -> None:
    rows = [("ID", "NEXT", "REPEATS", "IF MISSED", "WHAT")]
    for each in sorted(found, key=lambda each: each.due(now.tzinfo).timestamp()):
        days = ",".join(_WEEKDAYS[day] for day in sorted(each.weekdays))
        rows.append(
            (
                str(each.id or "-"),
                f"{each.due(now.tzinfo):%a %Y-%m-%d %H:%M}",
                "daily" if each.repeat == "daily" else days or "once",
                "tell family" if each.tell_family else "note only",
                each.text + " (medicine)" * each.medicine,
            )
        )
    widths = [max(len(row[column]) for row in rows) for column in range(4)]
    for row in rows:
        click.echo("  ".join([*map(str.ljust, row, widths), row[-1]]))


def _store(database: Database, new: list[Reminder], gone: list[Reminder], now: datetime) -> None:
    if len({*stored.active(database), *new}) - len(gone) > stored.MAX_ACTIVE:
        raise InputError(f"There can be {stored.MAX_ACTIVE} reminders at most. Remove some first.")
    database.commit([*map(Cancel, gone), *map(Add, new)])
    _show([each for each in stored.active(database) if each in new], now)
    chosen = settings.load()
    if any(each.tell_family for each in new) and not told_of(chosen, AlertKind.MISSED_REMINDER):
        click.echo("No contact is told of missed reminders yet. Add one with `peiban setup`.")
    if not trust.clock_is_trusted(database, now):
        click.echo(_HELD, err=True)


def _list(as_json: bool) -> None:
    now = clock.now(settings.load())
    with Database.open() as database:
        found = stored.active(database)
        if as_json:
            print_json([_as_json(each, now) for each in found])
        elif found:
            _show(found, now)
        else:
            click.echo('There are no reminders. Add one: peiban reminders add "Tea" --at 16:00')
        if not trust.clock_is_trusted(database, now):
            click.echo(_HELD, err=True)


@click.group(invoke_without_command=True)
@json_option
@click.pass_context
def reminders(context: click.Context, as_json: bool) -> None:
    """List, add, import and remove reminders, and see how they went."""
    if context.invoked_subcommand is None:
        _list(as_json)


@reminders.command("list")
@json_option
@click.pass_context
def list_(context: click.Context, as_json: bool) -> None:
    """Show the reminders that are set."""
    _list(as_json or (context.parent is not None and context.parent.params["as_json"]))


def _once(text: str, due: datetime, on: str | None, now: datetime) -> Reminder:
    if on is None:
        return schedule.once(text, due if due > now else due + timedelta(1))
    try:
        due = datetime.combine(date.fromisoformat(on), due.timetz())
    except ValueError as error:
        raise InputError(f"--on cannot be {on!r}. Write it as 2027-03-02.") from error
    if due <= now or due.year > now.year + 100:
        raise InputError(f"{due:%Y-%m-%d %H:%M} has passed or is too far off. Give a time to come.")
    return schedule.once(text, due)


@reminders.command()
@click.argument("text")
@click.option("--at", required=True, metavar="TIME", help="Such as 20:00, 8:00 PM, or 8:00,20:00.")
@click.option("--on", metavar="DATE", help="Once, on this date, such as 2027-03-02.")
@click.option("--daily", is_flag=True, help="Every day.")
@click.option("--days", metavar="DAYS", help="Every week, such as mon,wed,fri.")
@click.option("--medicine/--no-medicine", default=None, help="The default is to judge by TEXT.")
@click.option(
    "--tell-family/--no-tell-family", default=None, help="Of a miss. The default for medicine."
)
def add(
    text: str,
    at: str,
    on: str | None,
    daily: bool,
    days: str | None,
    medicine: bool | None,
    tell_family: bool | None,
) -> None:
    """Remind her of TEXT. With no day given, it is once, when that time next comes."""
    now, text = clock.now(settings.load()), clean(text)
    if not 0 < len(text) <= stored.MAX_TEXT:
        raise InputError(f"A reminder needs 1 to {stored.MAX_TEXT} characters. Reword it.")
    if (on is not None) + daily + (days is not None) > 1:
        raise InputError("--on, --daily and --days contradict each other. Give only one.")
    try:
        times = written.clocks(at, text)
        weekdays = written.weekdays(days or "") if daily or days is not None else None
    except ValueError as problem:
        raise InputError(f"The reminder {problem}.") from problem
    if medicine is None:
        medicine = any("medicine" in read(text, language).hints for language in Language)
    new = [
        schedule.repeating(text, each, weekdays, now)
        if weekdays
        else _once(text, datetime.combine(now.date(), each, now.tzinfo), on, now)
        for each in times
    ]
    tell = medicine if tell_family is None else tell_family
    new = [replace(each, medicine=medicine, tell_family=tell, origin="caregiver") for each in new]
    with Database.open() as database:
        _store(database, new, [], now)


@reminders.command()
@click.argument("ids", nargs=-1, required=True, type=int)
def remove(ids: tuple[int, ...]) -> None:
    """Cancel the reminders with these IDS."""
    with Database.open() as database:
        known = {each.id: each for each in stored.active(database)}
        if unknown := [number for number in ids if number not in known]:
            raise InputError(f"There is no reminder {unknown[0]}. See `peiban reminders list`.")
        database.commit(Cancel(known[number]) for number in ids)
    for number in dict.fromkeys(ids):
        click.echo(f"Removed {number}: {known[number].text}")


@reminders.command("import")
@click.argument("file", type=click.Path(path_type=Path))
@click.option("--replace", "replacing", is_flag=True, help="Remove earlier imports that it lacks.")
@click.option("--dry-run", is_flag=True, help="Show how it is read, and change nothing.")
@click.option("--encoding", help="Such as big5 or gbk, if the names come out wrong.")
def import_(file: Path, replacing: bool, dry_run: bool, encoding: str | None) -> None:
    """Add the medicine schedule in a CSV FILE, with columns Medicine, Time, Dose, Days, Notes."""
    chosen = settings.load()
    now = clock.now(chosen)
    table = timetable.load(file, now, chosen.language, encoding)
    new = list(table.reminders)
    with Database.open() as database:
        old = [it for it in stored.active(database) if it.origin == "import" and it not in new]
        if dry_run:
            _show(new, now)
        else:
            _store(database, new, old if replacing else [], now)
    if table.unused:
        click.echo(f"These columns are not used: {', '.join(table.unused)}.")
    if old:
        fate = "Still set (--replace removes them)"
        fate = ("Would be removed" if dry_run else "Removed") if replacing else fate
        click.echo(f"\n{fate}, from an earlier import:")
        _show(old, now)
    if dry_run:
        click.echo("Nothing was changed.")


def _outcome(it: Occurrence) -> str:
    unspoken = it.status is Status.MISSED and not it.tries
    return "MISSED: not spoken in time" if unspoken else _OUTCOMES[it.status]


@reminders.command()
@click.option("--days", type=click.IntRange(1, 3660), default=7, show_default=True)
@json_option
def history(days: int, as_json: bool) -> None:
    """Show what became of each reminder lately."""
    now = clock.now(settings.load())
    with Database.open() as database:
        past = stored.history(database, now - timedelta(days), now)
    if as_json:
        names = "text", "medicine", "status", "tries"
        print_json(
            [
                {"id": it.reminder, "due": f"{it.due:%Y-%m-%dT%H:%M}"}
                | {name: getattr(it, name) for name in names}
                for it in past
            ]
        )
        return
    for it in past:
        click.echo(f"{it.due:%a %Y-%m-%d %H:%M}  {_outcome(it):26}  {it.text}")
    if not past:
        click.echo("No reminder has come up in that time.")


@reminders.command("clock")
@click.option("--confirm", is_flag=True, help="Say that the time shown is right.")
def clock_(confirm: bool) -> None:
    """Show the time that reminders go by, and whether it is trusted."""
    now = clock.now(settings.load())
    with Database.open() as database:
        if confirm:
            database.commit(trust.vouch(now))
        trusted = trust.clock_is_trusted(database, now)
    click.echo(f"It is {now:%a %Y-%m-%d %H:%M} in {now.tzinfo}.")
    click.echo(
        "The clock is trusted."
        if trusted
        else "Reminders are held back, as nothing vouches for that time. Connect the network, or "
        "set the time with `sudo date -s` and then run `peiban reminders clock --confirm`."
    )
