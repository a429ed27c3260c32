"""Settings that load, yet cannot work or leave her less safe than her family may think."""

from datetime import datetime

from peiban import clock
from peiban.care import sending
from peiban.care.contacts import told_of
from peiban.care.routine import is_quiet
from peiban.settings import Hardware, Settings, values
from peiban.types import AlertKind

PINS = ("button_pin", "light_pin", "buzzer_pin")


def address_fault(url: str) -> str | None:
    """Why Apprise cannot use the address. Nothing is sent."""
    if sending.service_name(url):
        return None
    import apprise

    scheme = url.partition("://")[0].lower()
    if scheme in ("http", "https"):
        cause = f"for a webhook, write json{scheme[4:]}:// in place of {scheme}://"
    elif scheme not in apprise.plugins.N_MGR:
        cause = "Apprise knows no service of that name; check the part before ://"
    else:
        cause = "a part is missing or malformed; compare it with the examples in docs/alerts.md"
    return f"{values.hidden(url)} cannot be used ({cause})"


def pin_fault(hardware: Hardware) -> str | None:
    taken: dict[int, str] = {}
    for name in PINS:
        pin = getattr(hardware, name)
        if pin is not None and taken.setdefault(pin, name) != name:
            return f"hardware.{taken[pin]} and hardware.{name} are both {pin} (give each its own)"
    return None


def quiet_most_of_the_day(settings: Settings) -> bool:
    """As when nine in the evening was typed as 9:00."""
    start = settings.routine.quiet_from
    return settings.routine.quiet_until < start and start.hour <= 12


def faults(settings: Settings) -> list[str]:
    found = [pin_fault(settings.hardware)]
    for number, contact in enumerate(settings.contacts, 1):
        if fault := address_fault(contact.url):
            found.append(f"contacts.{number}.url {fault}")
    return [fault for fault in found if fault]


def cautions(settings: Settings) -> list[str]:
    found = []
    if not (settings.region or settings.numbers.ambulance):
        found.append(
            "With no region, she is given no number to ring. Run `peiban config set region` "
            "with TW, CN, US or GB, or set numbers.ambulance."
        )
    if not told_of(settings, AlertKind.EMERGENCY):
        found.append("Nobody is told of an emergency. Run `peiban config contacts add NAME`.")
    found += [
        f"{contact.name} is told of abuse as well as of family matters. Name for abuse only "
        "someone outside the family."
        for contact in settings.contacts
        if AlertKind.ABUSE in contact.kinds and AlertKind.REPORT in contact.kinds
    ]
    today = clock.now(settings).date()
    found += [
        f"The check-in at {at:%H:%M} is in her quiet hours, so it never happens. Move one of them."
        for at in settings.routine.check_ins
        if is_quiet(settings, datetime.combine(today, at))
    ]
    if quiet_most_of_the_day(settings):
        found.append(
            f"Her quiet hours begin at {settings.routine.quiet_from:%H:%M}, and last most of "
            "the day. Give routine.quiet_from on the 24-hour clock."
        )
    return found
