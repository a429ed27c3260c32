"""Tell a question about her own life from other talk, and find the statement that answers it."""

from collections.abc import Mapping, Set
from dataclasses import dataclass
from enum import IntEnum

from peiban.dialogue.memory import thresholds
from peiban.dialogue.memory.reading import ME, SOMEONE, Question, Reader, values
from peiban.store import facts
from peiban.store.database import Database
from peiban.store.facts import Fact

_WEIGHTS = {"word": 1.0, "char": 0.3, "idea": 1.0, "sort": 1.0, "item": 1.0, "apart": 1.0}
_CLOSE = 1.5
"""How far behind the best match a later statement may be, and still win."""
_CONVINCING = 3.0
"""The weight of a match that shows a doubtful question to be one."""
_LONGEST_DIRECT = 24
"""Words, or Chinese characters. Longer talk that ends in a question is seldom a look-up."""


class Asking(IntEnum):
    NO = 0
    POSSIBLY = 1
    """Taken as a question only if the answer is known."""
    LIKELY = 2
    """Taken as one if anything is known of what she names."""
    SURELY = 3


@dataclass(frozen=True)
class Match:
    fact: Fact
    sure: bool
    """If not, it is about the right person or thing, and may lack what she asked."""
    weight: float


def asking(reader: Reader, plain: str, intents: Mapping[str, float]) -> Asking:
    chance = intents.get("recall")
    if chance is not None and chance >= thresholds.RECALL_SURE:
        return Asking.SURELY
    if reader.has(plain, "questions", "plain"):
        return Asking.SURELY
    if reader.has(plain, "questions", "unless"):
        return Asking.NO
    doubted = chance is not None and chance < thresholds.RECALL_DOUBTED
    if reader.has(plain, "questions", "direct"):
        length = len(plain.split()) if reader.wording.spaced else len(plain)
        clear = length <= _LONGEST_DIRECT and any(
            kind.name != "past" for kind in reader.question(plain).kinds
        )
        return (
            Asking.SURELY
            if clear and not doubted
            else Asking.POSSIBLY
            if doubted
            else Asking.LIKELY
        )
    if chance is not None and chance >= thresholds.RECALL_POSSIBLE:
        return Asking.LIKELY
    shaped = not doubted and reader.has(plain, "questions", "possible")
    return Asking.POSSIBLY if shaped else Asking.NO


def _after(terms: Set[str], prefix: str) -> set[str]:
    return {term.removeprefix(prefix) for term in terms if term.startswith(prefix)}


def is_neighbour(asked: Set[str], told: Set[str]) -> bool:
    """Whether the statement is about somebody or something else, however like it."""
    for sort in ("who", "thing"):
        wanted, held = values(asked, sort), values(told, sort)
        named = sort == "who" and values(asked, "name") & told and not held
        if wanted and not named and not wanted <= held and not (held and held <= wanted):
            return True
    names = values(asked, "name")
    if names and not names & told and not values(asked, "who"):
        return True
    claims = [term.partition("@")[0] + "@" for term in values(asked, "of")]
    claims += [term.partition("=")[0] + "=" for term in values(asked, "apart")]
    return any(
        _after(told, claim) and not _after(told, claim) & _after(asked, claim) for claim in claims
    )


def overlap(asked: Set[str], told: Set[str]) -> float:
    return sum(_WEIGHTS.get(term.partition(":")[0], 0) for term in asked & told)


def _match(question: Question, fact: Fact) -> Match | None:
    asked, told = question.terms, fact.terms
    if "about:question" in told or is_neighbour(asked, told):
        return None
    shared = overlap(asked, told)
    worded = bool(values(asked & told, "word", "item"))
    anchored = bool(values(asked, "who", "thing", "name"))
    offer, alone = 0.0, False
    for kind in question.kinds:
        owners = _after(told, f"is:{kind.name}@")
        hers = question.owner in owners or (question.owner == ME and SOMEONE in owners)
        # The name of her doctor or her street is nobody's in the family.
        hers |= kind.name == "name" and question.owner == ME and (anchored or shared >= 1)
        if f"kind:{kind.name}" in told and (hers or not kind.owned):
            offer, alone = offer + 3, alone or kind.alone
        elif owners and (kind is question.kinds[0] and not worded):
            return None
        elif kind.rival and f"kind:{kind.rival}" in told and not worded:
            return None
        elif f"hint:{kind.name}" in told:
            offer += 1.5
    if question.owner == ME and "about:other" in told and not (offer >= 3 or worded or anchored):
        return None
    sorts = values(asked, "sort")
    if sorts and values(told, "sort") and not sorts & told and not worded and not anchored:
        return None
    weight = shared + offer + 2 * len(values(asked & told, "who", "thing", "name", "of"))
    if anchored:
        return Match(fact, bool(offer or shared >= 1), weight)
    particular = overlap(asked, asked)
    if alone or (offer >= 3 and (particular < 1 or (sorts and particular < 3))):
        return Match(fact, True, weight)
    items = values(asked, "item")
    if items and values(told, "item") and not items & told and not worded:
        return None
    if shared >= 1 and (offer or shared >= 2 or shared >= 0.4 * particular):
        return Match(fact, bool(offer or shared >= 2), weight)
    return None


def cues(question: Question) -> set[str]:
    kinds = {f"{sort}:{kind.name}" for kind in question.kinds for sort in ("kind", "hint")}
    owned = {f"is:{kind.name}@{question.owner}" for kind in question.kinds if kind.owned}
    return {*question.terms, *kinds, *owned}


def search(database: Database, question: Question, *, strictly: bool = False) -> list[Match]:
    """The answer: one statement, or two that may hold it, in the order that she told them."""
    found = (_match(question, fact) for fact in facts.cued(database, cues(question)))
    matches = [each for each in found if each]
    if strictly:
        matches = [each for each in matches if each.sure and each.weight >= _CONVINCING]
    pool = [each for each in matches if each.sure] or matches
    if not pool:
        return []
    best = max(each.weight for each in pool)
    close = [each for each in pool if each.weight >= best - _CLOSE]
    latest = close[0]
    # A correction is often barer than what it corrects.
    for each in reversed(matches):
        if "about:change" in each.fact.terms and each.fact.id > latest.fact.id and each.sure:
            latest = each
    return [latest] if latest.sure else close[:2][::-1]
