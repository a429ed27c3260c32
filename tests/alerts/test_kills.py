import subprocess
import sys
from pathlib import Path

from peiban.store import alerts
from peiban.store.database import Database

from .family import configure


def test_a_kill_at_any_step_loses_no_alert_and_repeats_one_once_at_most(server, home):
    configure(home, server.up().url)
    script = Path(__file__).with_name("killed.py")
    done = subprocess.run([sys.executable, script], capture_output=True, text=True)
    assert done.returncode == 0, done.stderr
    promised, received = done.stdout.split(), str(server.letters)
    with Database.open() as database:
        stored = [each.words for each in alerts.listed(database)]
        assert database.query("PRAGMA integrity_check")[0][0] == "ok"
    assert len(promised) > 15 and set(promised) <= set(stored)
    assert "alert-0-" not in stored
    # Twice when the kill fell between the server's yes and our note of it.
    assert {received.count(words) for words in stored} == {1, 2}
