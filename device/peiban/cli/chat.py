"""`peiban chat`: a conversation in typed lines."""

import codecs
import io
import sys
from collections.abc import Iterator
from datetime import datetime

import click

from peiban import clock, settings
from peiban.cli.alerting import Alerting
from peiban.cli.common import isolated_option, json_option, language_option, print_turn
from peiban.companion import MAX_SEARCHED, Companion, Conversation
from peiban.types import InputError, Language, Turn


def _lines() -> Iterator[str]:
    """Lines of standard input. Only the start of an endless one is held in memory."""
    if sys.stdin is None:
        return
    raw = io.BufferedReader(io.FileIO(sys.stdin.fileno(), closefd=False))
    wide = raw.peek(2).startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE))
    # A lone carriage return is a control character in her line, not the end of it.
    stream = io.TextIOWrapper(raw, "utf-16" if wide else "utf-8", "replace", newline="\n")
    warned = False
    while line := stream.readline(MAX_SEARCHED + 1):
        rest = line
        while rest and not rest.endswith("\n"):
            rest = stream.readline(MAX_SEARCHED)
        if "\ufffd" in line and not warned:
            warned = True
            click.echo(
                "peiban: Some input is not UTF-8, and was skipped. Send it as UTF-8.", err=True
            )
        yield line


def _explain(turn: Turn) -> None:
    slots = ", ".join(f"{slot.type}={slot.value}" for slot in turn.slots)
    labels = ", ".join(each for each in (turn.emotion, turn.experience, turn.act) if each)
    rows = [
        ("source", turn.source),
        ("slots", slots),
        ("template", turn.template),
        ("labels", labels),
    ]
    rows += [*(("trace", step) for step in turn.trace), ("reply", turn.reply_template)]
    for name, value in rows:
        if value:
            click.echo(f"  {name:9}{value}", err=True)


def _rehearsed(text: str, chosen: settings.Settings) -> datetime:
    try:
        return clock.local(datetime.fromisoformat(text), chosen)
    except ValueError as error:
        raise InputError(f"--now cannot be {text!r}. Write it as 2027-03-02T10:00.") from error


@click.command()
@language_option
@json_option
@isolated_option
@click.option("--explain", is_flag=True, help="Show how each reply came about, on standard error.")
@click.option(
    "--now", metavar="TIME", help="Rehearse at this local time, such as 2027-03-02T10:00."
)
def chat(
    language: Language | None, as_json: bool, isolated: bool, explain: bool, now: str | None
) -> None:
    """Talk in typed lines, with no sound."""
    chosen = settings.load(language)
    moment = None if now is None else _rehearsed(now, chosen)
    at_keyboard = sys.stdin is not None and sys.stdin.isatty()

    def prompt() -> None:
        if at_keyboard and not as_json:
            click.echo("you:    ", nl=False)

    def tell(news: str) -> None:
        # With --json, standard output has one line for each input and no other.
        click.echo(("\n" if at_keyboard and not as_json else "") + f"peiban: {news}", err=as_json)
        prompt()

    with Alerting(chosen, isolated=isolated, tell=tell, rehearsed=moment) as alerting:
        companion, conversation = Companion(chosen, alerting.database), Conversation()
        if not as_json:
            click.echo(f"peiban: {companion.greet(moment or clock.now(chosen))}")
        prompt()
        for line in _lines():
            turn, conversation = companion.respond(
                line, Conversation() if isolated else conversation, moment
            )
            if not isolated:
                turn, conversation = companion.settle(turn, conversation)
            if explain:
                _explain(turn)
            print_turn(turn, as_json=as_json, with_heard=not at_keyboard)
            alerting.wake()
            if at_keyboard and turn.command == "goodbye":
                break
            prompt()
        at_keyboard = False
