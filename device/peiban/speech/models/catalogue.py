"""The recognisers and voices that `peiban models get` knows."""

from dataclasses import dataclass

VOICES = ("piper", "kokoro")
SHERPA = ("paraformer", "sensevoice")


@dataclass(frozen=True)
class Offer:
    name: str
    engine: str
    languages: tuple[str, ...]
    download_mb: int
    licence: str
    source: str
    """A repository on the Hugging Face hub, or the name of an archive on its makers' site."""
    revision: str | None = None
    speaker: str = ""
    """Which of the repository's voices."""

    @property
    def is_voice(self) -> bool:
        return self.engine in VOICES


_FUNASR = "FunASR Model Licence"
# Best first. Paraformer is the best published on old Mandarin speakers. Vosk is ahead of the
# lesser Whisper models because it is light enough for any Pi.
_OFFERS = (
    Offer(
        "paraformer-zh", "paraformer", ("zh",), 234, _FUNASR, "sherpa-onnx-paraformer-zh-2023-09-14"
    ),
    Offer(
        "sensevoice-small",
        "sensevoice",
        ("zh", "en"),
        163,
        _FUNASR,
        "sherpa-onnx-sense-voice-zh-en-ja-ko-yue-int8-2024-07-17",
    ),
    Offer(
        "paraformer-zh-small",
        "paraformer",
        ("zh",),
        78,
        _FUNASR,
        "sherpa-onnx-paraformer-zh-small-2024-03-09",
    ),
    Offer(
        "whisper-small",
        "whisper",
        ("zh", "en"),
        970,
        "Apache-2.0",
        "openai/whisper-small",
        "973afd24965f72e36ca33b3055d56a652f456b4d",
    ),
    Offer("vosk-zh", "vosk", ("zh",), 42, "Apache-2.0", "vosk-model-small-cn-0.22"),
    Offer("vosk-en", "vosk", ("en",), 40, "Apache-2.0", "vosk-model-small-en-us-0.15"),
    Offer(
        "whisper-base",
        "whisper",
        ("zh", "en"),
        293,
        "Apache-2.0",
        "openai/whisper-base",
        "e37978b90ca9030d5170a5c07aadb050351a65bb",
    ),
    Offer(
        "whisper-tiny",
        "whisper",
        ("zh", "en"),
        154,
        "Apache-2.0",
        "openai/whisper-tiny",
        "169d4a4341b33bc18d8881c4b69c2e104e1cc0af",
    ),
    Offer(
        "kokoro-zh",
        "kokoro",
        ("zh",),
        326,
        "Apache-2.0",
        "onnx-community/Kokoro-82M-v1.0-ONNX",
        "1939ad2a8e416c0acfeecc08a694d14ef25f2231",
        "zf_xiaoxiao",
    ),
    Offer("piper-en", "piper", ("en",), 64, "MIT", "rhasspy/piper-voices", speaker="ljspeech"),
    Offer("piper-en-male", "piper", ("en",), 64, "MIT", "rhasspy/piper-voices", speaker="john"),
)
OFFERS = {offer.name: offer for offer in _OFFERS}


def find(name: str) -> Offer | None:
    """An offer by our name for it, or by its makers'."""
    return next((o for o in _OFFERS if name.strip().lower() in (o.name, o.source)), None)


def rank(name: str, engine: str) -> int:
    """Lower is better. A model from outside the catalogue was added on purpose, so it leads."""
    if not engine:
        return len(OFFERS)
    return list(OFFERS).index(name) if name in OFFERS else -1


def suggest(engine: str, family: str) -> str:
    fitting = [offer for offer in _OFFERS if offer.engine == engine and family in offer.languages]
    return fitting[0].name if fitting and engine != "whisper" else "whisper-base"
