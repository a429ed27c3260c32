from dataclasses import replace

import numpy as np
from hypothesis import given
from hypothesis import strategies as st

from peiban.companion import Conversation
from peiban.service.machine import (
    PATIENCE,
    Acknowledge,
    Alarm,
    Answered,
    Commit,
    EndTurn,
    Failed,
    Heard,
    Held,
    InputEnded,
    Listen,
    MicrophoneChanged,
    NotBegun,
    Offered,
    Overhear,
    Overheard,
    Paused,
    Phase,
    Poll,
    Pressed,
    Report,
    SayLine,
    Speak,
    Spoken,
    State,
    StopListening,
    Think,
    ThinkAhead,
    Ticked,
    Wait,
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


def test_only_what_is_spoken_or_dangerous_is_committed():
    chat, danger = (
        Answered(1, replace(turn, effects=("keep",)), "", REPLY) for turn in (CHAT, DANGER)
    )
    assert run(*THINKING, chat)[1] == [Commit(chat)]
    assert run(*THINKING, Pressed(), chat)[1] == [Report(chat.turn)]
    assert run(*THINKING, Pressed(), danger)[1] == [Commit(danger)]


def test_a_pause_starts_the_very_job_that_its_end_asks_for():
    state, [ahead] = run(Pressed(), Paused(1, WORDS))
    assert state == run(Pressed())[0]
    assert step(state, Heard(1, WORDS))[1] == (ahead.job,)
    assert step(state, Paused(1, None))[1] == (ThinkAhead(None),)


def test_a_hold_raises_the_alarm_whatever_is_going_on():
    assert run(Pressed(), Held())[1] == [StopListening(), Alarm(2, "first")]
    assert run(*SPEAKING, Held())[1] == [Alarm(3, "second")]
    assert run(MicrophoneChanged(False), Pressed(), Held())[1] == [Alarm(2, "first")]


def test_sound_is_overheard_only_at_rest():
    assert run(Overheard(WORDS))[1] == [Overhear(0, "first", WORDS)]
    assert run(*SPEAKING, Overheard(WORDS))[1] == []


def test_news_waits_for_the_end_of_a_reply_and_gives_way_to_a_press():
    assert run(*SPEAKING, Ticked())[1] == [Poll(2, "second", urgent=True, midway=True)]
    assert run(Pressed(), Ticked())[1] == []
    news = Offered(Answered(2, PROMPT, "told", ALARM, unasked=True))
    assert run(*SPEAKING, news)[1] == []
    assert run(*SPEAKING, news, Spoken(2))[1] == [Speak(3, ALARM)]
    state, effects = run(*SPEAKING, news, Pressed())
    assert (state.offered, effects) == (None, [Listen(3)])


def test_a_press_answers_a_reminder_unless_she_has_used_words():
    due = Offered(Answered(0, PROMPT, "due", REPLY, asks=True, awaits_press=True, unasked=True))
    assert run(due, Pressed())[1] == [Acknowledge(2, "due")]
    pressed = (due, Spoken(1), Pressed())
    assert run(*pressed, NotBegun(2))[1] == [StopListening(), Acknowledge(3, "due")]
    assert run(*pressed, Heard(2, WORDS))[1] == [Think(2, "due", WORDS)]
    assert run(due, Spoken(1), MicrophoneChanged(False), NotBegun(2))[1] == [Wait(3)]


def test_a_safety_question_gets_its_silence_though_the_microphone_dies():
    asked = (*THINKING, Answered(1, DANGER, "asked", ALARM, asks=True), MicrophoneChanged(False))
    assert run(*asked, Spoken(2), Heard(3, None))[1] == [Think(3, "asked", None)]
    assert run(*asked, Spoken(2), Pressed(), Spoken(4))[1] == [Wait(5)]


def test_a_question_does_not_outlive_its_conversation():
    asked = Answered(1, CHAT, Conversation(question="when?"), REPLY, asks=True)
    state, _ = run(*THINKING, asked)
    state, _ = step(replace(state, patience=0), Spoken(2))
    assert (state.phase, state.conversation.question) == (Phase.IDLE, None)


MOVES = ["press", "work", "work", "think", "plug", "hold", "offer"]


@given(st.lists(st.sampled_from(MOVES), max_size=60), st.data())
def test_in_any_order_it_never_sticks_and_speaks_every_safety_reply(moves, data):
    state, ear, mouth, jobs, owed = State(), None, None, [], []
    for move in [*moves, *["finish"] * 200]:
        if move == "press":
            event = Pressed()
        elif move == "hold":
            event = Held()
        elif move == "offer":
            event = Offered(Answered(state.number, PROMPT, "", REPLY, unasked=True))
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
                case Think() | Alarm():
                    jobs.append(effect)
                case Speak(number) | SayLine(number):
                    assert ear is None, "it would hear its own voice"
                    mouth = number
                    owed = [audio for audio in owed if effect != Speak(number, audio)]
    assert (state.phase, owed) == (Phase.IDLE, [])
