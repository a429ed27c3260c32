"""Fork companions from this warm process, kill each at a random moment, and count what is lost.

It runs apart from pytest, whose other tests leave threads that make a fork unsafe.
"""

import itertools
import json
import os
import random
import signal
import sys
import time
from collections import Counter
from datetime import datetime, timedelta
from pathlib import Path

from peiban import resources
from peiban.companion import Companion, Conversation
from peiban.settings import Settings
from peiban.store import alerts, facts, reminders
from peiban.store.database import Database

START = datetime(2027, 3, 2, 10)
CONTACT = {"name": "Mei", "url": "json://127.0.0.1:9/unused"}
WARM_UP = (
    *("remind me tomorrow at 3 pm about it", "cancel the reminder for it", "yes"),
    *("tell my daughter hello", "yes", "remember that the parcel is marked"),
)


class Reopened:
    """Each child has its own connection, as SQLite's must not cross a fork."""

    def __getattr__(self, name):
        return getattr(self.__dict__["database"], name)


def live(companion, run, aloud):
    """Talk until killed. Writing to `aloud` stands for speaking, and comes after the commit."""

    def say(*lines):
        conversation = Conversation()
        for line in lines:
            turn, conversation = companion.respond(line, conversation, now)
            turn = companion.commit(turn)
        return turn

    def confirm(kind, turn):
        assert turn.promises, turn.reply
        os.write(aloud, f"{kind} {token}\n".encode())

    for step in itertools.count():
        token, now = f"{run:03}{step:02}job", START + timedelta(seconds=run)
        os.write(aloud, b"ready now\n")
        if (run + step) % 4 == 0:
            confirm("message", say(f"tell my daughter about {token}", "yes"))
        elif (run + step) % 4 == 3:
            confirm("note", say(f"remember that the parcel is marked {token}"))
        else:
            confirm("set", say(f"remind me tomorrow at 3 pm about {token}"))
        if (run + step) % 4 == 1:
            os.write(aloud, f"cancelling {token}\n".encode())
            confirm("cancelled", say(f"cancel the reminder for {token}", "yes"))


def main(path, kills):
    shipped = resources.shipped
    resources.shipped = lambda *parts: path.parent if parts[0] == "models" else shipped(*parts)
    settings = Settings.model_validate({"language": "en", "contacts": [CONTACT]})
    store = Reopened()
    store.database = Database()
    companion = Companion(settings, store)
    # Patterns compile at their first use, which each child would otherwise pay for.
    conversation = Conversation()
    for line in WARM_UP:
        exchange = companion.respond(line, conversation, START)
        _, conversation = companion.settle(*exchange)
    store.database.close()
    chance, confirmed, lost = random.Random(5), Counter(), []
    for run in range(kills):
        ear, mouth = os.pipe()
        if (child := os.fork()) == 0:
            try:
                store.database = Database(path, endures=True)
                live(companion, run, mouth)
            finally:
                os._exit(1)
        os.close(mouth)
        with os.fdopen(ear) as heard:
            lines = [heard.readline() for _ in range(chance.randrange(5))]
            time.sleep(chance.uniform(0, 0.02))
            os.kill(child, signal.SIGKILL)
            said = {tuple(line.split()) for line in lines + heard.readlines()}
        assert os.WIFSIGNALED(os.waitpid(child, 0)[1]), "the child failed by itself"
        with Database(path) as database:
            assert database.query("PRAGMA integrity_check")[0][0] == "ok"
            active = reminders.active(database)
            tokens = {each.text for each in active}
            sent = {each.words.split()[-1] for each in alerts.listed(database)}
            noted = {each.text.split()[-1] for each in facts.latest(database, 1000)}
            database.commit(map(reminders.Cancel, active[:-3]))
        for kind, token in said:
            kept = {
                "set": token in tokens or ("cancelling", token) in said,
                "cancelled": token not in tokens,
                "message": token in sent,
                "note": token in noted,
            }
            confirmed[kind] += kind in kept
            lost += [] if kept.get(kind, True) else [f"{kind} {token}"]
    print(json.dumps({"confirmed": confirmed, "lost": lost}))


if __name__ == "__main__":
    main(Path(sys.argv[1]), int(sys.argv[2]))
