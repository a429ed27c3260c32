"""Small ONNX graphs with the inputs, outputs and metadata of models that tests cannot download."""

import json

import numpy as np
import onnx
from onnx import TensorProto, helper, numpy_helper

FLOAT, INT32, INT64 = TensorProto.FLOAT, TensorProto.INT32, TensorProto.INT64
FEATURES = 7 * 80
FRONT_END = {
    "lfr_window_size": 7,
    "lfr_window_shift": 6,
    "neg_mean": ",".join(["0"] * FEATURES),
    "inv_stddev": ",".join(["1"] * FEATURES),
}


def node(kind, inputs, output, **attributes):
    return helper.make_node(kind, inputs.split(), [output], **attributes)


def save(path, nodes, inputs, outputs, constants, metadata=None):
    ends = [
        [helper.make_tensor_value_info(name, *kind) for name, kind in each.items()]
        for each in (inputs, outputs)
    ]
    stored = [numpy_helper.from_array(np.asarray(v), name) for name, v in constants.items()]
    model = helper.make_model(
        helper.make_graph(nodes, "stand-in", *ends, stored),
        opset_imports=[helper.make_opsetid("", 13)],
        ir_version=8,
    )
    helper.set_model_props(model, {key: str(value) for key, value in (metadata or {}).items()})
    path.parent.mkdir(parents=True, exist_ok=True)
    onnx.save(model, path)


def _scores(folder, special, rows):
    tokens = list(dict.fromkeys([*special, *(token for row in rows for token in row)]))
    folder.mkdir(parents=True)
    (folder / "tokens.txt").write_text("".join(f"{t} {n}\n" for n, t in enumerate(tokens)), "utf-8")
    width = max(map(len, rows)) + 1
    ids = [[tokens.index(t) for t in row + [special[0]] * (width - len(row))] for row in rows]
    return np.eye(len(tokens), dtype=np.float32)[ids]


def paraformer(folder, words):
    """Hears `words` if the features are as loud as 16-bit samples make them, and else nothing."""
    scores = _scores(folder, ["</s>", "<blank>", "<s>"], [[], words])
    nodes = [
        node("ReduceMax", "speech", "peak", axes=[1, 2], keepdims=0),
        node("Greater", "peak floor", "loud"),
        node("Cast", "loud", "row", to=INT64),
        node("Gather", "scores row", "logits"),
        node("Min", "speech_lengths count", "token_num"),
    ]
    save(
        folder / "model.int8.onnx",
        nodes,
        {"speech": (FLOAT, ["N", "T", FEATURES]), "speech_lengths": (INT32, ["N"])},
        {"logits": (FLOAT, ["N", "U", scores.shape[-1]]), "token_num": (INT32, ["N"])},
        {"scores": scores, "floor": np.float32(15), "count": np.int32([len(words)])},
        FRONT_END | {"vocab_size": scores.shape[-1], "model_type": "paraformer"},
    )
    return folder


def sense_voice(folder, mandarin, english):
    """Hears the words of the language that it is asked for, unless digits are asked for too."""
    heard = [("zh", mandarin), ("en", english), *[("ko", ["wrong"])] * 3]
    rows = [
        [f"<|{language}|>", "<|NEUTRAL|>", "<|Speech|>", "<|woitn|>", *words]
        for language, words in heard
    ]
    scores = _scores(folder, ["<unk>"], rows)
    nodes = [
        node("Add", "language text_norm", "row"),
        node("Gather", "scores row", "said"),
        # A CTC model gives a row for each frame, and four more for its tags.
        node("Cast", "x_length", "frames", to=INT64),
        node("Sub", "frames taken", "spare"),
        node("Concat", "zeros spare zero", "pads", axis=0),
        node("Pad", "said pads", "logits"),
    ]
    lengths = dict.fromkeys(("x_length", "language", "text_norm"), (INT32, ["N"]))
    ids = {"lang_zh": 0, "lang_en": 1, "without_itn": 0, "with_itn": 2}
    ids |= dict.fromkeys(("lang_auto", "lang_ja", "lang_ko", "lang_yue"), 2)
    pads = {
        "zeros": np.int64([0] * 4),
        "zero": np.int64([0]),
        "taken": np.int64([scores.shape[1] - 4]),
    }
    save(
        folder / "model.int8.onnx",
        nodes,
        {"x": (FLOAT, ["N", "T", FEATURES]), **lengths},
        {"logits": (FLOAT, ["N", "U", scores.shape[-1]])},
        {"scores": scores, **pads},
        FRONT_END | ids | {"vocab_size": scores.shape[-1], "normalize_samples": 0},
    )
    return folder


def _hum(path, ids, others):
    """A tenth of a second of a tone for each input id."""
    tone = 0.3 * np.sin(np.arange(2400, dtype=np.float32) * np.float32(np.pi / 12))
    nodes = [node("Shape", ids, "times"), node("Tile", "tone times", "sound")]
    inputs = {ids: (INT64, [1, "T"]), **others}
    save(path, nodes, inputs, {"sound": (FLOAT, [1, "S"])}, {"tone": tone[None]})


def piper(folder):
    _hum(folder / "her.onnx", "input", {"input_lengths": (INT64, [1]), "scales": (FLOAT, [3])})
    card = {
        "audio": {"sample_rate": 16_001},
        "espeak": {"voice": "en-us"},
        "inference": {"noise_scale": 0.5, "length_scale": 1, "noise_w": 0.5},
        "phoneme_id_map": {sound: [n] for n, sound in enumerate("_^$ nstl")},
    }
    (folder / "her.onnx.json").write_text(json.dumps(card))
    return folder


def kokoro(folder):
    _hum(folder / "model.onnx", "input_ids", {"style": (FLOAT, [1, 256]), "speed": (FLOAT, [1])})
    (folder / "tokenizer.json").write_text(json.dumps({"model": {"vocab": {"i": 1, "a": 2}}}))
    np.zeros((510, 256), "<f4").tofile(folder / "zf_xiaoxiao.bin")
    return folder
