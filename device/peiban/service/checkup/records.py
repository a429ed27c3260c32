"""The checks of what the device keeps and sends: settings, clock, disk, database and alerts."""

import os
import shutil
import stat
import tempfile
from collections.abc import Iterator
from datetime import timedelta

from peiban import clock, resources
from peiban.care import letters, review, sending, trust
from peiban.service.checkup.findings import Finding, failed, note, ok
from peiban.settings import Settings, reading, words
from peiban.store import alerts, state
from peiban.store.database import DAMAGE, FILE_NAME, Database
from peiban.store.faults import Fault

_FULL_MB, _LOW_MB = 50, 500
_LATELY = timedelta(7)


def _database() -> Database:
    """A check makes no file where there was none."""
    return Database.open() if (resources.home() / FILE_NAME).exists() else Database()


def configuration() -> Iterator[Finding]:
    chosen = reading.load()
    if fault := review.pin_fault(chosen.hardware):
        yield failed(f"{fault}. Use `peiban config set`.")
    elif reading.path().exists():
        yield ok(f"{reading.path()} is valid.")
    else:
        yield note("There are only the defaults. Run `peiban setup`.")
    yield from map(note, review.cautions(chosen))


def word_list() -> Iterator[Finding]:
    yield ok(f"Her own words: {len(words.load())}.")


def time_of_day(settings: Settings) -> Iterator[Finding]:
    now = clock.now(settings)
    reading_now = f"It is {now:%a %Y-%m-%d %H:%M} in {now.tzinfo}"
    with _database() as database:
        trusted = trust.clock_is_trusted(database, now)
    if not trusted:
        yield failed(
            f"{reading_now}, but nothing vouches for that, so reminders are held back. Connect the "
            "network, or set it with `sudo date -s` and run `peiban reminders clock --confirm`."
        )
    elif settings.timezone:
        yield ok(f"{reading_now}.")
    else:
        yield note(f"{reading_now}. If hers differs, run `peiban config set timezone ZONE`.")


def disk() -> Iterator[Finding]:
    home = resources.home()
    nearest = next(folder for folder in (home, *home.absolute().parents) if folder.exists())
    free = shutil.disk_usage(nearest).free >> 20
    remedy = "Free some with `sudo apt clean` and `sudo journalctl --vacuum-size=50M`."
    if free < _FULL_MB:
        yield failed(f"Only {free} MB is free. {remedy}")
        return
    try:
        with tempfile.TemporaryFile(dir=nearest) as file:
            file.write(bytes(4096))
            file.flush()
            os.fsync(file.fileno())
    except OSError as error:
        yield failed(
            f"{home} cannot be written to ({error.strerror}). Run this under sudo. "
            "If it still fails, the card has turned read-only: replace it."
        )
        return
    yield (
        note(f"Only {free} MB is free. {remedy}") if free < _LOW_MB else ok(f"{free:,} MB is free.")
    )
    folder = nearest.stat()
    for path in (reading.path(), words.path(), home / FILE_NAME):
        if path.exists() and (found := path.stat()).st_uid != folder.st_uid:
            shared = found.st_gid == folder.st_gid and found.st_mode & stat.S_IRGRP
            if not (shared or found.st_mode & stat.S_IROTH):
                yield failed(f"The service cannot read {path}. Run `sudo peiban install` again.")


def database(settings: Settings) -> Iterator[Finding]:
    with _database() as opened:
        if opened.query("PRAGMA quick_check(1)")[0][0] != "ok":
            yield failed(Fault.DAMAGED.sentence(opened.path))
            return
        damage = state.get(opened, DAMAGE)
        yield ok(f"{opened.path} is sound." if opened.path else "Nothing is stored yet.")
    if damage and clock.now(settings).timestamp() - damage["at"] < _LATELY.total_seconds():
        yield note(
            f"A damaged one was lately set aside as {damage['file']}. Check her reminders. "
            "If it happens again, replace the card."
        )


def routes(settings: Settings, send: bool) -> Iterator[Finding]:
    """Abuse shows in no caregiver's listing, so `alerts.listed` leaves it out of this one too."""
    for number, contact in enumerate(settings.contacts, 1):
        if fault := review.address_fault(contact.url):
            remedy = f"Run `peiban config set contacts.{number}.url ADDRESS`."
            yield failed(f"{contact.name}: {fault}. {remedy}")
            continue
        who = f"{contact.name}, by {sending.service_name(contact.url)}"
        if not send:
            yield ok(f"{who}: the address is well formed. To try it, add --send.")
        elif problem := sending.send(contact.url, letters.trial(settings, contact)):
            yield failed(f"{who}: {problem}. Mend that, and run `peiban alerts test`.")
        else:
            yield ok(f"{who}: a test message was delivered.")
    if send and (url := settings.watching.heartbeat_url):
        problem = sending.ping(url)
        remedy = "Check watching.heartbeat_url."
        yield (
            failed(f"The heartbeat: {problem}. {remedy}") if problem else ok("The heartbeat went.")
        )
    with _database() as opened:
        recent = alerts.listed(opened, clock.now(settings) - _LATELY)
    latest = {each.contact: each for alert in recent for each in alert.deliveries if each.attempts}
    for name in dict.fromkeys(contact.name for contact in settings.contacts):
        if name in latest and not latest[name].delivered_at:
            yield failed(
                f"The last alert has not reached {name}: {latest[name].problem}. "
                "See `peiban alerts`."
            )
    if not settings.contacts:
        yield note("There are no contacts. Run `peiban config contacts add NAME`.")
