"""Whether the clock can be believed. Most Pis have no battery clock, and may be offline."""

import ctypes
import time
from datetime import datetime
from functools import cache
from pathlib import Path

from peiban.store import state
from peiban.store.database import Database
from peiban.store.reminders import Rewind
from peiban.types import Effect

_MARK = "clock"
_FIRST_YEAR = 2025
_MARK_SECONDS = 300
_SLACK_SECONDS = 120
_LONGEST_GAP_SECONDS = 400 * 86400
_TIME_ERROR = 5


@cache
def _boot() -> str:
    try:
        return Path("/proc/sys/kernel/random/boot_id").read_text(encoding="ascii").strip()
    except OSError:
        return ""


def _is_vouched_for(now: datetime) -> bool:
    """Whether a time server or a battery clock agrees with `now`."""
    if abs(now.timestamp() - time.time()) > _SLACK_SECONDS:
        return False
    # A zeroed struct timex only asks. The unit's ProtectClock may refuse even that.
    ask = getattr(ctypes.CDLL(None), "adjtimex", None)
    if ask and 0 <= ask(ctypes.create_string_buffer(512)) < _TIME_ERROR:
        return True
    if Path("/run/systemd/timesync/synchronized").exists():
        return True
    try:
        battery = int(Path("/sys/class/rtc/rtc0/since_epoch").read_bytes())
    except (OSError, ValueError):
        return False
    return abs(battery - now.timestamp()) <= _SLACK_SECONDS


def clock_is_trusted(database: Database, now: datetime) -> bool:
    if now.year < _FIRST_YEAR:
        return False
    last = state.get(database, _MARK)
    if last is None:
        return True
    # After a restart the clock carries on from where it stopped, short by the whole power cut.
    gap = now.timestamp() - last["at"]
    steady = last["boot"] == _boot() and -_SLACK_SECONDS <= gap <= _LONGEST_GAP_SECONDS
    return steady or _is_vouched_for(now)


def vouch(now: datetime) -> tuple[Effect, ...]:
    """Take `now` as the true time."""
    return Rewind(now), state.Keep(_MARK, {"at": now.timestamp(), "boot": _boot()})


def mark(database: Database, now: datetime) -> tuple[Effect, ...]:
    """Note a trusted time, seldom enough to spare the memory card."""
    last = state.get(database, _MARK)
    fresh = last and last["boot"] == _boot() and 0 <= now.timestamp() - last["at"] < _MARK_SECONDS
    return () if fresh else vouch(now)
