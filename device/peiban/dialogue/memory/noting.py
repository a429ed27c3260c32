"""Make the records of one turn: her statements, her complaints and what to ask about later."""

import re
from collections.abc import Iterator
from dataclasses import replace
from datetime import datetime

from peiban.dialogue.memory.aches import Aches
from peiban.dialogue.memory.phrasing import phrasing
from peiban.dialogue.memory.reading import ME, SOMEONE, reader, values
from peiban.dialogue.memory.recall import is_neighbour
from peiban.language.folding import bare
from peiban.language.script import localise
from peiban.store import facts
from peiban.store.database import Database
from peiban.store.facts import Fact
from peiban.store.follow_ups import FollowUp, LetGo
from peiban.store.transcripts import Complaint, Note
from peiban.types import Effect, Emotion, Language

THREAD_SECONDS = 600
"""For this long, "she" and "it" may point to her previous sentence."""
_LONGEST = {True: 45, False: 60}
"""The most that is quoted back at once: words if they are spaced, else characters."""
_BY_ITSELF = ("name", "age", "put")


class Noting:
    def __init__(self, language: Language, database: Database) -> None:
        self._language, self._database = language, database
        self._reader = reader(language)
        self.aches = Aches(self._reader)

    def aliases(self, name: str) -> set[str]:
        """Who she last said that `name` is."""
        for fact in facts.cued(self._database, {f"named:{name}"}, 1):
            prefix = f"alias:{name}@"
            return {term.removeprefix(prefix) for term in fact.terms if term.startswith(prefix)}
        return set()

    def is_of_departed(self, fact: Fact) -> bool:
        """Whether it names someone of whom she has said, now or before, that they died."""
        if any(term.startswith(("is:death@who", "is:death@name")) for term in fact.terms):
            return True
        for who in values(fact.terms, "who", "name") - self._reader.vocabulary.many:
            claim = f"is:death@{who}"
            for death in facts.cued(self._database, {claim}):
                names, theirs = values(fact.terms, "name"), values(death.terms, "name")
                another = names and theirs and not names & theirs and who.startswith("who:")
                ranks = values(fact.terms, "apart")
                if claim in death.terms and not another and not is_neighbour(ranks, death.terms):
                    return True
        return False

    def fact(self, text: str, now: datetime, previous: Fact | None = None) -> Fact:
        plain = self._reader.wording.plain(text)
        terms = set(self._reader.statement(plain, self.aliases))
        if self._reader.has(plain, "change"):
            terms.add("about:change")
        fact = Fact(text, now.timestamp(), frozenset(terms))
        if previous:
            fact = self._continue(fact, plain, previous)
        terms = set(fact.terms)
        terms |= {
            f"named:{t.removeprefix('alias:').partition('@')[0]}" for t in values(terms, "alias")
        }
        if values(terms, "who", "name") and not self._reader.has(plain, "me"):
            terms.add("about:other")
        kinds = values(terms, "kind")
        # An ache is found like an illness, but passes with the transcript.
        if self.aches.find(plain):
            terms |= {"kind:ailment", f"is:ailment@{ME}"}
        elif self._reader.has(plain, "complaints", "ache"):
            terms.add("hint:ailment")
        single = any(self._reader.kinds[kind.removeprefix("kind:")].single for kind in kinds)
        anchors = values(terms, "who", "thing", "name", "apart")
        topic = " ".join(sorted(kinds | anchors | values(terms, "is", "of")))
        replaces = values(anchors, "who", "thing") and (single or kinds == {"kind:when"})
        return replace(
            fact,
            terms=frozenset(terms),
            lasting=bool(kinds),
            # "When" of a person could be any of many events, but a clinic has one next visit.
            topic=topic if replaces and (single or values(terms, "thing")) else None,
        )

    def _continue(self, fact: Fact, plain: str, previous: Fact) -> Fact:
        """Give "she's seven" or "no, it's Friday" the subject of the sentence before."""
        terms, before = fact.terms, previous.terms
        people, things = values(terms, "who"), values(terms, "thing")
        lent: set[str] = set()
        changed = "about:change" in terms and (people | things) <= before
        bare_kind = any(f"kind:{kind}" in terms for kind in _BY_ITSELF)
        bare_kind &= not people and not things and not self._reader.has(plain, "me")
        pointed = not people and self._reader.has_pronoun(plain)
        if changed or bare_kind or pointed:
            lent |= values(before, "who", "of", "apart")
        placed = "kind:put" in terms or "hint:when" in terms or "hint:put" in terms
        if changed or bare_kind or (not things and placed and self._reader.has(plain, "it")):
            lent |= values(before, "thing", "of", "apart", "idea", "sort", "item", "word")
        if changed and not values(terms, "kind"):
            lent |= values(before, "kind", "is")
        if not lent - terms:
            return fact
        whos = values(lent, "who")
        if len(owners := {t.partition("@")[2] for t in values(before, "is")} & whos) > 0:
            whos = owners
        for claim in values(terms, "is"):
            kind, _, owner = claim.partition("@")
            if whos and (owner == SOMEONE or (owner == ME and (bare_kind or kind == "is:name"))):
                terms = terms - {claim} | {f"{kind}@{who}" for who in whos}
        if "kind:name" in terms:
            lent |= {f"alias:{name}@{who}" for name in values(terms, "name") for who in whos}
        about = "" if people or things else previous.about or self._subject(previous.text, lent)
        return replace(fact, terms=terms | lent, about=about, follows=previous.id)

    def _subject(self, text: str, lent: set[str]) -> str:
        plain = self._reader.wording.plain(text)
        named = [
            each
            for each in self._reader.vocabulary.mentions(plain)
            if each.term in values(lent, "who", "thing")
        ]
        if not named:
            return ""
        word = plain[named[0].start : named[0].end]
        if mine := self._reader.pattern("my").match(word):
            word = word[mine.end() :].strip() or word
        return localise(word, self._language, text)

    def statements(self, text: str, now: datetime, previous: Fact | None) -> tuple[Fact, ...]:
        if previous and not 0 <= now.timestamp() - previous.at <= THREAD_SECONDS:
            previous = None
        made = []
        for piece in self._pieces(text):
            fact = self.fact(piece, now, previous)
            made.append(replace(fact, follows=fact.follows or None))
            previous = fact
        return tuple(fact for fact in made if values(fact.terms, "word", "who", "thing", "kind"))

    def _pieces(self, text: str) -> Iterator[str]:
        spaced = self._reader.wording.spaced
        longest, gap = _LONGEST[spaced], " " if spaced else ""
        whole = len(text.split() if spaced else text) <= longest
        for sentence in [text] if whole else re.split(r"(?<=[。！？])|(?<=[.!?]) ", text):
            units = sentence.split() if spaced else list(sentence)
            # The pieces overlap, so that a name is whole in at least one of them.
            for start in range(0, max(1, len(units) - longest // 4), longest * 3 // 4):
                if bare(piece := gap.join(units[start : start + longest])).text:
                    yield piece

    def health(self, note: Note, text: str) -> tuple[Effect, ...]:
        """`note` with her complaints and clinic visits, and the end of those that are over."""
        plain, today = self._reader.wording.plain(text), note.at.date()
        complaints, asks, over = [], [], []
        for ache in self.aches.find(plain, hurting=note.emotion is Emotion.DISCOMFORT):
            label = localise(ache.label, self._language, text)
            if ache.better:
                over.append(LetGo(ache.topic))
            else:
                complaints.append(Complaint(ache.topic, label))
                asks.append(FollowUp(ache.topic, ache.line, label, today))
        clinics = {f"thing:{name}" for name in self._reader.rules["complaints"]["visit"]}
        for fact in note.facts:
            if not fact.terms & clinics or "about:other" in fact.terms:
                continue
            topic = " ".join(["visit", *sorted(values(fact.terms, "thing"))])
            day = phrasing(self._language).days.coming(fact.text, today)
            booked = "kind:when" in fact.terms and "idea:appointment" in fact.terms
            going = self._reader.has(plain, "complaints", "going") or booked or fact.follows
            gone = self._reader.has(plain, "complaints", "gone_by")
            if (
                day
                and going
                and (not gone or self._reader.has(plain, "complaints", "again"))
                and not self._is_off(plain, fact)
            ):
                asks.append(FollowUp(topic, "ask_visit", "", day))
            elif gone or self._is_off(plain, fact):
                over.append(LetGo(topic))
        return (*over, replace(note, complaints=tuple(complaints), follow_ups=tuple(asks)))

    def _is_off(self, plain: str, fact: Fact) -> bool:
        return "about:change" not in fact.terms and self._reader.has(
            plain, "complaints", "called_off"
        )
