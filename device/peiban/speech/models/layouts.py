"""Tell from a folder's files which kind of model it holds, and which of them are needed."""

import json
from pathlib import Path

from peiban.speech.models import catalogue

_CTRANSLATE2_FILES = ("model.bin", "config.json", "vocabulary.json", "vocabulary.txt")


class UnusableError(Exception):
    """Says why a folder does not hold a working model."""


def _layout(folder: Path) -> str | None:
    if (folder / "am" / "final.mdl").is_file() or (folder / "final.mdl").is_file():
        return "vosk"
    if (folder / "model.bin").is_file():
        return "ctranslate2"
    if any(folder.glob("model*.safetensors")):
        return "safetensors"
    if any(folder.glob("*.onnx.json")):
        return "piper"
    if (folder / "tokenizer.json").is_file() and any(folder.glob("**/model.onnx")):
        return "kokoro"
    if (folder / "tokens.txt").is_file() and any(folder.glob("model*.onnx")):
        # Only SenseVoice has tokens that name a language.
        return "sensevoice" if b"<|zh|>" in (folder / "tokens.txt").read_bytes() else "paraformer"
    return None


def locate(folder: Path) -> tuple[Path, str]:
    """The model in `folder`, or one level down, where unpacking an archive tends to leave it."""
    if layout := _layout(folder):
        return folder, layout
    inside = [(child, layout) for child in folder.glob("*/") if (layout := _layout(child))]
    if len(inside) > 1:
        raise UnusableError("it holds several models")
    if not inside:
        raise UnusableError("it has no am/final.mdl, model.safetensors, model.bin or ONNX model")
    return inside[0]


def _only(folder: Path, *patterns: str) -> Path:
    """The one file that fits the first pattern that any file fits."""
    for pattern in patterns:
        if found := list(folder.glob(pattern)):
            if len(found) > 1:
                raise UnusableError(f"it has several files like {pattern}")
            return found[0]
    raise UnusableError(f"it has no {patterns[0]}")


def files(source: Path, layout: str) -> dict[str, Path]:
    """What to copy of a model that needs no conversion, by our name for it."""
    if layout == "piper":
        card = _only(source, "*.onnx.json")
        try:
            english = json.loads(card.read_bytes())["espeak"]["voice"].startswith("en")
        except (ValueError, KeyError, TypeError, AttributeError) as error:
            raise UnusableError(f"its {card.name} is damaged") from error
        if not english:
            raise UnusableError("peiban can use only Piper's English voices")
        return {"model.onnx": _only(source, "*.onnx"), "model.onnx.json": card}
    if layout == "kokoro":
        return {
            "model.onnx": _only(source, "model.onnx", "onnx/model.onnx"),
            "tokenizer.json": source / "tokenizer.json",
            "voice.bin": _only(source, "*.bin", "voices/zf_xiaoxiao.bin", "voices/z*.bin"),
        }
    if layout in catalogue.SHERPA:
        model = _only(source, "model.int8.onnx", "model*.onnx")
        return {"model.onnx": model, "tokens.txt": source / "tokens.txt"}
    return {name: source / name for name in _CTRANSLATE2_FILES if (source / name).is_file()}
