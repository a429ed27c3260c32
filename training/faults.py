"""Spoil a good reply in the ways that a generator goes wrong, so that the critic learns them."""

import random
import re
from collections.abc import Sequence

from peiban.language.folding import fold
from training.dialogues import Exchange

_SWAPS = {
    "zh": (
        ("您", "我"), ("您", "他"), ("[他她]", "您"), ("[不没](?!舒服|容易|好受)", ""),
        ("(?=[来去有好能会想])", "不"),
    ),
    "en": (
        (r"\byour\b", "my"), (r"\byour\b", "his"), (r"\byou\b", "i"), (r"\byou\b", "me"),
        (r"\b(his|her)\b", "your"), (r"\b(he|she|they)\b", "you"), (r"n't\b| not\b| never\b", ""),
        (r"(?<=\bis)\b|(?<=\bwas)\b|(?<=\bhas)\b", " not"), (r"\b(is|was|has)\b", "are"),
        (r"\bare\b", "is"), (r"\bwere\b", "was"),
    ),
}  # fmt: skip


def _opening_and_rest(reply: str) -> tuple[str, str]:
    mark = re.search(r"[,.?。](?!$)", reply)
    return (reply[: mark.start()], reply[mark.start() :]) if mark else (reply[:-1], reply[-1:])


def spoil(exchange: Exchange, others: Sequence[Exchange], chance: random.Random) -> str:
    """A folded reply with one fault: of feeling, fact, person, negation or grammar."""
    family = exchange.language.partition("-")[0]
    gap = " " if family == "en" else ""
    reply = fold(exchange.reply)
    opening, rest = _opening_and_rest(reply)
    words = opening.split() if gap else list(opening)
    hers = fold(exchange.text).split() if gap else list(fold(exchange.text))
    while True:
        other = chance.choice(others)
        their_opening, their_rest = _opening_and_rest(fold(other.reply))
        at, size = chance.randrange(len(words) or 1), chance.randint(1, 2 if gap else 3)
        start = chance.randrange(len(hers))
        roll = chance.random()
        if roll < 0.15 and other.emotion != exchange.emotion:
            spoilt = opening + their_rest
        elif roll < 0.35:
            # A last sentence from elsewhere asks about what she never said.
            ours, theirs = (
                re.split(r"(?<=[.?。])(?=.)", each) for each in (reply, fold(other.reply))
            )
            spoilt = (
                ours[0] + theirs[-1] if len(theirs) > 1 and other.act == exchange.act else reply
            )
        elif roll < 0.55:
            pattern, wrong = chance.choice(_SWAPS[family])
            spoilt = re.sub(pattern, wrong, opening, count=1) + rest
        elif roll < 0.65:
            spoilt = gap.join(words[:at] + words[at + size :]) + rest
        elif roll < 0.8:
            spoilt = (
                gap.join(words[:at] + hers[start : start + size + 1] + words[at + size :]) + rest
            )
        elif roll < 0.88:
            spoilt = gap.join(words[at:] + words[:at]) + rest
        else:
            invented = (their_opening.split() if gap else list(their_opening))[-size - 1 :]
            spoilt = gap.join(words[: at + 1] + invented) + rest
        if spoilt != reply:
            return spoilt
