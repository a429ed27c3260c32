"""Fetch a model from its makers, with a progress bar on standard error."""

import http.client
import os
import stat
import urllib.request
import zipfile
import zlib
from pathlib import Path, PurePosixPath
from typing import Any

from tqdm import tqdm

from peiban.speech.models.catalogue import Offer
from peiban.types import PeibanError

_VOSK_SITE = "https://alphacephei.com/vosk/models"
_HUB_FILES = ("config.json", "generation_config.json", "tokenizer.json", "model.safetensors")
_TIMEOUT_SECONDS = 60
_GROWTH = 20
"""How many times its published size a download may reach, packed or unpacked."""


def _failed(offer: Offer, where: str, cause: object) -> PeibanError:
    cause = (str(cause).strip().splitlines() or [type(cause).__name__])[0].rstrip(".")
    return PeibanError(
        f"{offer.name} could not be downloaded from {where} ({cause}), so nothing was installed. "
        "Check the connection and try again, or copy the model here and use `peiban models add`."
    )


def _from_hub(offer: Offer, folder: Path) -> None:
    import huggingface_hub

    huggingface_hub.logging.set_verbosity_error()  # type: ignore[no-untyped-call]
    bar: Any = tqdm
    for name in _HUB_FILES:
        try:
            huggingface_hub.hf_hub_download(
                offer.source,
                name,
                revision=offer.revision,
                local_dir=folder,
                # The hub's own bar is hidden when standard error is not a terminal.
                tqdm_class=bar if name.endswith("safetensors") else None,
            )
        except Exception as error:  # Its HTTP and Xet clients share no base class.
            raise _failed(offer, "the Hugging Face hub", error.__cause__ or error) from error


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


def _from_vosk(offer: Offer, folder: Path) -> None:
    site = (os.environ.get("PEIBAN_VOSK_URL") or _VOSK_SITE).rstrip("/")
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
    (_from_vosk if offer.engine == "vosk" else _from_hub)(offer, folder)
