"""Fetch a model from its makers, with a progress bar on standard error."""

import base64
import hashlib
import http.client
import os
import shutil
import stat
import tarfile
import urllib.request
import zipfile
import zlib
from collections.abc import Mapping
from pathlib import Path, PurePosixPath
from typing import Any

from tqdm import tqdm

from peiban.speech.models.catalogue import SHERPA, Offer
from peiban.types import PeibanError

_VOSK_SITE = "https://alphacephei.com/vosk/models"
_SHERPA_SITE = "https://github.com/k2-fsa/sherpa-onnx/releases/download/asr-models"
_SHERPA_FILES = ("model.int8.onnx", "tokens.txt")
_NPM_SITE = "https://registry.npmjs.org"
_KOKORO_PACKAGE = "kokoro-js/-/kokoro-js-1.2.1.tgz"
_KOKORO_SHA512 = (
    "oq0HZJWis3t8lERkMJh84WLU86dpYD0EuBPtqYnLlQzyFP1OkyBRDcweAqCfhNOpltyN9j/azp1H6uuC47gShw=="
)
_WHISPER_FILES = ("config.json", "generation_config.json", "tokenizer.json", "model.safetensors")
_TIMEOUT_SECONDS = 60
_GROWTH = 20
"""How many times its published size a download may reach, packed or unpacked."""


def _failed(offer: Offer, where: str, cause: object) -> PeibanError:
    cause = (str(cause).strip().splitlines() or [type(cause).__name__])[0].rstrip(".")
    return PeibanError(
        f"{offer.name} could not be downloaded from {where} ({cause}), so nothing was installed. "
        "Check the connection and try again, or copy the model here and use `peiban models add`."
    )


def _from_hub(offer: Offer, folder: Path, files: Mapping[str, str]) -> None:
    """`files` gives our name for each of theirs."""
    import huggingface_hub

    huggingface_hub.logging.set_verbosity_error()  # type: ignore[no-untyped-call]
    bar: Any = tqdm
    for name, ours in files.items():
        try:
            huggingface_hub.hf_hub_download(
                offer.source,
                name,
                revision=offer.revision,
                local_dir=folder,
                # The hub's own bar is hidden when standard error is not a terminal.
                tqdm_class=bar if name.endswith(("safetensors", "onnx")) else None,
            )
        except Exception as error:  # Its HTTP and Xet clients share no base class.
            raise _failed(offer, "the Hugging Face hub", error.__cause__ or error) from error
        (folder / name).rename(folder / ours)


def _save(url: str, archive: Path, limit: int) -> None:
    with urllib.request.urlopen(url, timeout=_TIMEOUT_SECONDS) as reply, archive.open("wb") as file:
        total = int(reply.headers.get("Content-Length") or 0)
        with tqdm(desc=archive.name, total=total or None, unit="B", unit_scale=True) as bar:
            while block := reply.read(1 << 16):
                bar.update(file.write(block))
                if file.tell() > limit:
                    raise ValueError("it is far larger than it should be")
        if file.tell() < total:
            raise ValueError(f"the connection ended after {file.tell():,} of {total:,} bytes")


def _unpack(archive: Path, folder: Path, limit: int) -> None:
    try:
        with zipfile.ZipFile(archive) as packed:
            for member in packed.infolist():
                path = PurePosixPath(member.filename.replace("\\", "/"))
                if path.is_absolute() or ".." in path.parts or _is_link(member):
                    raise ValueError(f"its entry {member.filename!r} leads outside the model")
            if sum(member.file_size for member in packed.infolist()) > limit:
                raise ValueError("it unpacks to far more than it should")
            packed.extractall(folder)
    except (zipfile.BadZipFile, zlib.error, EOFError, RuntimeError) as error:
        raise ValueError(f"the archive is damaged: {error}") from error


def _is_link(member: zipfile.ZipInfo) -> bool:
    return stat.S_ISLNK(member.external_attr >> 16)


def _pick(archive: Path, folder: Path, files: Mapping[str, str], limit: int) -> None:
    """Take `files` from a tar archive by their last names. Its own paths are never used."""
    try:
        with tarfile.open(archive, "r|*") as packed:
            for member in packed:
                ours = files.get(PurePosixPath(member.name).name)
                if member.offset_data + member.size > limit:
                    raise ValueError("it unpacks to far more than it should")
                if ours and member.isfile() and (content := packed.extractfile(member)):
                    with (folder / ours).open("wb") as file:
                        shutil.copyfileobj(content, file)
    except (tarfile.TarError, zlib.error, EOFError) as error:
        raise ValueError(f"the archive is damaged: {error}") from error
    if missing := [name for name, ours in files.items() if not (folder / ours).exists()]:
        raise ValueError(f"the archive has no {missing[0]}")


def _from_tar(offer: Offer, url: str, folder: Path, files: Mapping[str, str]) -> None:
    archive, limit = folder.with_name(url.rpartition("/")[2]), _GROWTH * offer.download_mb * 10**6
    try:
        _save(url, archive, limit)
        if url.endswith(_KOKORO_PACKAGE):
            digest = hashlib.sha512(archive.read_bytes()).digest()
            if base64.b64encode(digest).decode() != _KOKORO_SHA512:
                raise ValueError("the archive is not the one that its makers published")
        _pick(archive, folder, files, limit)
    except (OSError, ValueError, http.client.HTTPException) as error:
        raise _failed(offer, url, error) from error
    archive.unlink()


def _site(variable: str, usual: str) -> str:
    return (os.environ.get(variable) or usual).rstrip("/")


def _kokoro(offer: Offer, folder: Path) -> None:
    _from_hub(offer, folder, {"tokenizer.json": "tokenizer.json", "onnx/model.onnx": "model.onnx"})
    style = f"{offer.speaker}.bin"
    try:
        _from_hub(offer, folder, {f"voices/{style}": "voice.bin"})
    except PeibanError:
        # Some mirrors of the hub lack the voices. Its makers also publish them on npm.
        url = f"{_site('PEIBAN_NPM_URL', _NPM_SITE)}/{_KOKORO_PACKAGE}"
        _from_tar(offer, url, folder, {style: "voice.bin"})


def _from_vosk(offer: Offer, folder: Path) -> None:
    site = _site("PEIBAN_VOSK_URL", _VOSK_SITE)
    archive = folder.with_name(f"{offer.source}.zip")
    url, limit = f"{site}/{archive.name}", _GROWTH * offer.download_mb * 10**6
    try:
        _save(url, archive, limit)
        _unpack(archive, folder, limit)
    except (OSError, ValueError, http.client.HTTPException) as error:
        raise _failed(offer, url, error) from error
    archive.unlink()


def fetch(offer: Offer, folder: Path) -> None:
    """Fill `folder` with the model as its makers publish it."""
    folder.mkdir()
    if offer.engine == "vosk":
        _from_vosk(offer, folder)
    elif offer.engine in SHERPA:
        url = f"{_site('PEIBAN_SHERPA_URL', _SHERPA_SITE)}/{offer.source}.tar.bz2"
        _from_tar(offer, url, folder, {name: name for name in _SHERPA_FILES})
    elif offer.engine == "kokoro":
        _kokoro(offer, folder)
    elif offer.engine == "piper":
        stem = f"en/en_US/{offer.speaker}/medium/en_US-{offer.speaker}-medium"
        _from_hub(offer, folder, {stem + end: f"model{end}" for end in (".onnx.json", ".onnx")})
    else:
        _from_hub(offer, folder, {name: name for name in _WHISPER_FILES})
