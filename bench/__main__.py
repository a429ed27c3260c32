"""Measure peiban beside the stock pipeline. docs/performance.md gives the methods.

With no SECTION, all run except soak. It exits with 1 if a figure misses its target.
"""

import importlib
import json
import os
import sys
import tempfile
import time
from collections.abc import Callable, Iterator
from dataclasses import asdict
from pathlib import Path
from typing import Any
from unittest.mock import patch

import click

from bench.figures import Figure, Plan
from peiban.cli.main import launch
from peiban.speech.models import catalogue
from peiban.types import Language, PeibanError

SECTIONS = {
    "wait": "waiting",
    "idle": "waiting",
    "recognition": "hearing",
    "babble": "hearing",
    "clarity": "speaking",
    "survival": "speaking",
    "memory": "replying",
    "reply": "replying",
    "soak": "soak",
}
"""Each with its module, which is imported only if it is wanted."""
_ONE_LANGUAGE = ("idle", "soak")
_WHISPERS = [name for name, offer in catalogue.OFFERS.items() if offer.engine == "whisper"]


def _count(name: str, default: int, meaning: str) -> Callable[[Any], Any]:
    return click.option(
        name, type=click.IntRange(1), default=default, show_default=True, help=meaning
    )


def _run(section: str, plan: Plan) -> Iterator[Figure]:
    module = importlib.import_module(f"bench.{SECTIONS[section]}")
    with tempfile.TemporaryDirectory() as home, patch.dict(os.environ, PEIBAN_HOME=home):
        try:
            yield from getattr(module, section)(plan)
        except PeibanError as error:
            yield Figure(section, f"not measured: {error}", holds=False)


def _row(language: Language, figure: Figure) -> str:
    verdict = {True: "met", False: "MISSED", None: ""}[figure.holds]
    return f"| {language} | {figure.name} | {figure.value} | {figure.target} | {verdict} |"


@click.command(help=__doc__, epilog=f"Sections: {', '.join(SECTIONS)}.")
@click.argument("sections", metavar="[SECTION]...", nargs=-1, type=click.Choice(list(SECTIONS)))
@click.option(
    "--data",
    required=True,
    envvar="PEIBAN_BENCH_DATA",
    show_envvar=True,
    type=click.Path(exists=True, file_okay=False, path_type=Path),
    help="The folder that holds speech/ and examples/.",
)
@click.option(
    "--language",
    "languages",
    multiple=True,
    type=click.Choice([each.value for each in Language]),
    help="May be repeated.  [default: en and zh-TW; for idle and soak, en]",
)
@click.option("--recogniser", type=click.Choice(_WHISPERS), default="whisper-base")
@_count("--turns", 4, "wait: turns ended by a pause, and as many by a press.")
@_count("--idle-seconds", 60, "idle: how long it is watched.")
@_count("--clips", 60, "recognition: recordings, at most.")
@_count("--noisy", 20, "babble: recordings.")
@_count("--replies", 12, "clarity: replies.")
@_count("--spoken", 15, "survival: remarks.")
@_count("--lines", 40, "reply, memory: lines.")
@_count("--soak-turns", 2000, "soak: turns.")
@_count("--recognise-every", 10, "soak: the recogniser runs on one turn in so many.")
@click.option("--json", "as_json", is_flag=True, help="Print a JSON line for each figure.")
def main(
    sections: tuple[str, ...], languages: tuple[str, ...], as_json: bool, **sizes: Any
) -> None:
    missed = False
    if not as_json:
        click.echo("| language | figure | measured | target | |\n|---|---|---|---|---|")
    for section in sections or [each for each in SECTIONS if each != "soak"]:
        usual = ["en"] if section in _ONE_LANGUAGE else ["en", "zh-TW"]
        started = time.monotonic()
        for language in map(Language, languages or usual):
            for figure in _run(section, Plan(language=language, **sizes)):
                missed |= figure.holds is False
                row = {"section": section, "language": language, **asdict(figure)}
                click.echo(json.dumps(row) if as_json else _row(language, figure))
        spent, load = time.monotonic() - started, os.getloadavg()[0]
        click.echo(f"{section} took {spent:.0f} s, at a load of {load:.1f}", err=True)
    sys.exit(int(missed))


if __name__ == "__main__":
    launch(main, "python -m bench")
