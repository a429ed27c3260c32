"""Turn a reply into sound, with the best voice that works just now."""

import logging
import math
import threading
import time
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Protocol

import numpy as np

from peiban import resources
from peiban.settings import Settings
from peiban.speech import cache, clauses, espeak, neural, pronunciation
from peiban.speech.models import catalogue, store
from peiban.types import Audio, PeibanError

log = logging.getLogger(__name__)

_RATE = 22_050
_LOUDNESS = 0.16
"""The root mean square of the voiced parts: -16 dB of full scale."""
_CEILING = 0.95
_REST_SECONDS = 120.0
"""Before a voice that has failed is tried again. Each failure in a row doubles it."""
_MOST_DOUBLINGS = 5


class _Engine(Protocol):
    name: str
    identity: str

    def speak(self, text: str, speed: float) -> Audio: ...

    def close(self) -> None: ...


class Voice:
    """The installed neural voices, best first, and espeak-ng behind them. Threads may share it."""

    def __init__(self, settings: Settings) -> None:
        self._language = settings.language
        self._speed = settings.speaking.speed
        self._pace = 1.0
        self._engines: list[_Engine] = [*_neural(settings), espeak.Espeak(settings)]
        self._cache = cache.Cache(resources.home() / "voice-cache")
        self._failures: dict[str, tuple[int, float]] = {}
        """For each voice, how many in a row, and when it may be tried again."""
        self._waiting = 0
        self._free = threading.Condition()
        self._closed = False

    @property
    def name(self) -> str:
        """The voice that would speak next."""
        return next(each.name for each in self._engines if not self._rests(each))

    @property
    def pace(self) -> float:
        """A factor on the configured speed."""
        return self._pace

    @pace.setter
    def pace(self, pace: float) -> None:
        if pace != self._pace:
            self._pace = pace
            self._cache.release()

    def clauses(self, text: str) -> Iterator[Audio]:
        """`text` aloud, in parts. Each is rendered when it is asked for, unless it is cached."""
        for clause in self._split(text):
            with self._awaited():
                name, audio = self._say(clause)
            self._cache.note(name, audio)
            yield audio

    def prepare(self, text: str) -> None:
        """Render a fixed line, and keep it on disk. It must hold none of her words."""
        for clause in self._split(text):
            with self._free:
                self._free.wait_for(lambda: not self._waiting)
            self._cache.keep(*self._say(clause))

    def prepared(self, text: str) -> Audio | None:
        """A fixed line, whole, if `prepare` has rendered it."""
        speed = self._speed * self._pace
        names = [self._key(self._engines[0], part, speed) for part in self._split(text)]
        kept = list(filter(None, map(self._cache.fixed, names)))
        if not kept or len(kept) < len(names):
            return None
        return Audio(np.concatenate([each.samples for each in kept]), kept[0].rate)

    def render(self, text: str) -> Audio:
        """`text` aloud, whole. A text with nothing to pronounce gives a moment of silence."""
        if not self._split(text):
            return Audio(np.zeros(_RATE // 10, np.float32), _RATE)
        if kept := self.prepared(text):
            return kept
        with self._awaited():
            return self._say(text, cached=False)[1]

    def close(self) -> None:
        """Stop any rendering that is under way. The voice cannot be used again."""
        self._closed = True
        for engine in self._engines:
            engine.close()

    def _split(self, text: str) -> list[str]:
        parts = clauses.split(text, self._language)
        return [part for part in parts if pronunciation.script(part, self._language)]

    @contextmanager
    def _awaited(self) -> Iterator[None]:
        """She is waiting for this, so `prepare` starts nothing meanwhile."""
        with self._free:
            self._waiting += 1
        try:
            yield
        finally:
            with self._free:
                self._waiting -= 1
                self._free.notify_all()

    def _key(self, engine: _Engine, text: str, speed: float) -> str:
        script = pronunciation.script(text, self._language)
        return cache.key(engine.identity, script.lower(), round(speed, 3))

    def _rests(self, engine: _Engine) -> bool:
        return time.monotonic() < self._failures.get(engine.name, (0, -math.inf))[1]

    def _say(self, text: str, *, cached: bool = True) -> tuple[str, Audio]:
        """The sound, and its name in the cache."""
        speed = self._speed * self._pace
        for engine in self._engines:
            name = self._key(engine, text, speed)
            if cached and (audio := self._cache.get(name)):
                return name, audio
            if self._closed or self._rests(engine):
                continue
            try:
                audio = _levelled(engine.speak(text, speed))
            except Exception as error:
                if engine is self._engines[-1]:
                    raise
                self._set_aside(engine, error)
            else:
                self._failures.pop(engine.name, None)
                return name, audio
        raise PeibanError(espeak.CLOSED)

    def _set_aside(self, engine: _Engine, error: Exception) -> None:
        count = self._failures.get(engine.name, (0, 0.0))[0]
        rest = _REST_SECONDS * 2 ** min(count, _MOST_DOUBLINGS)
        self._failures[engine.name] = count + 1, time.monotonic() + rest
        # A library's message could quote her words.
        cause = error if isinstance(error, PeibanError) else type(error).__name__
        if not self._closed:
            log.warning(
                "The voice %s failed (%s), so the next one speaks for a while. "
                "If this recurs, run `peiban doctor`.",
                *(engine.name, cause),
            )


def _levelled(audio: Audio) -> Audio:
    size = np.abs(audio.samples)
    voiced = audio.samples[size > size.max() / 50]
    gain = _LOUDNESS / np.sqrt(np.mean(np.square(voiced)))
    # The few peaks that would clip are rounded off instead.
    return Audio(
        (_CEILING * np.tanh(audio.samples * gain / _CEILING)).astype(np.float32), audio.rate
    )


def candidates(settings: Settings) -> list[store.Model]:
    """The installed neural voices for her language, the one that `speaking.voice` names first."""
    wanted, family = settings.speaking.voice.strip().lower(), settings.language.family
    if wanted == espeak.Espeak.name:
        return []
    models = [model for model in store.installed() if model.is_voice and family in model.languages]
    return sorted(models, key=lambda m: (m.name != wanted, catalogue.rank(m.name, m.engine)))


def _neural(settings: Settings) -> Iterator[_Engine]:
    models, wanted = candidates(settings), settings.speaking.voice.strip().lower()
    if wanted not in ("auto", espeak.Espeak.name, *(model.name for model in models)):
        log.warning(
            "The voice %r is not installed for %s, so another speaks. See `peiban models list`.",
            *(wanted, settings.language),
        )
    for model in models:
        if not (fault := model.fault()):
            identity = cache.key(model.checksums)
            try:
                yield neural.open_engine(model.engine, model.folder, settings.language, identity)
                continue
            except (OSError, ValueError, KeyError, TypeError):
                fault = "its files are not those of a voice"
        log.warning("The voice %s cannot be loaded: %s. %s", model.name, fault, model.remedy)


def load(settings: Settings) -> Voice:
    """A voice that has been heard to work, so that a fault shows at the start."""
    voice = Voice(settings)
    voice.render("1")
    return voice
