"""The questions that need someone in her room: speaker, microphone, voice and speed."""

from collections.abc import Callable
from contextlib import closing

import click

from peiban import resources
from peiban.cli.wizard.interview import Interview
from peiban.hardware import trial
from peiban.hardware.portaudio import Role
from peiban.language.script import localise
from peiban.service.chime import CHIME
from peiban.settings import Settings
from peiban.speech import voice
from peiban.types import PeibanError

_LEVEL_SECONDS = 4.0
_SPEED_STEP = 0.1


def _speak(settings: Settings) -> None:
    sample = resources.rules(settings.language.family, "setup.yaml")["sample"]
    with closing(voice.Voice(settings)) as speech:
        audio = speech.render(localise(sample, settings.language))
    trial.play(settings.hardware, audio)


def _hears_speaker(interview: Interview) -> bool:
    trial.play(interview.settings.hardware, CHIME)
    if interview.agrees("heard_chime"):
        return True
    interview.tell("no_chime")
    return False


def _hears_her(interview: Interview) -> bool:
    interview.text(interview.line("speak_now"))
    decibels, verdict = trial.level(
        trial.record(interview.settings.hardware, CHIME, _LEVEL_SECONDS)
    )
    bar = "#" * max(0, (decibels + 70) * 20 // 70)
    click.echo(f"  [{bar:20}] {decibels} dB  {interview.line(f'level_{verdict}')}")
    return verdict == "good"


def _device(interview: Interview, role: Role, works: Callable[[Interview], bool] | None) -> bool:
    """Says whether the one that was chosen has passed its check."""
    key = f"hardware.{role}"
    while True:
        try:
            names, chosen = trial.devices()[role], interview.value(key)
            if not names:
                interview.tell(f"no_{role}")
            else:
                listed = {name: name for name in (*names, *([chosen] if chosen else []))}
                interview.pick(key, {None: interview.line("default_device"), **listed})
                if works is None or works(interview):
                    return works is not None
        except PeibanError as error:
            interview.tell("check_failed", cause=error)
        if works is None or not interview.agrees("try_again", False):
            return False


def _voice(interview: Interview) -> None:
    any_voice = interview.settings.speaking.model_copy(update={"voice": "auto"})
    installed = voice.candidates(interview.settings.model_copy(update={"speaking": any_voice}))
    voices = {"auto": interview.line("best_voice")} | {each.name: each.name for each in installed}
    moves = {move: interview.line(move) for move in ("keep", "slower", "faster", "again")}
    if installed and "speaking.voice" not in interview.flagged:
        moves["other_voice"] = interview.line("other_voice")
    if "speaking.speed" in interview.flagged:
        del moves["slower"], moves["faster"]
    while True:
        _speak(interview.settings)
        speed = interview.settings.speaking.speed
        move = interview.choose(interview.line("how_was_it", speed=speed), moves, "keep")
        if move == "keep":
            return
        if move == "other_voice":
            interview.pick("speaking.voice", voices | {"espeak": "espeak"})
        elif move != "again":
            step = _SPEED_STEP if move == "faster" else -_SPEED_STEP
            interview.answers["speaking.speed"] = round(min(max(speed + step, 0.5), 2), 2)


def ask(interview: Interview) -> None:
    present = interview.agrees("in_the_room")
    audible = _device(interview, "speaker", _hears_speaker if present else None)
    _device(interview, "microphone", _hears_her if present else None)
    if audible:
        try:
            _voice(interview)
            return
        except PeibanError as error:
            interview.tell("check_failed", cause=error)
    interview.ask("speaking.speed", "bad_speed")
