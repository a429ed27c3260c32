"""Install a recogniser or a voice, by name or from a folder."""

import difflib
import json
import os
import re
import shutil
from pathlib import Path

from peiban import resources
from peiban.speech.models import catalogue, download, layouts, store, trial
from peiban.speech.models.layouts import UnusableError
from peiban.types import InputError, Language, PeibanError

_MULTILINGUAL_TOKENS = 51865
_LANGUAGES = {"piper": ("en",), "kokoro": ("zh",), "paraformer": ("zh",)}


def _convert(source: Path, ready: Path) -> None:
    from safetensors import SafetensorError

    from peiban.speech.models import conversion

    try:
        conversion.convert(source, ready)
    except KeyError as error:
        raise UnusableError(f"it is not a whole Whisper model: {error} is missing") from error
    except (SafetensorError, ValueError, TypeError, AttributeError) as error:
        raise UnusableError(str(error)) from error


def _prepare(source: Path, layout: str, ready: Path) -> str:
    """Make a model that is known to load in `ready`, and name its engine."""
    if layout == "safetensors":
        _convert(source, ready)
    elif layout == "vosk":
        shutil.copytree(source, ready, ignore=shutil.ignore_patterns(".*"))
        for path in (ready, *ready.rglob("*/")):
            path.chmod(0o755)
    else:
        ready.mkdir()
        for name, path in layouts.files(source, layout).items():
            shutil.copyfile(path, ready / name)
    engine = layout if layout in store.ENGINES else "whisper"
    if fault := trial.fault(engine, ready):
        raise UnusableError(fault)
    return engine


def _offer(name: str) -> catalogue.Offer:
    if offer := catalogue.find(name):
        return offer
    close = difflib.get_close_matches(name.lower(), catalogue.OFFERS, 1)
    hint = f" (did you mean {close[0]}?)" if close else ""
    raise InputError(
        f"There is no model {name!r}{hint}. Choose from {', '.join(catalogue.OFFERS)}."
    )


def _sound(name: str) -> store.Model | None:
    model = store.find(name)
    return model if model and not model.fault() else None


def get(name: str) -> tuple[store.Model, bool]:
    """A model of the catalogue, and whether it had to be fetched. A damaged one is replaced."""
    offer = _offer(name)
    if model := _sound(offer.name):
        return model, False
    with store.workshop() as bench:
        # Another process may have fetched it while this one waited.
        if model := _sound(offer.name):
            return model, False
        download.fetch(offer, bench / "download")
        try:
            engine = _prepare(*layouts.locate(bench / "download"), bench / "ready")
        except UnusableError as error:
            raise PeibanError(
                f"The download of {offer.name} is not a working model ({error}), so nothing was "
                "installed. Try again, or copy the model here and use `peiban models add`."
            ) from error
        return store.publish(bench / "ready", offer.name, engine, offer.languages, bench), True


def _vosk_language(source: Path, language: Language | None) -> tuple[str, ...]:
    """A Vosk model knows one language, and only its name tells which."""
    if language:
        return (language.family,)
    words = set(re.split(r"[-_. ]", source.name.lower()))
    if words & {"cn", "zh"}:
        return ("zh",)
    if "en" in words:
        return ("en",)
    raise InputError(f"The name of {source} does not tell its language. Give it with --language.")


def _languages(source: Path, layout: str, language: Language | None) -> tuple[str, ...]:
    """None for Whisper, whose vocabulary tells once it has been converted."""
    if layout == "vosk":
        return _vosk_language(source, language)
    if layout in catalogue.SHERPA and language:
        return (language.family,)
    return store.FAMILIES if layout == "sensevoice" else _LANGUAGES.get(layout, ())


def _whisper_languages(ready: Path, language: Language | None) -> tuple[str, ...]:
    if (ready / "vocabulary.json").exists():
        size = len(json.loads((ready / "vocabulary.json").read_bytes()))
    else:
        size = len((ready / "vocabulary.txt").read_bytes().splitlines())
    if size < _MULTILINGUAL_TOKENS:
        return ("en",)
    return (language.family,) if language else store.FAMILIES


def _name_for(source: Path) -> str:
    offer = catalogue.find(source.name)
    return offer.name if offer else re.sub(r"[^a-z0-9._]+", "-", source.name.lower()).strip("-._")


def _check_place(name: str, source: Path) -> None:
    place = resources.speech_models().resolve() / name
    if place.parent.is_relative_to(source):
        raise InputError(f"{source} contains the models folder. Move the model elsewhere first.")
    if _sound(name):
        raise InputError(
            f"A model called {name} is installed already. "
            f"Give another --name, or run `peiban models remove {name}` first."
        )
    if os.path.lexists(place) and not store.find(name):
        raise InputError(f"{place} exists, and is not one of peiban's models. Give another --name.")


def add(folder: Path, name: str | None = None, language: Language | None = None) -> store.Model:
    """Copy in a recogniser or a voice, laid out as its makers publish it."""
    if not folder.is_dir():
        raise InputError(f"{folder} is not a folder. Give the folder of an unpacked model.")
    try:
        source, layout = layouts.locate(folder.resolve())
        name = _name_for(source) if name is None else name
        store.check_name(name)
        _check_place(name, source)
        languages = _languages(source, layout, language)
        with store.workshop() as bench:
            engine = _prepare(source, layout, bench / "ready")
            languages = languages or _whisper_languages(bench / "ready", language)
            return store.publish(bench / "ready", name, engine, languages, bench)
    except UnusableError as error:
        raise InputError(
            f"{folder} cannot be added ({error}). "
            "Give the folder of one complete recogniser or voice."
        ) from error
