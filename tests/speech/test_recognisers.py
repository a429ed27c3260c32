import json
import os
import re
import subprocess
import sys

import numpy as np
import pytest
import soundfile

from peiban.settings import Settings
from peiban.speech import activity, recognisers, recordings, transcript
from peiban.speech.models import store
from peiban.types import Audio, Language, PeibanError

RATE = 16000


def joined(parts, pause):
    silence = np.zeros(int(pause * parts[0].rate), np.float32)
    return Audio(np.concatenate([x for p in parts for x in (p.samples, silence)]), parts[0].rate)


def test_the_script_follows_the_language(whisper, mandarin_sample):
    assert "女兒回來看我" in whisper("zh-TW").transcribe(mandarin_sample)
    assert "女儿回来看我" in whisper("zh-CN").transcribe(mandarin_sample)


def test_a_faint_voice_with_an_offset_at_another_rate(whisper, mandarin_sample):
    faint = recordings.resample(mandarin_sample, 44100).samples / 100 + 0.2
    assert "回來看我" in whisper("zh-TW").transcribe(Audio(faint, 44100))


def test_a_long_recording_is_heard_whole(whisper, english):
    words = ["morning", "garden", "window", "daughter", "kitchen", "hospital", "weather", "evening"]
    parts = [english.render(f"I would like to tell you something about the {w}.") for w in words]
    audio = joined(parts, pause=1.5)
    assert audio.seconds > 32
    heard = whisper("en").transcribe(audio).lower()
    assert re.search(".*".join([words[0], words[5], words[-1]]), heard)
    assert heard.count("tell you") == len(words)


def test_passages_lose_no_speech(mandarin_sample):
    samples = activity.levelled(joined([mandarin_sample] * 12, pause=0.1))
    passages = activity.passages(samples, 10)
    assert max(map(len, passages)) <= 10 * RATE
    assert sum(np.square(p).sum() for p in passages) == pytest.approx(
        np.square(samples).sum(), 1e-3
    )


TIME = np.arange(5 * RATE) / RATE
HISS = np.random.default_rng(0).normal(0, 0.1, len(TIME))
NOISES = {
    "nothing": TIME[:0],
    "one sample": np.ones(1),
    "silence": 0 * TIME,
    "offset": 0 * TIME + 0.5,
    "not numbers": TIME * np.nan,
    "hiss": HISS,
    "faint hiss": HISS / 100,
    "rumble": np.convolve(HISS, np.ones(80) / 10, "same"),
    "hum": 0.3 * np.sign(np.sin(2 * np.pi * 60 * TIME)),
    "tone": 0.5 * np.sin(2 * np.pi * 440 * TIME),
    "ticking": HISS * (TIME % 1 < 0.01),
}


@pytest.mark.parametrize("noise", NOISES)
def test_noise_is_not_speech(whisper, noise):
    assert whisper("en").transcribe(Audio(NOISES[noise].astype(np.float32), RATE)) == ""


@pytest.mark.parametrize("language", ["zh-TW", "en"])
@pytest.mark.parametrize("name", ["kitchen_dishes", "restaurant_babble"])
def test_real_noise_is_not_speech(whisper, shared, language, name):
    audio = recordings.read(shared / "data" / "speech" / "noise" / f"{name}.flac")
    assert whisper(language).transcribe(audio) == ""


@pytest.mark.parametrize(
    ("heard", "language", "written"),
    [
        ("我 头 发晕", "zh-TW", "我頭發暈"),
        ("我的头发白了", "zh-TW", "我的頭髮白了"),
        ("以后", "zh-TW", "以後"),
        ("身体不好", "zh-TW", "身體不好"),
        ("余先生來了", "zh-TW", "余先生來了"),
        ("范小姐来台北", "zh-TW", "范小姐來台北"),
        ("膝蓋疼,睡不着", "zh-TW", "膝蓋疼，睡不著"),
        ("妳睡不著嗎?", "zh-CN", "你睡不着吗？"),
        (" ... ", "en", ""),
    ],
)
def test_transcripts(heard, language, written):
    assert transcript.tidy(heard, Language(language)) == written


def test_vosk_joins_its_segments_quietly(korean_folder, tmp_path, capfd):
    command = [
        "espeak-ng",
        "-v",
        "ko",
        "-s",
        "140",
        "-w",
        tmp_path / "a.wav",
        "안녕하세요 감사합니다",
    ]
    subprocess.run(command, check=True)
    once = Audio(*soundfile.read(tmp_path / "a.wav", dtype="float32"))
    capfd.readouterr()
    engine = recognisers.open_engine("vosk", korean_folder, Language.EN)
    vosk = recognisers.Recogniser("korean", engine, Language.EN)
    one, four = vosk.transcribe(once), vosk.transcribe(joined([once] * 4, pause=3))
    assert re.fullmatch("[가-힣 ]+", one)
    assert len(four) > 2.5 * len(one)
    assert vosk.transcribe(Audio(HISS.astype(np.float32), RATE)) == ""
    assert capfd.readouterr() == ("", "")


def test_vosk_is_never_given_an_unchecked_path(tmp_path):
    with pytest.raises(ValueError, match=r"final\.mdl"):
        recognisers.open_engine("vosk", tmp_path / "absent", Language.EN)


def junk(name, engine, languages):
    """An installed model whose checksums are right, but which cannot load."""
    with store.workshop() as bench:
        (bench / "ready").mkdir()
        (bench / "ready" / "model.bin").write_text("junk")
        return store.publish(bench / "ready", name, engine, languages, bench)


def test_auto_orders_the_models_for_the_language(models):
    for name in ("whisper-tiny", "whisper-small", "whisper-base"):
        junk(name, "whisper", ("zh", "en"))
    junk("vosk-en", "vosk", ("en",))
    junk("hers", "vosk", ("zh",))

    def order(language, wanted="auto"):
        chosen = Settings(language=language, listening={"recogniser": wanted})
        return [model.name for model in recognisers.candidates(chosen)]

    assert order("en") == ["whisper-small", "vosk-en", "whisper-base", "whisper-tiny"]
    assert order("zh-TW") == ["hers", "whisper-small", "whisper-base", "whisper-tiny"]
    assert order("en", "vosk") == ["vosk-en"]
    assert order("en", "whisper-tiny") == ["whisper-tiny"]


def test_auto_passes_over_broken_models(with_whisper, caplog):
    junk("whisper-small", "whisper", ("en",))
    (junk("vosk-en", "vosk", ("en",)).folder / "model.bin").write_text("jank")
    assert recognisers.load(Settings(language="en")).name == "whisper-base"
    assert "peiban models remove whisper-small" in caplog.text
    assert "model.bin is damaged. Run `peiban models get vosk-en`" in caplog.text


@pytest.mark.parametrize(
    ("wanted", "message"),
    [
        ("auto", "peiban models get whisper-base"),
        ("vosk", "peiban models get vosk-zh"),
        ("whisper-small", "peiban models get whisper-small"),
        ("vosk-en", "does not know zh-TW"),
        ("siri", "peiban models list"),
    ],
)
def test_no_recogniser_names_the_remedy(models, site, wanted, message):
    junk("vosk-en", "vosk", ("en",))
    with pytest.raises(PeibanError, match=message):
        recognisers.load(Settings(listening={"recogniser": wanted}))
    assert site.asked == []


def test_hearing_needs_no_network_and_no_torch(with_whisper):
    program = """
import json, os, sys
calls = []
sys.addaudithook(lambda event, _: event.startswith("socket.") and calls.append(event))
from peiban import resources, settings
from peiban.speech import recognisers, recordings
audio = recordings.read(resources.shipped("rules", "zh", "samples", "1.ogg"))
heard = recognisers.load(settings.load()).transcribe(audio)
heavy = sorted({"torch", "transformers", "huggingface_hub"} & set(sys.modules))
print(json.dumps([heard, calls, heavy, os.environ["ORT_DISABLE_TELEMETRY"]]))
"""
    env = {name: value for name, value in os.environ.items() if not name.startswith("ORT_")}
    result = subprocess.run([sys.executable, "-c", program], capture_output=True, env=env)
    heard, *rest = json.loads(result.stdout)
    assert "昨天晚上" in heard
    assert rest == [[], [], "1"]
