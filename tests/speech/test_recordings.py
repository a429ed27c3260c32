import os

import numpy as np
import pytest
import soundfile

from peiban.speech import recordings
from peiban.types import Audio, InputError, PeibanError


def tone(rate, seconds=1):
    return (0.5 * np.sin(np.arange(rate * seconds) * 2 * np.pi * 440 / rate)).astype(np.float32)


@pytest.mark.parametrize(
    ("kind", "subtype", "rate", "channels"),
    [
        ("WAV", "PCM_U8", 8000, 1),
        ("WAV", "ULAW", 8000, 1),
        ("WAV", "PCM_16", 44100, 2),
        ("WAVEX", "PCM_24", 96000, 6),
        ("WAV", "PCM_32", 11025, 1),
        ("WAV", "DOUBLE", 48000, 2),
        ("FLAC", "PCM_24", 192000, 2),
    ],
)
def test_any_format_becomes_mono(tmp_path, kind, subtype, rate, channels):
    path = tmp_path / "錄音 %s.raw"
    soundfile.write(path, np.tile(tone(rate)[:, None], channels), rate, subtype, format=kind)
    audio = recordings.read(path)
    assert audio.rate == rate
    np.testing.assert_allclose(audio.samples, tone(rate), atol=0.02)


def test_a_telephone_codec_that_cannot_seek(tmp_path):
    soundfile.write(tmp_path / "a.wav", tone(8000), 8000, "GSM610")
    assert recordings.read(tmp_path / "a.wav").seconds == pytest.approx(1, abs=0.1)


def test_opposed_channels_do_not_cancel(tmp_path):
    soundfile.write(tmp_path / "a.wav", np.stack([tone(8000), -tone(8000)], 1), 8000)
    assert np.abs(recordings.read(tmp_path / "a.wav").samples).max() > 0.4


def test_wild_floats_are_tamed(tmp_path):
    soundfile.write(tmp_path / "a.wav", [np.nan, np.inf, 3e4, -1.5e4], 8000, "FLOAT")
    assert recordings.read(tmp_path / "a.wav").samples.tolist() == [0, 0, 1, -0.5]


def test_no_samples(tmp_path):
    soundfile.write(tmp_path / "a.wav", np.zeros(0), 8000)
    assert recordings.read(tmp_path / "a.wav").seconds == 0


def flac_without_length(path, seconds):
    soundfile.write(path, tone(8000, seconds), 8000)
    raw = bytearray(path.read_bytes())
    raw[22:26] = bytes(4)
    path.write_bytes(raw)
    return path


def test_flac_that_was_written_to_a_pipe(tmp_path):
    assert recordings.read(flac_without_length(tmp_path / "a.flac", 40)).seconds == 40
    with pytest.raises(recordings.TooLongError):
        recordings.read(flac_without_length(tmp_path / "b.flac", 121))


def test_length_is_judged_from_the_header(tmp_path):
    path = tmp_path / "a.flac"
    soundfile.write(path, tone(8000, 121), 8000)
    path.write_bytes(path.read_bytes()[:10000])
    with pytest.raises(recordings.TooLongError):
        recordings.read(path)


def truncated(path):
    soundfile.write(path, tone(16000, 5), 16000)
    path.write_bytes(path.read_bytes()[:10000])


@pytest.mark.parametrize(
    ("make", "cause"),
    [
        (lambda path: None, "does not exist"),
        (lambda path: path.mkdir(), "not a regular file"),
        (os.mkfifo, "not a regular file"),
        (lambda path: path.touch(), "not audio"),
        (lambda path: path.write_text("hello" * 99), "not audio"),
        (truncated, "damaged"),
    ],
)
def test_a_bad_file_is_named(tmp_path, make, cause):
    make(tmp_path / "bad.flac")
    with pytest.raises(InputError, match=f"bad.flac .*{cause}"):
        recordings.read(tmp_path / "bad.flac")


def test_writing_clips_to_16_bits(tmp_path):
    recordings.write(tmp_path / "a.wav", Audio(np.array([2, -2, 0], np.float32), 8000))
    assert soundfile.info(tmp_path / "a.wav").subtype == "PCM_16"
    np.testing.assert_allclose(recordings.read(tmp_path / "a.wav").samples, [1, -1, 0], atol=1e-3)


def test_writing_to_a_missing_folder(tmp_path):
    with pytest.raises(PeibanError, match="cannot be written"):
        recordings.write(tmp_path / "no" / "a.wav", Audio(tone(8000), 8000))
