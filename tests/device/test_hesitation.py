from types import SimpleNamespace

import pytest

from peiban.service.dictation import Dictation
from peiban.service.hearing import Hearing
from peiban.service.hesitation import Hesitation, Rhythm
from peiban.settings import Listening
from peiban.speech.endpoint import RATE
from peiban.types import Audio, Language

from .synthetic import hear, join, silence, talk

HANGING = {
    "en": "I rang the surgery and.|Um.|It was, er|She gave me the|because I|What's his name?|"
    "Let me think.|We drove up to...|Well,|",
    "zh-TW": "我去市場，然後|那個|因為喔|我女兒跟|讓我想一下|嗯|我起床的時候|他叫什麼名字來著",
    "zh-CN": "后来呢|我本来想去可是|就是说|他给我买了一个|说到哪儿了",
}
WHOLE = {
    "en": "I like the band.|I'm very well.|Nobody to talk to.|What should I do?|Where am I?|"
    "It's her.|I had some tea|Yes.|Help me!",
    "zh-TW": "今天很暖和|我睡不著|好|救命|現在幾點|我換了棉被|檢查還沒有結果",
    "zh-CN": "我儿子在成都|膝盖疼得很|再见",
}


@pytest.mark.parametrize("language", Language)
def test_only_a_filler_or_a_hanging_word_trails_off(language):
    trails_off = Hesitation(language).trails_off
    assert [text for text in HANGING[language].split("|") if not trails_off(text)] == []
    assert [text for text in WHOLE[language].split("|") if trails_off(text)] == []


def test_the_pause_grows_with_hers_up_to_a_limit_and_comes_back():
    rhythm = Rhythm([0.4, 1.7])
    assert rhythm.pause(1.8) == 1.8
    rhythm.note(1.6)
    assert rhythm.pause(1.8) == pytest.approx(2.1)
    for _ in range(20):
        rhythm.note(rhythm.pause(1.8))
    assert rhythm.pause(1.8) == 3.6
    for _ in range(20):
        rhythm.note(0.5)
    assert rhythm.pause(1.8) == 1.8


def test_a_pause_is_long_until_her_words_are_known_to_be_whole():
    def paused():
        hearing = Hearing(Listening(), chime_in=0, after_voice=False, trailing_seconds=2)
        assert hearing.feed(join(silence(1), talk(1), silence(0.5))) is None
        return hearing

    assert hear(paused(), silence(9))[1] == pytest.approx(3.3, abs=0.2)
    hearing = paused()
    hearing.seems_finished(lull := hearing.lull)
    ending, seconds = hear(hearing, silence(9))
    assert (ending.audio, seconds) == (lull, pytest.approx(1.3, abs=0.2))
    hearing = paused()
    hearing.seems_finished(hearing.lull)
    assert hear(hearing, join(silence(1), talk(1), silence(9)))[1] == pytest.approx(5.8, abs=0.2)
    assert hearing.longest_gap == pytest.approx(1.6, abs=0.2)


def test_a_long_story_is_recognised_whole_but_not_over_and_over():
    lengths = []
    dictation = Dictation(
        SimpleNamespace(transcribe=lambda it: lengths.append(it.seconds) or "x" * round(it.seconds))
    )
    story = talk(60)
    for seconds in range(3, 61, 3):
        text = dictation.transcribe(Audio(story[: seconds * RATE], RATE))
        assert text.count("x") == seconds
    assert max(lengths) < 10
    assert dictation.transcribe(Audio(talk(2, pitch=120), RATE)) == "xx"
