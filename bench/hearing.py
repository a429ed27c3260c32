"""Recognition: its time and error against faster-whisper's, and its error in a noisy room."""

import statistics
import time
from collections.abc import Iterator

import numpy as np

from bench.figures import Figure, Plan, ratio
from bench.stock import FasterWhisper
from peiban.speech import recognisers, recordings
from peiban.speech.audition import error_rate
from peiban.types import Audio

_BABBLE_DECIBELS = 10


def recognition(plan: Plan) -> Iterator[Figure]:
    clips = plan.recordings(plan.clips)
    rivals: list[recognisers.Recogniser | FasterWhisper] = [
        recognisers.load(plan.settings),
        FasterWhisper(plan.settings),
    ]
    heard: tuple[list[str], ...] = [], []
    seconds: tuple[list[float], ...] = [], []
    for rival in rivals:
        rival.transcribe(clips[0][1])
    # In turn, so that a busy machine slows both alike.
    for _, audio in clips:
        for rival, texts, times in zip(rivals, heard, seconds, strict=True):
            started = time.perf_counter()
            texts.append(rival.transcribe(audio))
            times.append(time.perf_counter() - started)
    ours, theirs = map(statistics.median, seconds)
    yield ratio(f"recognition time, median of {len(clips)}", ours, theirs, 2, "faster-whisper")
    ours, theirs = (error_rate([text for text, _ in clips], each, plan.language) for each in heard)
    value = f"{ours:.1%}; faster-whisper {theirs:.1%}"
    yield Figure("recognition error", value, "within one point", ours <= theirs + 0.01)


def with_babble(speech: Audio, babble: Audio, start: int) -> Audio:
    """The ratio is of mean power over the whole recording."""
    noise = recordings.resample(babble, speech.rate).samples
    noise = noise.take(np.arange(len(speech.samples)) + start, mode="wrap")
    gain = np.std(speech.samples) / np.std(noise) / 10 ** (_BABBLE_DECIBELS / 20)
    return Audio((speech.samples + gain * noise).astype(np.float32), speech.rate)


def babble(plan: Plan) -> Iterator[Figure]:
    noise = recordings.read(plan.data / "speech" / "noise" / "restaurant_babble.flac")
    recogniser, clips = recognisers.load(plan.settings), plan.recordings(plan.noisy)
    starts = np.random.default_rng(0).integers(len(noise.samples), size=len(clips))
    quiet = [audio for _, audio in clips]
    noisy = [with_babble(audio, noise, start) for audio, start in zip(quiet, starts, strict=True)]
    said = [text for text, _ in clips]
    before, after = (
        error_rate(said, list(map(recogniser.transcribe, each)), plan.language)
        for each in (quiet, noisy)
    )
    name = f"error with babble at {_BABBLE_DECIBELS} dB, {len(clips)} clips"
    yield Figure(name, f"{after:.1%}; {before:.1%} without")
