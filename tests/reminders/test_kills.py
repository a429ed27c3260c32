import json
import subprocess
import sys
from pathlib import Path


def test_nothing_confirmed_aloud_is_lost_in_200_kills(tmp_path):
    doomed = Path(__file__).with_name("doomed.py")
    command = [sys.executable, doomed, tmp_path / "peiban.db", "200"]
    done = subprocess.run(command, capture_output=True, text=True, timeout=900)
    assert done.returncode == 0, done.stderr
    result = json.loads(done.stdout)
    assert result["lost"] == []
    assert all(result["confirmed"][kind] >= 10 for kind in ("set", "cancelled", "message", "note"))
