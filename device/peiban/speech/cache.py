"""Clauses that have been rendered before.

Fixed lines are kept on disk, so that they outlive a restart and a broken voice. Any other clause
may hold her words, so it is only ever in memory.
"""

import hashlib
import io
import threading
from collections import OrderedDict
from contextlib import suppress
from pathlib import Path

import soundfile

from peiban.types import Audio

RECENT_BYTES = 16_000_000
FIXED_BYTES = 100_000_000
"""About an hour of speech."""
_UNSAVED_BYTES = 32_000_000


def key(*parts: object) -> str:
    return hashlib.sha256(repr(parts).encode()).hexdigest()[:32]


class Cache:
    def __init__(self, folder: Path) -> None:
        self._folder = folder
        self._lock = threading.Lock()
        self._recent: OrderedDict[str, Audio] = OrderedDict()
        self._unsaved: dict[str, bytes] = {}
        """Fixed lines that the disk would not take."""
        self._wanted: set[str] = set()

    def get(self, name: str) -> Audio | None:
        with self._lock:
            if name in self._recent:
                self._recent.move_to_end(name)
                return self._recent[name]
        return self.fixed(name)

    def fixed(self, name: str) -> Audio | None:
        try:
            packed = self._unsaved.get(name) or self._path(name).read_bytes()
            # FLAC has checksums, so what a power cut or a worn card has spoilt is a miss.
            with soundfile.SoundFile(io.BytesIO(packed)) as file:
                samples = file.read(dtype="float32")
                return Audio(samples, file.samplerate) if 0 < len(samples) == file.frames else None
        except (OSError, ValueError, MemoryError, soundfile.LibsndfileError):
            return None

    def note(self, name: str, audio: Audio) -> None:
        with self._lock:
            self._recent[name] = audio
            while sum(each.samples.nbytes for each in self._recent.values()) > RECENT_BYTES:
                self._recent.popitem(last=False)

    def keep(self, name: str, audio: Audio) -> None:
        """Keep a fixed line. Those kept since `release` never make way for a later one."""
        self._wanted.add(name)
        if self.fixed(name):
            return
        buffer = io.BytesIO()
        soundfile.write(buffer, audio.samples, audio.rate, "PCM_16", format="FLAC")
        packed, path = buffer.getvalue(), self._path(name)
        try:
            self._folder.mkdir(0o700, parents=True, exist_ok=True)
            if self._make_room(len(packed)):
                path.with_suffix(".new").write_bytes(packed)
                path.with_suffix(".new").replace(path)
        except OSError:
            with self._lock:
                if sum(map(len, self._unsaved.values())) + len(packed) <= _UNSAVED_BYTES:
                    self._unsaved[name] = packed

    def release(self) -> None:
        """The lines kept so far are no longer the ones in use."""
        with self._lock:
            self._wanted, self._unsaved = set(), {}

    def _path(self, name: str) -> Path:
        return self._folder / f"{name}.flac"

    def _make_room(self, size: int) -> bool:
        files = {path: path.stat() for path in self._folder.iterdir()}
        excess = sum(status.st_size for status in files.values()) + size - FIXED_BYTES
        for path in sorted(files, key=lambda each: files[each].st_mtime):
            if excess > 0 and path.stem not in self._wanted:
                with suppress(FileNotFoundError):
                    path.unlink()
                excess -= files[path].st_size
        return excess <= 0
