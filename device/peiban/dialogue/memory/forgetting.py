"""Carry out "forget that"."""

from dataclasses import dataclass

from peiban.dialogue.errands import Errand
from peiban.dialogue.memory.phrasing import phrasing
from peiban.dialogue.memory.reading import reader, values
from peiban.dialogue.memory.recall import is_neighbour, overlap
from peiban.dialogue.stage import Moment, Outcome, Question
from peiban.store import facts, transcripts
from peiban.store.facts import Fact
from peiban.store.transcripts import Erase, EraseAll, Note
from peiban.types import Effect, Source, Turn

UNASKED_AT_MOST = 4
"""More statements than this are erased only after her yes."""
_LAST_TURN_SECONDS = 7 * 86400
_THIS_TALK_SECONDS = 1800


@dataclass(frozen=True)
class Recalled(Question):
    """We have just quoted these, so "that" and "no, it's Friday" mean them."""

    facts: tuple[Fact, ...]


@dataclass(frozen=True)
class EraseIt(Question):
    erasure: Erase | EraseAll


class Forgetting(Errand):
    def answer(self, moment: Moment) -> Outcome | None:
        if moment.command != "forget":
            return None
        read = reader(self._settings.language)
        plain = read.wording.plain(moment.heard)
        topic = read.question(read.pattern("answers", "forget_words").sub(" _ ", plain)).terms
        anchors = values(topic, "who", "thing", "name")
        if read.has(plain, "answers", "everything") and not anchors:
            return self._reply(moment, "forget_all", asks=EraseIt(EraseAll()))
        about = self._about(topic) if anchors or read.has(plain, "answers", "about") else []
        just_now = read.has(plain, "answers", "just_now")
        lately = [f for f in about if moment.now.timestamp() - f.at < _THIS_TALK_SECONDS]
        if lately and just_now:
            return self._reply(moment, "forgotten", Erase(tuple(fact.id for fact in lately)))
        if about and (anchors or not just_now):
            erasure = Erase(tuple(fact.id for fact in about))
            # Loose words are weak evidence of what she means, and an erasure is for good.
            if len(about) > (UNASKED_AT_MOST if anchors else 1):
                return self._reply(moment, "forget_many", asks=EraseIt(erasure))
            return self._reply(moment, "forgotten", erasure)
        if isinstance(moment.question, Recalled) and not anchors:
            quoted = tuple(fact.id for fact in moment.question.facts)
            return self._reply(moment, "forgotten", Erase(quoted))
        last = transcripts.last_turn(self._database)
        if last is None or (anchors and not read.has(plain, "answers", "moment_ago")):
            return self._reply(moment, "nothing_to_forget")
        if last["kept"] and moment.now.timestamp() - last["at"] < _LAST_TURN_SECONDS:
            return self._reply(moment, "forgotten", Erase(turns=(last["id"],)))
        reminder = last["command"] == "set_reminder"
        return self._reply(moment, "forget_reminder" if reminder else "nothing_to_forget")

    def resume(self, moment: Moment) -> Outcome | None:
        if not isinstance(moment.question, EraseIt):
            return None
        agrees = self._answers.agrees(moment.heard)
        if agrees:
            everything = isinstance(moment.question.erasure, EraseAll)
            line = "forgotten_all" if everything else "forgotten"
            return self._reply(moment, line, moment.question.erasure)
        return self._reply(moment, "left_alone") if agrees is False or not moment.heard else None

    def _about(self, topic: frozenset[str]) -> list[Fact]:
        anchored = values(topic, "who", "thing", "name")
        wanted = anchored or values(topic, "word", "idea", "item")
        found = [
            fact
            for fact in facts.cued(self._database, wanted, -1)
            if fact.terms & wanted and not is_neighbour(topic, fact.terms)
        ]
        least = 1 if anchored else max(1, overlap(topic, topic) / 2)
        closer = [fact for fact in found if overlap(topic, fact.terms) >= least]
        return closer or (found if anchored else [])

    def _reply(
        self, moment: Moment, line: str, erasure: Effect | None = None, asks: Question | None = None
    ) -> Outcome:
        turn = Turn(
            moment.heard,
            phrasing(self._settings.language).say(line),
            Source.COMMAND,
            command="forget",
            # The empty note keeps a second "forget that" from reaching further back.
            effects=(erasure, Note(moment.now, command="forget")) if erasure else (),
            promises=erasure is not None,
        )
        return Outcome(turn, asks)
