from pathlib import Path

import pytest
from hypothesis import settings

from peiban import resources
from peiban.speech.models import store

SHARED = Path(__file__).resolve().parents[2] / "shared"

settings.register_profile("quick", derandomize=True, max_examples=60, deadline=None, database=None)
settings.load_profile("quick")


@pytest.fixture(scope="session")
def shared():
    if not SHARED.is_dir():
        pytest.skip("the reference folder ../shared is absent")
    return SHARED


@pytest.fixture(scope="session", autouse=True)
def installed_models(tmp_path_factory):
    """The developer's PEIBAN_MODELS. Tests see it without its voices, which are slow and vary."""
    real, folder = resources.speech_models(), tmp_path_factory.mktemp("recognisers")
    for model in store.installed():
        if not model.is_voice:
            (folder / model.name).symlink_to(model.folder.absolute())
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("PEIBAN_MODELS", str(folder))
        yield real


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch):
    """An empty PEIBAN_HOME, so that no test reads the developer's settings."""
    folder = tmp_path / "home"
    folder.mkdir()
    monkeypatch.setenv("PEIBAN_HOME", str(folder))
    return folder
