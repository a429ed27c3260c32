"""Time a turn with ten years of history, against the same turn with none.

    python bench/history.py [--language zh-TW] [--turns 100000] [--lines 40]

The history is the training corpus, told over and over through memory's own `note`. Each line is
then answered and committed on both databases in turn, so that a busy machine slows both alike.
"""

import re
import statistics
import sys
import tempfile
import time
from dataclasses import replace
from datetime import datetime, timedelta
from itertools import cycle, islice
from pathlib import Path

import click

from peiban import clock
from peiban.cli.main import launch
from peiban.companion import Companion, Conversation
from peiban.dialogue.memory import Memory
from peiban.dialogue.stage import Moment
from peiban.settings import Settings
from peiban.store import transcripts
from peiban.store.database import Database
from peiban.store.transcripts import Note
from peiban.types import Effect, Emotion, InputError, Language, Source, Turn

LIMIT = 1.2
TEN_YEARS = timedelta(days=3652)
TRAINING = Path(__file__).resolve().parents[1] / "training"


def _rows(folder: str, language: Language) -> list[list[str]]:
    files = sorted((TRAINING / folder / language).glob("*.txt"))
    lines = (line for file in files for line in file.read_text(encoding="utf-8").splitlines())
    rows = [re.sub(r"[\[\]]", "", line).split("|") for line in lines if "|" in line[1:]]
    if not rows:
        raise InputError(f"{TRAINING / folder} has no {language} lines. Run this from a checkout.")
    return [row for row in rows if not row[0].startswith("#")]


def _live(settings: Settings, database: Database, turns: int, until: datetime) -> None:
    """Reading a line is the slow part, so each is read once and stored under many dates."""
    memory = Memory(settings, Database())
    notes = []
    for emotion, _, _, text, *_ in _rows("corpus", settings.language)[:turns]:
        turn = Turn(text, "", Source.ELIZA, emotion=Emotion(emotion))
        notes += [each for each in memory.note(Moment(text, until), turn) if isinstance(each, Note)]
    batch: list[Effect] = []
    for number, note in enumerate(islice(cycle(notes), turns), 1):
        at = until - TEN_YEARS * (1 - number / turns)
        # What the sweep would delete at once is not written.
        kept = (until - at).days <= settings.privacy.transcript_days
        told = tuple(replace(f, at=at.timestamp()) for f in note.facts if kept or f.lasting)
        words = note.words if kept else ""
        batch.append(replace(note, at=at, words=words, facts=told, follow_ups=()))
        if number % 10_000 == 0 or number == turns:
            database.commit([*batch, transcripts.sweep(settings, at)])
            batch.clear()


@click.command()
@click.option("--language", type=click.Choice([each.value for each in Language]), default="zh-TW")
@click.option("--turns", type=click.IntRange(1), default=100_000, help="The length of the history.")
@click.option("--lines", type=click.IntRange(1), default=40, help="How many turns of talk to time.")
def history(language: str, turns: int, lines: int) -> None:
    """Exit with status 1 if ten years make the mean turn over 1.2 times as long."""
    settings = Settings(language=Language(language))
    now = clock.now(settings)
    talk = [row[3] for row in _rows("corpus", settings.language)][7::101][:lines]
    asked = [row[1] for row in _rows("intents", settings.language) if row[0] == "recall"]
    script = [("talk", text) for text in talk] + [("recall", text) for text in asked[: lines // 2]]
    seconds: dict[str, tuple[list[float], list[float]]] = {"talk": ([], []), "recall": ([], [])}
    with (
        tempfile.TemporaryDirectory() as folder,
        Database(Path(folder, "new.db")) as new,
        Database(Path(folder, "old.db")) as old,
    ):
        _live(settings, old, turns, now)
        [(notes,)] = old.query("SELECT count(*) FROM facts")
        size = Path(folder, "old.db").stat().st_size / 1e6
        click.echo(f"{turns:,} turns: {notes:,} statements kept, {size:.0f} MB")
        companions = Companion(settings, new), Companion(settings, old)
        for companion in companions:
            companion.respond(talk[0], Conversation(), now)
        for number, (kind, text) in enumerate(script):
            for side in (0, 1) if number % 2 else (1, 0):
                started = time.perf_counter()
                turn, _ = companions[side].respond(text, Conversation(), now + timedelta(hours=1))
                companions[side].commit(turn)
                seconds[kind][side].append(time.perf_counter() - started)
    ratio = 0.0
    for kind, sides in seconds.items():
        if sides[0]:
            none, full = (1000 * statistics.mean(side) for side in sides)
            click.echo(f"{kind:7}{none:7.1f} ms with none, {full:7.1f} ms after: {full / none:.2f}")
            ratio = max(ratio, full / none)
    sys.exit(ratio > LIMIT)


if __name__ == "__main__":
    launch(history, "history")
