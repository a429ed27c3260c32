"""The settings in `config.toml`. Every one has a default, so the file is optional."""

from peiban.settings.reading import load
from peiban.settings.tables import (
    Contact,
    Hardware,
    Listening,
    Numbers,
    Person,
    Privacy,
    Routine,
    Settings,
    Speaking,
    Watching,
)
from peiban.settings.text import MAX_BYTES

__all__ = [
    "MAX_BYTES",
    "Contact",
    "Hardware",
    "Listening",
    "Numbers",
    "Person",
    "Privacy",
    "Routine",
    "Settings",
    "Speaking",
    "Watching",
    "load",
]
