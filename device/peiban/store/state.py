"""Single values that outlive a restart, as JSON."""

import json
import sqlite3
from dataclasses import dataclass
from typing import Any

from peiban.store.database import Database


def get(database: Database, name: str, default: Any = None) -> Any:
    rows = database.query("SELECT value FROM state WHERE name = ?", name)
    return json.loads(rows[0]["value"]) if rows else default


@dataclass(frozen=True)
class Keep:
    name: str
    value: Any

    def apply(self, db: sqlite3.Connection) -> None:
        db.execute("REPLACE INTO state VALUES (?, ?)", (self.name, json.dumps(self.value)))
