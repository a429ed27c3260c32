"""Lives through a disk that fills or turns read-only. It needs a mount namespace of its own."""

import contextlib
import subprocess
import sys
import time
from datetime import UTC, datetime

import pytest

from peiban import resources, settings
from peiban.care.courier import Courier
from peiban.store import alerts, state
from peiban.store.database import Database, StoreError
from peiban.types import AlertKind

trouble, when = sys.argv[1:]
home, chosen = resources.home(), settings.load()
subprocess.run(["mount", "-t", "tmpfs", "-o", "size=2m", "none", home], check=True)
with Database.open() as earlier:
    earlier.commit([state.Keep("pills", "at eight")])
database = Database.hers() if when == "later" else None
if trouble == "full":
    with contextlib.suppress(OSError), (home / "filler").open("wb", 0) as filler:
        while filler.write(bytes(4096)):
            pass
else:
    subprocess.run(["mount", "-o", "remount,ro", home], check=True)

with pytest.raises(StoreError, match=trouble), Database.open() as strict:
    strict.commit([state.Keep("note", "x" * 50_000)])
database = database or Database.hers()
database.commit([alerts.RaiseAlert(AlertKind.EMERGENCY, datetime.now(UTC))])
assert trouble in database.fault
assert state.get(database, "pills") == "at eight"
courier = Courier(chosen, database)
courier.start()
while len(alerts.listed(database)) < 2:
    time.sleep(0.01)
courier.finish(90)
courier.stop()

if trouble == "full":
    (home / "filler").unlink()
else:
    subprocess.run(["mount", "-o", "remount,rw", home], check=True)
database._retry_at = 0
database.recover()
assert database.fault is None
with Database.open() as later:
    assert [each.kind for each in alerts.listed(later)] == ["emergency", "fault"]
    assert not alerts.unsettled(later)
