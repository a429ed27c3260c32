"""`peiban talk`: recordings in, spoken replies out."""

import dataclasses
import os
import tempfile
import time
from collections.abc import Sequence
from contextlib import closing
from pathlib import Path

import click

from peiban import settings
from peiban.cli.alerting import Alerting
from peiban.cli.common import isolated_option, json_option, language_option, print_turn
from peiban.companion import Companion, Conversation
from peiban.settings import words
from peiban.speech import names, recognisers, recordings, voice
from peiban.store.database import Database
from peiban.store.voice import adjustments
from peiban.types import Audio, InputError, Language, Turn


class Talk:
    """The device's recogniser, companion and voice, with files in place of the speaker."""

    def __init__(
        self,
        chosen: settings.Settings,
        *,
        isolated: bool,
        listens: bool = True,
        database: Database | None = None,
    ) -> None:
        """With `listens` false it can only refuse, and does not wait for a recogniser to load.

        With no `database`, nothing outlives it and no alert is sent.
        """
        own = () if isolated else words.names()

        def known() -> list[str]:
            return [] if isolated else [*own, *names.hers(chosen, database)]

        self._recogniser = recognisers.load(chosen, known) if listens else None
        self._companion = Companion(chosen, database)
        self.voice = voice.load(chosen)
        self._isolated, self._database = isolated, database
        self._conversation = Conversation()

    def answer(self, audio: Audio | None, reply_path: Path) -> Turn:
        """Answer a recording, or with None refuse one that is too long."""
        started = time.perf_counter()
        heard = self._recogniser.transcribe(audio) if self._recogniser and audio else None
        recognised = time.perf_counter()
        if heard is None:
            turn, conversation = self._companion.refuse_long(self._conversation)
        else:
            turn, conversation = self._companion.respond(heard, self._conversation)
        if not self._isolated:
            turn, self._conversation = self._companion.settle(turn, conversation)
        if self._database:
            self.voice.pace = adjustments(self._database).speed
        answered = time.perf_counter()
        recordings.write(reply_path, self.voice.render(turn.reply))
        finished = time.perf_counter()
        ms = {
            "recognition": round(1000 * (recognised - started)),
            **{stage: spent for stage, spent in turn.ms.items() if stage != "total"},
            "voice": round(1000 * (finished - answered)),
            "total": round(1000 * (finished - started)),
        }
        return dataclasses.replace(turn, ms=ms)

    def close(self) -> None:
        self.voice.close()


def reply_path(folder: Path, number: int) -> Path:
    return folder / f"{number:03}.wav"


def _read(path: Path) -> Audio | None:
    try:
        return recordings.read(path)
    except recordings.TooLongError:
        return None


def _identity(path: Path) -> tuple[int, int]:
    status = path.stat()
    return status.st_dev, status.st_ino


def _prepare(out: Path, inputs: Sequence[Path]) -> None:
    try:
        out.mkdir(parents=True, exist_ok=True)
    except OSError as error:
        raise InputError(
            f"The folder {out} cannot be made ({error.strerror}). Give another --out."
        ) from error
    if not os.access(out, os.W_OK | os.X_OK):
        raise InputError(f"The folder {out} cannot be written to. Give another --out.")
    hers = {_identity(path) for path in inputs}
    for number in range(1, len(inputs) + 1):
        path = reply_path(out, number)
        if path.exists() and _identity(path) in hers:
            raise InputError(f"A reply would overwrite the recording {path}. Give another --out.")
        if path.exists() and not path.is_file():
            raise InputError(f"{path} is in the way of a reply. Give another --out.")


@click.command()
@click.argument("audio", nargs=-1, required=True, type=click.Path(path_type=Path))
@language_option
@json_option
@isolated_option
@click.option(
    "--out",
    metavar="DIR",
    type=click.Path(path_type=Path),
    help="Write the replies here, as 001.wav, 002.wav and so on. The default is a new folder.",
)
def talk(
    audio: tuple[Path, ...],
    language: Language | None,
    as_json: bool,
    isolated: bool,
    out: Path | None,
) -> None:
    """Answer recordings (WAV or FLAC) as the device would, one turn for each."""
    chosen = settings.load(language)
    # Each is decoded now and again later, so that a long list does not fill the memory.
    usable = [_read(path) is not None for path in audio]
    if out:
        _prepare(out, audio)
    with (
        Alerting(chosen, isolated=isolated) as alerting,
        closing(
            Talk(chosen, isolated=isolated, listens=any(usable), database=alerting.database)
        ) as session,
    ):
        if not out:
            out = Path(tempfile.mkdtemp(prefix="peiban-replies-"))
            click.echo(f"The replies are written to {out}", err=True)
        for number, path in enumerate(audio, 1):
            recording = _read(path)
            if recording is None:
                limit = recordings.MAX_SECONDS
                click.echo(f"peiban: {path} is over {limit} seconds. Cut it into parts.", err=True)
            print_turn(session.answer(recording, reply_path(out, number)), as_json=as_json)
