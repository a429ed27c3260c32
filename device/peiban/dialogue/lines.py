"""The fixed lines in `rules/<language>/lines.yaml`, or in another file of that shape."""

from peiban import resources
from peiban.language.script import localise
from peiban.types import Language


class Lines:
    def __init__(self, language: Language, file: str = "lines.yaml") -> None:
        self._language = language
        self._lines: dict[str, list[str]] = resources.rules(language.family, file)

    def say(self, name: str, occasion: int = 0) -> str:
        """The line called `name`. Its wordings take turns as `occasion` counts up."""
        wordings = self._lines[name]
        return localise(wordings[occasion % len(wordings)], self._language)
