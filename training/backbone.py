"""Fetch a pretrained BERT, and cut it down to the layers and the pieces that we keep."""

import json
import re
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from pathlib import Path

import torch
from torch import Tensor

from peiban.dialogue import layout
from peiban.language.folding import fold, is_han
from peiban.language.tokens import UNKNOWN, Vocabulary
from training.model import Model, Shape

SOURCES = {"zh": "google-bert/bert-base-chinese", "en": "FacebookAI/roberta-base"}
_COMMON_ENGLISH = 12_000
"""RoBERTa's ids go by frequency. Lower-case pieces up to this one are kept, used or not."""

_LAYER_NAMES = {
    "merge": "attention.output.dense",
    "attention_norm": "attention.output.LayerNorm",
    "widen": "intermediate.dense",
    "narrow": "output.dense",
    "output_norm": "output.LayerNorm",
}


@dataclass(frozen=True)
class Backbone:
    """Pretrained weights under our own names."""

    source: str
    pieces: list[str]
    weights: dict[str, Tensor]
    layers: int
    heads: int
    epsilon: float

    def model(self, own_words: Sequence[int]) -> Model:
        """A model to train. Its own words start as the masked-language head knew them."""
        weights = dict(self.weights)
        table = weights["bert.pieces.weight"]
        weights["generator.words.weight"] = table[list(own_words)]
        weights["generator.words.bias"] = torch.zeros(len(own_words))
        sizes = len(self.pieces), len(own_words), self.layers, table.shape[1]
        model = Model(Shape(*sizes, self.heads, self.epsilon))
        if unexpected := model.load_state_dict(weights, strict=False).unexpected_keys:
            raise ValueError(f"the backbone has weights that the model lacks: {unexpected}")
        return model


def _chinese_pieces(theirs: dict[str, int], _texts: Iterable[str]) -> dict[str, int]:
    ours = {UNKNOWN: theirs["[UNK]"], layout.CLS: theirs["[CLS]"], layout.SEP: theirs["[SEP]"]}
    ours |= {fold(mark): theirs[mark] for mark in "，。？！、：；./"}
    for piece, row in theirs.items():
        if len(piece) == 1 and is_han(piece) and fold(piece) == piece:
            ours[piece] = row
        elif re.fullmatch(r"(##)?([a-z]|\d{1,2})|ok|ct|tv|line", piece):
            ours[piece[2:] if piece.startswith("##") else f" {piece}"] = row
    return ours


def _english_pieces(theirs: dict[str, int], texts: Iterable[str]) -> dict[str, int]:
    ours = {UNKNOWN: theirs["<unk>"], layout.CLS: theirs["<s>"], layout.SEP: theirs["</s>"]}
    plain = {
        piece.replace("Ġ", " "): row
        for piece, row in theirs.items()
        if re.fullmatch(r"Ġ?([a-z]+|\d{1,2})|'[a-z]*|[,.?!:;/]", piece)
    }
    # Text is folded to lower case, so a name borrows the vector of its capitalised form.
    for piece, row in theirs.items():
        if re.fullmatch(r"Ġ([A-Z][a-z]{2,}|I)", piece) and (
            piece == "ĠI" or f" {piece[1:].lower()}" not in plain
        ):
            plain[f" {piece[1:].lower()}"] = row
    whole = Vocabulary([UNKNOWN, *plain])
    used = {whole.pieces[token] for text in texts for token in whole.ids(fold(text))}
    return ours | {
        piece: row
        for piece, row in plain.items()
        if piece in used
        or len(piece) <= 2
        or (row < _COMMON_ENGLISH and f"Ġ{piece.strip()}" in theirs)
        or row < _COMMON_ENGLISH // 3
    }


def _rename(theirs: dict[str, Tensor], layers: int) -> dict[str, Tensor]:
    ours = {}
    for kind in ("weight", "bias"):
        ours[f"bert.norm.{kind}"] = theirs[f"embeddings.LayerNorm.{kind}"]
        ours[f"generator.transform.{kind}"] = theirs[f"head.dense.{kind}"]
        ours[f"generator.norm.{kind}"] = theirs[f"head.LayerNorm.{kind}"]
        for index in range(layers):
            source, target = f"encoder.layer.{index}", f"bert.layers.{index}"
            three = [f"{source}.attention.self.{name}.{kind}" for name in ("query", "key", "value")]
            ours[f"{target}.project.{kind}"] = torch.cat([theirs[name] for name in three])
            for name, their_name in _LAYER_NAMES.items():
                ours[f"{target}.{name}.{kind}"] = theirs[f"{source}.{their_name}.{kind}"]
    return ours


def _common_name(name: str) -> str:
    name = re.sub(r"^(bert|roberta)\.", "", name)
    name = re.sub(r"^(cls\.predictions\.transform|lm_head)\.", "head.", name)
    return (
        name.replace("layer_norm", "LayerNorm").replace("gamma", "weight").replace("beta", "bias")
    )


def fetch(family: str, layers: int, texts: Iterable[str]) -> Backbone:
    """The first `layers` of a language's BERT, with the pieces that are common or in `texts`."""
    from huggingface_hub import hf_hub_download
    from safetensors.torch import load_file

    source = SOURCES[family]
    config, tokenizer = (
        json.loads(Path(hf_hub_download(source, name)).read_bytes())
        for name in ("config.json", "tokenizer.json")
    )
    loaded = load_file(hf_hub_download(source, "model.safetensors"))
    theirs = {_common_name(name): tensor for name, tensor in loaded.items()}
    choose = _chinese_pieces if family == "zh" else _english_pieces
    rows = choose(tokenizer["model"]["vocab"], texts)
    pieces = list(dict.fromkeys([*layout.SPECIAL_PIECES, *rows]))

    weights = _rename(theirs, layers)
    table = theirs["embeddings.word_embeddings.weight"]
    table = table[[rows.get(piece, rows[layout.SEP]) for piece in pieces]]
    noise = torch.Generator().manual_seed(0)
    for index, piece in enumerate(pieces):
        if piece not in rows:
            table[index] = table.mean(0) + table.std() * torch.randn(
                table.shape[1], generator=noise
            )
    weights["bert.pieces.weight"] = table
    # RoBERTa counts positions from 2, and has one segment where BERT has two.
    first = 2 if config["model_type"] == "roberta" else 0
    positions = theirs["embeddings.position_embeddings.weight"]
    weights["bert.positions.weight"] = positions[first : first + layout.POSITIONS].clone()
    segments = theirs["embeddings.token_type_embeddings.weight"]
    second = [
        role in (layout.PREVIOUS, layout.CONDITION, layout.REPLY)
        for role in range(len(layout.ROLES))
    ]
    weights["bert.roles.weight"] = segments[[-1 if each else 0 for each in second]]
    return Backbone(
        source, pieces, weights, layers, config["num_attention_heads"], config["layer_norm_eps"]
    )
