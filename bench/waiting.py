"""How long she waits for the first sound, and what the whole device takes meanwhile."""

import time
from collections.abc import Iterator, Sequence
from contextlib import ExitStack

import click
import numpy as np

from bench import room
from bench.figures import Figure, Plan, ratio
from peiban.hardware.panel import REST_SECONDS
from peiban.speech import activity, recordings
from peiban.types import Audio, PeibanError

_LONGEST_SECONDS = 6.0
_DEVICE_MEGABYTES = 1400
_IDLE_SHARE = 0.02


def just_speech(audio: Audio) -> Audio:
    """From her first sound to her last, so that the pause starts when the recording ends."""
    samples = recordings.resample(audio, activity.RATE).samples
    detector = activity.VoiceDetector()
    detector.feed(samples)
    spoken = np.flatnonzero(detector.voice_at(np.arange(len(samples))))
    start = max(0, spoken[0] - activity.RATE // 10)
    return Audio(samples[start : spoken[-1]], activity.RATE)


def _sentences(plan: Plan) -> list[Audio]:
    every = (just_speech(audio) for _, audio in plan.recordings(10**6) if audio.seconds < 10)
    found: list[Audio] = []
    for audio in every:
        if audio.seconds <= _LONGEST_SECONDS:
            found.append(audio)
        if len(found) == 2 * plan.turns:
            break
    # No sentence comes twice while there are others, since its reply would be in the cache.
    return [found[index % len(found)] for index in range(2 * plan.turns)]


def _waits(device: room.Device, sentences: Sequence[Audio]) -> Iterator[float]:
    """Turns end by a pause and by a press alternately. The next press cuts the reply short."""
    with ExitStack() as opened:
        microphone, speaker = (
            room.Tap(device.room, "mic", 1e-4),
            room.Tap(device.room, "speaker", 0.01),
        )
        for tap in microphone, speaker:
            opened.callback(room.end, tap.process)
        for number, sentence in enumerate(sentences):
            device.press()
            time.sleep(0.8)
            room.wait_for(lambda: speaker.quiet_seconds > 0.4, "the chime to end")
            device.room.say(sentence)
            if number % 2:
                pressed = device.press()
                yield speaker.first_after(pressed) - pressed
            else:
                sounded = speaker.first_after(time.monotonic())
                yield sounded - microphone.times[-1] - room.PAUSE_SECONDS
            time.sleep(REST_SECONDS if number % 2 else 0.1)


def wait(plan: Plan) -> Iterator[Figure]:
    sentences, waits, peak = _sentences(plan), {}, 0.0
    for pipeline in "ours", "nodless", "stock":
        with room.device(plan, pipeline) as device:
            waits[pipeline] = list(_waits(device, sentences))
            # Otherwise a chime or an apology would have been timed as a reply.
            if device.turns != len(sentences):
                raise PeibanError(
                    f"{pipeline} answered {device.turns} of {len(sentences)} turns. "
                    "Run it again on a quiet machine."
                )
            peak = peak or room.peak_megabytes(device.process.pid)
            for warning in device.warnings:
                click.echo(f"{pipeline}: {warning}", err=True)
    for first, ending, percentile, parts in (
        (0, "pause", 50, 10),
        (0, "pause", 95, 4),
        (1, "press", 50, 2),
    ):
        taken = (each[first::2] for each in waits.values())
        ours, nodless, stock = (float(np.percentile(each, percentile)) for each in taken)
        which = "median" if percentile == 50 else f"p{percentile}"
        yield ratio(f"wait after the {ending}, {which} of {plan.turns}", ours, stock, parts)
        yield Figure("the same with no nod", ratio("", nodless, stock, parts).value)
    limit = _DEVICE_MEGABYTES
    yield Figure("peak memory of the device", f"{peak:.0f} MB", f"{limit} MB", peak <= limit)


def idle(plan: Plan) -> Iterator[Figure]:
    with room.device(plan, "ours") as device:
        time.sleep(3)
        started, before = time.monotonic(), device.cpu_seconds()
        time.sleep(plan.idle_seconds)
        share = (device.cpu_seconds() - before) / (time.monotonic() - started)
    name = f"idle for {plan.idle_seconds} s"
    yield Figure(name, f"{share:.2%} of a core", f"under {_IDLE_SHARE:.0%}", share < _IDLE_SHARE)
