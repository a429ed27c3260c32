"""The real service, companion, store, courier and mock pins, with sound that runs faster than life.

Only the sound card, the recogniser and the voice are stand-ins. test_run.py has the real ones.
"""

import queue
import threading
import time
from contextlib import ExitStack
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

import numpy as np

from peiban.hardware.gpio import GpioPanel
from peiban.hardware.microphone import Microphone
from peiban.hardware.speaker import Speaker
from peiban.service.loop import Service
from peiban.service.reloading import Reloader
from peiban.speech.endpoint import RATE
from peiban.store import state
from peiban.store.database import Database
from peiban.types import Audio

from .rig import PATIENCE, wait_for
from .synthetic import silence, talk

BLOCK = 1600
BUTTON, LIGHT = 17, 27


class Card:
    """Stands for `Sound`. The microphone gives only what a test feeds it."""

    fault = None

    def __init__(self):
        self.microphone, self.speaker = Microphone(None, RATE), Speaker(None, 0.25)
        for port in self.microphone, self.speaker:
            port._prepare(RATE)
            port.working = True
        self.playing = threading.Event()
        self.playing.set()
        self.loudest = 0
        self.closed = False

    def drive(self):
        block = np.zeros((BLOCK, 1), np.float32)
        while not self.closed:
            if self.playing.is_set():
                self.speaker._fill(block)
                self.loudest = max(self.loudest, abs(block).max())
            time.sleep(0.01)

    def feed(self, samples):
        for start in range(0, len(samples), BLOCK):
            self.microphone._take(samples[start : start + BLOCK, None])

    def watch(self, on_microphone):
        self.on_microphone = on_microphone

    def configure(self, settings):
        self.settings = settings

    def rest_microphone(self, rest):
        pass

    def check(self):
        pass


class Script:
    """Stands for the recogniser and the voice."""

    def __init__(self):
        self.words, self.recognised, self.rendered, self.prepared = "", 0, [], []
        self.pace = 1.0

    def transcribe(self, audio):
        self.recognised += 1
        return self.words

    def render(self, text):
        return Audio(0.2 * np.sin(np.arange(RATE // 5, dtype=np.float32) / 9), RATE)

    def clauses(self, text):
        self.rendered.append((text, self.pace))
        yield from (self.render(text), self.render(text))

    def prepare(self, text):
        self.prepared.append(text)

    def close(self):
        pass


class Family(ThreadingHTTPServer):
    def __init__(self):
        letters = self.letters = []

        class Door(BaseHTTPRequestHandler):
            def do_POST(self):
                letters.append(self.rfile.read(int(self.headers["Content-Length"])).decode())
                self.send_response(200)
                self.end_headers()

            def log_message(self, *_):
                pass

        super().__init__(("127.0.0.1", 0), Door)
        self.contact = f'[[contacts]]\nname = "Mei"\nurl = "json://127.0.0.1:{self.server_port}"\n'


class BenchTop:
    def __init__(self, pins, script):
        self.pins, self.script, self.card, self.turns = pins, script, Card(), []
        self.spoken = []
        """Each reply that went to the speaker."""
        self._opened = ExitStack()

    def start(self):
        self.database = self._opened.enter_context(Database.hers())
        reloader = Reloader(None, self.database)
        panel = reloader.start(lambda chosen: GpioPanel(chosen.hardware))
        self._opened.callback(panel.close)
        loaded = reloader.start(reloader.load)
        reloader.remember()
        service = self.service = Service(
            loaded.settings,
            *(panel, self.card, loaded.thinker, self.turns.append, self.database, reloader),
        )
        speak = service._teller.speak

        def note(job, apology):
            self.spoken.append(service._state.reply.reply)
            speak(job, apology)

        service._teller.speak = note
        self.card.microphone._stream = "open" if self.card.microphone.working else None
        self.card.closed, ready = False, queue.SimpleQueue()
        threads = [
            threading.Thread(target=self.card.drive),
            threading.Thread(target=service.run, args=[lambda: ready.put(True)]),
        ]
        self._opened.callback(service.close)
        for thread in threads:
            thread.start()
            self._opened.callback(thread.join)
        self._opened.callback(service.stop)
        self._opened.callback(setattr, self.card, "closed", True)
        ready.get(timeout=PATIENCE)
        return self

    def stop(self):
        self._opened.close()

    @property
    def phase(self):
        return self.service._state.phase

    @property
    def health(self):
        return state.get(self.database, "service", {})

    def until(self, condition):
        return wait_for(condition, lambda: f"{self.phase} {self.spoken} {self.health}")

    def until_said(self, words):
        self.until(lambda: any(words in reply for reply in self.spoken))

    def until_listening(self):
        listener = self.service._ears.listener
        self.until(lambda: self.card.microphone._receiver == listener.feed)

    def ticks(self, count):
        """Wait for the main loop to come round so often."""
        seen, tick = [], self.service._tick
        self.service._tick = lambda: seen.append(tick())
        self.until(lambda: len(seen) >= count)
        self.service._tick = tick

    def settle(self):
        """Wait until all the sound so far has been heard and thought about."""
        for worker in self.service._ears.listener.worker, self.service._thinking:
            done = threading.Event()
            worker.submit(done.set)
            assert done.wait(PATIENCE)
            self.until(self.service._events.empty)
            self.ticks(1)
        self.until(lambda: self.service._ears.listener.worker.idle)

    def press(self):
        self.pins.pin(BUTTON).drive_low()
        self.pins.pin(BUTTON).drive_high()

    def begin(self, words):
        """Say `words`, and pause for less than it takes to end a turn."""
        self.until_listening()
        self.script.words = words
        self.card.feed(np.concatenate([silence(0.5), talk(2), silence(0.8)]))
        self.settle()

    def say(self, words):
        turns = len(self.turns)
        self.begin(words)
        self.card.feed(silence(1.5))
        self.until(lambda: len(self.turns) > turns)
        self.ticks(1)
        return self.turns[turns]
