"""The nod, with the real companion and a voice that renders only when it is let."""

import threading

import numpy as np
import pytest

from peiban.companion import Companion, Conversation
from peiban.service import openings
from peiban.service.machine import Failed, Think
from peiban.service.thinker import Thinker
from peiban.settings import Settings
from peiban.types import Audio

from .bench_top import Script
from .rig import PATIENCE, wait_for

NOD, FIRST, SECOND = (Audio(np.zeros(size, np.float32), 16000) for size in (1, 2, 3))


class SlowVoice(Script):
    def __init__(self):
        super().__init__()
        del self.prepared
        self.may_finish = threading.Event()

    def prepared(self, text):
        return NOD

    def clauses(self, text):
        self.rendered.append(text)
        assert self.may_finish.wait(PATIENCE)
        yield from (FIRST, SECOND)


@pytest.fixture(scope="module")
def companion():
    return Companion(Settings(language="en"))


@pytest.fixture
def voice():
    voice = SlowVoice()
    voice.words = "my knee has been aching all day"
    yield voice
    voice.may_finish.set()


def job():
    return Think(1, Conversation(), Audio(np.zeros(160, np.float32), 16000))


def sizes(answer):
    return [len(each.samples) for each in (answer.audio, *answer.rest)]


def test_a_slow_first_clause_follows_a_nod_and_is_rendered_once(companion, voice):
    thinker, asked = Thinker(voice, companion, voice), job()
    thinker.expect(asked.audio)
    thinker.think_ahead(asked, lambda *_: None)
    answer = thinker.think(asked)
    voice.may_finish.set()
    assert sizes(answer) == [1, 2, 3]
    assert voice.rendered == [answer.turn.reply]


@pytest.mark.parametrize("words", ["my knee has been aching all day", "help i can't breathe"])
def test_a_prompt_reply_and_a_safety_line_get_no_nod(companion, voice, monkeypatch, words):
    monkeypatch.setattr(openings, "_PATIENCE_SECONDS", 0 if "help" in words else PATIENCE)
    voice.words = words
    threading.Timer(0.3, voice.may_finish.set).start()
    assert sizes(Thinker(voice, companion, voice).think(job())) == [2, 3]


def test_the_pauses_of_a_story_queue_no_clauses(companion, voice):
    thinker = Thinker(voice, companion, voice)
    for _ in range(4):
        asked = job()
        thinker.expect(asked.audio)
        thinker.think_ahead(asked, lambda *_: None)
        wait_for(lambda: voice.rendered, lambda: "nothing was rendered")
    voice.may_finish.set()
    assert sizes(thinker.think(asked))[-2:] == [2, 3]
    assert len(voice.rendered) == 2


def test_a_voice_that_fails_in_the_background_fails_the_turn(companion, voice, monkeypatch):
    monkeypatch.setattr(openings, "_PATIENCE_SECONDS", PATIENCE)
    voice.clauses = lambda text: (1 / 0 for _ in text)
    thinker = Thinker(voice, companion, voice)
    assert thinker.think(job()) == Failed(1)
    assert "voice has failed" in thinker.fault
