"""`peiban models test`: she repeats ten sentences, and the best recogniser for her is offered."""

import sys
from contextlib import closing
from dataclasses import asdict
from pathlib import Path

import click

from peiban import settings
from peiban.cli.common import json_option, language_option, print_json
from peiban.settings import editing
from peiban.speech import audition, recordings
from peiban.types import Audio, InputError, Language, PeibanError

_Takes = list[tuple[str, Audio]]
_SUFFIXES = (".wav", ".flac", ".ogg")
_MOST_UNANSWERED = 3


def _from_folder(folder: Path, sentences: list[str]) -> _Takes:
    files = (
        [p for p in folder.iterdir() if p.suffix.lower() in _SUFFIXES] if folder.is_dir() else []
    )
    numbered = {int(path.stem): path for path in sorted(files) if path.stem.isdecimal()}
    takes = [
        (sentence, recordings.read(numbered[number]))
        for number, sentence in enumerate(sentences, 1)
        if number in numbered
    ]
    if not takes:
        raise InputError(
            f"{folder} is not a folder of recordings named 1.wav to {len(sentences)}.wav. "
            "Record the sentences that `peiban models test --sentences` prints."
        )
    return takes


def _from_her(chosen: settings.Settings, sentences: list[str]) -> _Takes:
    # The other commands of `peiban models` must work with no sound library.
    from peiban.hardware.sound import Sound
    from peiban.service import prompting
    from peiban.speech import endpoint, voice

    takes: _Takes = []
    with closing(Sound(chosen.hardware, endpoint.RATE)) as sound:
        try:
            sound.open()
        except PeibanError as error:
            raise PeibanError(
                f"{error} If the service is running, stop it first: sudo systemctl stop peiban"
            ) from error
        with closing(voice.load(chosen)) as speech:

            def ask(text: str) -> Audio | None:
                prompting.say(sound, speech.render(text))
                return prompting.record(sound, chosen.listening)

            begin, again, end = (
                audition.instruction(name, chosen.language) for name in ("begin", "again", "end")
            )
            click.echo(begin, err=True)
            prompting.say(sound, speech.render(begin))
            for number, sentence in enumerate(sentences, 1):
                click.echo(f"{number:2}. {sentence}", err=True)
                if audio := ask(sentence) or ask(f"{again} {sentence}"):
                    takes.append((sentence, audio))
                elif number - len(takes) >= _MOST_UNANSWERED:
                    raise PeibanError(
                        f"Nothing was heard after {_MOST_UNANSWERED} of the sentences. "
                        "Check the microphone with `peiban doctor`, and try again."
                    )
            prompting.say(sound, speech.render(end))
    return takes


def _print(found: list[audition.Result], language: Language) -> None:
    width = max(len("RECOGNISER"), *(len(each.name) for each in found)) + 2
    wrong = "WORDS WRONG" if language is Language.EN else "CHARACTERS WRONG"
    click.echo(f"{'RECOGNISER':{width}}{wrong:18}SECONDS A SENTENCE")
    for each in found:
        slow = " (slow)" if (each.seconds or 0) > audition.SLOW_SECONDS else ""
        figures = each.problem or f"{each.error:<18.0%}{each.seconds:.1f}{slow}"
        click.echo(f"{each.name:{width}}{figures}")


@click.command("test")
@language_option
@json_option
@click.option(
    "--recordings",
    "folder",
    metavar="DIR",
    type=click.Path(path_type=Path),
    help="Use 1.wav to 10.wav from this folder, in place of the microphone.",
)
@click.option("--sentences", "only_list", is_flag=True, help="Print the sentences, and stop.")
@click.option("--yes", is_flag=True, help="Choose the best recogniser without asking.")
def hearing_test(
    language: Language | None, as_json: bool, folder: Path | None, only_list: bool, yes: bool
) -> None:
    """Find the recogniser that hears her best on this device.

    She repeats ten sentences. Her voice is not kept.
    """
    chosen = settings.load(language)
    sentences = audition.sentences(chosen.language)
    if only_list:
        numbered = (f"{number:2}. {each}" for number, each in enumerate(sentences, 1))
        print_json(sentences) if as_json else click.echo("\n".join(numbered))
        return
    count = len(audition.contestants(chosen))
    takes = _from_folder(folder, sentences) if folder else _from_her(chosen, sentences)
    click.echo(f"Trying {count} installed recogniser{'s' * (count > 1)}.", err=True)
    found = list(audition.results(chosen, takes))
    best = audition.best(found)
    if as_json:
        results = list(map(asdict, found))
        print_json({"sentences": len(takes), "results": results, "best": best and best.name})
    else:
        _print(found, chosen.language)
    if best is None:
        raise PeibanError(
            "No recogniser made out her words. Move the microphone nearer to her, or install "
            "another from `peiban models list`, and try again."
        )
    click.echo(f"The best for her is {best.name}.", err=as_json)
    asks = sys.stdin.isatty() and not as_json
    if best.name == chosen.listening.recogniser:
        click.echo("It is the one in use.", err=as_json)
    elif chosen.language.family != settings.load().language.family:
        click.echo("Her settings are for another language, and are left alone.", err=as_json)
    elif yes or (asks and click.confirm("Use it from now on?", default=True)):
        editing.change({"listening.recogniser": best.name})
        click.echo("It is now the one in use.", err=as_json)
    else:
        click.echo(f"To use it: peiban config set listening.recogniser {best.name}", err=as_json)
