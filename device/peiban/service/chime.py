"""The two rising notes that say it is her turn, and how to find their echo."""

import numpy as np
from numpy.lib.stride_tricks import sliding_window_view
from numpy.typing import NDArray

from peiban.speech.endpoint import RATE
from peiban.types import Audio

# Low enough for old ears and high enough for a small loudspeaker.
PITCHES = (784.0, 1047.0)

_NOTE = int(0.16 * RATE)
_WINDOW = 640
_HOP = 320


def _note(pitch: float) -> NDArray[np.float32]:
    count = np.arange(_NOTE)
    # Gentle edges keep the sound at its pitch, where the endpointer ignores it.
    edge = np.minimum(1, np.minimum(count, _NOTE - count) / (0.03 * RATE))
    wave = 0.25 * np.sin(edge * np.pi / 2) ** 2 * np.sin(2 * np.pi * pitch * count / RATE)
    return np.asarray(wave, np.float32)


CHIME = Audio(np.concatenate([_note(pitch) for pitch in PITCHES]), RATE)


def find(samples: NDArray[np.float32]) -> int | None:
    """The sample at which the chime starts, if it is there and louder than all else."""
    if len(samples) < len(CHIME.samples) + _WINDOW:
        return None
    frames = sliding_window_view(samples, _WINDOW)[::_HOP]
    power = abs(np.fft.rfft(frames * np.hanning(_WINDOW))) ** 2
    hertz = np.fft.rfftfreq(_WINDOW, 1 / RATE)
    notes = [abs(hertz - pitch) <= 45 for pitch in PITCHES]
    rest = power[:, (hertz >= 200) & (hertz <= 4000) & ~notes[0] & ~notes[1]].sum(axis=1)
    span = _NOTE // _HOP
    first, second = (
        sliding_window_view(power[:, note].sum(axis=1) > rest, span).sum(axis=1) >= span - 2
        for note in notes
    )
    starts = np.flatnonzero(first[:-span] & second[span:])
    return int(starts[0]) * _HOP if len(starts) else None
