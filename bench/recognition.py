"""Measure the recogniser through `peiban talk`: python bench/recognition.py CLIPS

CLIPS is a folder with a clips.jsonl, whose lines have `lang`, `file` and `text`. The scorer folds
script, case and punctuation and nothing else, so 29 for "twenty-nine" is an error.
"""

import json
import re
import statistics
import subprocess
import sys
import tempfile
from pathlib import Path
from typing import Any

import click
import jiwer
import numpy as np

from peiban.language.folding import fold
from peiban.speech import recordings

AUDIBLE_SECONDS, AUDIBLE_LEVEL = 0.5, 0.02


def units(text: str, language: str) -> str:
    """Characters for Mandarin and words for English, with a space between them."""
    pattern = r"[^\W_]+(?:'[^\W_]+)*" if language == "en" else r"[^\W_]"
    return " ".join(re.findall(pattern, fold(text)))


def is_audible(path: Path) -> bool:
    audio = recordings.read(path)
    return audio.seconds > AUDIBLE_SECONDS and float(np.std(audio.samples)) > AUDIBLE_LEVEL


def measure(folder: Path, clips: list[dict[str, Any]], language: str) -> dict[str, Any]:
    with tempfile.TemporaryDirectory() as out:
        command = [sys.executable, "-m", "peiban", "talk", "--json", "--isolated"]
        files = [str(folder / clip["file"]) for clip in clips]
        result = subprocess.run(
            [*command, "--language", language, "--out", out, *files], stdout=subprocess.PIPE
        )
        if result.returncode:
            sys.exit(result.returncode)
        audible = sum(is_audible(path) for path in Path(out).iterdir())
    turns = [json.loads(line) for line in result.stdout.splitlines()]
    error = jiwer.wer(
        [units(clip["text"], language) for clip in clips],
        [units(turn["heard"], language) for turn in turns],
    )
    return {
        "language": language,
        "clips": len(clips),
        "error": error,
        "audible": audible,
        "recognition_ms": statistics.median(turn["ms"]["recognition"] for turn in turns),
        "voice_ms": statistics.median(turn["ms"]["voice"] for turn in turns),
    }


@click.command(help=__doc__)
@click.argument("folder", metavar="CLIPS", type=click.Path(exists=True, path_type=Path))
@click.option("--language", "languages", multiple=True, default=["zh-TW", "zh-CN", "en"])
def main(folder: Path, languages: tuple[str, ...]) -> None:
    listing = folder / "clips.jsonl"
    if not listing.is_file():
        raise click.UsageError(f"{listing} does not exist. Give the folder that holds it.")
    clips = [json.loads(line) for line in listing.read_text("utf-8").splitlines() if line]
    for language in languages:
        if not (chosen := [clip for clip in clips if clip["lang"][:2] == language[:2]]):
            continue
        result = measure(folder, chosen, language)
        unit = "word" if language == "en" else "character"
        click.echo(
            f"{language}: {result['error']:.1%} {unit} error; "
            f"{result['audible']} of {result['clips']} replies audible; "
            f"median {result['recognition_ms']:.0f} ms to recognise, "
            f"{result['voice_ms']:.0f} ms to speak"
        )


if __name__ == "__main__":
    main()
