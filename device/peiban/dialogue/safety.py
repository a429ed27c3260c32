"""Choose the fixed reply to a danger, or to her answer about one, in one language."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any

from peiban import resources
from peiban.dialogue import hunches
from peiban.dialogue.dangers import Dangers
from peiban.dialogue.hunches import URGENT
from peiban.dialogue.patterns import Notation, Wording
from peiban.dialogue.safety_replies import Names, Replies, Reply
from peiban.types import Language, Risk

_GRAVITY = (*URGENT, Risk.ABUSE, Risk.SCAM, Risk.MEDICAL_ADVICE, None)
"""Abuse comes before a scam, since a scam is reported to the family."""
HEAD = "head"
_CRY = 14
"""The most different words, or Chinese characters, in an overheard cry."""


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
    """The rule that was set off, or `question:answer`."""
    name: str = ""
    """The reply's name in the `replies` table."""
    answer: str = ""
    """The kind of answer that she gave to our question. Empty for a fresh danger."""


@dataclass(frozen=True)
class _Sign:
    rule: str
    reply: Reply


def rules_of(language: Language) -> dict[str, Any]:
    rules: dict[str, Any] = resources.rules(language.family, "safety.yaml")
    for table, entries in resources.rules(language.family, "safety_harms.yaml").items():
        rules[table] = {**rules[table], **entries}
    return rules


class Safety:
    def __init__(
        self,
        language: Language,
        region: str | None,
        numbers: Mapping[str, str] | None = None,
        names: Names | None = None,
    ) -> None:
        rules = rules_of(language)
        self._language = language
        self._wording = Wording(language)
        notation = Notation(rules["words"], self._wording.spaced)
        self._dangers = Dangers(rules, notation)
        self._answers = {
            table: {kind: notation.compile(phrases) for kind, phrases in kinds.items()}
            for table, kinds in rules["answers"].items()
        }
        self.replies = Replies(rules, language, region, numbers or {}, names or {})

    def check(
        self,
        text: str,
        pending: Pending | None = None,
        intents: Mapping[str, float] | None = None,
    ) -> Finding | None:
        """What must be said to `text`, if anything. Empty text is silence."""
        plain = self._wording.plain(text)
        sign = self._gravest(plain, intents or {}, overrule=not pending)
        if pending:
            asked = self.replies.all[pending.reply]
            answer = self._answer(plain, asked)
            if sign and sign.rule == HEAD and answer not in ("other", "secret"):
                # The head has not seen our question, so it cannot judge a plain answer.
                sign = self._gravest(plain, {}, overrule=False)
            if following := self._follow(asked, answer, sign):
                return self.finding(following, f"{pending.reply}:{answer}", answer)
        return self.finding(sign.reply.name, sign.rule) if sign else None

    def finding(self, name: str, rule: str, answer: str = "") -> Finding:
        reply = self.replies[name]
        pending = Pending(reply.name) if reply.then else None
        return Finding(reply.risk, self.replies.text(reply.name), pending, rule, reply.name, answer)

    def reads(self, text: str) -> bool:
        """Whether any of `text` is in this language's script."""
        return self._dangers.reads(self._wording.plain(text))

    def says(self, kind: str, text: str) -> bool:
        """Whether `text` is one of the answers that mean the same after any question."""
        return bool(self._answers["any"][kind].match(self._wording.plain(text)))

    def tells_of_abuse(self, text: str) -> bool:
        """Also when a graver danger in the same turn takes the reply."""
        plain = self._wording.plain(text)
        return any(self._dangers.all_in(plain, lambda danger: danger.reply == "abuse"))

    def is_cry(self, text: str) -> bool:
        """A cry is short, however often it is repeated. A television goes on."""
        plain = self._wording.plain(text)
        short = len(set(self._units(plain))) <= _CRY
        return short and any(self._dangers.all_in(plain, lambda danger: danger.cry))

    def reason(self, rule: str) -> str | None:
        """What an alert says of the rule called `rule`."""
        return self._dangers.reasons.get(rule)

    def _units(self, plain: str) -> list[str]:
        return plain.split() if self._wording.spaced else list(plain)

    def _gravest(self, plain: str, intents: Mapping[str, float], overrule: bool) -> _Sign | None:
        length = len(self._units(plain))
        signs = []
        for danger in self._dangers.all_in(plain):
            reply = self.replies[danger.reply]
            if not (overrule and hunches.rejects(intents, reply.risk, length)):
                signs.append(_Sign(danger.name, reply))
                break
        if plain and (name := hunches.reply_for(intents, self._language)):
            signs.append(_Sign(HEAD, self.replies[name]))
        return min(signs, key=lambda sign: rank(sign.reply.risk), default=None)

    def _answer(self, plain: str, asked: Reply) -> str:
        if not plain:
            return "silence"
        table = asked.answers or asked.risk or "any"
        kinds = {**self._answers["any"], **self._answers.get(table, {})}
        heard = (kind for kind in kinds if kind in asked.then and kinds[kind].match(plain))
        return next(heard, "other")

    def _follow(self, asked: Reply, answer: str, sign: _Sign | None) -> str | None:
        """The reply that goes on from `asked`, or None if her words are a fresh turn."""
        following = asked.then.get(answer)
        if sign is None:
            return following
        raised = sign.reply
        if raised.risk not in URGENT:
            # Nothing lesser may close an urgent question, and more of one story is no new story.
            return following if asked.risk in (*URGENT, raised.risk) else None
        if not raised.makes_sure:
            return None
        if following and self.replies[following].alert and answer == "agree":
            return following if self.replies[following].risk is raised.risk else None
        if raised.risk is not asked.risk:
            return None
        if answer == "fine" and not asked.makes_sure:
            # "I'm fine, it's only my chest" calls nothing off until she has been asked.
            return asked.then.get("deny")
        if not asked.makes_sure or answer in ("call_off", "secret"):
            return following or asked.then.get("again")
        if answer == "deny" and raised is asked:
            return following
        # It asks only once, so a second sign of danger counts as her yes.
        return raised.then["agree"]


def rank(risk: Risk | None) -> int:
    """Lower is graver. The urgent kinds are equal, so the order of the rules settles those."""
    return 0 if risk in URGENT else _GRAVITY.index(risk)
