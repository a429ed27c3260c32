"""Turn a Hugging Face Whisper checkpoint into an int8 CTranslate2 model, with numpy alone."""

import json
from pathlib import Path
from typing import Any

import numpy as np
from ctranslate2.specs import WhisperSpec
from numpy.typing import NDArray
from safetensors import safe_open


class _Weights:
    def __init__(self, folder: Path) -> None:
        files: list[Any] = [
            safe_open(path, "numpy") for path in sorted(folder.glob("model*.safetensors"))
        ]
        self._files = {name: file for file in files for name in file.keys()}  # noqa: SIM118

    def __getitem__(self, name: str) -> NDArray[np.float32]:
        name = f"model.{name}"
        return np.asarray(self._files[name].get_tensor(name), np.float32)

    def norm(self, spec: Any, name: str) -> None:
        spec.gamma, spec.beta = self[f"{name}.weight"], self[f"{name}.bias"]

    def linear(self, spec: Any, *names: str) -> None:
        """Several layers that read the same input are stacked into one."""
        weights = [self[f"{name}.weight"] for name in names]
        biases = [
            np.zeros(len(weight), np.float32) if name.endswith("k_proj") else self[f"{name}.bias"]
            for name, weight in zip(names, weights, strict=True)
        ]
        spec.weight, spec.bias = np.concatenate(weights), np.concatenate(biases)

    def attention(self, spec: Any, name: str, *groups: str) -> None:
        for linear, group in zip(spec.linear, (*groups, "out"), strict=True):
            self.linear(linear, *(f"{name}.{part}_proj" for part in group.split()))
        self.norm(spec.layer_norm, f"{name}_layer_norm")

    def stack(self, spec: Any, name: str) -> None:
        spec.position_encodings.encodings = self[f"{name}.embed_positions.weight"]
        self.norm(spec.layer_norm, f"{name}.layer_norm")
        for number, layer in enumerate(spec.layer):
            prefix = f"{name}.layers.{number}"
            self.attention(layer.self_attention, f"{prefix}.self_attn", "q k v")
            if name == "decoder":
                self.attention(layer.attention, f"{prefix}.encoder_attn", "q", "k v")
            self.linear(layer.ffn.linear_0, f"{prefix}.fc1")
            self.linear(layer.ffn.linear_1, f"{prefix}.fc2")
            self.norm(layer.ffn.layer_norm, f"{prefix}.final_layer_norm")


def _json(path: Path) -> Any:
    return json.loads(path.read_bytes()) if path.exists() else {}


def _tokens(folder: Path, size: int) -> list[str]:
    if tokenizer := _json(folder / "tokenizer.json"):
        added = {token["content"]: token["id"] for token in tokenizer["added_tokens"]}
        ids = tokenizer["model"]["vocab"] | added
    else:
        ids = _json(folder / "vocab.json") | _json(folder / "added_tokens.json")
    if not ids:
        raise ValueError("it has no tokenizer.json")
    tokens = sorted(ids, key=ids.get)[:size]
    return tokens + [f"<|{step * 0.02:.2f}|>" for step in range(size - len(tokens))]


def convert(source: Path, target: Path) -> None:
    config = _json(source / "config.json")
    generation = config | _json(source / "generation_config.json")
    spec = WhisperSpec(
        config["encoder_layers"],
        config["encoder_attention_heads"],
        config["decoder_layers"],
        config["decoder_attention_heads"],
    )
    weights = _Weights(source)
    weights.linear(spec.encoder.conv1, "encoder.conv1")
    weights.linear(spec.encoder.conv2, "encoder.conv2")
    weights.stack(spec.encoder, "encoder")
    weights.stack(spec.decoder, "decoder")
    embeddings = weights["decoder.embed_tokens.weight"]
    spec.decoder.embeddings.weight = spec.decoder.projection.weight = embeddings
    spec.register_vocabulary(_tokens(source, len(embeddings)))
    spec.config.suppress_ids = generation.get("suppress_tokens") or []
    spec.config.suppress_ids_begin = generation.get("begin_suppress_tokens") or []
    spec.config.lang_ids = sorted(generation.get("lang_to_id", {}).values())
    spec.config.alignment_heads = generation.get("alignment_heads", [])
    spec.validate()
    spec.optimize(quantization="int8")
    target.mkdir()
    spec.save(str(target))
