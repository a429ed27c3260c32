"""Takes stored alerts to the contacts."""

from peiban.settings import Settings
from peiban.store.database import Database


class Courier:
    def __init__(self, settings: Settings, database: Database) -> None:
        self._settings = settings
        self._database = database

    def start(self) -> None: ...

    def wake(self) -> None: ...

    def configure(self, settings: Settings) -> None:
        self._settings = settings

    @property
    def healthy(self) -> bool:
        return True

    def stop(self) -> None: ...
