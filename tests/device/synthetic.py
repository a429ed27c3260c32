"""Sounds made from arithmetic, at the endpointer's rate."""

import numpy as np

from peiban.speech.endpoint import RATE


def at(samples, decibels):
    return (samples / np.sqrt(np.mean(samples**2)) * 10 ** (decibels / 20)).astype(np.float32)


def silence(seconds):
    return np.zeros(round(seconds * RATE), np.float32)


def talk(seconds, decibels=-25, pitch=170):
    """A gliding pitch with harmonics, in three syllables a second."""
    time = np.arange(round(seconds * RATE)) / RATE
    phase = 2 * np.pi * np.cumsum(pitch * (1 + 0.08 * np.sin(5 * time))) / RATE
    buzz = sum(np.sin(harmonic * phase) / harmonic for harmonic in range(1, 16))
    return at(buzz * abs(np.sin(3 * np.pi * time)), decibels)


def fan(seconds, decibels=-40, slope=0.5):
    """Steady noise: white at slope 0, pink at 0.5, a rumble at 1."""
    count = round(seconds * RATE)
    spectrum = np.fft.rfft(np.random.default_rng(1).normal(size=count))
    hertz = np.maximum(np.fft.rfftfreq(count, 1 / RATE), 60)
    return at(np.fft.irfft(spectrum / hertz**slope, count), decibels)


def join(*parts):
    return np.concatenate(parts)


def mix(*parts):
    length = max(map(len, parts))
    return sum(np.pad(part, (0, length - len(part))) for part in parts)


def hear(listener, samples, block=1600):
    """The ending, and how many seconds had been fed when it came."""
    for start in range(0, len(samples), block):
        if ending := listener.feed(samples[start : start + block]):
            return ending, (start + block) / RATE
    raise AssertionError("the turn never ended")
