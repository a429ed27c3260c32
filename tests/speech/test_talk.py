import json
import re
from pathlib import Path

import jiwer
import numpy as np
import pytest
import soundfile

from bench import recognition
from peiban import resources
from peiban.dialogue.lines import Lines
from peiban.language.folding import bare
from peiban.speech import recordings
from peiban.types import Language


@pytest.fixture
def silence(tmp_path):
    soundfile.write(tmp_path / "silence.wav", np.zeros(8000), 8000)
    return tmp_path / "silence.wav"


def turns(result):
    assert result.returncode == 0, result.stderr
    return [json.loads(line) for line in result.stdout.splitlines()]


def test_every_input_gets_a_line_and_a_spoken_reply(
    peiban, with_whisper, english, silence, tmp_path
):
    speech = recordings.resample(
        english.render("My granddaughter came to visit me this morning."), 48000
    )
    soundfile.write(tmp_path / "a.flac", np.stack([speech.samples] * 2, 1) / 2, 48000, "PCM_24")
    soundfile.write(tmp_path / "long.flac", np.zeros(121 * 8000), 8000)
    soundfile.write(tmp_path / "empty.wav", np.zeros(0), 8000)
    files = [tmp_path / "a.flac", tmp_path / "long.flac", tmp_path / "empty.wav", *[silence] * 2]
    out = tmp_path / "new" / "replies"
    said, long, empty, _, _ = every = turns(
        peiban("talk", *files, "--language", "en", "--json", "--out", out)
    )
    assert "came to visit me" in said["heard"]
    assert said["ms"]["total"] >= said["ms"]["recognition"] + said["ms"]["voice"] - 1 > 0
    assert (long["source"], long["reply"]) == ("repair", Lines(Language.EN).say("too_long"))
    assert (empty["source"], empty["heard"]) == ("repair", "")
    closing = [turn["reply"] == Lines(Language.EN).say("gone_quiet") for turn in every[2:]]
    assert closing in ([False, True, False], [True, False, True])
    assert sorted(path.name for path in out.iterdir()) == [f"00{n}.wav" for n in range(1, 6)]
    for path in out.iterdir():
        assert soundfile.info(path).subtype == "PCM_16"
        assert recognition.is_audible(path)


def test_isolated_inputs_and_a_temporary_folder(peiban, with_whisper, silence):
    result = peiban("talk", silence, silence, "--json", "--isolated")
    first, second = turns(result)
    assert first["reply"] == second["reply"]
    assert Path(re.search("written to (.*)", result.stderr)[1], "002.wav").exists()


def test_a_refusal_needs_no_recogniser(peiban, models, tmp_path):
    soundfile.write(tmp_path / "long.flac", np.zeros(121 * 8000), 8000)
    result = peiban("talk", tmp_path / "long.flac", "--json")
    assert [turn["source"] for turn in turns(result)] == ["repair"]
    assert "over 120 seconds" in result.stderr


def test_all_files_are_checked_first(peiban, models, silence, tmp_path):
    result = peiban("talk", silence, tmp_path / "absent.wav", "--out", tmp_path / "out")
    assert (result.returncode, result.stdout) == (2, "")
    assert "absent.wav" in result.stderr
    assert not (tmp_path / "out").exists()


def test_an_input_is_never_overwritten(peiban, models, silence, tmp_path):
    (tmp_path / "002.wav").hardlink_to(silence)
    result = peiban("talk", silence, silence, "--out", tmp_path)
    assert result.returncode == 2
    assert "overwrite" in result.stderr


def test_out_is_a_file(peiban, models, silence):
    result = peiban("talk", silence, "--out", silence)
    assert result.returncode == 2
    assert "--out" in result.stderr


def test_no_model_names_the_remedy(peiban, models, silence):
    result = peiban("talk", silence, "--json")
    assert (result.returncode, result.stdout) == (1, "")
    assert "peiban models get whisper-base" in result.stderr


def test_the_demo_hears_its_samples_in_both_languages(peiban, with_whisper):
    result = peiban(module="peiban.cli.demo")
    samples = [s["text"] for f in ("en", "zh") for s in resources.rules(f, "samples.yaml")["lines"]]
    heard = re.findall("^heard: +(.*)", result.stdout, re.MULTILINE)
    for said, understood in zip(samples, heard, strict=True):
        assert jiwer.cer(bare(said).text, bare(understood).text) < 0.2
    folder = Path(re.search("audio is in (.*?): ", result.stdout)[1])
    assert recognition.is_audible(folder / "zh-TW" / "003.wav")


# Eight clips vary too much to hold to the targets. bench/recognition.py measures those, on all.
@pytest.mark.parametrize(("language", "limit"), [("zh-TW", 0.35), ("en", 0.25)])
def test_error_on_a_sample_of_human_recordings(shared, with_whisper, language, limit):
    folder = shared / "data" / "speech"
    clips = [json.loads(line) for line in (folder / "clips.jsonl").read_text("utf-8").splitlines()]
    sample = [clip for clip in clips if clip["lang"][:2] == language[:2]][::7]
    result = recognition.measure(folder, sample, language)
    assert result["error"] <= limit
    assert result["audible"] == len(sample)
