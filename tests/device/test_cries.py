import numpy as np
import pytest

from peiban.service.cries import MAX_SECONDS, Bursts
from peiban.speech.endpoint import RATE

from .synthetic import fan, join, mix, silence, talk


def bursts(room):
    """Each burst, by the second at which it was handed over."""
    watch = Bursts()
    found = {at / RATE: watch.feed(room[at : at + 640]) for at in range(0, len(room), 640)}
    return {at: burst for at, burst in found.items() if burst}


@pytest.mark.parametrize(
    "room",
    [
        silence(9),
        fan(9, -20),
        join(silence(2), fan(0.05, -10), silence(3)),
        np.full(RATE, np.nan, np.float32),
    ],
    ids=["silence", "fan", "click", "nan"],
)
def test_an_empty_room_wakes_nothing(room):
    assert bursts(room) == {}


@pytest.mark.parametrize(("cry", "noise"), [(-20, -40), (-55, -80)])
def test_a_cry_is_handed_over_whole(cry, noise):
    room = mix(join(silence(3), talk(1, cry)), fan(6, noise))
    [burst] = bursts(room).values()
    assert room[3 * RATE : 4 * RATE].tobytes() in burst.samples.tobytes()


def test_crying_on_and_on_is_not_waited_out():
    at, burst = next(iter(bursts(join(silence(1), talk(12))).items()))
    assert at < 1 + MAX_SECONDS
    assert burst.seconds < MAX_SECONDS + 0.1


def test_a_busy_room_is_rationed_but_a_shout_gets_through():
    chatter = np.tile(join(silence(2), talk(1, -40)), 40)
    found = bursts(join(chatter, silence(2), talk(1, -20), silence(1)))
    assert len(found) < 15
    assert max(found) > 123
