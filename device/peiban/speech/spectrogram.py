"""The log-mel spectrogram that Whisper takes as its input."""

from functools import cache

import numpy as np
from numpy.typing import NDArray

from peiban.speech.activity import RATE, Samples

_WINDOW, _HOP = 400, 160
# Slaney's mel scale is linear up to 1 kHz, which is mel 15, and logarithmic above.
_KNEE_HZ, _KNEE_MEL, _LOG_STEP = 1000, 15, np.log(6.4) / 27


@cache
def _filters(bands: int) -> NDArray[np.float32]:
    mels = np.linspace(0, _KNEE_MEL + np.log(RATE / 2 / _KNEE_HZ) / _LOG_STEP, bands + 2)
    edges = _KNEE_HZ * np.where(
        mels < _KNEE_MEL, mels / _KNEE_MEL, np.exp(_LOG_STEP * (mels - _KNEE_MEL))
    )
    hertz = np.fft.rfftfreq(_WINDOW, 1 / RATE)
    triangles = [
        np.interp(hertz, edges[band : band + 3], [0, 2 / (edges[band + 2] - edges[band]), 0])
        for band in range(bands)
    ]
    return np.array(triangles, np.float32)


def log_mel(samples: Samples, bands: int, seconds: int) -> NDArray[np.float32]:
    """`bands` rows and 100 columns a second, padded with silence to `seconds`."""
    padded = np.pad(np.pad(samples, (0, seconds * RATE - len(samples))), _WINDOW // 2, "reflect")
    frames = np.lib.stride_tricks.sliding_window_view(padded, _WINDOW)[::_HOP][:-1]
    power = np.abs(np.fft.rfft(frames * np.hanning(_WINDOW + 1)[:-1])).astype(np.float32) ** 2
    # Not a matrix product: numpy's BLAS threads would spin against CTranslate2's afterwards.
    logs = np.log10(np.maximum(np.einsum("bf,tf->bt", _filters(bands), power), 1e-10))
    return np.ascontiguousarray((np.maximum(logs, logs.max() - 8) + 4) / 4, np.float32)
