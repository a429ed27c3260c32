"""`peiban config`: her settings, her contacts and her own words."""

import sys
from typing import Any

import click
import tomlkit

from peiban import settings
from peiban.care import review
from peiban.cli.common import json_option, print_json
from peiban.language.folding import fold
from peiban.settings import Hardware, editing, reading, values
from peiban.settings import words as own
from peiban.types import InputError

_AS_TYPED = {"ignore_unknown_options": True}


def _print(value: Any, prefix: str = "") -> None:
    """A table, as one line for each key that `set` takes."""
    for name, each in value.items() if isinstance(value, dict) else enumerate(value, 1):
        if _is_table(each):
            _print(each, f"{prefix}{name}.")
        elif each is None:
            click.echo(f"# {prefix}{name} is not set")
        else:
            click.echo(f"{prefix}{name} = {tomlkit.item(each).as_string()}")


def _is_table(value: Any) -> bool:
    return isinstance(value, dict) or (isinstance(value, list) and any(map(_is_table, value)))


def _wants_json(as_json: bool) -> bool:
    parent = click.get_current_context().parent
    return as_json or bool(parent and parent.params.get("as_json"))


def _refuse(fault: str | None, subject: str = "") -> None:
    if fault:
        raise InputError(f"{subject}{fault}. Nothing was changed.")


def _confirm(done: str) -> None:
    click.echo(done)
    try:
        settings.load()
    except InputError as error:
        click.echo(f"peiban: The change is saved, but not yet in use. {error}", err=True)


@click.group(invoke_without_command=True)
@json_option
@click.pass_context
def config(context: click.Context, as_json: bool) -> None:
    """Show, check and change her settings. The service follows within seconds."""
    if context.invoked_subcommand is None:
        context.invoke(show, as_json=as_json)


@config.command()
@json_option
def show(as_json: bool) -> None:
    """Every setting, defaults included. Tokens are hidden."""
    content = editing.shown(settings.load())
    (print_json if _wants_json(as_json) else _print)(content)


@config.command()
@click.argument("key")
@json_option
def get(key: str, as_json: bool) -> None:
    """One setting, such as routine.quiet_from, or one table."""
    place = editing.place_of(key)
    value = editing.look_up(editing.shown(settings.load()), place)
    if _wants_json(as_json):
        print_json(value)
    elif _is_table(value):
        _print(value, f"{reading.key_at(place)}.")
    elif isinstance(value, list):
        click.echo(", ".join(value))
    else:
        click.echo(str(value).lower() if isinstance(value, bool) else value)


def _check_in_company(key: str, value: Any) -> None:
    """What the value alone does not show."""
    place = editing.place_of(key)
    if place[-1] == "url":
        _refuse(review.address_fault(value), f"{reading.key_at(place)} ")
    if place[-1] in review.PINS:
        try:
            hardware = settings.load().hardware
        except InputError:
            hardware = Hardware.model_construct(**dict.fromkeys(review.PINS))
        _refuse(review.pin_fault(hardware.model_copy(update={str(place[-1]): value})))


@config.command("set", context_settings=_AS_TYPED)
@click.argument("key")
@click.argument("value")
def set_(key: str, value: str) -> None:
    """Change one setting. Give a list with commas: 09:30,16:00."""
    tidy = editing.tidy(key, value)
    _check_in_company(key, tidy)
    editing.change({key: value})
    place = editing.place_of(key)
    shown = values.hidden(tidy) if tidy and place[-1] in reading.SECRETS else tidy
    outcome = "is not set" if shown is None else f"= {tomlkit.item(shown).as_string()}"
    _confirm(f"{reading.key_at(place)} {outcome}")


@config.command()
@click.argument("key")
def unset(key: str) -> None:
    """Put a setting back to its default, or remove a misspelt one."""
    editing.unset(key)
    _confirm(f"{reading.key_at(editing.place_of(key))} is no longer in the file.")


@config.command()
def path() -> None:
    """Where config.toml is. words.txt is beside it."""
    click.echo(reading.path())


@config.command()
def check() -> None:
    """Read the settings and her word list, and name whatever is wrong."""
    chosen, listed = settings.load(), own.load()
    if found := review.faults(chosen):
        raise InputError(f"In {reading.path()}, {'; '.join(found)}. Correct it.")
    click.echo(f"The settings are valid. Contacts: {len(chosen.contacts)}. Words: {len(listed)}.")
    for caution in review.cautions(chosen):
        click.echo(f"Note: {caution}")


@config.group(invoke_without_command=True)
@json_option
@click.pass_context
def contacts(context: click.Context, as_json: bool) -> None:
    """List, add and remove the people who are told."""
    if context.invoked_subcommand is not None:
        return
    listed = editing.shown(settings.load())["contacts"]
    if _wants_json(as_json):
        print_json(listed)
        return
    for number, each in enumerate(listed, 1):
        click.echo(f"{number}  {each['name']}  {each['url']}  {', '.join(each['kinds'])}")
    if not listed:
        click.echo("There are no contacts. Add one with `peiban config contacts add NAME`.")


@contacts.command("add")
@click.argument("name")
@click.argument("url", required=False)
@click.option("--kinds", help="What to tell them, with commas.  [default: all but abuse]")
@click.option("--language", help="The language of their alerts.  [default: hers]")
def add_contact(name: str, url: str | None, kinds: str | None, language: str | None) -> None:
    """Add NAME. With no URL it asks, which keeps the token out of the shell's history."""
    if url is None:
        asked = sys.stdin.isatty()
        url = click.prompt("Their address", hide_input=True) if asked else sys.stdin.readline()
    contact = editing.contact(name, url, kinds, language)
    _refuse(review.address_fault(contact.url), "The address ")
    editing.change({}, (contact,))
    _confirm(
        f"{contact.name} is told of: {', '.join(contact.kinds) or 'nothing'}. "
        "Try it with `peiban alerts test`."
    )


@contacts.command("remove")
@click.argument("who", metavar="NAME|NUMBER")
def remove_contact(who: str) -> None:
    """Stop telling a contact."""
    listed = dict(enumerate(settings.load().contacts, 1))
    found = [n for n, each in listed.items() if fold(who.strip()) in (str(n), fold(each.name))]
    if len(found) != 1:
        cause = "More than one contact has that name" if found else "There is no such contact"
        raise InputError(f"{cause}. Give a number that `peiban config contacts` shows.")
    editing.unset(f"contacts.{found[0]}")
    _confirm(f"{listed[found[0]].name} is removed.")


@config.group(invoke_without_command=True)
@json_option
@click.pass_context
def words(context: click.Context, as_json: bool) -> None:
    """List, add and remove her own words: family names, medicines."""
    if context.invoked_subcommand is not None:
        return
    listed = own.load()
    if _wants_json(as_json):
        print_json([{"word": word, "kind": kind} for word, kind in listed.items()])
        return
    for kind in dict.fromkeys(listed.values()):
        click.echo(f"{kind}: {', '.join(word for word in listed if listed[word] == kind)}")
    if not listed:
        click.echo("She has no words of her own yet. Try `peiban config words add person Mei`.")


@words.command("add")
@click.argument("kind")
@click.argument("new", metavar="WORD...", nargs=-1, required=True)
def add_words(kind: str, new: tuple[str, ...]) -> None:
    """Add words of a KIND: person, pet, medicine, place, food, pastime, illness."""
    click.echo(f"Added as {own.add(kind, new)}: {', '.join(new)}")


@words.command("remove")
@click.argument("old", metavar="WORD...", nargs=-1, required=True)
def remove_words(old: tuple[str, ...]) -> None:
    """Take words off the list."""
    own.remove(old)
    click.echo(f"Removed: {', '.join(old)}")
