"""Where peiban's files are: those that ship with it, and those of the person who runs it."""

import os
from pathlib import Path
from typing import Any

import platformdirs
import yaml

from peiban.types import PeibanError

SERVICE_HOME = Path("/var/lib/peiban")
REINSTALL = "Install peiban again to restore it."
_PACKAGE = Path(__file__).resolve().parent
_LOADER = getattr(yaml, "CSafeLoader", yaml.SafeLoader)


def shipped(*parts: str) -> Path:
    """A path under `models`, `rules` or `systemd`, in a wheel or in a checkout."""
    installed = _PACKAGE / "data"
    return (installed if installed.is_dir() else _PACKAGE.parents[1]).joinpath(*parts)


def rules(*parts: str) -> Any:
    """The content of a YAML file under `rules`, such as `rules("zh", "slots.yaml")`."""
    path = shipped("rules", *parts)
    try:
        source = path.read_bytes()
        content = yaml.load(source, _LOADER)
    except (OSError, yaml.YAMLError) as error:
        cause = " ".join(str(error).split())
        raise PeibanError(f"The rule file {path} cannot be read: {cause}. {REINSTALL}") from error
    # Half a YAML file is often valid YAML, and half the safety rules would fail in silence.
    if not isinstance(content, dict) or not source.rstrip().endswith(b"\n..."):
        raise PeibanError(
            f"The rule file {path} lacks its rules or its last line, '...'. {REINSTALL}"
        )
    return content


def _default_home() -> Path:
    return SERVICE_HOME if SERVICE_HOME.is_dir() else platformdirs.user_data_path("peiban")


def home() -> Path:
    """The folder of one person's settings. It need not exist."""
    return Path(os.environ.get("PEIBAN_HOME") or _default_home())


def speech_models() -> Path:
    """The folder of downloaded recognisers. It does not move with `PEIBAN_HOME`."""
    return Path(os.environ.get("PEIBAN_MODELS") or _default_home() / "models")
