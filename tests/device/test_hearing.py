import numpy as np
import pytest

from peiban.service import chime
from peiban.service.hearing import Hearing
from peiban.settings import Listening
from peiban.speech.endpoint import RATE

from .synthetic import fan, hear, join, mix, silence, talk

CHIME = chime.CHIME.samples


def hearing(after_voice):
    return Hearing(Listening(), chime_in=0.3, after_voice=after_voice)


def in_a_room(samples):
    """Through a distorting loudspeaker, with half a second of reverberation."""
    time = np.arange(RATE // 2) / RATE
    response = np.random.default_rng(2).normal(size=len(time)) * 10 ** (-6 * time) * 0.01
    response[0] = 1
    size = len(samples) + len(response)
    spectrum = np.fft.rfft(np.tanh(4 * samples) / 2, size) * np.fft.rfft(response, size)
    return np.fft.irfft(spectrum, size).astype(np.float32)


@pytest.mark.parametrize("path", [np.copy, in_a_room, lambda sound: sound / 30])
def test_the_chime_alone_is_not_speech_and_ten_seconds_follow_it(path):
    ending, seconds = hear(hearing(False), join(silence(0.4), path(CHIME), silence(13)))
    assert ending.audio is None
    assert seconds >= 0.4 + chime.CHIME.seconds + 10


@pytest.mark.parametrize("path", [np.copy, in_a_room])
@pytest.mark.parametrize("delay", [0.06, 0.3, 0.8, 1.9])
def test_its_own_voice_is_not_heard_however_late_the_echo(delay, path):
    echo = path(join(talk(delay, -16), silence(0.3), CHIME))
    ending, seconds = hear(hearing(True), mix(echo, fan(16, -60)))
    assert ending.audio is None
    assert seconds >= delay + 0.3 + chime.CHIME.seconds + 10


@pytest.mark.parametrize("after_voice", [False, True])
@pytest.mark.parametrize("echo", [0, 0.1, 1])
@pytest.mark.parametrize("start", [0.35, 0.5, 0.7])
def test_words_over_or_straight_after_the_chime_are_kept(start, echo, after_voice):
    room = mix(join(silence(0.35), CHIME * echo), join(silence(start), talk(1)), silence(6))
    ending, _ = hear(hearing(after_voice), room)
    first_words = room[round(start * RATE) :][: RATE // 2]
    assert first_words.tobytes() in ending.audio.samples.tobytes()


def test_a_press_soon_after_a_reply_keeps_her_words():
    listener = hearing(True)
    assert listener.feed(join(silence(0.5), talk(1))) is None
    assert listener.finish().audio.seconds >= 1
