"""The fixed safety replies of one language, with her region's numbers and her contacts' names."""

import unicodedata
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any

from peiban import resources
from peiban.language.script import localise
from peiban.language.times.saying import Saying
from peiban.types import Language, Risk

Names = Mapping[Risk, Sequence[str]]
"""Who is told of each kind of danger."""


@dataclass(frozen=True)
class Reply:
    """An entry of the `replies` table. docs/safety.md explains the keys."""

    name: str
    say: str
    risk: Risk | None = None
    makes_sure: bool = False
    then: Mapping[str, str] = field(default_factory=dict)
    answers: str | None = None
    alert: int = 0
    calls_off: Risk | None = None
    with_contact: str | None = None
    closes: bool = False


def _reply(name: str, entry: Mapping[str, Any]) -> Reply:
    risks = {key: Risk(entry[key]) for key in ("risk", "calls_off") if key in entry}
    return Reply(name, **{**entry, **risks})


class Replies:
    def __init__(
        self,
        rules: Mapping[str, Any],
        language: Language,
        region: str | None,
        numbers: Mapping[str, str],
        names: Names,
    ) -> None:
        self._language = language
        self._names, self._saying = names, Saying(language)
        self._contacts: dict[str, str] = rules["contacts"]
        self.all = {name: _reply(name, entry) for name, entry in rules["replies"].items()}
        self._numbers = dict(rules["unknown_numbers"])
        regional = resources.rules("regions.yaml")[region] if region else {}
        for service, number in (*regional.items(), *numbers.items()):
            digits = [rules["digits"][unicodedata.digit(c)] for c in number if c.isdigit()]
            if digits:
                self._numbers[service] = self._contacts["space"].join(digits)

    def __getitem__(self, name: str) -> Reply:
        """The reply called `name`, or the one that stands in for it when there is a contact."""
        reply = self.all[name]
        if reply.with_contact and reply.risk and self._names.get(reply.risk):
            return self.all[reply.with_contact]
        return reply

    def text(self, name: str, *, telling: bool = False, trusting: bool = True) -> str:
        """With `telling`, it says who is being told, or that nobody can be.

        Without `trusting`, it names nobody as a person to turn to.
        """
        reply = self.all[name]
        kind = reply.calls_off or reply.risk
        names = self._names.get(kind, ()) if kind else ()
        if reply.calls_off:
            sentence = self._contacts["calling_off"] if names else ""
        else:
            sentence = self._contacts["telling" if names else "nobody"]
        named = bool(names) and trusting
        line = reply.say.replace("{telling}", sentence if telling else "")
        line = line.replace("{person}", "{first}" if named else self._contacts["anyone"])
        # Names go in last, since a change of script would spoil a surname.
        line = localise(" ".join(line.split()), self._language)
        everyone = self._saying.listed(list(names)) if names else ""
        return line.format(**self._numbers, names=everyone, first=names[0] if names else "")
