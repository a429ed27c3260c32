"""Finds the end of her turn. Time is counted in samples, so a slow machine changes nothing.

A neural detector says what is a voice. The level says just where it stops, and catches a whisper
that the detector missed. The background is whatever stays level for two seconds. It is judged from
both sides of each moment, so she may begin at once, and a fan may start or stop.
"""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np
from numpy.lib.stride_tricks import sliding_window_view
from numpy.typing import NDArray

from peiban.speech.activity import VoiceDetector
from peiban.types import Audio

RATE = 16_000

_WINDOW = 1024
_HOP = 320
_TAPER = np.hanning(_WINDOW)
_HERTZ = np.fft.rfftfreq(_WINDOW, 1 / RATE)
_SPEECH_BAND = (_HERTZ >= 200) & (_HERTZ <= 4000)
_PITCH_BAND = (_HERTZ >= 120) & (_HERTZ <= 1200)
_PITCH_LAGS = slice(RATE // 400, RATE // 70)

# Each verdict reads the whole turn, so it is not reached for every small block.
_STEP_FRAMES = 5
_STEADY_FRAMES = 100
_LOUD = 10 ** (8 / 10)
_SOFT = 10 ** (5 / 10)
_STILLEST = 10 ** (-80 / 10)
_LOUD_FRAMES = 6
_VOICED_FRAMES = 4
_SOFT_FRAMES = 3
_SOFT_REACH = RATE // 2
_PERIODIC = 0.5
_TONE_WIDTH_HERTZ = 50
_TONE_SPILL = 10 ** (-15 / 10)
# Soft first and last sounds lie below the threshold, or under the chime.
_BEFORE = int(0.7 * RATE)
_AFTER = int(0.4 * RATE)
_LULL = int(0.3 * RATE)
# The detector lets go a little early or late.
_SLACK = RATE // 4
# A voice this far below hers is in another room, or on the television.
_DISTANT = 10 ** (-24 / 10)
_NEARBY_FRAMES = 12
# A murmur of voices is both fainter than hers and more level. So, at times, is the end of her
# sentence, and so it is followed for a while.
_FAINT = 10 ** (-5 / 10)
_MURMUR = 10 ** (17 / 10)
_MURMUR_REACH = 2 * RATE
_STARTING_FRAMES = 8


@dataclass(frozen=True)
class Ending:
    """`audio` is None if she said nothing. `cut` says that she was still going at the limit."""

    audio: Audio | None
    cut: bool = False


class Endpointer:
    """Takes one turn of mono sound at `RATE`. `tones` are pitches in hertz that are not her.

    With no `detector`, any sound that stands out and has a pitch is taken for her.
    """

    def __init__(
        self,
        *,
        begin_seconds: float,
        pause_seconds: float,
        max_seconds: float,
        tones: Sequence[float] = (),
        detector: VoiceDetector | None = None,
    ) -> None:
        self.pause_seconds = pause_seconds
        """May be changed during the turn."""
        self.lull: Audio | None = None
        """While she pauses, her turn so far. If she says no more, the ending has this object."""
        self.longest_gap = 0.0
        """The longest pause that she has gone on after, in seconds."""
        self._detector = detector
        self._begin = round(begin_seconds * RATE)
        self._reach = round(pause_seconds * RATE) + _SOFT_REACH
        self._now = self._due = self._lull_end = self._stopped = 0
        self._start: int | None = None
        self._max = round(max_seconds * RATE)
        # A small loudspeaker adds harmonics to a tone.
        pitches = np.outer(tones, (1, 2, 3)).reshape(-1, 1)
        self._tone_band = (abs(_HERTZ - pitches) <= _TONE_WIDTH_HERTZ).any(axis=0)
        self._blocks: list[NDArray[np.float32]] = []
        self._unframed = np.zeros(0, np.float32)
        self._level = np.zeros(0)
        self._tonal = np.zeros(0, bool)
        self._voiced = np.zeros(0, bool)

    def feed(self, samples: NDArray[np.float32]) -> Ending | None:
        """Take the next samples. Gives the ending once the turn is over."""
        samples = np.nan_to_num(samples, posinf=1, neginf=-1)
        self._blocks.append(samples)
        if self._detector and not self._now:
            self._detector.reset()
        now = self._now = self._now + len(samples)
        steps = len(self._level) // _STEP_FRAMES
        self._measure(samples)
        if self._detector:
            self._detector.feed(samples)
        if len(self._level) // _STEP_FRAMES == steps and not 0 < self._due <= now:
            return None
        contrast = self._contrast()
        speech = self._speech(contrast)
        self._follow(speech)
        # A knock or a clatter must not use up her time to begin. It may be a whisper, though,
        # so it is handed over when that time is up.
        span = speech or self._span(contrast)
        if span and span[1] - span[0] > self._max:
            return Ending(self._audio(span), cut=True)
        due = span[1] + round(self.pause_seconds * RATE) + self._hidden() if span else 0
        self._due = due if speech else 0
        if not speech:
            # Nor may music or a running tap keep the turn open.
            due = max(self._begin, min(due, self._begin + self._reach))
        if now < due:
            return None
        # A word may be starting that is too short to count as yet.
        rising = (contrast > _LOUD) & (self._level > self._level.max() * _DISTANT)
        starting = rising[-_STARTING_FRAMES:].any()
        overdue = now > due + RATE
        return None if starting and not overdue else Ending(self._audio(span))

    def finish(self) -> Ending:
        """End the turn now, with whatever has been said."""
        contrast = self._contrast()
        speech = self._speech(contrast)
        self._follow(speech)
        return Ending(self._audio(speech or self._span(contrast)))

    def _follow(self, speech: tuple[int, int] | None) -> None:
        if self.lull and (not speech or speech[1] > self._lull_end):
            self.lull = None
            self.longest_gap = max(self.longest_gap, (self._now - self._stopped) / RATE)
        if speech and not self.lull and self._now - speech[1] >= _LULL:
            self.lull = self._audio(speech)
            self._stopped, self._lull_end = speech[1], speech[1] + _LULL

    def _measure(self, samples: NDArray[np.float32]) -> None:
        pending = np.concatenate([self._unframed, samples])
        if len(pending) < _WINDOW:
            self._unframed = pending
            return
        frames = sliding_window_view(pending, _WINDOW)[::_HOP]
        self._unframed = pending[len(frames) * _HOP :]
        power = abs(np.fft.rfft(frames * _TAPER)) ** 2 * 2 / (_WINDOW * (_TAPER**2).sum())
        tone = power[:, self._tone_band].sum(axis=1)
        power[:, self._tone_band] = 0
        level = power[:, _SPEECH_BAND].sum(axis=1)
        # Magnitudes, since in power one strong resonance would pass for a pitch.
        likeness = np.fft.irfft(np.sqrt(power) * _PITCH_BAND)
        voiced = likeness[:, _PITCH_LAGS].max(axis=1) > _PERIODIC * likeness[:, 0]
        self._level = np.concatenate([self._level, level])
        self._tonal = np.concatenate([self._tonal, level < tone * _TONE_SPILL])
        self._voiced = np.concatenate([self._voiced, voiced])

    def _contrast(self) -> NDArray[np.float64]:
        """Each frame's power over the background's."""
        if not len(self._level):
            return self._level
        span = min(_STEADY_FRAMES, len(self._level))
        lows = sliding_window_view(self._level, span).min(axis=1)
        background = sliding_window_view(np.pad(lows, span - 1), span).max(axis=1)
        return np.where(self._tonal, 0, self._level / np.maximum(background, _STILLEST))

    def _speech(self, contrast: NDArray[np.float64]) -> tuple[int, int] | None:
        """The first and the last sample of what she has said."""
        if self._detector is None:
            pitched = _runs((contrast > _LOUD) & self._voiced, _VOICED_FRAMES)
            return self._span(contrast) if pitched else None
        if not len(contrast):
            return None
        middles = np.arange(len(contrast)) * _HOP + _WINDOW // 2
        voice = self._detector.voice_at(middles) & ~self._tonal
        if not (voices := _runs(voice, _VOICED_FRAMES)):
            return None
        level = np.where(voice, self._level, 0)
        hers = sliding_window_view(level, _VOICED_FRAMES).min(axis=1).max()
        near = voice & (_nearby(level) >= hers * _DISTANT)
        clear = near & ((level >= hers * _FAINT) | (contrast > _MURMUR))
        end = min(_runs(near, 1)[-1][1], _runs(clear, 1)[-1][1] + _MURMUR_REACH)
        soft = _runs(contrast[: (end + _SLACK) // _HOP] > _SOFT, _SOFT_FRAMES)
        return voices[0][0], max(end - _SLACK, soft[-1][1]) if soft else end

    def _span(self, contrast: NDArray[np.float64]) -> tuple[int, int] | None:
        """The first and the last sample of the sound that stands out."""
        loud = _runs(contrast > _LOUD, _LOUD_FRAMES)
        if not loud:
            return None
        # A voice trails off, and in a noisy room its last words barely show.
        reach = loud[-1][1] + self._reach
        soft = _runs(contrast[: reach // _HOP] > _SOFT, _SOFT_FRAMES)
        return loud[0][0], soft[-1][1]

    def _hidden(self) -> int:
        """How many samples of her speech the room's noise may hide, making a pause seem longer."""
        clearance = self._level.max() / max(self._level[-_NEARBY_FRAMES:].min(), _STILLEST)
        # The detector hears further into noise than the level does.
        decibels = (12, 28) if self._detector else (20, 40)
        return round(float(np.interp(10 * np.log10(max(clearance, 1)), decibels, (RATE, 0))))

    def _audio(self, span: tuple[int, int] | None) -> Audio | None:
        if self.lull or not span:
            return self.lull
        # It stays put, so that each lull begins with the one before.
        start = self._start = max(0, span[0] - _BEFORE) if self._start is None else self._start
        end = min(span[1] + _AFTER, start + self._max)
        return Audio(np.concatenate(self._blocks)[start:end], RATE)


def _nearby(level: NDArray[np.float64]) -> NDArray[np.float64]:
    """The highest level around each frame."""
    around = sliding_window_view(np.pad(level, _NEARBY_FRAMES), 2 * _NEARBY_FRAMES + 1)
    return np.asarray(around.max(axis=1))


def _runs(frames: NDArray[np.bool_], shortest: int) -> list[tuple[int, int]]:
    """Where each unbroken run of at least `shortest` frames starts and ends, in samples."""
    edges = np.flatnonzero(np.diff(frames, prepend=False, append=False)).reshape(-1, 2)
    return [(start * _HOP, end * _HOP) for start, end in edges.tolist() if end - start >= shortest]
