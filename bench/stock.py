"""The pipeline that peiban is compared with, and `peiban run` with or without it.

python -m bench.stock ours|nodless|stock RUN_ARGUMENTS...

"nodless" is ours with no nod, so that the first sound is the reply itself.
"""

import sys
import tempfile
from collections.abc import Iterator
from contextlib import ExitStack
from pathlib import Path
from unittest.mock import patch

from peiban.cli.main import launch
from peiban.dialogue.lines import Lines
from peiban.language.numbers import spell_out
from peiban.settings import Settings
from peiban.speech import activity, recognisers, recordings, transcript
from peiban.speech.models import catalogue
from peiban.speech.voice import Voice
from peiban.types import Audio, PeibanError


class FasterWhisper:
    """At its defaults, on the very files that peiban runs. It is told only the language."""

    def __init__(self, settings: Settings, _names: object = ()) -> None:
        try:
            import faster_whisper
        except ImportError as error:
            raise PeibanError(
                "faster-whisper is not installed. Run: pip install -e '.[dev,train,bench]'"
            ) from error
        from huggingface_hub import hf_hub_download

        if not (models := recognisers.candidates(settings)):
            raise recognisers.none_installed(settings)
        offer = catalogue.OFFERS[models[0].name]
        tokenizer = hf_hub_download(offer.source, "tokenizer.json", revision=offer.revision)
        with tempfile.TemporaryDirectory() as folder:
            for path in models[0].folder.iterdir():
                Path(folder, path.name).symlink_to(path.resolve())
            Path(folder, "tokenizer.json").symlink_to(tokenizer)
            self._model = faster_whisper.WhisperModel(folder)
        self._language = settings.language

    def transcribe(self, audio: Audio) -> str:
        samples = recordings.resample(audio, activity.RATE).samples
        segments, _ = self._model.transcribe(samples, language=self._language.family)
        return transcript.tidy(" ".join(each.text for each in segments), self._language)


def _whole(voice: Voice, text: str) -> Iterator[Audio]:
    yield voice.render(text)


def _with_nods(settings: Settings) -> Voice:
    """Of all that the idle device renders ahead, only these can be a reply's first sound."""
    voice, lines = Voice(settings), Lines(settings.language)
    for wording in {lines.say("nod", count) for count in range(10)}:
        voice.prepare(wording)
    return voice


def main(pipeline: str) -> None:
    from peiban.cli.run import run

    service = "peiban.service"
    # All get the same pause on every turn, and a cache that is not being filled.
    changes: dict[str, object] = {
        f"{service}.hesitation.Rhythm.pause": lambda _, least: least,
        f"{service}.teller.Teller.prepare": lambda *_: None,
    }
    if pipeline == "ours":
        changes["peiban.speech.voice.load"] = _with_nods
    if pipeline == "stock":
        changes |= {
            "peiban.speech.recognisers.load": FasterWhisper,
            "peiban.speech.voice.Voice.clauses": _whole,
            # In one pass of the network, which is quicker than clause after clause.
            "peiban.speech.clauses.split": lambda text, language: [spell_out(text, language)],
            f"{service}.thinker.Thinker.think_ahead": lambda *_: None,
            f"{service}.ears.TRAILING_SECONDS": 0,
        }
    with ExitStack() as patches:
        for name, replacement in changes.items():
            patches.enter_context(patch(name, replacement))
        launch(run, "bench.stock")


if __name__ == "__main__":
    main(sys.argv.pop(1))
