"""How a period differs from her usual. It compares counts, and explains nothing."""

import math
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass

from peiban.care.report.period import Period, outcome
from peiban.types import Emotion

USUAL_DAYS = 28
_KNOWN_DAYS = 7
"""With chat on fewer of the usual days, peiban does not know her usual yet."""
_FEWEST_DAYS = 3
_FEWEST_REMARKS = 10
_SHARE = 0.15
_STANDARD_ERRORS = 2.8
"""Seven moods are compared every week, and a family that is warned by chance stops reading."""


@dataclass(frozen=True)
class Change:
    kind: str
    subject: str | None
    """The emotion or the complaint."""
    now: float
    usual: float
    """Remarks a day, a percentage, or days in a period of this length."""


def find(period: Period, before: Period) -> list[Change] | None:
    """None when there is too little to compare."""
    days = (period.until - period.since).total_seconds() / 86400
    doses = list(_medicines(period, before))
    if len(before.chatty_days) < _KNOWN_DAYS or days < _FEWEST_DAYS:
        return doses or None
    # The days before peiban came are not quiet days.
    known = (before.last - before.chatty_days[0]).days + 1
    return [
        *doses,
        *_chat(period.feelings.total() / days, before.feelings.total() / known, days),
        *_moods(period.feelings, before.feelings),
        *_complaints(period, before, days / known),
    ]


def _stands_out(count: int, total: int, usual_count: int, usual_total: int) -> bool:
    """A test of two proportions, and a gap that is large enough to matter."""
    gap = abs(count / total - usual_count / usual_total)
    pooled = (count + usual_count) / (total + usual_total)
    error = math.sqrt(pooled * (1 - pooled) * (1 / total + 1 / usual_total))
    return gap >= max(_SHARE, _STANDARD_ERRORS * error)


def _chat(rate: float, usual: float, days: float) -> Iterator[Change]:
    if max(rate, usual) >= 2 * min(rate, usual) and abs(rate - usual) * days >= _FEWEST_REMARKS:
        kind = "less_chat" if rate < usual else "more_chat"
        yield Change(kind, None, round(rate, 1), round(usual, 1))


def _moods(now: Counter[Emotion], usual: Counter[Emotion]) -> Iterator[Change]:
    if min(now.total(), usual.total()) < _FEWEST_REMARKS:
        return
    for emotion in Emotion:
        counts = now[emotion], now.total(), usual[emotion], usual.total()
        if emotion is not Emotion.NEUTRAL and _stands_out(*counts):
            share, before = (round(100 * each[emotion] / each.total()) for each in (now, usual))
            yield Change("more_mood" if share > before else "less_mood", emotion, share, before)


def _complaints(period: Period, before: Period, scale: float) -> Iterator[Change]:
    # Silence is no sign that an ache has gone.
    chatted = len(period.chatty_days) >= len(before.chatty_days) * scale / 2
    for topic in {**period.complaints, **before.complaints}:
        now = len(period.complaints.get(topic, ()))
        usual = len(before.complaints.get(topic, ())) * scale
        if now >= 2 and not usual:
            yield Change("new_complaint", topic, now, 0)
        elif now >= max(2 * usual, usual + 3):
            yield Change("more_complaint", topic, now, round(usual, 1))
        elif not now and usual >= 3 and chatted:
            yield Change("no_complaint", topic, 0, round(usual, 1))


def _medicines(period: Period, before: Period) -> Iterator[Change]:
    counts = []
    for each in (period, before):
        outcomes = Counter(map(outcome, each.medicines))
        spoken = outcomes.total() - outcomes["waiting"] - outcomes["unspoken"]
        counts += [outcomes["missed"] + outcomes["declined"], spoken]
    missed, total, usual_missed, usual_total = counts
    if total and usual_total >= _KNOWN_DAYS and _stands_out(*counts):
        share, usual = round(100 * missed / total), round(100 * usual_missed / usual_total)
        if share < usual or missed >= 2:
            yield Change("more_missed" if share > usual else "less_missed", None, share, usual)
