"""Keep what she tells, answer her questions from it, and say what bears on other replies."""

from dataclasses import dataclass, replace
from datetime import datetime, timedelta

from peiban.dialogue.memory import thresholds
from peiban.dialogue.memory.forgetting import Forgetting, Recalled
from peiban.dialogue.memory.noting import Noting
from peiban.dialogue.memory.phrasing import phrasing
from peiban.dialogue.memory.privacy import Privacy
from peiban.dialogue.memory.reading import reader, values
from peiban.dialogue.memory.recall import Asking, asking, is_question, search
from peiban.dialogue.stage import Background, Moment, Outcome, Question, Stage
from peiban.language.folding import bare
from peiban.settings import Settings
from peiban.store import consent, facts, transcripts
from peiban.store.database import Database
from peiban.store.doses import Dose
from peiban.store.facts import Fact
from peiban.store.transcripts import Note, Withhold
from peiban.types import Effect, Emotion, Risk, Source, Turn

RECURS_WITHIN = timedelta(days=90)
_MAY_ALSO_TELL = ("correction", "goodbye")
_HOLD_HER_WORDS = ("set_reminder", "message_family")


@dataclass(frozen=True)
class Invitation(Question):
    """We have spoken first. With a `prompt`, we have asked about her past."""

    prompt: str = ""


class Memory(Stage):
    def __init__(self, settings: Settings, database: Database) -> None:
        super().__init__(settings, database)
        self._reader = reader(settings.language)
        self._words = phrasing(settings.language)
        self._noting = Noting(settings.language, database)
        self._privacy = Privacy(settings, database)
        self._forgetting = Forgetting(settings, database)

    def speak_first(self, now: datetime) -> Outcome | None:
        return self._privacy.speak_first(now)

    def resume(self, moment: Moment) -> Outcome | None:
        return self._privacy.resume(moment) or self._forgetting.resume(moment)

    def answer(self, moment: Moment) -> Outcome | None:
        return (
            self._privacy.answer(moment)
            or self._forgetting.answer(moment)
            or self._recall(moment)
            or self._keep(moment)
        )

    def background(self, moment: Moment) -> Background:
        plain, today = self._reader.wording.plain(moment.heard), moment.now.date()
        recurring = any(
            transcripts.complained(self._database, ache.topic, today - RECURS_WITHIN, today)
            for ache in self._noting.aches.find(plain)
            if not ache.better
        )
        fact = self._noting.statements(moment.heard, moment.now, self._previous(moment))
        return Background(recurring, any(self._noting.is_of_departed(each) for each in fact))

    def note(self, moment: Moment, turn: Turn) -> tuple[Effect, ...]:
        """What to store of a turn that has been answered."""
        if turn.safety is Risk.ABUSE:
            last = transcripts.last_turn(self._database)
            first = last and last["command"] != Risk.ABUSE
            return (
                *([Withhold(moment.now)] if first else []),
                Note(moment.now, command=Risk.ABUSE),
            )
        if any(isinstance(each, Note) for each in turn.effects):
            return ()
        dosed = (Note(moment.now),) if any(isinstance(e, Dose) for e in turn.effects) else ()
        if not consent.may_keep(self._database):
            return dosed
        # An empty note stops "forget that" from erasing an earlier turn in place of this one.
        if turn.safety or turn.source is Source.SAFETY or self._is_delicate(moment):
            return (Note(moment.now),)
        if turn.command in _HOLD_HER_WORDS:
            return (Note(moment.now, command=turn.command),)
        talked = turn.source in (Source.GENERATOR, Source.ELIZA)
        if turn.command in _MAY_ALSO_TELL:
            told = self._noting.statements(moment.heard, moment.now, self._previous(moment))
            talked = any(fact.lasting for fact in told)
        return self._notes(moment, Note(moment.now, emotion=turn.emotion)) if talked else dosed

    def _notes(self, moment: Moment, note: Note, kept: str | None = None) -> tuple[Effect, ...]:
        """`kept` is what she has been promised will be remembered."""
        told = self._noting.statements(kept or moment.heard, moment.now, self._previous(moment))
        plain = self._reader.wording.plain(moment.heard)
        if kept:
            told = tuple(replace(f, lasting=True, confirmed=True, shown=note.shown) for f in told)
        elif is_question(self._reader, plain):
            # A question is no answer to itself, but must be found if she wants it forgotten.
            told = tuple(
                replace(f, terms=f.terms | {"about:question"}, lasting=False, topic=None)
                for f in told
            )
        elif isinstance(moment.question, Invitation) and moment.question.prompt:
            prompt = self._reader.question(self._reader.wording.plain(moment.question.prompt))
            lent = values(prompt.terms, "word", "idea", "sort", "item") | {"kind:past"}
            told = tuple(replace(f, terms=f.terms | lent, lasting=True) for f in told)
        told = tuple(_pleasant(fact, note.emotion) for fact in told)
        days = self._settings.privacy.transcript_days
        note = replace(note, words=moment.heard if days else "", facts=told)
        noted = self._noting.health(note, moment.heard) if note.shown else (note,)
        return (*noted, transcripts.sweep(self._settings, moment.now))

    def _previous(self, moment: Moment) -> Fact | None:
        if isinstance(moment.question, Recalled):
            return replace(moment.question.facts[-1], at=moment.now.timestamp())
        return next((fact for fact in facts.latest(self._database, 1) if fact.turn), None)

    def _is_delicate(self, moment: Moment) -> bool:
        return moment.private or moment.intents.get("abuse", 0) > thresholds.ABUSE_SLIGHT

    def _recall(self, moment: Moment) -> Outcome | None:
        plain = self._reader.wording.plain(moment.heard)
        asks = asking(self._reader, plain, moment.intents)
        if not asks:
            return None
        question = self._reader.question(plain)
        matches = search(self._database, question, strictly=asks is Asking.POSSIBLY)
        if matches:
            reply = self._words.join(*(self._words.quote(m.fact, moment.now) for m in matches))
            if not matches[0].sure:
                reply = self._words.say("not_sure", known=reply)
            recalled = Recalled(tuple(match.fact for match in matches))
            return Outcome(Turn(moment.heard, reply, Source.MEMORY), recalled)
        if asks is not Asking.SURELY:
            return None
        line = "never_told" if consent.may_keep(self._database) else "keeps_nothing"
        effects = (Note(moment.now),) if consent.may_keep(self._database) else ()
        reply = self._words.say(line, moment.turns)
        return Outcome(Turn(moment.heard, reply, Source.MEMORY, effects=effects))

    def _keep(self, moment: Moment) -> Outcome | None:
        """Answer "remember that ...", and a correction of what we have just recalled."""
        plain = self._reader.wording.plain(moment.heard)
        text = None
        if request := self._reader.pattern("keep").match(words := bare(moment.heard).text):
            rest = bare(moment.heard).origins[request.end() :] if words else ()
            text = moment.heard[rest[0] :].strip(" ,，:：") if rest else None
        elif isinstance(moment.question, Recalled) and self._reader.has(plain, "change"):
            told = self._noting.statements(moment.heard, moment.now, None)
            text = moment.heard if any(values(f.terms, "kind", "hint") for f in told) else None
        if not text or not self._noting.statements(text, moment.now, None):
            return None
        if not consent.may_keep(self._database):
            return Outcome(Turn(moment.heard, self._words.say("will_not_keep"), Source.MEMORY))
        effects = self._notes(moment, Note(moment.now, shown=not self._is_delicate(moment)), text)
        short = len(self._noting.statements(text, moment.now, None)) == 1
        line = "corrected" if not request else "will_remember" if short else "will_remember_all"
        reply = self._words.say(line, words=self._words.turned(text))
        return Outcome(Turn(moment.heard, reply, Source.MEMORY, effects=effects, promises=True))


def _pleasant(fact: Fact, emotion: Emotion | None) -> Fact:
    """Mark what is safe to bring up unasked."""
    liked = emotion in (None, Emotion.NEUTRAL) and "is:like@me" in fact.terms
    grave = fact.terms & {
        "kind:death",
        "kind:ailment",
        "thing:doctor",
        "about:question",
        "kind:put",
    }
    if (liked or emotion is Emotion.JOY) and not grave and len(values(fact.terms, "word")) > 1:
        return replace(fact, terms=fact.terms | {"about:pleasant"})
    return fact
