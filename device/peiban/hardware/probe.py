"""`python -m peiban.hardware.probe` exits 0 if both a microphone and a speaker can be used."""

import os
import sys

from peiban import settings
from peiban.hardware.portaudio import MisnamedError
from peiban.hardware.sound import Sound
from peiban.types import InputError, PeibanError


def main() -> int:
    try:
        sound = Sound(settings.load().hardware, rate=16_000)
        sound.open()
    except PeibanError as error:
        print(f"peiban: {error}", file=sys.stderr, flush=True)
        return 2 if isinstance(error, InputError | MisnamedError) else 1
    return 0


if __name__ == "__main__":
    # Closing a frozen device never returns, and the kernel closes them all anyway.
    os._exit(main())
