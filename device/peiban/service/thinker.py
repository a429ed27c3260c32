"""Her recorded turn in, the reply and its first clause out. Only `commit` changes anything."""

import math
import time
from collections.abc import Callable, Iterator
from dataclasses import replace

from peiban.companion import Companion, Conversation, Exchange
from peiban.dialogue.conversation import following
from peiban.dialogue.planning import EMPATHIC
from peiban.service.dictation import Dictation
from peiban.service.effects import Acknowledge, Alarm, Overhear, Poll, Think
from peiban.service.events import Answered, Failed, Offered
from peiban.service.openings import Opening, Openings
from peiban.service.worker import log_failure
from peiban.speech.recognisers import Recogniser
from peiban.speech.voice import Voice
from peiban.types import Audio, Source, Turn

_REST_SECONDS = 30.0
"""Before an opener that could not be voiced, or could not be marked as said, is tried again."""


class Thinker:
    """`by_button`, `commit` and `expect` are quick, and safe beside the thinking thread."""

    def __init__(self, recogniser: Recogniser, companion: Companion, voice: Voice) -> None:
        self.recogniser = recogniser
        self.voice = voice
        self.fault: str | None = None
        self._companion = companion
        self._dictation = Dictation(recogniser)
        self._expected: Audio | None = None
        self._words: tuple[Audio, str] | None = None
        self._ahead: tuple[Think, Answered, Opening | None] | None = None
        self._openings = Openings()
        self._last_opener = "", -math.inf
        # Rendered ahead, because the voice may be the very thing that fails.
        self.lines = {
            name: voice.render(companion.lines.say(name)) for name in ("trouble", "cannot_hear")
        }

    def expect(self, audio: Audio | None) -> None:
        """Thinking ahead on any other sound stops at its next step."""
        self._expected = audio

    def forget(self) -> None:
        """Let go of her voice."""
        self._expected = self._words = None
        self._drop_ahead()
        self._dictation.forget()

    def think_ahead(self, job: Think, on_words: Callable[[Audio, str], None]) -> None:
        """Leave the answer where `think` will find it. A failure is left for `think` to meet."""
        self._drop_ahead()
        if job.audio is None or job.audio is not self._expected:
            return
        heard = self._hear(job.audio)
        on_words(job.audio, heard)
        if job.audio is not self._expected:
            return
        answer = self._answer(job.number, self._respond(job, heard))
        if job.audio is self._expected:
            opening = self._begin(answer)
            self._ahead = job, answer if opening else self._voiced(answer), opening

    def think(self, job: Think) -> Answered | Failed:
        ahead, opening = self._ahead, None
        try:
            if ahead and ahead[0] == job:
                (_, answer, opening), self._ahead = ahead, None
                if opening is None:
                    return answer
            else:
                self._drop_ahead()
                answer = self._answer(job.number, self._respond(job, self._hear(job.audio)))
        except Exception as error:
            log_failure("Working out a reply", error)
            return Failed(job.number)
        finally:
            self._words = None
            self._dictation.forget()
        try:
            if opening := opening or self._begin(answer):
                audio, rest = opening.sounds()
                return replace(answer, audio=audio, rest=rest)
            return self._voiced(answer)
        except Exception as error:
            log_failure("The voice", error)
        if not answer.turn.safety:
            return Failed(job.number)
        # The finding stands even though it cannot be said.
        turn = replace(answer.turn, closes=False)
        return replace(answer, turn=turn, audio=self.lines["trouble"], rest=())

    def overhear(self, job: Overhear) -> Answered | None:
        heard = self.recogniser.transcribe(job.audio)
        exchange = self._companion.overhear(heard, job.conversation) if heard else None
        return self._answer(job.number, exchange) if exchange else None

    def offer(self, job: Poll) -> Offered | None:
        before = job.conversation
        if job.midway and before.question:
            return None
        exchange = self._companion.speak_first(before, urgent=job.urgent)
        if exchange is None:
            return None
        turn, after = exchange
        if job.midway and after.question and before.concern:
            return None
        if job.midway and not after.question:
            turn, after = replace(turn, closes=False), replace(before, said=turn.reply)
        reply, at = self._last_opener
        if reply == turn.reply and time.monotonic() - at < _REST_SECONDS:
            return None
        try:
            answer = self._voiced(self._answer(job.number, (turn, after)))
        except Exception:
            self._last_opener = turn.reply, time.monotonic()
            raise
        return Offered(replace(answer, unasked=True))

    def by_button(self, job: Alarm | Acknowledge) -> Answered | Failed:
        """Nothing is rendered here, so that an alarm is stored at once whatever the voice does."""
        companion = self._companion
        try:
            meaning = companion.alarm if isinstance(job, Alarm) else companion.acknowledge
            if exchange := meaning(job.conversation):
                return self._answer(job.number, exchange)
        except Exception as error:
            log_failure("Answering the button", error)
        return Failed(job.number)

    def commit(self, answer: Answered) -> Answered:
        """`answer` as it may be spoken, now that its effects are stored or have failed to be."""
        if answer.unasked:
            self._last_opener = answer.turn.reply, time.monotonic()
        turn, after = self._companion.settle(answer.turn, answer.conversation)
        turn = replace(turn, effects=())
        if turn.reply == answer.turn.reply:
            return replace(answer, turn=turn)
        return replace(self._answer(answer.number, (turn, after)), unasked=answer.unasked)

    def afresh(self, answer: Answered) -> Answered:
        """`answer` without the sound that was rendered for it."""
        return replace(answer, audio=None, rest=self._clauses(answer.turn.reply))

    def _drop_ahead(self) -> None:
        """Otherwise each pause of a long story would queue a clause for a slow voice."""
        ahead, self._ahead = self._ahead, None
        if ahead and ahead[2]:
            ahead[2].first.cancel()

    def _begin(self, answer: Answered) -> Opening | None:
        """Only a reply to what she has told may follow "I see"."""
        if answer.turn.source is not Source.GENERATOR or answer.turn.act not in EMPATHIC:
            return None
        words = self._companion.lines.say("nod", len(answer.turn.reply))
        # A caller's own voice may keep no cache.
        nod = self.voice.prepared(words) if hasattr(self.voice, "prepared") else None
        return self._openings.begin(answer.rest, nod) if nod else None

    def _hear(self, audio: Audio | None) -> str:
        if audio is None:
            return ""
        if not self._words or self._words[0] is not audio:
            self._words = audio, self._dictation.transcribe(audio)
        return self._words[1]

    def _respond(self, job: Think, heard: str) -> Exchange:
        if job.cut:
            turn, conversation = self._companion.refuse_long(job.conversation, heard)
        else:
            turn, conversation = self._companion.respond(heard, job.conversation)
        if job.last and not turn.safety and not turn.closes and not turn.promises:
            goodbye = self._companion.lines.say("gone_quiet")
            turn = Turn(
                turn.heard, goodbye, Source.REPAIR, ms=turn.ms, closes=True, private=turn.private
            )
            conversation = following(turn, None, conversation)
        return turn, conversation

    def _answer(self, number: int, exchange: Exchange) -> Answered:
        turn, after = exchange
        asks = isinstance(after, Conversation) and bool(after.question or after.concern)
        awaits_press = asks and self._companion.acknowledge(after) is not None
        return Answered(number, turn, after, None, self._clauses(turn.reply), asks, awaits_press)

    def _clauses(self, text: str) -> Iterator[Audio]:
        try:
            yield from self.voice.clauses(text)
        except Exception:
            self.fault = "The voice has failed. Run `peiban doctor`."
            raise
        self.fault = None

    def _voiced(self, answer: Answered) -> Answered:
        rest = iter(answer.rest)
        return replace(answer, audio=next(rest, None), rest=rest)
