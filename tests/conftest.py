from pathlib import Path

import pytest
from hypothesis import settings

SHARED = Path(__file__).resolve().parents[2] / "shared"

settings.register_profile("quick", derandomize=True, max_examples=60, deadline=None, database=None)
settings.load_profile("quick")


@pytest.fixture(scope="session")
def shared():
    if not SHARED.is_dir():
        pytest.skip("the reference folder ../shared is absent")
    return SHARED


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch):
    """An empty PEIBAN_HOME, so that no test reads the developer's settings."""
    folder = tmp_path / "home"
    folder.mkdir()
    monkeypatch.setenv("PEIBAN_HOME", str(folder))
    return folder
