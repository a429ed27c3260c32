import json
import os
import subprocess
import sys

from .rig import PATIENCE, RATE, sounding_seconds, wait_for

PROGRAM = """
from peiban.cli.main import main
from peiban.speech import audition
audition.sentences = lambda _: ["My daughter is coming on Sunday."]
audition.instruction = lambda *_: "Yes."
main()
"""


def test_she_repeats_a_sentence_into_the_microphone(room, configure, her_voice):
    hers = her_voice.render("My daughter is coming on Sunday.")
    command = [sys.executable, "-c", PROGRAM, "models", "test", "--language", "en", "--json"]
    with subprocess.Popen(
        command, env=os.environ | room.environment, stdout=subprocess.PIPE, text=True
    ) as process:
        try:
            wait_for(lambda: sounding_seconds(room.played()) > 1)
            wait_for(lambda: sounding_seconds(room.played(room.now - 2 * RATE)) == 0)
            room.say(hers)
            report = json.loads(process.communicate(timeout=2 * PATIENCE)[0])
        finally:
            process.kill()
    assert report["sentences"] == 1
    assert min(each["error"] for each in report["results"]) < 0.5
