"""`peiban setup`: a short wizard, or the same from flags."""

from collections.abc import Callable
from datetime import timedelta
from typing import Any

import click

from peiban import clock, settings
from peiban.care import review
from peiban.care.contacts import told_of
from peiban.care.routine import is_quiet
from peiban.cli.account import become_the_service
from peiban.cli.wizard import questions
from peiban.cli.wizard.interview import Interview
from peiban.hardware import lending
from peiban.settings import Contact, editing, reading
from peiban.store import consent
from peiban.store.database import Database
from peiban.types import AlertKind, InputError, Language, PeibanError

_FLAGS = {
    "language": ("language", "Hers: zh-TW, zh-CN or en."),
    "region": ("region", "Whose emergency numbers to give: TW, CN, US or GB."),
    "timezone": ("timezone", "Such as Asia/Taipei."),
    "name": ("person.name", "What alerts and reports call her."),
    "address": ("person.address", "How she likes to be addressed."),
    "microphone": ("hardware.microphone", "Part of its name."),
    "speaker": ("hardware.speaker", "Part of its name."),
    "voice": ("speaking.voice", "A voice from `peiban models list`."),
    "speed": ("speaking.speed", "From 0.5 to 2."),
    "button_pin": ("hardware.button_pin", "A BCM number."),
    "light_pin": ("hardware.light_pin", "A BCM number."),
    "buzzer_pin": ("hardware.buzzer_pin", "A BCM number."),
    "quiet_from": ("routine.quiet_from", "Such as 21:00."),
    "quiet_until": ("routine.quiet_until", "Such as 08:00."),
    "check_ins": ("routine.check_ins", "Such as 09:30,16:00."),
}
_RELOAD = timedelta(minutes=1)
"""The service must have her language and her contacts before it tells her what it shares."""


def _setting_flags(command: Callable[..., None]) -> Callable[..., None]:
    for name, (_, explanation) in reversed(_FLAGS.items()):
        command = click.option(f"--{name.replace('_', '-')}", help=explanation)(command)
    return command


def _answers(flags: dict[str, str | None], numbers: tuple[str, ...]) -> dict[str, Any]:
    given = {_FLAGS[name][0]: value for name, value in flags.items() if value is not None}
    for each in numbers:
        service, equals, number = each.partition("=")
        if not equals:
            raise InputError("--number takes a service and its number, as in ambulance=119.")
        given[f"numbers.{service.strip().lower()}"] = number
    return {key: editing.tidy(key, value) for key, value in given.items()}


def _contact(name: str, url: str) -> Contact:
    contact = editing.contact(name, url)
    if fault := review.address_fault(contact.url):
        raise InputError(f"The address {fault}. Nothing was changed.")
    return contact


def _ask_her(interview: Interview, wanted: bool | None) -> None:
    chosen = interview.settings
    now = clock.now(chosen)
    with Database.open() as database:
        answered = consent.may_quote(database) or consent.refused_quotes(database)
        if wanted is False or (wanted is None and answered):
            return
        database.commit([consent.RequestConsent(now + _RELOAD)])
    when = "soon" if lending.service_has_sound() else "when_running"
    when = "in_the_morning" if is_quiet(chosen, now) else when
    interview.tell("consent", when=interview.line(when, time=f"{chosen.routine.quiet_until:%H:%M}"))


def _save(interview: Interview) -> None:
    chosen = interview.settings
    if fault := review.pin_fault(chosen.hardware):
        raise InputError(f"{fault}. Nothing was changed.")
    editing.change(interview.changes, tuple(interview.contacts))
    interview.tell("saved", path=reading.path(), time=f"{clock.now(chosen):%Y-%m-%d %H:%M}")
    if not told_of(chosen, AlertKind.EMERGENCY):
        interview.tell("nobody_told")
    if review.quiet_most_of_the_day(chosen):
        interview.tell("long_quiet", time=f"{chosen.routine.quiet_from:%H:%M}")


@click.command()
@_setting_flags
@click.option("--number", "numbers", metavar="SERVICE=NUMBER", multiple=True, help="Replace one.")
@click.option("--contact", "contacts", metavar="NAME URL", nargs=2, multiple=True, help="Add one.")
@click.option("--in", "spoken", metavar="zh-TW|zh-CN|en", help="The language of the questions.")
@click.option(
    "--consent/--no-consent",
    "asks_her",
    default=None,
    help="Whether the device asks her consent.  [default: unless she has answered]",
)
@click.option("--yes", "-y", "unasked", is_flag=True, help="Ask nothing, and use only the flags.")
def setup(
    numbers: tuple[str, ...],
    contacts: tuple[tuple[str, str], ...],
    spoken: str | None,
    asks_her: bool | None,
    unasked: bool,
    **flags: str | None,
) -> None:
    """Set the device up for her. What a flag answers is not asked."""
    become_the_service()
    before, answers = settings.load(), _answers(flags, numbers)
    added = [_contact(*each) for each in contacts]
    interview = Interview(before, answers, Language.parse(spoken or "en"))
    try:
        if not (unasked or spoken):
            question = " / ".join(Interview(before, {}, it).line("ask_in") for it in Language)
            language = interview.choose(question, questions.LANGUAGES, Language.EN)
            interview = Interview(before, answers, language)
        interview.contacts += added
        if unasked:
            questions.show_numbers(interview)
        else:
            questions.ask(interview, before)
    except (click.Abort, KeyboardInterrupt):
        click.echo(err=True)
        raise PeibanError(interview.line("stopped")) from None
    _save(interview)
    _ask_her(interview, asks_her)
    interview.tell("next")
