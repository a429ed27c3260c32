"""The language and the wording of what her family reads."""

from datetime import date, datetime
from functools import cache
from pathlib import Path
from typing import Any

from peiban import clock, resources
from peiban.care.contacts import told_of
from peiban.care.letters import as_text
from peiban.language.script import localise
from peiban.settings import Settings
from peiban.types import AlertKind, Language


def languages(settings: Settings) -> tuple[Language, ...]:
    """Those of the contacts who get the report, in their order, or else hers."""
    readers = told_of(settings, AlertKind.REPORT)
    chosen = dict.fromkeys(each.language or settings.language for each in readers)
    return tuple(chosen) or (settings.language,)


def one_line(text: str) -> str:
    """Anyone's words, made unable to steer a terminal or to pose as a line of ours."""
    return " ".join(as_text(text).split())


@cache
def _rules(family: str) -> dict[str, Any]:
    return dict(resources.rules(family, "family.yaml"))


class Wording:
    """The lines of `rules/<language>/family.yaml`."""

    def __init__(self, settings: Settings, language: Language) -> None:
        self.language = language
        self._settings = settings
        self._rules = _rules(language.family)

    def __call__(self, key: str, /, **values: object) -> str:
        """Values go in last, so that hers are neither converted nor read as a pattern."""
        group, _, name = key.partition(".")
        pattern = self._rules[group][name]
        if isinstance(pattern, list):
            pattern = pattern[values["count"] != 1]
        # The converter changes characters only, and the mainland has other words for some things.
        for ours, theirs in self._rules["wording"].get(self.language.value, {}).items():
            pattern = pattern.replace(ours, theirs)
        if self.language is Language.ZH_CN:
            pattern = localise(pattern, self.language)
        return str(pattern).format(**values)

    def has(self, key: str) -> bool:
        group, _, name = key.partition(".")
        return name in self._rules[group]

    @property
    def name(self) -> str:
        return one_line(self._settings.person.name or "") or self("common.someone")

    def listing(self, items: list[str]) -> str:
        return self("common.comma").join(items)

    def weekday(self, day: date) -> str:
        return self(f"weekdays.{day:%u}")

    def short_day(self, day: date) -> str:
        return self("common.date", day=day.day, month=self(f"months.{day.month}"))

    def day(self, day: date) -> str:
        return self("common.day", weekday=self.weekday(day), date=self.short_day(day))

    def time(self, moment: datetime) -> str:
        """On her clock."""
        moment = clock.local(moment, self._settings)
        return f"{self.day(moment.date())} {moment:%H:%M}"


@cache
def _pages() -> Any:
    # The service imports this module, and makes a page only once a week.
    import jinja2

    return jinja2.Environment(
        loader=jinja2.FileSystemLoader(Path(__file__).with_name("pages")),
        autoescape=True,
        undefined=jinja2.StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
        keep_trailing_newline=True,
    )


def page(template: str, **values: object) -> str:
    """A file of `care/pages`, filled in. Every value is escaped."""
    return str(_pages().get_template(template).render(values))
