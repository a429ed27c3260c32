"""`peiban alerts`: what her contacts have been told, and whether they can be reached."""

from concurrent.futures import ThreadPoolExecutor
from datetime import UTC, datetime, timedelta
from typing import Any

import click

from peiban import clock, settings
from peiban.care import letters, sending
from peiban.cli.common import json_option, print_json
from peiban.language.folding import fold
from peiban.settings import Contact, Settings
from peiban.store import alerts as stored
from peiban.store.alerts import Alert, Delivery
from peiban.store.database import Database
from peiban.store.deliveries import MAX_ATTEMPTS
from peiban.types import InputError, PeibanError

_DAYS = 30
_NO_CONTACTS = "There are no contacts, so nobody is told. Add one with `peiban setup`."


def _state(delivery: Delivery) -> str:
    if delivery.delivered_at:
        return "delivered"
    return "waiting" if delivery.attempts < MAX_ATTEMPTS else "given_up"


def _as_json(alert: Alert, chosen: Settings) -> dict[str, Any]:
    def local(moment: datetime | None) -> str | None:
        return clock.local(moment, chosen).isoformat(timespec="seconds") if moment else None

    return {
        "number": alert.number,
        "at": local(alert.at),
        "kind": alert.kind,
        "reason": alert.reason,
        "words": alert.words,
        "called_off_at": local(alert.called_off_at),
        "acknowledged_at": local(alert.acknowledged_at),
        "deliveries": [
            {
                "contact": each.contact,
                "state": _state(each),
                "attempts": each.attempts,
                "delivered_at": local(each.delivered_at),
                "problem": each.problem or None,
            }
            for each in alert.deliveries
        ],
    }


def _progress(delivery: Delivery, chosen: Settings) -> str:
    if delivery.delivered_at:
        return f"delivered {clock.local(delivery.delivered_at, chosen):%Y-%m-%d %H:%M}"
    if not delivery.attempts:
        return "waiting to be sent"
    outlook = "still trying" if _state(delivery) == "waiting" else "given up"
    return f"NOT DELIVERED, {outlook} after attempt {delivery.attempts}: {delivery.problem}"


def _show(alert: Alert, chosen: Settings) -> None:
    notes = [alert.reason.replace("_", " ")] if alert.reason else []
    notes += ["later called off"] if alert.called_off_at else []
    notes += ["acknowledged"] if alert.acknowledged_at else []
    heading = f"{alert.number:>3}  {clock.local(alert.at, chosen):%Y-%m-%d %H:%M}  {alert.kind}"
    lines = [heading + (f" ({', '.join(notes)})" if notes else "")]
    if alert.words:
        lines.append(f'"{" ".join(alert.words.split())}"')
    lines += [f"{each.contact}: {_progress(each, chosen)}" for each in alert.deliveries]
    if not alert.deliveries:
        unsent = "NOT SENT yet: it goes when peiban next runs"
        lines.append(unsent if alert.open else "NOT SENT: no contact had chosen this kind")
    click.echo("\n     ".join(map(letters.as_text, lines)))


@click.group(invoke_without_command=True)
@json_option
@click.pass_context
def alerts(context: click.Context, as_json: bool) -> None:
    """List, test and acknowledge alerts to her contacts."""
    if context.invoked_subcommand is None:
        context.invoke(list_alerts, as_json=as_json)


def _wants_json(as_json: bool) -> bool:
    parent = click.get_current_context().parent
    return as_json or bool(parent and parent.params.get("as_json"))


@alerts.command("list")
@click.option(
    "--days",
    type=click.IntRange(1, 36500),
    default=_DAYS,
    show_default=True,
    help="How far back to look.",
)
@json_option
def list_alerts(days: int, as_json: bool) -> None:
    """Recent alerts, and whom each has reached."""
    chosen = settings.load()
    with Database.open() as database:
        found = stored.listed(database, datetime.now(UTC) - timedelta(days))
    if _wants_json(as_json):
        print_json([_as_json(alert, chosen) for alert in found])
        return
    for alert in found:
        _show(alert, chosen)
    if not found:
        click.echo(f"No alerts in the last {days} days." if days > 1 else "No alerts in a day.")
    if not chosen.contacts:
        click.echo(_NO_CONTACTS, err=True)


def _named(chosen: Settings, name: str | None) -> list[Contact]:
    if name is None:
        return list(chosen.contacts)
    found = [each for each in chosen.contacts if fold(each.name) == fold(name.strip())]
    if not found:
        known = ", ".join(dict.fromkeys(each.name for each in chosen.contacts))
        raise InputError(f"No contact has that name. Use one of: {known}.")
    return found


@alerts.command()
@click.argument("name", required=False)
@json_option
def test(name: str | None, as_json: bool) -> None:
    """Send a test message to every contact, or to NAME, and try the heartbeat."""
    chosen = settings.load()
    heartbeat = None if name else chosen.watching.heartbeat_url
    if not (chosen.contacts or heartbeat):
        raise PeibanError(_NO_CONTACTS)

    def reach(contact: Contact) -> dict[str, str | None]:
        problem = sending.send(contact.url, letters.trial(chosen, contact))
        service = sending.service_name(contact.url)
        return {"contact": contact.name, "service": service, "problem": problem}

    contacts = _named(chosen, name)
    with ThreadPoolExecutor(len(contacts) + 1) as pool:
        beat = pool.submit(sending.ping, heartbeat) if heartbeat else None
        results = list(pool.map(reach, contacts))
        if beat:
            results.append({"contact": None, "service": "heartbeat", "problem": beat.result()})
    if _wants_json(as_json):
        print_json([{**each, "delivered": not each["problem"]} for each in results])
    else:
        for each in results:
            who = ", by ".join(filter(None, (each["contact"], each["service"])))
            how = f"NOT DELIVERED: {each['problem']}" if each["problem"] else "delivered"
            click.echo(letters.as_text(f"{who}: {how}"))
    if failures := sum(bool(each["problem"]) for each in results):
        raise PeibanError(f"{failures} of {len(results)} did not arrive. Mend, and test again.")


@alerts.command()
@click.argument("numbers", metavar="[NUMBER]...", nargs=-1, type=int)
@click.option("--all", "everything", is_flag=True, help="Acknowledge every alert.")
def acknowledge(numbers: tuple[int, ...], everything: bool) -> None:
    """Mark alerts as seen. After a recent emergency, she is told that someone has seen it."""
    if bool(numbers) == everything:
        raise InputError("Give the numbers that `peiban alerts` shows, or else --all.")
    with Database.open() as database:
        known = {each.number: each for each in stored.listed(database) if each.number}
        for number in numbers:
            if number not in known:
                raise InputError(f"There is no alert {number}. `peiban alerts` lists them.")
        chosen = list(dict.fromkeys(numbers)) or [n for n in known if not known[n].acknowledged_at]
        database.commit(stored.Acknowledge(number, datetime.now(UTC)) for number in chosen)
    done = ", ".join(map(str, chosen))
    click.echo(f"Acknowledged: {done}." if chosen else "Every alert was acknowledged already.")


alerts.add_command(
    click.Command("ack", callback=acknowledge.callback, params=acknowledge.params, hidden=True)
)
