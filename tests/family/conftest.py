import pytest
from click.testing import CliRunner

from peiban.cli.main import peiban
from peiban.store.database import Database


@pytest.fixture
def database():
    with Database.open() as opened:
        yield opened


@pytest.fixture
def run():
    """Runs a command, and gives its standard output. A `PeibanError` is left to rise."""

    def command(*arguments, status=0):
        result = CliRunner().invoke(peiban, list(map(str, arguments)), catch_exceptions=False)
        assert result.exit_code == status, result.output
        return result.stdout

    return command
