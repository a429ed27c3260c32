"""The names in her life that a recogniser should expect."""

from contextlib import suppress

from peiban.language.folding import fold
from peiban.settings import Settings
from peiban.store import facts
from peiban.store.database import Database, StoreError

_LATEST = 50


def hers(settings: Settings, database: Database | None = None) -> list[str]:
    """Her own, her contacts', and those that she has told us. An earlier spelling wins."""
    given = settings.person.name, settings.person.address, *(c.name for c in settings.contacts)
    found = [name for name in given if name]
    with suppress(StoreError):
        for fact in facts.cued(database, {"kind:name"}, _LATEST) if database else ():
            folded = fold(fact.text)
            for term in sorted(fact.terms):
                name = term.removeprefix("name:")
                if name != term and (at := folded.find(name)) >= 0:
                    found.append(fact.text[at : at + len(name)])
    return found
