"""Choose and load the recogniser. Nothing here touches the network."""

import logging
from collections.abc import Callable, Iterable
from pathlib import Path
from typing import Protocol

from peiban import resources
from peiban.settings import Settings
from peiban.speech import activity, transcript
from peiban.speech.models import catalogue, store
from peiban.speech.slips import Slips
from peiban.types import Audio, Language, PeibanError

log = logging.getLogger(__name__)

Names = Iterable[str] | Callable[[], Iterable[str]]


class Engine(Protocol):
    def transcribe(self, samples: activity.Samples) -> str: ...


class Recogniser:
    def __init__(self, name: str, engine: Engine, language: Language, names: Names = ()) -> None:
        self.name = name
        self._engine = engine
        self._language = language
        self._names = names if callable(names) else tuple(names)
        self._slips = Slips(language)

    def transcribe(self, audio: Audio) -> str:
        """Her words in her own script, or "" for silence and noise. Any rate will do."""
        samples = activity.levelled(audio)
        text = self._engine.transcribe(samples) if len(samples) else ""
        names = self._names() if callable(self._names) else self._names
        return self._slips.mend(transcript.tidy(text, self._language), names)


def open_engine(engine: str, folder: Path, language: Language) -> Engine:
    # Each library takes time and memory to import, and a device needs only one of them.
    if engine == "vosk":
        from peiban.speech.vosk import Vosk

        return Vosk(folder)
    if engine in catalogue.SHERPA:
        from peiban.speech.sherpa import Sherpa

        return Sherpa(engine, folder, language)
    from peiban.speech.whisper import Whisper

    return Whisper(folder, language)


def _open(model: store.Model, language: Language, names: Names) -> Recogniser:
    fault, remedy = model.fault(), model.remedy
    if not fault:
        try:
            engine = open_engine(model.engine, model.folder, language)
        except Exception as error:  # Vosk raises a bare Exception.
            fault = " ".join(str(error).split()).rstrip(".")
            remedy = f"Run `peiban models remove {model.name}`, and install it again."
        else:
            return Recogniser(model.name, engine, language, names)
    raise PeibanError(f"The recogniser {model.name} cannot be loaded: {fault}. {remedy}")


def candidates(settings: Settings) -> list[store.Model]:
    """The installed models that `listening.recogniser` allows, best first."""
    wanted, family = settings.listening.recogniser.strip().lower(), settings.language.family
    models = [
        model
        for model in store.installed()
        if wanted in ("auto", model.engine, model.name)
        and family in model.languages
        and not model.is_voice
    ]
    return sorted(models, key=lambda model: catalogue.rank(model.name, model.engine))


def none_installed(settings: Settings) -> PeibanError:
    wanted, language = settings.listening.recogniser.strip().lower(), settings.language
    if wanted in ("auto", "vosk", "whisper", *catalogue.SHERPA):
        kind = "" if wanted == "auto" else f"{wanted} "
        name = catalogue.suggest(wanted, language.family)
        return PeibanError(
            f"No {kind}recogniser for {language} is installed in {resources.speech_models()}. "
            f"Run `peiban models get {name}`."
        )
    otherwise = 'set listening.recogniser to "auto" in config.toml'
    if (known := store.find(wanted) or catalogue.OFFERS.get(wanted)) and known.is_voice:
        return PeibanError(f"{wanted} is a voice. Choose a recogniser, or {otherwise}.")
    if any(model.name == wanted for model in store.installed()):
        return PeibanError(
            f"The recogniser {wanted} does not know {language}. Choose another, or {otherwise}."
        )
    remedy = f"get {wanted}" if wanted in catalogue.OFFERS else "list"
    return PeibanError(
        f"The recogniser {wanted!r} is not installed. Run `peiban models {remedy}`, or {otherwise}."
    )


def load(settings: Settings, names: Names = ()) -> Recogniser:
    """The best recogniser that works. A broken one is passed over with a warning.

    What sounds like one of `names` is spelt as it. A function is asked again for every turn.
    """
    models = candidates(settings)
    if not models:
        raise none_installed(settings)
    for model in models[:-1]:
        try:
            return _open(model, settings.language, names)
        except PeibanError as error:
            log.warning("%s Trying the next one.", error)
    return _open(models[-1], settings.language, names)
