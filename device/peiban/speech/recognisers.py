"""Choose and load the recogniser. Nothing here touches the network."""

import logging
from pathlib import Path
from typing import Protocol

from peiban import resources
from peiban.settings import Settings
from peiban.speech import activity, transcript
from peiban.speech.models import catalogue, store
from peiban.types import Audio, Language, PeibanError

log = logging.getLogger(__name__)


class Engine(Protocol):
    def transcribe(self, samples: activity.Samples) -> str: ...


class Recogniser:
    def __init__(self, name: str, engine: Engine, language: Language) -> None:
        self.name = name
        self._engine = engine
        self._language = language

    def transcribe(self, audio: Audio) -> str:
        """Her words in her own script, or "" for silence and noise. Any rate will do."""
        samples = activity.levelled(audio)
        text = self._engine.transcribe(samples) if len(samples) else ""
        return transcript.tidy(text, self._language)


def open_engine(engine: str, folder: Path, language: Language) -> Engine:
    # Each library takes time and memory to import, and a device needs only one of them.
    if engine == "vosk":
        from peiban.speech.vosk import Vosk

        return Vosk(folder)
    from peiban.speech.whisper import Whisper

    return Whisper(folder, language)


def _open(model: store.Model, language: Language) -> Recogniser:
    fault, remedy = model.fault(), model.remedy
    if not fault:
        try:
            return Recogniser(
                model.name, open_engine(model.engine, model.folder, language), language
            )
        except Exception as error:  # Vosk raises a bare Exception.
            fault = " ".join(str(error).split()).rstrip(".")
            remedy = f"Run `peiban models remove {model.name}`, and install it again."
    raise PeibanError(f"The recogniser {model.name} cannot be loaded: {fault}. {remedy}")


def candidates(settings: Settings) -> list[store.Model]:
    """The installed models that `listening.recogniser` allows, best first."""
    wanted, family = settings.listening.recogniser.strip().lower(), settings.language.family
    models = [
        model
        for model in store.installed()
        if wanted in ("auto", model.engine, model.name) and family in model.languages
    ]
    return sorted(models, key=lambda model: catalogue.rank(model.name, model.engine))


def _none_installed(settings: Settings) -> PeibanError:
    wanted, language = settings.listening.recogniser.strip().lower(), settings.language
    if wanted in ("auto", "vosk", "whisper"):
        kind = "" if wanted == "auto" else f"{wanted} "
        name = catalogue.suggest(wanted, language.family)
        return PeibanError(
            f"No {kind}recogniser for {language} is installed in {resources.speech_models()}. "
            f"Run `peiban models get {name}`."
        )
    otherwise = 'set listening.recogniser to "auto" in config.toml'
    if any(model.name == wanted for model in store.installed()):
        return PeibanError(
            f"The recogniser {wanted} does not know {language}. Choose another, or {otherwise}."
        )
    remedy = f"get {wanted}" if wanted in catalogue.OFFERS else "list"
    return PeibanError(
        f"The recogniser {wanted!r} is not installed. Run `peiban models {remedy}`, or {otherwise}."
    )


def load(settings: Settings) -> Recogniser:
    """The best recogniser that works. A broken one is passed over with a warning."""
    models = candidates(settings)
    if not models:
        raise _none_installed(settings)
    for model in models[:-1]:
        try:
            return _open(model, settings.language)
        except PeibanError as error:
            log.warning("%s Trying the next one.", error)
    return _open(models[-1], settings.language)
