"""Who is told of what."""

import hashlib

from peiban.settings import Contact, Settings
from peiban.types import AlertKind


def told_of(settings: Settings, kind: AlertKind) -> tuple[Contact, ...]:
    """The contacts who chose this kind. Someone with two addresses is here twice."""
    return tuple(contact for contact in settings.contacts if kind in contact.kinds)


def route(contact: Contact) -> str:
    """A name for the contact's address that does not give its token away."""
    return hashlib.sha256(contact.url.strip().encode()).hexdigest()[:16]
