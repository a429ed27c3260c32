import io
import json
import shutil
import subprocess
import sys
import threading
import zipfile

import numpy as np
import pytest
from safetensors.numpy import save_file

from peiban.settings import Settings
from peiban.speech import recognisers
from peiban.speech.models import installation, store
from peiban.types import InputError, Language, PeibanError

ARCHIVE = "vosk-model-small-en-us-0.15.zip"


def zipped(files):
    buffer = io.BytesIO()
    with zipfile.ZipFile(buffer, "w") as archive:
        for name, content in files.items():
            archive.writestr(name, content)
    return buffer.getvalue()


@pytest.fixture
def checkpoint(tmp_path):
    """A Whisper of one small layer with random weights, laid out as on the hub."""
    width, random = 16, np.random.default_rng(0)
    special = ["endoftext", "startoftranscript", "startofprev", "nospeech", "notimestamps"]
    tokens = [*"abcdefghijk", *(f"<|{name}|>" for name in special)]
    shapes = {
        "encoder.conv1": (width, 80, 3),
        "encoder.conv2": (width, width, 3),
        "encoder.embed_positions": (1500, width),
        "decoder.embed_positions": (448, width),
        "decoder.embed_tokens": (len(tokens), width),
    }
    for side in ("encoder", "decoder"):
        layer = f"{side}.layers.0"
        shapes |= {f"{side}.layer_norm": (width,), f"{layer}.final_layer_norm": (width,)}
        shapes |= {f"{layer}.fc{number}": (width, width) for number in (1, 2)}
        for kind in ("self_attn", "encoder_attn"):
            shapes[f"{layer}.{kind}_layer_norm"] = (width,)
            shapes |= {f"{layer}.{kind}.{p}_proj": (width, width) for p in ("q", "k", "v", "out")}
    weights = {}
    for name, shape in shapes.items():
        weights[f"model.{name}.weight"] = random.normal(size=shape).astype(np.float16)
        weights[f"model.{name}.bias"] = np.zeros(width, np.float16)
    folder = tmp_path / "My Whisper"
    folder.mkdir()
    save_file(weights, folder / "model.safetensors")
    sizes = {f"{s}_{n}": 1 for s in ("encoder", "decoder") for n in ("layers", "attention_heads")}
    vocabulary = {token: number for number, token in enumerate(tokens)}
    for name, content in {
        "config.json": sizes,
        "generation_config.json": {},
        "tokenizer.json": {"model": {"vocab": vocabulary}, "added_tokens": []},
    }.items():
        (folder / name).write_text(json.dumps(content))
    return folder


def test_listing_needs_no_folder(peiban, models):
    models.rmdir()
    assert "whisper-base" in peiban("models").stdout
    rows = json.loads(peiban("models", "list", "--json").stdout)
    assert {row["name"]: row["installed"] for row in rows}["vosk-zh"] is False
    assert not models.exists()


def test_a_vosk_model_from_download_to_removal(peiban, models, site, korean_folder):
    files = [path for path in korean_folder.rglob("*") if path.is_file()]
    site.pages[ARCHIVE] = zipped(
        {f"vosk-model/{path.relative_to(korean_folder)}": path.read_bytes() for path in files}
    )
    result = peiban("models", "get", "vosk-en")
    assert (result.returncode, "100%" in result.stderr) == (0, True)
    assert [path.name for path in models.iterdir()] == ["vosk-en"]
    assert recognisers.load(Settings(language="en")).name == "vosk-en"

    assert installation.get("vosk-model-small-en-us-0.15")[1] is False
    assert len(site.asked) == 1
    assert peiban("models", "remove", "vosk-en").returncode == 0
    assert list(models.iterdir()) == []


def test_whisper_from_the_hub_and_its_repair(peiban, models, site, checkpoint):
    site.pages = {path.name: path.read_bytes() for path in checkpoint.iterdir()}
    (models / "whisper-tiny").mkdir()
    (models / "whisper-tiny" / "model.bin").write_text("what a failing card left")
    assert "broken" in peiban("models").stdout
    result = peiban("models", "get", "whisper-tiny")
    assert (result.returncode, "100%" in result.stderr) == (0, True)
    assert store.find("whisper-tiny").fault() is None


def test_a_failure_on_the_hub_leaves_nothing(peiban, models, site, checkpoint):
    site.pages = {path.name: path.read_bytes() for path in checkpoint.glob("*.json")}
    result = peiban("models", "get", "whisper-tiny")
    assert result.returncode == 1
    assert "404" in result.stderr
    assert list(models.iterdir()) == []


def cut_short(request):
    request.begin(10_000)
    request.wfile.write(b"PK" * 100)


JUNK = zipped({"m/am/final.mdl": "not a model " * 99})


@pytest.mark.parametrize(
    ("page", "cause"),
    [
        (None, "404"),
        (cut_short, "ended after 200 of 10,000"),
        (lambda request: None, "closed connection"),
        (b"<html>Sign in to this network</html>", "damaged"),
        (JUNK[:-40], "damaged"),
        (JUNK.replace(b"not a", b"NOT A"), "damaged"),
        (zipped({"m/am/final.mdl": "", "../../../escaped": "x"}), "outside the model"),
        (zipped({"m/README": "hello"}), "not a working model"),
        (JUNK, "not a working model"),
    ],
    ids=["404", "cut", "hung up", "html", "truncated", "corrupt", "escaping", "empty", "junk"],
)
def test_a_bad_download_leaves_nothing(models, site, tmp_path, page, cause):
    site.pages[ARCHIVE] = page
    with pytest.raises(PeibanError, match=cause):
        installation.get("vosk-en")
    assert list(models.iterdir()) == []
    assert not list(tmp_path.rglob("escaped"))


def test_a_kill_in_mid_download_is_cleared_up(models, site):
    sending, killed = threading.Event(), threading.Event()

    def stall(request):
        request.begin(10**8)
        # More than the sockets hold, so this returns only once the other end is writing its file.
        request.wfile.write(bytes(3 * 10**7))
        sending.set()
        killed.wait(300)

    site.pages[ARCHIVE] = stall
    command = [sys.executable, "-m", "peiban", "models", "get", "vosk-en"]
    with subprocess.Popen(command, stderr=subprocess.DEVNULL) as process:
        began = sending.wait(300)
        process.kill()
    killed.set()
    assert began
    assert list(models.rglob("*.zip"))
    assert store.installed() == []

    del site.pages[ARCHIVE]
    with pytest.raises(PeibanError, match="404"):
        installation.get("vosk-en")
    assert list(models.iterdir()) == []


def test_an_unknown_name(peiban, models):
    result = peiban("models", "get", "whisper-bas")
    assert result.returncode == 2
    assert "did you mean whisper-base" in result.stderr


def test_a_models_folder_that_cannot_be_made(models):
    models.rmdir()
    models.touch()
    with pytest.raises(PeibanError, match="PEIBAN_MODELS"):
        installation.get("vosk-en")


def test_adding_a_checkpoint_needs_no_torch(peiban, models, checkpoint, tmp_path, monkeypatch):
    (tmp_path / "torch.py").write_text("raise ImportError")
    monkeypatch.setenv("PYTHONPATH", str(tmp_path))
    assert peiban("models", "add", checkpoint).returncode == 0
    assert store.find("my-whisper").languages == ("en",)
    with pytest.raises(InputError, match="installed already"):
        installation.add(checkpoint)


def test_adding_a_ctranslate2_folder(whisper_folder, models, mandarin_sample):
    installation.add(whisper_folder, "copied")
    recogniser = recognisers.load(Settings())
    assert recogniser.name == "copied"
    assert "回來看我" in recogniser.transcribe(mandarin_sample)


def test_adding_a_vosk_folder_asks_for_its_language(models, korean_folder):
    with pytest.raises(InputError, match="--language"):
        installation.add(korean_folder)
    assert installation.add(korean_folder, "korean", Language.ZH_CN).languages == ("zh",)
    store.remove("korean")
    assert (korean_folder / "am" / "final.mdl").exists()


@pytest.mark.parametrize(
    "spoil",
    [
        shutil.rmtree,
        lambda folder: (folder / "model.safetensors").unlink(),
        lambda folder: (folder / "model.safetensors").write_text("junk"),
        lambda folder: (folder / "config.json").write_text("{}"),
        lambda folder: (folder / "config.json").write_text("["),
        lambda folder: (folder / "tokenizer.json").unlink(),
        lambda folder: (folder / "model.bin").write_text("junk"),
    ],
)
def test_adding_a_bad_folder_leaves_nothing(models, checkpoint, spoil):
    spoil(checkpoint)
    with pytest.raises(InputError, match="My Whisper"):
        installation.add(checkpoint)
    assert list(models.iterdir()) == []


@pytest.mark.parametrize("name", ["photos", "..", "", "../models/photos", "auto"])
def test_what_is_not_a_model_is_never_removed_or_replaced(models, checkpoint, name):
    (models / "photos").mkdir()
    (models / "photos" / "wedding.jpg").touch()
    with pytest.raises(InputError):
        store.remove(name)
    with pytest.raises(InputError):
        installation.add(checkpoint, name)
    assert (models / "photos" / "wedding.jpg").exists()


def test_a_folder_among_the_models_is_not_replaced_by_its_own_copy(models, checkpoint):
    hers = checkpoint.rename(models / "hers")
    with pytest.raises(InputError, match="--name"):
        installation.add(hers)
    assert (hers / "model.safetensors").exists()
