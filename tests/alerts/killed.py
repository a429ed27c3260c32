"""Raises and sends an alert in one process after another, each killed a step later than the last.

A step is an SQL statement, a lock, a connection or a write to the network. After each kill a fresh
process sends what it finds. It prints the words of every alert whose commit had returned.
"""

import itertools
import os
import signal
import sys
import traceback
from datetime import UTC, datetime

from peiban import settings
from peiban.care import courier, letters, sending
from peiban.store import alerts
from peiban.store.database import Database
from peiban.types import AlertKind

EVENTS = ("socket.connect", "http.client.send", "smtplib.send", "fcntl.fcntl")


def live(words=None, fatal=None):
    steps = itertools.count()

    def step(*_):
        if next(steps) == fatal:
            os.kill(os.getpid(), signal.SIGKILL)

    database = Database.hers()
    # Reads change nothing, and their number depends on timing.
    database._db.set_trace_callback(lambda sql: sql.startswith("SELECT") or step())
    sys.addaudithook(lambda event, _: event in EVENTS and step())
    if words:
        database.commit([alerts.RaiseAlert(AlertKind.EMERGENCY, datetime.now(UTC), words=words)])
        print(words, flush=True)
    sender = courier.Courier(chosen, database, watches=False)
    sender.start()
    sender.finish(90)
    assert not alerts.unsettled(database) and not database.fault


def forked(*arguments):
    if child := os.fork():
        return os.waitstatus_to_exitcode(os.waitpid(child, 0)[1])
    try:
        live(*arguments)
    except BaseException:
        traceback.print_exc()
        os._exit(1)
    os._exit(0)


chosen = settings.load()
# Loaded once, before the forks.
sending.service_name(chosen.contacts[0].url)
letters.trial(chosen, chosen.contacts[0])
for fatal in itertools.count():
    status = forked(f"alert-{fatal}-", fatal)
    assert status in (0, -signal.SIGKILL) and forked() == 0
    if status == 0:
        break
