"""Say a line and record her answer, outside a conversation. Nothing is written anywhere."""

import queue
import threading

import numpy as np
from numpy.typing import NDArray

from peiban.hardware.sound import Sound
from peiban.service.chime import CHIME
from peiban.service.hearing import Hearing
from peiban.settings import Listening
from peiban.types import Audio, PeibanError

_STALLED_SECONDS = 15


def say(sound: Sound, audio: Audio) -> None:
    done = threading.Event()
    sound.speaker.play(audio, on_end=done.set)
    if not done.wait(audio.seconds + _STALLED_SECONDS):
        raise PeibanError("The speaker stopped working. Check its plug, and try again.")


def record(sound: Sound, settings: Listening) -> Audio | None:
    """Her turn after the chime, ended as the device would end it. None if she said nothing."""
    blocks: queue.SimpleQueue[NDArray[np.float32]] = queue.SimpleQueue()
    sound.microphone.deliver_to(blocks.put)
    try:
        hearing = Hearing(settings, chime_in=sound.speaker.play(CHIME), after_voice=True)
        while not (ending := hearing.feed(blocks.get(timeout=_STALLED_SECONDS))):
            pass
    except queue.Empty:
        raise PeibanError(
            "The microphone stopped working. Check its plug, and try again."
        ) from None
    finally:
        sound.microphone.deliver_to(None)
    return ending.audio
