"""Tell her what is kept and shared, and ask whether she agrees."""

from dataclasses import dataclass, replace
from datetime import datetime, timedelta

from peiban.care.contacts import told_of
from peiban.care.routine import is_quiet
from peiban.dialogue.errands import Errand
from peiban.dialogue.memory.forgetting import EraseIt
from peiban.dialogue.memory.phrasing import phrasing
from peiban.dialogue.memory.reading import reader
from peiban.dialogue.stage import Moment, Outcome, Question
from peiban.store import consent, facts
from peiban.store.consent import Consent, RequestConsent
from peiban.store.transcripts import EraseAll
from peiban.types import AlertKind, Effect, Source, Turn

ASK_AGAIN = timedelta(hours=6)


@dataclass(frozen=True)
class MayWe(Question):
    about: str
    """`keep` or `quote`."""
    repeated: bool = False


class Privacy(Errand):
    def speak_first(self, now: datetime) -> Outcome | None:
        after = consent.next_asking(self._database)
        if after is None or is_quiet(self._settings, now):
            return None
        # A time further off than we ever set means that the clock has gone back.
        if 0 < after - now.timestamp() <= ASK_AGAIN.total_seconds():
            return None
        words = phrasing(self._settings.language)
        hello = words.hello(now, self._settings.person.address)
        reply = words.join(words.say("consent_open", hello=hello), self._request())
        return _say("", reply, MayWe("keep"), RequestConsent(now + ASK_AGAIN), promises=False)

    def answer(self, moment: Moment) -> Outcome | None:
        read, words = reader(self._settings.language), phrasing(self._settings.language)
        plain = read.wording.plain(moment.heard)
        if read.has(plain, "answers", "keep_nothing"):
            return self._refuse(moment)
        if read.has(plain, "answers", "quote_nothing"):
            return _say(moment.heard, words.say("consent_not_quoted"), None, Consent(quote=False))
        if read.has(plain, "answers", "ask_again"):
            return _say(moment.heard, self._request(), MayWe("keep"))
        if moment.command != "privacy":
            return None
        if not consent.may_keep(self._database):
            lines = ["keeps_none", "shares_reminders"]
        else:
            shares = "shares_without_words" if consent.refused_quotes(self._database) else "shares"
            quoted = "quoted" if consent.may_quote(self._database) else "not_quoted"
            lines = [self._keeps(), shares, quoted]
        return _say(moment.heard, self._account(*lines), None)

    def resume(self, moment: Moment) -> Outcome | None:
        asked = moment.question
        if not isinstance(asked, MayWe):
            return None
        words = phrasing(self._settings.language)
        agrees = self._answers.agrees(moment.heard)
        if agrees is None:
            if moment.command not in (None, "privacy", "forget"):
                return None
            if asked.repeated or not moment.heard:
                later = _say(moment.heard, words.say("consent_later"), None).turn
                return Outcome(replace(later, closes=not moment.heard))
            reply = words.say("consent_again", question=words.say(f"consent_{asked.about}"))
            return _say(moment.heard, reply, MayWe(asked.about, repeated=True))
        if asked.about == "quote":
            line = "consent_quoted" if agrees else "consent_not_quoted"
            return _say(moment.heard, words.say(line), None, Consent(quote=agrees))
        if not agrees:
            return self._refuse(moment)
        return _say(moment.heard, words.say("consent_quote"), MayWe("quote"), Consent(keep=True))

    def _refuse(self, moment: Moment) -> Outcome:
        words = phrasing(self._settings.language)
        # One misheard word must not erase years, so that is a question of its own.
        asks = EraseIt(EraseAll()) if facts.latest(self._database, 1) else None
        reply = words.join(words.say("consent_refused"), words.say("consent_erase") if asks else "")
        return _say(moment.heard, reply, asks, Consent(keep=False, quote=False))

    def _request(self) -> str:
        words = phrasing(self._settings.language)
        return words.join(self._account(self._keeps(), "shares"), words.say("consent_keep"))

    def _keeps(self) -> str:
        return "keeps" if self._settings.privacy.transcript_days else "keeps_no_words"

    def _account(self, *lines: str) -> str:
        words, days = phrasing(self._settings.language), self._settings.privacy.transcript_days
        kinds = AlertKind.EMERGENCY, AlertKind.SELF_HARM, AlertKind.SCAM, AlertKind.SILENCE
        names = dict.fromkeys(c.name for kind in kinds for c in told_of(self._settings, kind))
        alerts = words.say("alerts", contacts=self._saying.listed(list(names))) if names else ""
        return words.join(*(words.say(line, days=days) for line in lines), alerts)


def _say(
    heard: str, reply: str, asks: Question | None, *effects: Effect, promises: bool = True
) -> Outcome:
    promised = promises and bool(effects)
    turn = Turn(heard, reply, Source.COMMAND, command="privacy", effects=effects, promises=promised)
    return Outcome(turn, asks)
