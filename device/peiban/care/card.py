"""The large-print card that stands beside the device."""

from collections.abc import Sequence

from peiban import resources
from peiban.care import family
from peiban.care.contacts import told_of
from peiban.settings import Settings
from peiban.types import AlertKind

MAX_PEOPLE = 3
_URGENT = ("ambulance", "fire", "police")
_HELPLINES = ("distress", "fraud", "protection")


def numbers(settings: Settings) -> dict[str, str]:
    """The same as peiban speaks. With no region, none is guessed."""
    regional = resources.rules("regions.yaml")[settings.region] if settings.region else {}
    return {**regional, **settings.numbers.model_dump(exclude_none=True)}


def sayings(settings: Settings) -> dict[str, str]:
    """Five sentences, by the command that each gives."""
    say = family.Wording(settings, settings.language)
    last = "message_family" if told_of(settings, AlertKind.MESSAGE) else "slower"
    return {it: say(f"sayings.{it}") for it in ("repeat", "louder", "date", "set_reminder", last)}


def html(settings: Settings, people: Sequence[tuple[str, str]] = ()) -> str:
    """`people` are names with their numbers. An unknown number gets a line to write on."""
    say, known = family.Wording(settings, settings.language), numbers(settings)
    shared: dict[str, list[str]] = {}
    for service in _URGENT:
        if service in known or service == _URGENT[0]:
            shared.setdefault(known.get(service, ""), []).append(say(f"services.{service}"))
    urgent = [(say.listing(names).capitalize(), number) for number, names in shared.items()]
    return family.page(
        "card.html",
        say=say,
        sayings=sayings(settings).values(),
        urgent=urgent,
        people=people or [(say("card.family"), "")],
        helplines=[(say(f"services.{it}"), known[it]) for it in _HELPLINES if it in known],
    )
