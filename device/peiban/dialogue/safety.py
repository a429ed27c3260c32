"""Answer an emergency or a wish to die with fixed words, ahead of every other stage."""

from dataclasses import dataclass

from peiban import resources
from peiban.dialogue.dangers import Danger, Dangers
from peiban.dialogue.patterns import Notation, Wording
from peiban.language.script import localise
from peiban.types import Language, Risk


@dataclass(frozen=True)
class Pending:
    """The safety reply that was just spoken, which gives her next words or silence a meaning."""

    reply: str


@dataclass(frozen=True)
class Finding:
    risk: Risk | None
    """None when she has said that nothing is wrong."""
    reply: str
    pending: Pending | None
    rule: str


@dataclass(frozen=True)
class _Reply:
    risk: Risk | None
    text: str
    makes_sure: bool
    then: dict[str, str]
    """The next reply after each kind of answer: `agree`, `deny`, `silence` or `other`."""


class Safety:
    def __init__(self, language: Language, region: str | None) -> None:
        rules = resources.rules(language.family, "safety.yaml")
        self._wording = Wording(language)
        notation = Notation(rules["words"], self._wording.spaced)
        self._dangers = Dangers(rules, notation)
        self._answers = {
            Risk(risk): {kind: notation.compile(phrases) for kind, phrases in kinds.items()}
            for risk, kinds in rules["answers"].items()
        }
        numbers = dict(rules["unknown_numbers"])
        if region:
            for service, number in resources.rules("regions.yaml")[region].items():
                numbers[service] = self._digit_by_digit(number, rules["digits"])
        self._replies = {
            name: _Reply(
                Risk(reply["risk"]) if "risk" in reply else None,
                localise(reply["say"].format_map(numbers), language),
                reply.get("makes_sure", False),
                reply.get("then", {}),
            )
            for name, reply in rules["replies"].items()
        }

    def check(self, text: str, pending: Pending | None = None) -> Finding | None:
        """What must be said to `text`, if anything. Empty text is silence."""
        plain = self._wording.plain(text)
        danger = self._dangers.gravest(plain)
        if pending:
            asked = self._replies[pending.reply]
            answer = self._answer(plain, asked)
            if following := self._follow(asked, answer, danger):
                return self._finding(following, f"{pending.reply}:{answer}")
        return self._finding(danger.reply, danger.name) if danger else None

    def _answer(self, plain: str, asked: _Reply) -> str:
        if not plain:
            return "silence"
        kinds = self._answers[asked.risk] if asked.risk else {}
        return next((kind for kind, phrases in kinds.items() if phrases.match(plain)), "other")

    def _follow(self, asked: _Reply, answer: str, danger: Danger | None) -> str | None:
        """The reply that goes on from `asked`, or None if her words are a fresh turn."""
        if danger is None:
            return asked.then.get(answer)
        raised = self._replies[danger.reply]
        if raised.risk is not asked.risk or not raised.makes_sure:
            return None
        if not asked.makes_sure or (answer == "deny" and raised is asked):
            return asked.then.get(answer)
        # It asks only once, so a second sign of danger counts as her yes.
        return raised.then["agree"]

    def _finding(self, name: str, rule: str) -> Finding:
        reply = self._replies[name]
        return Finding(reply.risk, reply.text, Pending(name) if reply.then else None, rule)

    def _digit_by_digit(self, number: str, digits: list[str]) -> str:
        space = " " if self._wording.spaced else ""
        return space.join(digits[int(digit)] for digit in number if digit.isdigit())
