"""Her recorded turn in, the sound of the reply out."""

from dataclasses import replace

from peiban.companion import Companion
from peiban.service.machine import Answered, Failed, Think
from peiban.service.worker import log_failure
from peiban.speech.recognisers import Recogniser
from peiban.speech.voice import Voice
from peiban.types import Source, Turn


class Thinker:
    def __init__(self, recogniser: Recogniser, companion: Companion, voice: Voice) -> None:
        self._recogniser = recogniser
        self._companion = companion
        self._voice = voice
        # Rendered ahead, because the voice may be the very thing that fails.
        self.lines = {
            name: voice.render(companion.lines.say(name)) for name in ("trouble", "cannot_hear")
        }

    def think(self, job: Think) -> Answered | Failed:
        try:
            heard = self._recogniser.transcribe(job.audio) if job.audio else ""
            if job.cut:
                turn, conversation = self._companion.refuse_long(job.conversation, heard)
            else:
                turn, conversation = self._companion.respond(heard, job.conversation)
            if job.last and not turn.safety and not turn.closes:
                goodbye = self._companion.lines.say("gone_quiet")
                turn = Turn(turn.heard, goodbye, Source.REPAIR, ms=turn.ms, closes=True)
        except Exception as error:
            log_failure("Working out a reply", error)
            return Failed(job.number)
        try:
            return Answered(job.number, turn, conversation, self._voice.render(turn.reply))
        except Exception as error:
            log_failure("The voice", error)
        if not turn.safety:
            return Failed(job.number)
        # The finding stands even though it cannot be said.
        return Answered(
            job.number, replace(turn, closes=False), conversation, self.lines["trouble"]
        )
