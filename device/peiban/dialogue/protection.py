"""The safety stage: what is said about a danger, and who is told."""

from dataclasses import replace
from datetime import datetime, timedelta

from peiban.care.contacts import told_of
from peiban.care.routine import is_quiet
from peiban.dialogue import hunches, incidents
from peiban.dialogue.errands import ASIDES
from peiban.dialogue.requests import adjustment
from peiban.dialogue.safety import HEAD, Finding, rules_of
from peiban.dialogue.safety_replies import Names, Replies, Reply
from peiban.dialogue.stage import Moment, Outcome, Stage
from peiban.dialogue.watch import Concern, Watch
from peiban.settings import Settings
from peiban.store.alerts import CallOff, RaiseAlert
from peiban.store.database import Database
from peiban.types import AlertKind, Effect, Language, Risk, Source, Turn

_REPEATS = 2
"""After this many, one more "pardon?" about an emergency counts as no answer."""
_HER_TIME = timedelta(minutes=3)
_ABOUT_HER_OWN_PILLS = ("set_reminder", "list_reminders", "cancel_reminder", "took_medicine")
_CALLED_OFF = {
    Risk.EMERGENCY: "called_off",
    Risk.SCAM: "called_off_scam",
    Risk.SELF_HARM: "called_off_life",
}


def _numbers(settings: Settings) -> dict[str, str]:
    return settings.numbers.model_dump(exclude_none=True)


def _names(settings: Settings) -> Names:
    return {
        risk: tuple(dict.fromkeys(each.name for each in told_of(settings, AlertKind(risk))))
        for risk in Risk
        if risk is not Risk.MEDICAL_ADVICE
    }


def fixed_lines(settings: Settings) -> list[str]:
    """What this stage says in her language, the most urgent first, for the voice to prepare."""
    language = settings.language
    replies = Replies(
        rules_of(language), language, settings.region, _numbers(settings), _names(settings)
    )
    said = (replies[name].name for name in replies.all)
    lines = (replies.text(name, telling=telling) for name in said for telling in (True, False))
    return list(dict.fromkeys(lines))


class Protection(Stage):
    def __init__(self, settings: Settings, database: Database) -> None:
        super().__init__(settings, database)
        self._watch = Watch(
            settings.language, settings.region, _numbers(settings), _names(settings)
        )
        self._incidents = incidents.Incidents(database)

    def answer(self, moment: Moment) -> Outcome | None:
        asked = moment.question if isinstance(moment.question, Concern) else None
        if not (asked and self._missed_it(moment)):
            return self._judge(moment, moment.heard, asked)
        outcome = self._again(moment, asked) or self._judge(moment, "", asked)
        change = adjustment(self._database, moment.command)
        if not (outcome and change):
            return outcome
        turn = replace(outcome.turn, effects=(*outcome.turn.effects, change))
        return replace(outcome, turn=replace(turn, command=moment.command))

    def _again(self, moment: Moment, asked: Concern) -> Outcome | None:
        question = self._reply(asked.language, asked.pending.reply)
        if question.makes_sure and question.risk is Risk.EMERGENCY and asked.repeats >= _REPEATS:
            return None
        line = asked.line or self._watch[asked.language].replies.text(question.name)
        if "agree" not in question.then:
            # "I could not reach Mei" may have been said since.
            line = moment.said or line
        turn = Turn(moment.heard, line, Source.SAFETY, safety=question.risk, command="repeat")
        return Outcome(turn, replace(asked, repeats=asked.repeats + 1))

    def _judge(self, moment: Moment, heard: str, asked: Concern | None) -> Outcome | None:
        language, found = self._watch.find(heard, asked, moment.intents)
        if not (found and found.answer):
            language, found = self._calling_off(moment, language, found) or (language, found)
        if found is None or self._gives_way(moment, language, found):
            return None
        return self._outcome(replace(moment, private=self.is_private(moment)), language, found)

    def is_private(self, moment: Moment) -> bool:
        """Whether her words may be about abuse, even if they get another reply."""
        if moment.private or hunches.suggests_abuse(moment.intents):
            return True
        return self._watch.tells_of_abuse(moment.heard)

    def awaits_answer(self, moment: Moment) -> bool:
        """Whether a safety question is open, which nothing else may be said across."""
        asked = moment.question
        if not isinstance(asked, Concern) or not asked.asked_at:
            return False
        is_question = "agree" in self._reply(asked.language, asked.pending.reply).then
        return is_question and timedelta(0) <= moment.now - asked.asked_at < _HER_TIME

    def alarm_stands(self, now: datetime) -> bool:
        """Whether she may still be waiting for help."""
        return self._incidents.alarm_stands(now)

    def alarm(self, moment: Moment) -> Outcome:
        """She has held the button down."""
        return self._unasked(moment, "button")

    def cry(self, moment: Moment) -> Outcome | None:
        """`moment.heard` was overheard while idle. Only a cry for help is answered."""
        if not self._watch.is_cry(moment.heard):
            return None
        language, found = self._watch.find(moment.heard, None, {})
        if found is None or found.risk is not Risk.EMERGENCY:
            return None
        return self._outcome(moment, language, found)

    def speak_first(self, now: datetime) -> Outcome | None:
        """The day after she spoke of dying, ask again."""
        if is_quiet(self._settings, now) or not self._incidents.next_day_is_due(now):
            return None
        outcome = self._unasked(Moment("", now), "next_day")
        asked = incidents.asked_next_day(now, self._incidents.tries(now) + 1)
        return replace(outcome, turn=replace(outcome.turn, effects=(asked,)))

    def _reply(self, language: Language, name: str) -> Reply:
        return self._watch[language].replies.all[name]

    def _unasked(self, moment: Moment, name: str) -> Outcome:
        language = self._settings.language
        return self._outcome(moment, language, self._watch[language].finding(name, name))

    def _missed_it(self, moment: Moment) -> bool:
        if moment.command not in ASIDES and not self._watch.says("pardon", moment.heard):
            return False
        return self._watch.find(moment.heard, None, {})[1] is None

    def _gives_way(self, moment: Moment, language: Language, found: Finding) -> bool:
        """Whether she is asking for something that another stage should do."""
        if found.risk is Risk.MEDICAL_ADVICE:
            return moment.command in _ABOUT_HER_OWN_PILLS
        if not (moment.command and found.answer == "other"):
            return False
        return not self._reply(language, found.rule.partition(":")[0]).makes_sure

    def _calling_off(
        self, moment: Moment, language: Language, found: Finding | None
    ) -> tuple[Language, Finding] | None:
        """Her words about an alert that was raised in an earlier exchange."""
        if found and not self._reply(language, found.name).makes_sure:
            return None
        language = self._settings.language
        for risk, name in _CALLED_OFF.items():
            plainly = self._watch.says(f"no_{risk}", moment.heard)
            calm = found is None or found.risk is risk is Risk.EMERGENCY
            if plainly and calm and self._incidents.can_call_off(risk, moment.now):
                return language, self._watch[language].finding(name, name)
        # "I'm fine" may be mere politeness, or the answer to something else.
        if moment.question or (found and found.rule != HEAD):
            return None
        vaguely = any(self._watch.says(kind, moment.heard) for kind in ("fine", "call_off"))
        if vaguely and self._incidents.can_call_off(Risk.EMERGENCY, moment.now):
            return language, self._watch[language].finding("ask_call_off", "ask_call_off")
        return None

    def _outcome(self, moment: Moment, language: Language, found: Finding) -> Outcome:
        rules = self._watch[language]
        asked = moment.question if isinstance(moment.question, Concern) and found.answer else None
        if (
            found.rule == "next_day:silence"
            and self._incidents.tries(moment.now) >= incidents.TRIES
        ):
            found = rules.finding("unanswered", found.rule, found.answer)
        reply = self._reply(language, found.name)
        rule = asked.rule if asked and asked.rule else found.rule
        alerts = self._alerts(moment, reply, rule, found.answer)
        line = rules.replies.text(found.name, telling=bool(alerts), trusting=not moment.private)
        effects = *alerts, *self._next_day(moment.now, reply, found)

        confided = bool(asked and asked.deferred) or self._watch.tells_of_abuse(moment.heard)
        deferred = confided and found.risk is not Risk.ABUSE and not reply.closes
        if deferred and found.risk is None and found.answer:
            found, deferred = rules.finding("abuse", found.rule), False
            line = rules.replies.text("abuse")
        turn = Turn(
            moment.heard,
            line,
            Source.SAFETY,
            safety=found.risk,
            closes=reply.closes,
            trace=(found.rule,),
            effects=effects,
        )
        if found.pending is None:
            return Outcome(turn)
        return Outcome(turn, Concern(language, found.pending, rule, line, 0, deferred, moment.now))

    def _alerts(self, moment: Moment, reply: Reply, rule: str, answer: str) -> tuple[Effect, ...]:
        """They never quote her: no rule can be sure that a sentence holds nothing of abuse."""
        risk, now = reply.risk, moment.now
        if reply.calls_off:
            return CallOff(AlertKind(reply.calls_off), now), incidents.closed(reply.calls_off)
        held = reply.name == "button"
        if not (risk and reply.alert) or self._incidents.covers(risk, reply.alert, now, held=held):
            return ()
        # Money taken by a relative can sound like a scam, and he may be a contact.
        if risk is Risk.SCAM and moment.private:
            return ()
        if answer == "silence":
            reason = "no_answer"
        elif risk is Risk.EMERGENCY:
            reason = rule if rule == "button" else self._watch.reason(rule)
        else:
            reason = "intent" if reply.alert > 1 else ""
        return RaiseAlert(AlertKind(risk), now, reason), *incidents.opened(risk, reply.alert, now)

    @staticmethod
    def _next_day(now: datetime, reply: Reply, found: Finding) -> tuple[Effect, ...]:
        if (reply.risk is Risk.SELF_HARM and reply.alert and reply.name != "unanswered") or (
            found.rule == "ask_low:other"
        ):
            return (incidents.ask_next_day(now),)
        answered = found.rule.startswith("next_day:") and found.answer != "silence"
        if answered or reply.calls_off is Risk.SELF_HARM:
            return (incidents.answered_next_day(),)
        return ()
