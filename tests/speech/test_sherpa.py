import io
import json
import tarfile

import numpy as np
import pytest

from peiban import settings
from peiban.settings import Settings
from peiban.speech import audition, recognisers, recordings
from peiban.speech.audition import Result
from peiban.speech.models import installation
from peiban.types import Audio, InputError, Language, PeibanError

from . import stand_ins

ARCHIVE = "sherpa-onnx-paraformer-zh-small-2024-03-09.tar.bz2"


def packed(files):
    buffer = io.BytesIO()
    with tarfile.open(fileobj=buffer, mode="w:bz2") as archive:
        for name, content in files.items():
            member = tarfile.TarInfo(name)
            member.size = len(content)
            archive.addfile(member, io.BytesIO(content))
    return buffer.getvalue()


def test_paraformer_from_download_to_her_script(models, site, tmp_path, mandarin_sample, capfd):
    source = stand_ins.paraformer(tmp_path / "made", [*"淑分说", "<unk>", *"膝盖痛"])
    files = {f"model/{path.name}": path.read_bytes() for path in source.iterdir()}
    site.pages[ARCHIVE] = packed(files | {"../../escaped": b"x", "model/test.wav": b""})
    model, _ = installation.get("paraformer-zh-small")
    assert sorted(model.checksums) == ["model.onnx", "tokens.txt"]
    assert not list(tmp_path.rglob("escaped"))
    capfd.readouterr()
    recogniser = recognisers.load(Settings(listening={"recogniser": "paraformer"}), names=["淑芬"])
    assert recogniser.transcribe(mandarin_sample) == "淑芬說膝蓋痛"
    hiss = np.random.default_rng(0).normal(0, 0.1, 16000).astype(np.float32)
    assert recogniser.transcribe(Audio(hiss, 16000)) == ""
    assert capfd.readouterr() == ("", "")


def test_sense_voice_is_told_the_language_and_to_write_no_digits(models, tmp_path, mandarin_sample):
    source = stand_ins.sense_voice(tmp_path / "sense", [*"吃两颗"], ["▁TWO", "▁PILL", "S"])
    model = installation.add(source)
    assert (model.engine, model.languages) == ("sensevoice", ("zh", "en"))
    for language, words in ("zh-TW", "吃兩顆"), ("en", "two pills"):
        assert recognisers.load(Settings(language=language)).transcribe(mandarin_sample) == words


@pytest.mark.parametrize(
    ("page", "cause"),
    [
        (b"<html>Sign in</html>", "damaged"),
        (packed({"m/tokens.txt": b"a 0"}), "has no model.int8.onnx"),
        (packed({"m/tokens.txt": b"a 0", "m/model.int8.onnx": b"junk"}), "not a working model"),
    ],
    ids=["html", "incomplete", "junk"],
)
def test_a_bad_archive_leaves_nothing(models, site, page, cause):
    site.pages[ARCHIVE] = page
    with pytest.raises(PeibanError, match=cause):
        installation.get("paraformer-zh-small")
    assert list(models.iterdir()) == []


def test_the_hearing_test_offers_the_best(peiban, models, tmp_path, mandarin_sample):
    sentence = audition.sentences(Language.ZH_CN)[1].rstrip("。")
    for name, words in ("deaf", [*"女儿星星要回去"]), ("keen", [*sentence]):
        installation.add(stand_ins.paraformer(tmp_path / name, words))
    (models / "paraformer-zh").mkdir()
    recordings.write(tmp_path / "02.wav", mandarin_sample)

    result = peiban("models", "test", "--recordings", tmp_path)
    assert "peiban config set listening.recogniser keen" in result.stdout
    assert settings.load().listening.recogniser == "auto"

    report = json.loads(
        peiban("models", "test", "--recordings", tmp_path, "--json", "--yes").stdout
    )
    errors = {each["name"]: each["error"] for each in report["results"]}
    assert errors == {"deaf": 0.375, "keen": 0, "paraformer-zh": None}
    assert settings.load().listening.recogniser == report["best"] == "keen"


def test_the_hearing_test_needs_a_recogniser_and_recordings(models, tmp_path):
    from peiban.cli.hearing_test import hearing_test

    arguments = ["--recordings", str(tmp_path / "absent")]
    with pytest.raises(PeibanError, match="models get"):
        hearing_test(arguments)
    (models / "vosk-zh").mkdir()
    with pytest.raises(InputError, match="--sentences"):
        hearing_test(arguments)


@pytest.mark.parametrize(
    ("figures", "best"),
    [
        ([(0.05, 9), (0.2, 1)], 1),
        ([(0.05, 9), (0.2, 8)], 0),
        ([(0.1, 2), (0.11, 1), (0.2, 0.1)], 1),
        ([(0.1, 9), (0.9, 1), (None, None)], 0),
        ([(1.0, 1)], None),
    ],
)
def test_the_best_is_accurate_and_quick_enough(figures, best):
    results = [Result(str(n), *each) for n, each in enumerate(figures)]
    assert audition.best(results) is (None if best is None else results[best])


def test_error_ignores_how_a_thing_is_written():
    assert audition.error_rate(["Two pills, Ann."], ["2 pills ann"], Language.EN) == 0
    assert audition.error_rate(["a b c d"], ["a c x d e"], Language.EN) == 0.75
    assert audition.error_rate(["膝蓋很痛。"], ["膝盖 痛"], Language.ZH_TW) == 0.25
