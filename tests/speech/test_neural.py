import os
import re
import signal

import numpy as np
import psutil
import pytest
from hypothesis import given
from hypothesis import strategies as st

from peiban.language import numbers
from peiban.language.folding import clean
from peiban.settings import Settings
from peiban.speech import audition, cache, clauses, espeak, neural, phonemes, voice
from peiban.speech.models import download, installation, store
from peiban.types import Audio, InputError, Language, PeibanError

from . import stand_ins

NEURAL = 16_001
"""The stand-in's rate, which tells who spoke."""
LINE = "Please call 911 now. Then sit still."


@pytest.fixture(scope="module")
def with_piper(tmp_path_factory):
    folder = tmp_path_factory.mktemp("voices")
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("PEIBAN_MODELS", str(folder / "models"))
        return installation.add(stand_ins.piper(folder / "hers")).folder


@pytest.fixture
def speaking(with_piper, models):
    (models / "hers").symlink_to(with_piper)
    voices = []

    def speaking(**settings):
        voices.append(voice.Voice(Settings(language="en", speaking=settings)))
        return voices[-1]

    yield speaking
    for each in voices:
        each.close()


@pytest.fixture
def rendered(monkeypatch):
    texts, speak = [], neural.Neural.speak
    monkeypatch.setattr(neural.Neural, "speak", lambda *all_: texts.append(all_[1]) or speak(*all_))
    return texts


def children():
    return [p for p in psutil.Process().children() if str(neural._CHILD) in p.cmdline()]


def test_clauses_are_rendered_when_asked_for_and_only_once(speaking, rendered, home):
    speech = speaking()
    parts = speech.clauses(LINE)
    assert next(parts).rate == NEURAL
    assert rendered == ["Please call nine one one now."]
    list(parts), list(speech.clauses(f"Then sit still. {LINE}"))
    assert len(rendered) == 2
    speech.pace = 0.8
    list(speech.clauses(LINE))
    assert len(rendered) == 4
    # A reply may hold her words.
    assert list(home.iterdir()) == []


def test_prepared_lines_outlive_a_restart_and_a_long_talk(speaking, rendered, monkeypatch):
    speaking().prepare(LINE)
    monkeypatch.setattr(cache, "RECENT_BYTES", 200_000)
    speech = speaking()
    for text in ["One.", "Ten.", "Tens.", "Lent.", "Nests.", "Stilts.", "One."]:
        list(speech.clauses(text))
    assert rendered.count("One.") == 2
    rendered.clear()
    assert sum(each.seconds for each in speech.clauses(LINE)) == pytest.approx(
        speech.render(LINE).seconds
    )
    assert rendered == []


def test_a_spoilt_clause_is_rendered_again(speaking, rendered, home):
    speaking().prepare(LINE)
    cut, emptied = (home / "voice-cache").iterdir()
    cut.write_bytes(cut.read_bytes()[:-200])
    emptied.write_bytes(b"")
    speaking().prepare(LINE)
    speaking().prepare(LINE)
    assert len(rendered) == 4


def test_the_first_lines_keep_their_place_when_the_disk_cache_is_full(tmp_path, monkeypatch):
    monkeypatch.setattr(cache, "FIXED_BYTES", 5000)
    audio = Audio(np.random.default_rng(0).uniform(-1, 1, 1000).astype(np.float32), 8000)
    kept = cache.Cache(tmp_path / "cache")
    for name in "abc":
        kept.keep(name, audio)
    assert [bool(kept.get(name)) for name in "abc"] == [True, True, False]
    kept.release()
    kept.keep("c", audio)
    assert kept.get("c")
    assert len(list((tmp_path / "cache").iterdir())) == 2


def test_prepared_lines_stay_in_memory_when_the_disk_refuses(speaking, rendered, home):
    (home / "voice-cache").touch()
    speech = speaking()
    speech.prepare(LINE)
    assert len(list(speech.clauses(LINE))) == len(rendered) == 2


@pytest.mark.parametrize(
    ("blow", "cause"), [(signal.SIGKILL, "crashed"), (signal.SIGSTOP, "finish")]
)
def test_the_next_voice_speaks_for_one_that_dies_or_hangs(
    speaking, monkeypatch, caplog, blow, cause
):
    speech = speaking()
    speech.prepare(LINE)
    (child,) = children()
    os.kill(child.pid, blow)
    with monkeypatch.context() as hurry:
        hurry.setattr(neural, "_TIMEOUT_SECONDS", 0.1 if blow == signal.SIGSTOP else 60)
        (spoken,) = speech.clauses("Secret.")
    assert (spoken.rate != NEURAL, spoken.samples.any(), speech.name) == (True, True, "espeak")
    assert cause in caplog.text
    assert "Secret" not in caplog.text
    assert children() == []
    assert {each.rate for each in speech.clauses(LINE)} == {NEURAL}
    speech._failures["hers"] = 1, 0.0
    assert next(speech.clauses("Secret.")).rate == NEURAL


def test_closing_ends_the_process(speaking):
    speech = speaking()
    speech.render("Ten.")
    speech.close()
    assert children() == []
    with pytest.raises(PeibanError, match=espeak.CLOSED):
        speech.render("Ten.")


def test_which_voice_speaks(speaking, models, caplog):
    (models / "piper-en").mkdir()
    assert speaking(voice="espeak").name == "espeak"
    assert caplog.text == ""
    assert speaking(voice="piper-en").name == "hers"
    assert "peiban models get piper-en" in caplog.text
    assert speaking(voice="siri").name == "hers"
    assert "'siri' is not installed" in caplog.text
    assert voice.candidates(Settings(language="zh-TW")) == []


def test_kokoro_from_the_hub(peiban, models, site, tmp_path):
    source = stand_ins.kokoro(tmp_path / "made")
    site.pages = {path.name: path.read_bytes() for path in source.iterdir()}
    assert peiban("models", "get", "kokoro-zh").returncode == 0
    assert sorted(store.find("kokoro-zh").checksums) == [
        "model.onnx",
        "tokenizer.json",
        "voice.bin",
    ]
    assert re.search("kokoro-zh +voice +zh .* installed", peiban("models").stdout)


def test_a_changed_package_of_voices_is_refused(site, tmp_path, monkeypatch):
    def hub(offer, _folder, files):
        if "voice.bin" in files.values():
            raise PeibanError("404")

    monkeypatch.setattr(download, "_from_hub", hub)
    site.pages["kokoro-js-1.2.1.tgz"] = b"another"
    with pytest.raises(PeibanError, match="not the one that its makers published"):
        download.fetch(installation.catalogue.OFFERS["kokoro-zh"], tmp_path / "download")


def test_a_piper_voice_of_another_language_is_refused(models, tmp_path):
    card = stand_ins.piper(tmp_path / "hers") / "her.onnx.json"
    card.write_text(card.read_text().replace("en-us", "cmn"))
    with pytest.raises(InputError, match="English"):
        installation.add(card.parent)


@pytest.mark.parametrize(
    ("language", "text", "parts"),
    [
        (
            "en",
            "Oh dear, Mrs. Lee fell. Is she all right?",
            ["Oh dear, Mrs. Lee fell.", "Is she all right?"],
        ),
        ("en", "Take 2.5 mg, at 9:30.", ["Take two point five milligrams,", "at nine thirty."]),
        (
            "zh-TW",
            "好，請打１１９，我再說一次，119。",
            ["好，請打一一九，", "我再說一次，", "一一九。"],
        ),
        ("zh-TW", "他說「不痛了。」真的嗎？！", ["他說「不痛了。」真的嗎？！"]),
    ],
)
def test_clauses(language, text, parts):
    assert clauses.split(text, Language(language)) == parts


@given(
    st.text("ab 好痛，。, .?", max_size=400) | st.text("好a", min_size=150),
    st.sampled_from(Language),
)
def test_clauses_are_short_and_lose_nothing(text, language):
    parts = clauses.split(text, language)
    whole = numbers.spell_out(clean(text), language)
    assert re.findall(r"\w", "".join(parts)) == re.findall(r"\w", whole)
    assert all(len(part) <= 2 * clauses._LONGEST for part in parts if part.isalnum())


def test_phonemes():
    assert (
        phonemes.mandarin("睡覺，2次？", Language.ZH_TW).replace(" ", "") == "ʂwei↘ʨjau↘,lja↓ŋʦʰɨ↘?"
    )
    assert phonemes.mandarin("「May」來。", Language.ZH_TW) == "mˈeɪ lai↗."
    assert phonemes.english("Hello, Dr. Lee [[x]]?", "en-us").count(",") == 1
    assert "dˈɑːktɚ" in phonemes.english("Ask Dr. Lee.", "en-us")


def test_every_syllable_has_a_vowel_and_a_tone():
    from pypinyin.contrib.tone_convert import to_normal
    from pypinyin.pinyin_dict import pinyin_dict

    syllables = {to_normal(each) for each in {r.split(",")[0] for r in pinyin_dict.values()}}
    assert [each for each in syllables if "↘" not in phonemes._syllable(f"{each}4")] == []


@pytest.mark.parametrize(
    ("name", "language", "text"),
    [
        ("piper-en", "en", "Your daughter is coming to see you this evening."),
        ("kokoro-zh", "zh-TW", "今天晚上女兒回來。"),
    ],
)
def test_the_real_voices_are_heard_back(
    installed_models, whisper, monkeypatch, name, language, text
):
    hears = whisper(language)
    monkeypatch.setenv("PEIBAN_MODELS", str(installed_models))
    monkeypatch.setattr(neural, "_TIMEOUT_SECONDS", 600)
    if not store.find(name):
        pytest.skip(f"needs a voice: peiban models get {name}")
    speech = voice.Voice(Settings(language=language, speaking={"voice": name}))
    audio, spoke = speech.render(text), speech.name
    speech.close()
    assert spoke == name
    assert audition.error_rate([text], [hears.transcribe(audio)], Language(language)) <= 0.25
    assert np.abs(audio.samples[: audio.rate // 8]).max() > 0.01
