"""Thousands of turns through the running service, to see whether anything grows."""

import gc
import itertools
import queue
import threading
import time
from collections.abc import Callable, Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, suppress
from unittest.mock import patch

import numpy as np
import psutil
from tqdm import tqdm

from bench import room
from bench.figures import Figure, Plan
from bench.waiting import just_speech
from peiban.companion import Companion
from peiban.hardware.keyboard import KeyboardPanel
from peiban.service.loop import Service
from peiban.service.state import Phase
from peiban.service.thinker import Thinker
from peiban.settings import Settings
from peiban.speech import recognisers, voice
from peiban.store.database import Database
from peiban.types import Audio, PeibanError, Turn
from tests.device import bench_top

_WARM_UP = 0.25
"""The share of the turns in which the bounded caches fill."""
_SAMPLES = 40
_ATTENTIVE = Phase.IDLE, Phase.LISTENING
_NOISE_MEGABYTES = 10


class _Prompted(recognisers.Recogniser):
    """Gives the line of this turn, so that no two are alike, and recognises only now and then."""

    line = ""
    listens = True

    def transcribe(self, audio: Audio) -> str:
        if self.listens:
            super().transcribe(audio)
        return self.line


class _Panel(KeyboardPanel):
    def watch(self, on_press: Callable[[], None], *_: object, **__: object) -> None:
        self.press = on_press


def _usage() -> tuple[float, int, int]:
    gc.collect()
    found = []
    for each in room.family(psutil.Process().pid):
        with suppress(psutil.Error):
            found.append((each.memory_info().rss / 1e6, each.num_threads(), each.num_fds()))
    megabytes, threads, files = zip(*found, strict=True)
    return sum(megabytes), sum(threads), sum(files)


def _turns(plan: Plan) -> Iterator[Turn]:
    quickest = {"speaking": {"speed": 2}, "routine": {"check_ins": []}}
    settings = Settings.model_validate(plan.settings.model_dump(exclude_unset=True) | quickest)
    speech = just_speech(min((audio for _, audio in plan.recordings(10)), key=lambda a: a.seconds))
    sound = np.pad(speech.samples, (speech.rate // 2, 0))
    real = recognisers.load(settings)
    recogniser = _Prompted(real.name, real._engine, plan.language)
    turns: queue.SimpleQueue[Turn] = queue.SimpleQueue()
    with ExitStack() as opened:
        database, card, panel = opened.enter_context(Database.hers()), bench_top.Card(), _Panel()
        thinker = Thinker(recogniser, Companion(settings, database), voice.load(settings))
        service = Service(settings, panel, card, thinker, turns.put, database)
        opened.callback(service.close)
        opened.enter_context(patch.object(bench_top, "BLOCK", speech.rate))
        card.microphone._stream, ready = "open", threading.Event()
        threads = opened.enter_context(ThreadPoolExecutor(2))
        threads.submit(card.drive)
        running = threads.submit(service.run, ready.set)

        def until(condition: Callable[[], object], what: str) -> None:
            room.wait_for(lambda: running.done() or condition(), what)
            if running.done():
                raise PeibanError(f"The service ended: {running.exception()}")

        opened.callback(service.stop)
        opened.callback(setattr, card, "closed", True)
        until(ready.is_set, "the service to start")
        lines = itertools.cycle(row["text"] for row in plan.remarks(10**6))
        for number, recogniser.line in enumerate(itertools.islice(lines, plan.soak_turns)):
            recogniser.listens = number % plan.recognise_every == 0
            while True:
                until(lambda: service._state.phase in _ATTENTIVE, "the reply to end")
                if service._state.phase is Phase.LISTENING:
                    break
                panel.press()
                time.sleep(0.1)
            until(lambda: card.microphone._receiver, "the microphone")
            card.feed(np.pad(sound, (0, 6 * speech.rate)))
            until(lambda: not turns.empty(), "a reply")
            until(lambda: service._state.phase in _ATTENTIVE, "the reply to end")
            yield turns.get()


def soak(plan: Plan) -> Iterator[Figure]:
    every = max(1, plan.soak_turns // _SAMPLES)
    turns = tqdm(_turns(plan), total=plan.soak_turns, unit="turn", disable=None)
    samples = [_usage() for number, _ in enumerate(turns, 1) if number % every == 0]
    warm = samples[int(_WARM_UP * len(samples)) :]
    # A sample may catch a clause being rendered, so each end is the median of several.
    ends = (np.median(part, axis=0) for part in (warm[:5], warm[-5:]))
    kinds = ("memory", " MB", _NOISE_MEGABYTES), ("threads", "", 0), ("open files", "", 0)
    for (name, unit, noise), first, last in zip(kinds, *ends, strict=True):
        value = f"{first:.0f}{unit} once warm; {last:.0f}{unit} at the end"
        yield Figure(
            f"{name} over {plan.soak_turns:,} turns",
            value,
            "no growth",
            bool(last <= first + noise),
        )
