"""Asking, in the caregiver's language, and holding the answers until all are given."""

from collections.abc import Mapping, Sequence
from typing import Any

import click

from peiban import resources
from peiban.language.folding import fold
from peiban.language.script import localise
from peiban.settings import Contact, Settings, editing
from peiban.types import InputError, Language

_NOTHING = "-"


class Interview:
    def __init__(self, before: Settings, flags: Mapping[str, Any], language: Language) -> None:
        """What `flags` answer is not asked."""
        self.answers = dict(flags)
        self.contacts: list[Contact] = []
        self.flagged = frozenset(flags)
        self._before = before
        self.language = language
        self._lines = resources.rules(language.family, "setup.yaml")

    @property
    def settings(self) -> Settings:
        """As they would be if saved now."""
        content = editing.plain(self._before.model_dump())
        for key, value in self.answers.items():
            *tables, name = editing.place_of(key)
            editing.look_up(content, tuple(tables))[name] = value
        known = [(each.name, each.url) for each in self.contacts]
        kept = [each for each in self._before.contacts if (each.name, each.url) not in known]
        return Settings.model_validate(content | {"contacts": [*kept, *self.contacts]})

    @property
    def changes(self) -> dict[str, Any]:
        """A default that was only accepted stays out of the file, unless it is her language."""
        before = editing.plain(self._before.model_dump())
        return {
            key: value
            for key, value in self.answers.items()
            if key == "language" or value != editing.look_up(before, editing.place_of(key))
        }

    def was_set(self, key: str) -> bool:
        return key in self._before.model_fields_set

    def value(self, key: str) -> Any:
        return editing.look_up(editing.plain(self.settings.model_dump()), editing.place_of(key))

    def line(self, key: str, /, **fields: object) -> str:
        return localise(self._lines[key], self.language).format(**fields)

    def tell(self, key: str, /, **fields: object) -> None:
        click.echo(self.line(key, **fields))

    def text(self, question: str, default: str = "", *, secret: bool = False) -> str:
        try:
            answer = click.prompt(question, default, hide_input=secret, show_default=bool(default))
        except UnicodeDecodeError:
            raise InputError(
                "That is not UTF-8. Set your terminal to UTF-8, and try again."
            ) from None
        return "" if fold(answer).strip() == _NOTHING else str(answer).strip()

    def agrees(self, key: str, default: bool = True, /, **fields: object) -> bool:
        while True:
            answer = fold(self.text(f"{self.line(key, **fields)} (y/n)", "y" if default else "n"))
            for verdict, words in ((True, "agreeing"), (False, "declining")):
                if answer in map(fold, self._lines[words]):
                    return verdict

    def choose(self, question: str, options: Mapping[Any, str], default: Any) -> Any:
        """By number, or by typing the option or its label."""
        listed: Sequence[Any] = list(options)
        click.echo(question)
        for number, label in enumerate(options.values(), 1):
            click.echo(f"  {number}  {label}")
        usual = listed.index(default) + 1 if default in listed else 1
        while True:
            answer = fold(self.text(self.line("which"), str(usual))).replace("_", "-")
            for number, (option, label) in enumerate(options.items(), 1):
                if answer in (str(number), fold(str(option)), fold(label)):
                    return option
            self.tell("one_of", most=len(listed))

    def pick(self, key: str, options: Mapping[Any, str], default: Any = None) -> None:
        if key not in self.flagged:
            self.answers[key] = self.choose(self.line(key), options, default or self.value(key))

    def ask(self, key: str, hint: str, default: Any = None) -> None:
        """Until the answer is one that the setting takes. `hint` names the line for a bad one."""
        shown = self.value(key) if default is None else default
        shown = ", ".join(shown) if isinstance(shown, list) else "" if shown is None else str(shown)
        while key not in self.flagged:
            try:
                self.answers[key] = editing.tidy(key, self.text(self.line(key), shown))
            except InputError:
                self.tell(hint)
            else:
                return
