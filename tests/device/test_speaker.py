import numpy as np

from peiban.hardware.speaker import Speaker
from peiban.types import Audio

RATE = 48_000


def level(value):
    return Audio(np.full(RATE // 10, value, np.float32), RATE)


def play(speaker, seconds):
    block = np.zeros((round(seconds * RATE), 2), np.float32)
    speaker._fill(block)
    return block[:, 1]


def test_a_late_clause_is_waited_for_and_a_cut_off_reply_is_not_wanted():
    speaker, ended = Speaker(None, 0), []
    add = speaker.stream(lambda: ended.append(True))
    assert add(level(0.1))
    assert np.median(play(speaker, 2)[: RATE // 10]).round(2) == np.float32(0.1)
    assert add(level(0.2))
    assert not ended
    add(None)
    assert np.median(play(speaker, 1)[: RATE // 10]).round(2) == np.float32(0.2)
    assert ended == [True]
    add = speaker.stream(lambda: ended.append(True))
    speaker.play(level(0.1))
    assert not add(level(0.5))
    assert play(speaker, 1).max() < 0.2
    assert ended == [True]


def test_kept_awake_it_hisses_and_needs_no_lead_in():
    speaker = Speaker(None, 0.8)
    assert not play(speaker, 0.1).any()
    assert speaker.play(level(0.1)) == 0.8
    speaker.hush()
    speaker.keep_awake(True)
    speaker._awake_since -= 1
    assert 0 < abs(play(speaker, 0.1)).max() < 1e-4
    assert speaker.play(level(0.1)) == 0


def test_louder_is_louder_and_never_clips():
    speaker, peaks = Speaker(None, 0), []
    for speaker.volume in (0.5, 1, 2, 3):
        speaker.play(level(0.4))
        peaks.append(np.median(play(speaker, 1)[: RATE // 10]))
    assert peaks == sorted(set(peaks))
    assert peaks[-1] < 1
