"""`peiban say`: a message from her family, spoken in her room."""

import time
from datetime import UTC, datetime, timedelta

import click

from peiban import clock, settings
from peiban.care.routine import is_quiet
from peiban.cli.common import json_option, print_json
from peiban.language.folding import bare, clean, is_han
from peiban.settings import Settings
from peiban.store import announcements, state
from peiban.store.announcements import Announce, Announcement, Withdraw
from peiban.store.database import Database
from peiban.types import InputError, Language

MAX_CHARACTERS = 500
MAX_NAME = 40
MAX_WAITING = 20
_SERVICE_GONE_SECONDS = 180
_WAIT_SECONDS = 10.0


def _speakable(text: str, what: str, limit: int, chosen: Settings) -> str:
    if any("\udc80" <= character <= "\udcff" for character in text):
        raise InputError(f"The {what} is not UTF-8. Set your terminal to UTF-8, and send it again.")
    text = clean(text)
    if not bare(text).text:
        raise InputError(f'The {what} has no words. Try: peiban say "I will ring at six".')
    if len(text) > limit:
        raise InputError(f"The {what} is over {limit} characters. Shorten it.")
    if chosen.language is Language.EN and any(map(is_han, text)):
        raise InputError(f"Her device speaks English only. Write the {what} in English.")
    return text


def _morning(chosen: Settings, now: datetime) -> datetime:
    end = datetime.combine(now.date(), chosen.routine.quiet_until, now.tzinfo)
    return end if end > now else end + timedelta(1)


def _state(it: Announcement, now: datetime) -> str:
    if it.readings:
        return "answered" if it.answered else "spoken"
    return "waiting" if it.expires > now else "expired"


def _list(database: Database, chosen: Settings, as_json: bool) -> None:
    now, found = clock.now(chosen), announcements.listed(database)

    def local(moment: datetime | None) -> str | None:
        return clock.local(moment, chosen).isoformat(timespec="seconds") if moment else None

    rows = [
        {
            "number": it.number,
            "at": local(it.at),
            "from": it.sender or None,
            "text": it.text,
            "state": _state(it, now),
            "spoken_at": local(it.read_at),
            "expires": local(it.expires),
        }
        for it in found
    ]
    if as_json:
        print_json(rows)
        return
    for it in found:
        at = clock.local(it.at, chosen)
        click.echo(f"{it.number:>3}  {at:%Y-%m-%d %H:%M}  {_state(it, now):8}  {it.text}")
    if not found:
        click.echo("No recent messages.")


def _withdraw(database: Database, number: int) -> None:
    it = next((each for each in announcements.listed(database) if each.number == number), None)
    if it is None:
        raise InputError(f"There is no message {number}. `peiban say --list` shows them.")
    database.commit([Withdraw(number)])
    click.echo("It was spoken already, and will not be again." if it.readings else "Withdrawn.")


def _unspoken(database: Database, now: datetime) -> list[Announcement]:
    return [each for each in announcements.listed(database, now) if not each.readings]


def _store(database: Database, message: Announce) -> int:
    """The same words sent twice, by someone unsure that it worked, are spoken once."""
    waiting = _unspoken(database, message.at)
    same = [it for it in waiting if (it.text, it.sender) == (message.text, message.sender)]
    if len(waiting) - len(same) >= MAX_WAITING:
        raise InputError(
            f"{MAX_WAITING} messages are waiting already. Withdraw some with `peiban say --cancel`."
        )
    database.commit([*(Withdraw(it.number) for it in same), message])
    return max(it.number for it in announcements.listed(database) if it.text == message.text)


def _outlook(database: Database, number: int, start: datetime, now: datetime) -> str | None:
    """Why it has not been spoken, or None once it has."""
    service = state.get(database, "service") or {}
    if abs(now.timestamp() - service.get("at", 0)) > _SERVICE_GONE_SECONDS:
        return "peiban is not running. Start it with `sudo systemctl start peiban`"
    if service.get("speaker") is False:
        return "her speaker is not working. Run `peiban doctor`"
    if start > now:
        return (
            f"it is {now:%H:%M} there, and her quiet hours last until {start:%H:%M} (see --urgent)"
        )
    deadline = time.monotonic() + _WAIT_SECONDS
    while any(it.number == number for it in _unspoken(database, now)):
        if time.monotonic() > deadline:
            return "peiban is busy, and will speak it when it is free"
        time.sleep(0.25)
    return None


@click.command()
@click.argument("words", nargs=-1)
@click.option("--from", "sender", metavar="NAME", help="Who it is from, as she would say it.")
@click.option("--urgent", is_flag=True, help="Speak it even in her quiet hours.")
@click.option(
    "--hours",
    type=click.IntRange(1, 168),
    default=6,
    show_default=True,
    help="Drop it if it is still unspoken this long after it could first be.",
)
@click.option("--list", "listing", is_flag=True, help="Show recent messages, and send none.")
@click.option("--cancel", type=int, metavar="NUMBER", help="Withdraw a waiting message.")
@json_option
def say(
    words: tuple[str, ...],
    sender: str | None,
    urgent: bool,
    hours: int,
    listing: bool,
    cancel: int | None,
    as_json: bool,
) -> None:
    """Have a message spoken in her room."""
    if [bool(words), listing, cancel is not None].count(True) != 1:
        raise InputError('Give a message, as in peiban say "Hello", or else --list or --cancel.')
    chosen = settings.load()
    if not words:
        with Database.open() as database:
            if cancel is None:
                _list(database, chosen, as_json)
            else:
                _withdraw(database, cancel)
        return
    text = _speakable(" ".join(words), "message", MAX_CHARACTERS, chosen)
    sender = "" if sender is None else _speakable(sender, "name", MAX_NAME, chosen)
    now = clock.now(chosen)
    start = _morning(chosen, now) if is_quiet(chosen, now) and not urgent else now
    expires = clock.local(start.astimezone(UTC) + timedelta(hours=hours), chosen)
    with Database.open() as database:
        number = _store(database, Announce(text, now, expires, sender, urgent))
        why_not = _outlook(database, number, start, now)
    if as_json:
        print_json({"number": number, "spoken": not why_not, "waiting_because": why_not})
    elif why_not:
        click.echo(
            f"Message {number} has NOT been spoken yet: {why_not}. "
            f"It is kept until {expires:%Y-%m-%d %H:%M}, her time."
        )
    else:
        click.echo(f"Message {number} is being spoken in her room.")
