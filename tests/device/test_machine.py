from dataclasses import replace

import numpy as np
from hypothesis import given
from hypothesis import strategies as st

from peiban.service.machine import (
    PATIENCE,
    Answered,
    EndTurn,
    Failed,
    Heard,
    InputEnded,
    Listen,
    MicrophoneChanged,
    NotBegun,
    Phase,
    Pressed,
    Report,
    SayLine,
    Speak,
    Spoken,
    State,
    StopListening,
    Think,
    step,
)
from peiban.types import Audio, Risk, Source, Turn

WORDS, REPLY, ALARM = (Audio(np.zeros(1, np.float32), 16_000) for _ in range(3))
CHAT = Turn("nice day", "Yes.", Source.ELIZA)
BYE = Turn("bye", "Bye.", Source.COMMAND, closes=True)
PROMPT = Turn("", "Well?", Source.REPAIR)
DANGER = Turn("I fell", "Ring.", Source.SAFETY, safety=Risk.EMERGENCY)
THINKING = (Pressed(), Heard(1, WORDS))
SPEAKING = (*THINKING, Answered(1, CHAT, "second", REPLY))


def run(*events):
    """The last state, and the effects of the last event."""
    state = State(conversation="first")
    for event in events:
        state, effects = step(state, event)
    return state, list(effects)


def test_a_conversation_goes_on_with_no_press_until_it_closes():
    state = State(conversation="first")
    for event, expected in [
        (Pressed(), [Listen(1)]),
        (Heard(1, WORDS), [Think(1, "first", WORDS)]),
        (Answered(1, CHAT, "second", REPLY), [Report(CHAT), Speak(2, REPLY)]),
        (Spoken(2), [Listen(3)]),
        (Heard(3, WORDS), [Think(3, "second", WORDS)]),
        (Answered(3, BYE, "third", REPLY), [Report(BYE), Speak(4, REPLY)]),
        (Spoken(4), []),
        (Pressed(), [Listen(5)]),
        (Heard(5, None), [Think(5, "third", None)]),
    ]:
        state, effects = step(state, event)
        assert list(effects) == expected


def test_silence_is_reported_only_when_it_raises_an_alarm():
    silent = (Pressed(), Heard(1, None))
    assert run(*silent, Answered(1, PROMPT, "", REPLY))[1] == [Speak(2, REPLY)]
    alarm = replace(DANGER, heard="")
    assert run(*silent, Answered(1, alarm, "", ALARM))[1] == [Report(alarm), Speak(2, ALARM)]


def test_a_press_interrupts_a_reply_and_its_late_end_is_ignored():
    assert run(*SPEAKING, Pressed())[1] == [Listen(3)]
    state, effects = run(*SPEAKING, Pressed(), Spoken(2))
    assert (state.phase, effects) == (Phase.LISTENING, [])


def test_a_press_ends_her_turn_or_chimes_again_if_she_had_not_begun():
    assert run(Pressed(), Pressed())[1] == [EndTurn()]
    assert run(Pressed(), Pressed(), NotBegun(1))[1] == [Listen(2)]


def test_a_late_reply_is_not_spoken_and_leaves_the_conversation_alone():
    state, effects = run(*THINKING, Pressed(), Answered(1, CHAT, "second", REPLY))
    assert (state.phase, state.conversation, effects) == (Phase.LISTENING, "first", [Report(CHAT)])


def test_a_press_while_thinking_never_loses_an_emergency():
    state, effects = run(*THINKING, Pressed(), Answered(1, DANGER, "asked", ALARM))
    assert effects == [Report(DANGER), StopListening(), Speak(3, ALARM)]
    assert state.conversation == "asked"


def test_words_overtaken_by_a_safety_reply_are_still_searched():
    overtaken = (*THINKING, Pressed(), Answered(1, DANGER, "asked", ALARM))
    assert run(*overtaken, Heard(2, WORDS))[1] == [Think(2, "asked", WORDS)]


def test_one_safety_reply_waits_for_another():
    both = (
        *(*THINKING, Pressed(), Heard(2, WORDS)),
        *(Answered(1, DANGER, "", ALARM), Answered(2, DANGER, "", REPLY)),
    )
    assert run(*both)[1] == [Report(DANGER)]
    assert run(*both, Spoken(3))[1] == run(*both, Pressed())[1] == [Speak(4, REPLY)]


def test_a_failure_is_owned_up_to_and_she_can_try_again():
    assert run(*THINKING, Failed(1))[1] == [SayLine(2, "trouble")]
    assert run(*THINKING, Failed(1), Spoken(2))[1] == [Listen(3)]


def unattended(turn, cut=False):
    """The jobs of a conversation in which nobody presses again. No `turn` means failure."""
    state, _ = run(Pressed())
    jobs = []
    while state.phase is not Phase.IDLE and len(jobs) < 1000:
        state, (job,) = step(state, Heard(state.number, WORDS, cut))
        jobs.append(job)
        result = Answered(job.number, turn, "", REPLY) if turn else Failed(job.number)
        state, _ = step(state, result)
        state, _ = step(state, Spoken(state.number))
    return jobs


def test_a_television_cannot_hold_a_conversation_open():
    assert [job.last for job in unattended(CHAT, cut=True)] == [False, True]
    assert len(unattended(CHAT)) == PATIENCE
    assert len(unattended(DANGER, cut=True)) == 3


def test_a_lasting_fault_does_not_apologise_for_ever():
    assert len(unattended(None)) == 3


def test_with_no_microphone_it_says_so_and_rests():
    lost = (Pressed(), MicrophoneChanged(False))
    assert run(*lost)[1] == [EndTurn()]
    assert run(*lost, NotBegun(1))[1] == [StopListening(), SayLine(2, "cannot_hear")]
    rested = (*lost, NotBegun(1), Spoken(2))
    assert run(*rested)[0].phase is Phase.IDLE
    assert run(*rested, Pressed())[1] == [SayLine(3, "cannot_hear")]
    assert run(*rested, MicrophoneChanged(True), Pressed())[1] == [Listen(3)]


def test_at_the_end_of_input_the_conversation_is_finished_first():
    assert run(InputEnded())[0].finished
    closing = (*THINKING, InputEnded(), Answered(1, BYE, "", REPLY))
    assert not run(*closing)[0].finished
    assert run(*closing, Spoken(2))[0].finished


@given(
    st.lists(st.sampled_from(["press", "work", "work", "think", "plug"]), max_size=60), st.data()
)
def test_in_any_order_it_never_sticks_and_speaks_every_safety_reply(moves, data):
    state, ear, mouth, jobs, owed = State(), None, None, [], []
    for move in [*moves, *["finish"] * 200]:
        if move == "press":
            event = Pressed()
        elif move == "plug":
            event = MicrophoneChanged(state.deaf)
        elif jobs and (move != "work"):
            turn = BYE if move == "finish" else data.draw(st.sampled_from([CHAT, DANGER, None]))
            number, audio = jobs.pop(0).number, Audio(REPLY.samples, 1)
            event = Answered(number, turn, "", audio) if turn else Failed(number)
            owed += [audio] if turn is DANGER else []
        elif ear:
            event, ear = Heard(ear, WORDS), None
        elif mouth:
            event, mouth = Spoken(mouth), None
        else:
            continue
        state, effects = step(state, event)
        for effect in effects:
            match effect:
                case Listen(number):
                    ear, mouth = number, None
                case StopListening():
                    ear = None
                case Think():
                    jobs.append(effect)
                case Speak(number) | SayLine(number):
                    assert ear is None, "it would hear its own voice"
                    mouth = number
                    owed = [audio for audio in owed if effect != Speak(number, audio)]
    assert (state.phase, owed) == (Phase.IDLE, [])
