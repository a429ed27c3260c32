"""The questions, in their order."""

import sys

import click

from peiban import clock, resources
from peiban.care import letters, review, sending
from peiban.cli.wizard import by_ear
from peiban.cli.wizard.interview import Interview
from peiban.settings import Numbers, Settings, editing
from peiban.types import AlertKind, InputError, Language

LANGUAGES = {Language.ZH_TW: "繁體中文", Language.ZH_CN: "简体中文", Language.EN: "English"}
_ZONES = {"TW": "Asia/Taipei", "CN": "Asia/Shanghai", "GB": "Europe/London"}
_KINDS = {
    "kinds_family": None,
    "kinds_urgent": f"{AlertKind.EMERGENCY},{AlertKind.SILENCE}",
    "kinds_abuse": AlertKind.ABUSE,
}


def _regional(settings: Settings) -> dict[str, str]:
    return dict(resources.rules("regions.yaml").get(settings.region, {}))


def show_numbers(interview: Interview) -> dict[str, str]:
    settings = interview.settings
    numbers = _regional(settings) | settings.numbers.model_dump(exclude_none=True)
    interview.tell("numbers" if numbers else "no_numbers")
    for service, number in numbers.items():
        click.echo(f"  {number:16}{interview.line(f'numbers.{service}')}")
    return numbers


def _place(interview: Interview, before: Settings) -> None:
    regions = {code: interview.line(f"region_{code}") for code in resources.rules("regions.yaml")}
    # A region is never guessed from the language, so Enter alone must not choose one.
    interview.pick("region", {None: interview.line("elsewhere"), **regions})
    numbers, regional = show_numbers(interview), _regional(interview.settings)
    if not (numbers and interview.agrees("numbers_right")):
        for service in Numbers.model_fields:
            key = f"numbers.{service}"
            interview.ask(key, "bad_number", numbers.get(service))
            if interview.answers[key] == regional.get(service):
                interview.answers[key] = None
    region = interview.settings.region
    usual = _ZONES.get(region or "") if region != before.region or not before.timezone else None
    interview.ask("timezone", "bad_timezone", usual or str(clock.zone(before)))


def _pins(interview: Interview) -> None:
    keys = [f"hardware.{pin}" for pin in review.PINS]
    if interview.flagged.issuperset(keys):
        return
    pins = {pin: interview.value(key) for pin, key in zip(review.PINS, keys, strict=True)}
    pins = {pin: "-" if number is None else number for pin, number in pins.items()}
    if not review.pin_fault(interview.settings.hardware) and interview.agrees("pins", **pins):
        return
    while True:
        for key in keys:
            interview.ask(key, "bad_pin")
        if not review.pin_fault(interview.settings.hardware):
            return
        interview.tell("same_pin")


def _contact(interview: Interview, name: str) -> None:
    interview.tell("address_examples")
    while url := interview.text(interview.line("contact_url"), secret=sys.stdin.isatty()):
        try:
            fault = review.address_fault(editing.contact(name, url).url)
        except InputError as error:
            fault = str(error).removesuffix(". Nothing was changed.")
        if fault:
            interview.tell("bad_address", cause=fault)
            continue
        options = {choice: interview.line(choice) for choice in _KINDS}
        kinds = _KINDS[interview.choose(interview.line("contact_kinds"), options, None)]
        language = interview.choose(
            interview.line("contact_language"), LANGUAGES, interview.language
        )
        contact = editing.contact(name, url, kinds, language)
        if interview.agrees("send_test"):
            problem = sending.send(contact.url, letters.trial(interview.settings, contact))
            interview.tell("test_failed" if problem else "test_sent", cause=problem)
            if problem and not interview.agrees("keep_contact", False):
                continue
        interview.contacts.append(contact)
        return


def _contacts(interview: Interview) -> None:
    if names := dict.fromkeys(each.name for each in interview.settings.contacts):
        interview.tell("contacts", names=", ".join(names))
    while name := interview.text(interview.line("contact_name")):
        try:
            editing.tidy("contacts.1.name", name)
        except InputError:
            interview.tell("bad_name")
        else:
            _contact(interview, name)


def ask(interview: Interview, before: Settings) -> None:
    interview.tell("welcome")
    chosen = before.language if interview.was_set("language") else interview.language
    interview.pick("language", LANGUAGES, chosen)
    _place(interview, before)
    interview.ask("person.name", "bad_name")
    interview.ask("person.address", "bad_name")
    by_ear.ask(interview)
    _pins(interview)
    if not interview.contacts:
        _contacts(interview)
    interview.ask("routine.quiet_from", "bad_time")
    interview.ask("routine.quiet_until", "bad_time")
    interview.ask("routine.check_ins", "bad_time")
