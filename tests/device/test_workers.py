import queue
import threading
from types import SimpleNamespace

import pytest

from peiban.companion import Companion, Conversation
from peiban.service.hearing import Hearing
from peiban.service.listener import Listener
from peiban.service.machine import Failed, NotBegun, Think
from peiban.service.thinker import Thinker
from peiban.service.worker import Worker
from peiban.settings import Listening, Settings
from peiban.speech.endpoint import RATE
from peiban.types import Audio, Risk, Source, Turn

from .rig import PATIENCE, wait_for
from .synthetic import silence, talk

WORDS = Audio(talk(1), RATE)


@pytest.fixture(scope="module")
def companion():
    return Companion(Settings(language="en"))


def hears(text):
    return SimpleNamespace(transcribe=lambda audio: text)


def fails(*_):
    raise ValueError("her private words")


def test_a_failure_is_logged_without_her_words(companion, her_voice, caplog):
    thinker = Thinker(SimpleNamespace(transcribe=fails), companion, her_voice)
    assert thinker.think(Think(7, Conversation(), WORDS)) == Failed(7)
    assert thinker.lines["trouble"].samples.any()
    assert "ValueError" in caplog.text
    assert "private" not in caplog.text


def test_a_long_turn_is_refused_and_the_last_one_closes(companion, her_voice):
    thinker = Thinker(hears("and now the weather"), companion, her_voice)
    turn = thinker.think(Think(1, Conversation(), WORDS, cut=True)).turn
    assert (turn.source, turn.heard, turn.closes) == (Source.REPAIR, "and now the weather", False)
    assert thinker.think(Think(1, Conversation(), WORDS, cut=True, last=True)).turn.closes


def test_a_safety_finding_survives_the_last_turn_and_a_broken_voice(companion, her_voice):
    danger = Turn("help", "Ring.", Source.SAFETY, safety=Risk.EMERGENCY)
    alarmed = SimpleNamespace(lines=companion.lines, respond=lambda *_: (danger, "asked"))
    voice = SimpleNamespace(render=her_voice.render)
    thinker = Thinker(hears("help"), alarmed, voice)
    voice.render = fails
    assert thinker.think(Think(1, Conversation(), WORDS, last=True)).turn == danger


def test_the_listener_ends_a_turn_on_demand_and_outlives_a_failure():
    events = queue.SimpleQueue()
    listener = Listener(events.put)
    listener.start(1, SimpleNamespace(feed=fails))
    listener.feed(silence(1))
    for number, samples in [(2, silence(1)), (3, talk(1))]:
        listener.start(number, Hearing(Listening(), chime_in=0, after_voice=False))
        listener.feed(samples)
        listener.end_turn()
    failed, not_begun, heard = (events.get(timeout=PATIENCE) for _ in range(3))
    listener.worker.stop()
    assert (failed, not_begun) == (Failed(1), NotBegun(2))
    assert (heard.number, heard.audio.seconds) == (3, 1)


def test_a_worker_that_hangs_is_unhealthy():
    worker, release = Worker("Waiting", hung_seconds=0), threading.Event()
    assert worker.healthy
    worker.submit(release.wait)
    wait_for(lambda: not worker.healthy)
    release.set()
    wait_for(lambda: worker.healthy)
    worker.stop()
