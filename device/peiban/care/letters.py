"""An alert in the words of `rules/<language>/alerts.yaml`."""

import re
from datetime import datetime, timedelta
from functools import cache

from peiban import clock, resources
from peiban.care.sending import Letter
from peiban.language.script import localise
from peiban.settings import Contact, Settings
from peiban.store.alerts import Alert
from peiban.types import AlertKind, Language, PeibanError

MAX_QUOTED = 6000
_LATE = timedelta(minutes=10)
_LEVELS = {
    AlertKind.EMERGENCY: "failure",
    AlertKind.SELF_HARM: "failure",
    AlertKind.MESSAGE: "info",
    AlertKind.REPORT: "info",
}
# Controls, and the marks that turn text around. A line feed is left for a report's summary.
_UNPRINTABLE = re.compile("[\x00-\x09\x0b-\x1f\x7f-\x9f\u2028-\u202e\u2066-\u2069]")
_SUMMONS = re.compile(r"@(?=(?:everyone|here|channel|room|all)\b)", re.IGNORECASE)


def as_text(words: str) -> str:
    """Safe for a terminal, and for chat services, where @everyone is a command."""
    return _SUMMONS.sub("＠", _UNPRINTABLE.sub(" ", words))


@cache
def _rules(family: str) -> dict[str, dict[str, str]]:
    return dict(resources.rules(family, "alerts.yaml"))


class _Wording:
    def __init__(self, settings: Settings, contact: Contact) -> None:
        self._settings = settings
        self._language: Language = contact.language or settings.language
        self._rules = _rules(self._language.family)
        self._name = " ".join(as_text(settings.person.name or "").split())

    def line(self, group: str, name: str, **values: str) -> str:
        """Values go in last, so that hers are neither converted nor read as a pattern."""
        pattern = self._rules[group][name]
        if not self._name:
            someone = self._rules["common"]["someone"]
            opens = pattern.startswith("{name}")
            pattern = pattern.replace("{name}", someone.capitalize() if opens else someone)
        return localise(pattern, self._language).format(name=self._name, **values)

    def pattern(self, group: str, name: str) -> str:
        return self._rules[group].get(name, "")

    def time(self, moment: datetime) -> str:
        return f"{clock.local(moment, self._settings):%Y-%m-%d %H:%M (UTC%z)}"


def letter(
    settings: Settings, contact: Contact, alert: Alert, now: datetime, attachment: str = ""
) -> Letter:
    words = as_text(alert.words).strip()
    if len(words) > MAX_QUOTED:
        words = words[:MAX_QUOTED] + "…"
    try:
        wording = _Wording(settings, contact)
    except PeibanError:
        # A bare word of an emergency is better than none.
        return Letter(f"peiban: {alert.kind}", f"{alert.kind} {alert.reason}\n{words}", "failure")
    kind = alert.kind.value
    reason = alert.reason if wording.pattern(kind, alert.reason) else "plain"
    if alert.calls_off and reason == "plain":
        kind, reason = "common", "called_off"
    over = bool(alert.calls_off) or reason == "mended"
    parts = [wording.line(kind, reason, words=words)]
    if words and "{words}" not in wording.pattern(kind, reason):
        group = kind if wording.pattern(kind, "quote") else "common"
        parts.append(wording.line(group, "quote", words=words))
    if alert.called_off_at:
        parts.append(wording.line("common", "since_called_off"))
    elif not over and wording.pattern(kind, "advice"):
        parts.append(wording.line(kind, "advice"))
    footer = [wording.line("common", "time", time=wording.time(alert.at))]
    if now - alert.at > _LATE:
        footer.append(wording.line("common", "late"))
    if alert.number is not None and not over and alert.kind is not AlertKind.REPORT:
        footer.append(wording.line("common", "number", number=str(alert.number)))
    return Letter(
        wording.line(kind, "subject_over" if over else "subject"),
        "\n\n".join(filter(None, [*parts, "\n".join(footer)])),
        "success" if over else _LEVELS.get(alert.kind, "warning"),
        attachment,
        wording.line("common", "no_attachment"),
    )


def trial(settings: Settings, contact: Contact) -> Letter:
    """For `peiban alerts test`."""
    wording = _Wording(settings, contact)
    return Letter(wording.line("test", "subject"), wording.line("test", "plain"))
