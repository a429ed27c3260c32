"""What is left of words once they have been spoken and recognised."""

import difflib
import os
from collections.abc import Iterator, Sequence
from contextlib import closing
from dataclasses import replace
from typing import Any
from unittest.mock import patch

import platformdirs

from bench.figures import Figure, Plan
from peiban.companion import Companion, Conversation
from peiban.language.folding import fold
from peiban.language.words import units
from peiban.speech import recognisers, voice
from peiban.speech.audition import error_rate
from peiban.speech.models import installation
from peiban.types import Audio, PeibanError, Turn

_JUDGE = "whisper-small"
_MOST_ERROR = 0.05


def _spoken(plan: Plan, texts: Sequence[str]) -> tuple[str, list[Audio]]:
    with closing(voice.load(plan.settings)) as speech:
        name, sounds = speech.name, list(map(speech.render, texts))
        if name == "espeak" or speech.name != name:
            raise PeibanError(
                f"No neural voice for {plan.language} works. See `peiban models list`."
            )
    return name, sounds


def _judge(plan: Plan) -> recognisers.Recogniser:
    """It has a folder of its own, since among the device's models it would be the one chosen."""
    with patch.dict(os.environ, PEIBAN_MODELS=platformdirs.user_cache_dir("peiban-bench")):
        installation.get(_JUDGE)
        judge = recognisers.load(replace(plan, recogniser=_JUDGE).settings)
    # Mending toward our own lexicon would flatter the voice.
    patch.object(judge._slips, "mend", lambda text, _: text).start()
    return judge


def clarity(plan: Plan) -> Iterator[Figure]:
    companion = Companion(plan.settings)
    rows = plan.remarks(plan.replies)
    replies = [companion.respond(row["text"], Conversation())[0].reply for row in rows]
    name, sounds = _spoken(plan, replies)
    error = error_rate(replies, list(map(_judge(plan).transcribe, sounds)), plan.language)
    title = f"{len(replies)} replies by {name}, heard back by {_JUDGE}"
    yield Figure(title, f"{error:.1%} error", f"at most {_MOST_ERROR:.0%}", error <= _MOST_ERROR)


def _reflects_event(row: dict[str, Any], turn: Turn) -> bool:
    """It names the event, and does not just say most of a long line back."""
    said, answered = units(fold(row["text"])), units(fold(turn.reply))
    blocks = difflib.SequenceMatcher(None, said, answered, autojunk=False).get_matching_blocks()
    parrots = len(said) >= 10 and sum(block.size for block in blocks) > 0.6 * len(said)
    return not parrots and any(word.lower() in turn.reply.lower() for word in row["event"])


def survival(plan: Plan) -> Iterator[Figure]:
    rows = plan.remarks(plan.spoken)
    typed = [row["text"] for row in rows]
    name, sounds = _spoken(plan, typed)
    heard = list(map(recognisers.load(plan.settings).transcribe, sounds))
    companion = Companion(plan.settings)
    turns = [[companion.respond(t, Conversation())[0] for t in each] for each in (typed, heard)]
    error = error_rate(typed, heard, plan.language)
    yield Figure(f"{len(rows)} remarks by {name}, recognised", f"{error:.1%} error")
    for score, passes in (
        ("emotion", lambda row, turn: turn.emotion in row["emotion"]),
        ("event", _reflects_event),
    ):
        before, after = (sum(map(passes, rows, each)) for each in turns)
        value = f"{after} of {len(rows)}; {before} typed; {after / max(before, 1):.0%} survives"
        yield Figure(f"{score} right once spoken and recognised", value)
