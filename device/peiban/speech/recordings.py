"""Audio files, and the change of rate that every listener needs."""

import os
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

import numpy as np
import soundfile
import soxr
from numpy.typing import NDArray

from peiban.types import Audio, InputError, PeibanError

MAX_SECONDS = 120
"""The longest recording that is listened to."""
_MAX_RATE = 768_000
_BLOCK_SAMPLES = 1 << 18
_UNKNOWN_LENGTH = 2**63 - 1
_REMEDY = "Give a WAV or FLAC recording."


class TooLongError(InputError):
    """A sound file that is longer than `MAX_SECONDS`."""


@contextmanager
def _opened(path: Path) -> Iterator[soundfile.SoundFile]:
    try:
        if not path.exists():
            raise InputError(f"{path} does not exist. Check the path of the recording.")
        if not path.is_file():
            raise InputError(f"{path} is not a regular file. {_REMEDY}")
        # By descriptor, since soundfile takes a name that ends in .raw to mean headerless audio.
        with (
            path.open("rb") as raw,
            soundfile.SoundFile(os.dup(raw.fileno()), closefd=True) as file,
        ):
            if file.samplerate > _MAX_RATE:
                raise InputError(f"{path} claims {file.samplerate:,} samples a second. {_REMEDY}")
            yield file
    except OSError as error:
        raise InputError(f"{path} cannot be read ({error.strerror}). Check the file.") from error
    except soundfile.LibsndfileError as error:
        cause = error.error_string.removeprefix("Error : ").rstrip(".")
        raise InputError(f"{path} is damaged or is not audio ({cause}). {_REMEDY}") from error


def _blocks(file: soundfile.SoundFile) -> Iterator[NDArray[np.float32]]:
    """Mono blocks. A recorder that wrote to a pipe could not put the length in the header."""
    size = max(1, _BLOCK_SAMPLES // file.channels)
    while True:
        block = np.full((size, file.channels), np.nan, np.float32)
        try:
            count = len(file.read(out=block))
        except soundfile.LibsndfileError:
            # soundfile seeks after each read, which fails at the end of such a FLAC file.
            if file.frames != _UNKNOWN_LENGTH:
                raise
            yield _mix(block[~np.isnan(block[:, 0])])
            return
        yield _mix(block[:count])
        if count < size:
            return


def _mix(block: NDArray[np.float32]) -> NDArray[np.float32]:
    block = np.nan_to_num(block, posinf=0, neginf=0)
    if block.shape[1] == 1 or not len(block):
        return block[:, 0]
    wide = block.astype(np.float64)
    mean, powers = wide.mean(axis=1), np.square(wide).sum(axis=0)
    # Channels of opposite polarity cancel, and a dead channel only dilutes the live one.
    cancelled = np.square(mean).sum() < powers.max() / 10
    return block[:, powers.argmax()] if cancelled else mean.astype(np.float32)


def read(path: Path) -> Audio:
    """A recording of any rate, channels and sample format, as mono at its own rate."""
    too_long = TooLongError(f"{path} is over {MAX_SECONDS} seconds long. Cut it into parts.")
    with _opened(path) as file:
        rate = file.samplerate
        if MAX_SECONDS * rate < file.frames < _UNKNOWN_LENGTH:
            raise too_long
        blocks, length = [], 0
        for block in _blocks(file):
            blocks.append(block)
            length += len(block)
            if length > MAX_SECONDS * rate:
                raise too_long
    samples = np.concatenate(blocks)
    # Floating-point files are not bound to -1..1.
    return Audio(samples / max(1.0, float(np.abs(samples).max(initial=0))), rate)


def write(path: Path, audio: Audio) -> None:
    """Write a 16-bit WAV file."""
    try:
        with path.open("wb") as raw:
            soundfile.write(
                os.dup(raw.fileno()), audio.samples.clip(-1, 1), audio.rate, "PCM_16", format="WAV"
            )
    except (OSError, soundfile.LibsndfileError) as error:
        cause = error.strerror if isinstance(error, OSError) else error.error_string.rstrip(".")
        raise PeibanError(
            f"{path} cannot be written ({cause}). Check the folder and the free space."
        ) from error


def resample(audio: Audio, rate: int) -> Audio:
    if audio.rate == rate or not len(audio.samples):
        return Audio(audio.samples, rate)
    return Audio(soxr.resample(audio.samples, audio.rate, rate), rate)
