import re
import subprocess
import time
from concurrent.futures import ThreadPoolExecutor

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from peiban.settings import Settings
from peiban.speech import espeak, pronunciation, voice
from peiban.types import Language, PeibanError


@pytest.mark.parametrize(
    ("text", "pinyin"),
    [
        ("睡覺", "shui4 jiao4"),
        ("銀行", "yin2 hang2"),
        ("睡不著", "shui4 bu4 zhao2"),
        ("閉著眼", "bi4 zhe5 yan3"),
        ("睡得好", "shui4 de5 hao3"),
        ("很長", "hen3 chang2"),
        ("您種的", "nin2 zhong4 de5"),
        ("垃圾", "le4 se4"),
        ("2個，119。", "liang3 ge4, yi1 yi1 jiu3."),
    ],
)
def test_readings(text, pinyin):
    assert pronunciation.script(text, Language.ZH_TW) == pinyin


def test_the_mainland_keeps_its_readings():
    assert pronunciation.script("垃圾", Language.ZH_CN) == "la1 ji1"


@given(st.text() | st.text("[]<>\x01\x00%{}睡得著了長㐂12a. "), st.sampled_from(Language))
def test_nothing_that_espeak_obeys_gets_through(text, language):
    assert not re.search(r"[\x00-\x1f\[\]<>]", pronunciation.script(text, language))


def test_english_is_heard_back(english, whisper):
    heard = whisper("en").transcribe(
        english.render("My granddaughter came to visit me this morning.")
    )
    assert "came to visit me" in heard


def test_mandarin_is_the_pinyin_voice_and_not_english(tmp_path):
    text = "您好，我是陪伴。今天過得怎麼樣？"
    ours = voice.load(Settings(language="zh-TW")).render(text)

    def likeness(name):
        script = pronunciation.script(text, Language.ZH_TW)
        command = ["espeak-ng", "-v", name, "-s", "155", "--stdout", script]
        raw = subprocess.run(command, capture_output=True, check=True).stdout[44:]
        theirs = np.frombuffer(raw, np.int16)[: ours.rate].astype(float)
        return np.corrcoef(np.abs(theirs), np.abs(ours.samples[: ours.rate]))[0, 1]

    assert likeness("cmn-latn-pinyin") > 0.9
    assert likeness("en") < 0.6


def test_it_is_loud_and_unhurried_and_prints_nothing(english, capfd):
    audio = english.render("That sounds like a very long week. How are you feeling this morning?")
    assert np.std(audio.samples) > 0.08
    assert np.abs(audio.samples).max() < 0.96
    assert 110 < 13 / audio.seconds * 60 < 175
    assert capfd.readouterr() == ("", "")


def test_speed(english):
    slow = voice.Voice(Settings(language="en", speaking={"speed": 0.7}))
    text = "Take your time, there is no hurry."
    assert slow.render(text).seconds > 1.25 * english.render(text).seconds


@pytest.mark.parametrize("text", ["", " \n", "\x01", "%{}", "。？", "🙂"])
def test_nothing_to_say_is_silence(english, text):
    assert not english.render(text).samples.any()


def test_commands_are_only_text(english):
    plain = english.render("hello there").samples
    assert np.array_equal(english.render("\x01hello [[there]]").samples, plain)


def test_threads_share_a_voice(english):
    texts = ["one", "a rather longer sentence"] * 3
    with ThreadPoolExecutor(6) as pool:
        lengths = [len(audio.samples) for audio in pool.map(english.render, texts)]
    assert lengths == lengths[:2] * 3
    assert lengths[0] < lengths[1]


def test_a_missing_voice_is_an_error_and_not_english():
    mandarin = voice.Voice(Settings(language="zh-TW"))
    mandarin._engines[-1]._voices = ["sit/no-such-voice"]
    with pytest.raises(PeibanError, match=r"no voice sit/no-such-voice.*apt install"):
        mandarin.render("您好")


@pytest.fixture
def faulty(tmp_path, monkeypatch):
    """Makes the first `times` renderings run `fault`. Returns a file that counts the attempts."""

    def install(fault, times):
        count, child = tmp_path / "count", tmp_path / "child.py"
        count.touch()
        child.write_text(
            "import json, os, runpy, sys, time\n"
            f"open({str(count)!r}, 'a').write('x')\n"
            f"if os.path.getsize({str(count)!r}) <= {times}: {fault}\n"
            f"else: runpy.run_path({str(espeak._CHILD)!r}, run_name='__main__')\n"
        )
        monkeypatch.setattr(espeak, "_CHILD", child)
        return count

    return install


@pytest.mark.parametrize("fault", ["open(json.load(sys.stdin)['path'], 'w')", "os._exit(9)"])
def test_an_empty_file_or_a_crash_is_retried(english, faulty, fault):
    count = faulty(fault, 2)
    assert english.render("Hello.").samples.any()
    assert count.read_text() == "xxx"


def test_a_hang_ends_in_an_error(english, faulty, monkeypatch):
    faulty("time.sleep(600)", 99)
    monkeypatch.setattr(espeak, "_TIMEOUT_SECONDS", 0.2)
    with pytest.raises(PeibanError, match="did not finish"):
        english.render("Hello.")


def test_closing_ends_a_rendering(faulty):
    count = faulty("time.sleep(600)", 99)
    speaking = voice.Voice(Settings(language="en"))
    with ThreadPoolExecutor(1) as pool:
        rendering = pool.submit(speaking.render, "Hello.")
        while not count.read_text() and not rendering.done():
            time.sleep(0.01)
        speaking.close()
        with pytest.raises(PeibanError, match="closed"):
            rendering.result(60)
