import numpy as np
import pytest
import soundfile
from hypothesis import given, settings
from hypothesis import strategies as st

from peiban.speech import recordings
from peiban.speech.activity import VoiceDetector
from peiban.speech.endpoint import RATE, Endpointer

from .synthetic import at, fan, hear, join, mix, silence, talk


def endpointer(max_seconds=120, detector=None):
    return Endpointer(begin_seconds=10, pause_seconds=2, max_seconds=max_seconds, detector=detector)


@pytest.fixture(scope="module")
def detector():
    return VoiceDetector()


@pytest.fixture(scope="module")
def sentence(her_voice):
    audio = recordings.resample(her_voice.render("We lived beside the river then."), RATE)
    sounding = np.flatnonzero(abs(audio.samples) > 0.01)
    return at(audio.samples[sounding[0] : sounding[-1]], -25)


def tune(seconds):
    time = np.arange(RATE // 4) / RATE
    pitches = np.resize([262, 330, 392, 523, 440], 4 * seconds)
    notes = [sum(np.sin(2 * np.pi * n * pitch * time) / n for n in (1, 2, 3)) for pitch in pitches]
    return at(np.concatenate(np.array(notes) * np.exp(-12 * time)), -25)


def test_a_minute_long_story_is_heard_whole_however_faint(detector, sentence):
    story = join(*[sentence, silence(1.6)] * 16) / 50
    ending, seconds = hear(endpointer(detector=detector), join(story, silence(3)), block=4000)
    assert ending.audio.seconds > len(story) / RATE - 1.6 > 50
    assert seconds < len(story) / RATE + 1.5


def test_neither_music_nor_a_far_television_holds_her_turn_open(detector, sentence):
    for after in tune(15), np.tile(sentence, 8) / 40:
        ending, seconds = hear(endpointer(detector=detector), join(sentence, silence(0.3), after))
        assert seconds < len(sentence) / RATE + 3.5
        assert ending.audio.seconds > len(sentence) / RATE - 0.1
    assert hear(endpointer(detector=detector), tune(20))[1] < 14


def test_the_ending_is_the_last_lull_unless_she_goes_on(detector, sentence):
    listener = endpointer(detector=detector)
    listener.feed(join(silence(1), sentence, silence(0.45)))
    first = listener.lull
    listener.feed(join(silence(0.5), sentence))
    assert listener.lull is None
    listener.feed(silence(0.45))
    second = listener.lull
    assert second.samples.tobytes().startswith(first.samples.tobytes())
    assert listener.finish().audio is second


@pytest.mark.parametrize(
    "room",
    [
        silence(14),
        silence(14) + 0.2,
        np.full(14 * RATE, np.nan, np.float32),
        fan(14, -20, slope=0),
        fan(14, -20),
        fan(14, -20, slope=1),
        at(np.sign(np.sin(2 * np.pi * 60 * np.arange(14 * RATE) / RATE)), -25),
        join(silence(3), fan(11)),
        join(fan(4), silence(10)),
        join(silence(1), fan(0.01, -10), silence(13)),
    ],
    ids=["zeros", "offset", "nan", "hiss", "fan", "rumble", "hum", "starts", "stops", "click"],
)
def test_a_room_with_no_speech_gives_silence_after_ten_seconds(room):
    ending, seconds = hear(endpointer(), room)
    assert ending.audio is None
    assert 10 <= seconds < 11.3


@settings(max_examples=10)
@given(
    wait=st.floats(0, 9.9),
    decibels=st.integers(-55, -10),
    pitch=st.integers(90, 280),
    noisy=st.booleans(),
    block=st.integers(500, 8000),
)
def test_she_is_heard_whole_across_a_pause(wait, decibels, pitch, noisy, block):
    words = talk(1, decibels, pitch)
    room = join(silence(wait), words, silence(1.5), words, silence(6))
    if noisy:
        room = room + fan(len(room) / RATE, decibels - 12)
    ending, seconds = hear(endpointer(), room, block)
    assert 3.5 <= ending.audio.seconds < 7
    assert wait + 5.3 < seconds < wait + 8.5
    assert not ending.cut


def test_one_short_word_is_a_turn():
    ending, seconds = hear(endpointer(), join(silence(1), talk(0.25), silence(12)))
    assert ending.audio
    assert seconds < 4


def test_a_clatter_does_not_use_up_her_ten_seconds():
    room = join(silence(0.5), fan(0.4, -20), silence(7), talk(1), silence(4))
    assert hear(endpointer(), room)[1] > 10.5


def test_a_whisper_is_handed_over():
    whisper = fan(1, -45, slope=0) * abs(np.sin(3 * np.pi * np.arange(RATE) / RATE))
    assert hear(endpointer(), join(silence(1), whisper, silence(10)))[0].audio.seconds > 1


def test_endless_talk_is_cut_at_the_limit_counted_from_her_first_word():
    ending, seconds = hear(endpointer(max_seconds=20), join(silence(5), talk(30)))
    assert (ending.cut, ending.audio.seconds) == (True, 20)
    assert 24.9 < seconds < 26
    assert not hear(endpointer(max_seconds=20), join(silence(5), talk(19), silence(3)))[0].cut


def test_finish_gives_what_there_is():
    listener = endpointer()
    assert listener.finish().audio is None
    assert listener.feed(silence(0)) is None
    assert listener.feed(talk(1)) is None
    assert listener.finish().audio.seconds == 1


def test_real_voices_are_heard_whole_when_quiet_beside_a_fan(shared, detector):
    paths = sorted((shared / "data/speech").glob("[ez]*/*.flac"))[::12]
    assert paths
    for path in paths:
        words = at(soundfile.read(path, dtype="float32")[0], -50)
        spoken = np.flatnonzero(abs(words) > abs(words).max() / 5)
        ending, _ = hear(endpointer(detector=detector), mix(words, fan(len(words) / RATE + 6, -65)))
        assert len(ending.audio.samples) > spoken[-1] - spoken[0], path.name
