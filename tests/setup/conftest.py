import io
import sys
from dataclasses import dataclass

import pytest

from peiban.cli import main


@dataclass
class Result:
    status: int
    out: str
    err: str


@pytest.fixture
def peiban(capsys, monkeypatch):
    """The command, in this process, with `typed` as the lines on standard input."""

    def run(*arguments, typed=()):
        monkeypatch.setattr(sys, "argv", ["peiban", *arguments])
        monkeypatch.setattr(sys, "stdin", io.StringIO("".join(f"{line}\n" for line in typed)))
        with pytest.raises(SystemExit) as ended:
            main.main()
        return Result(ended.value.code, *capsys.readouterr())

    return run


@pytest.fixture
def config(home):
    return home / "config.toml"
