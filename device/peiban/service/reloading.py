"""Follows edits to her settings and word list, and loads again only what they bear on."""

import contextlib
import logging
import os
from collections.abc import Callable
from dataclasses import dataclass
from functools import partial
from typing import TypeVar

from peiban import resources, settings
from peiban.companion import Companion
from peiban.service.thinker import Thinker
from peiban.service.worker import Worker
from peiban.settings import Settings, words
from peiban.speech import names, recognisers, voice
from peiban.store.database import Database
from peiban.types import InputError, Language, PeibanError

log = logging.getLogger(__name__)

_WATCHED = ("config.toml", "words.txt")
_LAST_GOOD = ".last-good-settings.json"

_Part = TypeVar("_Part")


@dataclass(frozen=True)
class Loaded:
    settings: Settings
    thinker: Thinker


class Reloader:
    def __init__(self, language: Language | None, database: Database) -> None:
        """`language` overrides hers. A bad file raises, unless a good one has run here before."""
        self.worker = Worker("Loading the settings", hung_seconds=600)
        self._refusal: str | None = None
        self._words_fault = _words_fault()
        self._language = language
        self._database = database
        self._ready: Loaded | None = None
        self._own_words: tuple[str, ...] = ()
        self._seen = self._tried = _marks()
        try:
            self._written = settings.load()
        except InputError as error:
            self._fall_back(error, None)

    @property
    def fault(self) -> str | None:
        return " ".join(filter(None, (self._refusal, self._words_fault))) or None

    @property
    def settings(self) -> Settings:
        update = {"language": self._language} if self._language else {}
        return self._written.model_copy(update=update)

    def start(self, make: Callable[[Settings], _Part]) -> _Part:
        """Make a part of the device, with the last good settings if the present ones cannot."""
        try:
            return make(self.settings)
        except PeibanError as error:
            self._fall_back(error, self._written)
        return make(self.settings)

    def load(self, new: Settings, old: Loaded | None = None) -> Loaded:
        companion = Companion(new, self._database)
        self._own_words = words.names()
        same_ears = old and _for_recogniser(old.settings) == _for_recogniser(new)
        recogniser = (
            old.thinker.recogniser if old and same_ears else recognisers.load(new, self._names)
        )
        same_voice = old and _for_voice(old.settings) == _for_voice(new)
        speech = old.thinker.voice if old and same_voice else voice.load(new)
        return Loaded(new, Thinker(recogniser, companion, speech))

    def tick(self, old: Loaded, adopt: Callable[[Loaded], None]) -> None:
        """Start loading an edit, or `adopt` one that has loaded. `adopt` may refuse by raising."""
        if not self.worker.idle:
            return
        if new := self._ready:
            self._ready = None
            try:
                adopt(new)
            except PeibanError as error:
                self._refuse(error)
                if new.thinker.voice is not old.thinker.voice:
                    new.thinker.voice.close()
                return
            self._refusal = None
            self.worker.submit(self.remember)
            log.warning("The changed settings are in use.")
            return
        # An editor may be halfway through saving, so the files must first stay the same for a tick.
        before, self._seen = self._seen, _marks()
        if self._seen == before != self._tried:
            self._tried = self._seen
            self.worker.submit(partial(self._reload, old))

    def remember(self) -> None:
        """Keep a copy, so that a power cut after a bad edit does not leave her with no device."""
        path = resources.home() / _LAST_GOOD
        draft = path.with_suffix(".new")
        # It holds the contacts' tokens.
        private = partial(os.open, mode=0o600)
        with contextlib.suppress(OSError), open(draft, "wb", opener=private) as file:
            file.write(self._written.model_dump_json(exclude_unset=True).encode())
            file.flush()
            os.fsync(file.fileno())
            draft.replace(path)

    def _names(self) -> list[str]:
        return [*self._own_words, *names.hers(self.settings, self._database)]

    def _reload(self, old: Loaded) -> None:
        try:
            self._words_fault = _words_fault()
            self._written = settings.load()
            if self._words_fault and self.settings == old.settings:
                self._refusal = None
                log.error("%s Until then, the last good list stays in use.", self._words_fault)
            else:
                self._ready = self.load(self.settings, old)
        except PeibanError as error:
            self._refuse(error)

    def _fall_back(self, error: PeibanError, failed: Settings | None) -> None:
        last_good = last_good_settings()
        if last_good is None or last_good == failed:
            raise error
        self._written = last_good
        self._refuse(error)

    def _refuse(self, error: PeibanError) -> None:
        self._refusal = f"{error} Until then, the last good settings stay in use."
        log.error("%s", self._refusal)


def _words_fault() -> str | None:
    try:
        words.load()
    except InputError as error:
        return str(error)
    return None


def last_good_settings() -> Settings | None:
    try:
        return Settings.model_validate_json((resources.home() / _LAST_GOOD).read_bytes())
    except (OSError, ValueError):
        return None


def _marks() -> list[tuple[int, int, int] | None]:
    marks: list[tuple[int, int, int] | None] = []
    for name in _WATCHED:
        try:
            status = (resources.home() / name).stat()
            marks.append((status.st_ino, status.st_size, status.st_ctime_ns))
        except OSError:
            marks.append(None)
    return marks


def _for_recogniser(chosen: Settings) -> object:
    return chosen.language, chosen.listening.recogniser


def _for_voice(chosen: Settings) -> object:
    return chosen.language, chosen.region, chosen.speaking
