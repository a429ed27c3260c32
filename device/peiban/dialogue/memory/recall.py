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
_TOLD, _HINTED = 3.0, 1.5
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
    convincing: bool
    """It fits well enough to show that words of doubtful shape were a question."""


def asking(reader: Reader, plain: str, intents: Mapping[str, float]) -> Asking:
    chance = intents.get("recall")
    if chance is not None and chance >= thresholds.RECALL_SURE:
        return Asking.SURELY
    if reader.has(plain, "questions", "plain"):
        return Asking.SURELY
    if reader.has(plain, "questions", "unless"):
        return Asking.NO
    length = len(plain.split()) if reader.wording.spaced else len(plain)
    short = length <= _LONGEST_DIRECT / 2
    doubted = chance is not None and chance < thresholds.RECALL_DOUBTED
    if reader.has(plain, "questions", "direct"):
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
    if shaped and short and reader.has(plain, "questions", "bare"):
        question = reader.question(plain)
        hers = "about:me" in question.terms or values(question.terms, "who", "thing")
        if hers and any(kind.owned or kind.single for kind in question.kinds):
            return Asking.LIKELY
    return Asking.POSSIBLY if shaped else Asking.NO


def is_question(reader: Reader, plain: str) -> bool:
    asks = asking(reader, plain, {})
    return asks >= Asking.LIKELY or bool(asks and reader.has(plain, "questions", "bare"))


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


def _offer(question: Question, told: Set[str]) -> float | None:
    """How plainly the statement has the kinds that she wants. None if they are another's."""
    asked = question.terms
    worded = bool(values(asked & told, "word", "item"))
    offer = 0.0
    for kind in question.kinds:
        owners = _after(told, f"is:{kind.name}@")
        fits = question.owner in owners or (question.owner == ME and SOMEONE in owners)
        if question.owner == ME:
            # The name of her doctor or her street is nobody's in the family.
            fits |= kind.name == "name" and bool(values(asked & told, "thing", "word", "idea"))
            fits |= worded and "about:me" not in asked
        if f"kind:{kind.name}" in told and (fits or not kind.owned):
            offer += _TOLD
        elif (owners and kind is question.kinds[0]) or (
            f"kind:{kind.rival}" in told and not worded
        ):
            return None
        elif f"hint:{kind.name}" in told:
            offer += _HINTED
    return offer


def _match(question: Question, fact: Fact) -> Match | None:
    asked, told = question.terms, fact.terms
    if "about:question" in told or is_neighbour(asked, told):
        return None
    if (offer := _offer(question, told)) is None:
        return None
    shared, particular = overlap(asked, told), overlap(asked, asked)
    weight = shared + offer + 2 * len(values(asked & told, "who", "thing", "name", "of"))
    covered = shared >= max(1, 0.6 * particular)
    if values(asked, "who", "thing", "name"):
        sure = bool(offer or shared >= 1)
        exact = bool(offer) and particular < (3 if offer >= _TOLD else 1)
        return Match(fact, sure, weight, covered or exact)
    mine = "about:me" in asked
    covered = covered and (shared >= 2 or mine) and bool(offer or mine)
    worded = bool(values(asked & told, "word", "item"))
    if "about:other" in told and offer < _TOLD and not worded:
        return None
    sorts = values(asked, "sort")
    for wanted, held in ((sorts, "sort"), (values(asked, "item"), "item")):
        if wanted and values(told, held) and not wanted & told and not worded:
            return None
    alone = [kind.name for kind in question.kinds if kind.alone]
    if offer >= _TOLD and (particular < 1 or any(f"kind:{kind}" in told for kind in alone)):
        return Match(fact, True, weight, covered or (mine and particular < 1.5))
    if shared >= 1 and (offer or shared >= 2 or shared >= 0.4 * particular):
        return Match(fact, bool(offer or shared >= 2 or covered), weight, covered)
    if offer >= _TOLD and sorts and particular < 3:
        return Match(fact, False, weight, False)
    hinted = any(f"hint:{k.name}" in told for k in question.kinds if not k.vague)
    return Match(fact, False, weight, False) if hinted and (alone or particular < 3) else None


def cues(question: Question) -> set[str]:
    kinds = {f"{sort}:{kind.name}" for kind in question.kinds for sort in ("kind", "hint")}
    owned = {f"is:{kind.name}@{question.owner}" for kind in question.kinds if kind.owned}
    return {*question.terms, *kinds, *owned}


def search(database: Database, question: Question, *, strictly: bool = False) -> list[Match]:
    """The answer: one statement, or two that may hold it, in the order that she told them."""
    found = (_match(question, fact) for fact in facts.cued(database, cues(question)))
    matches = [each for each in found if each]
    if strictly:
        matches = [each for each in matches if each.convincing]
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
