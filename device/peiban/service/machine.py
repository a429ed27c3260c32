"""What the device does next: `step(state, event)` gives a new state and effects, and no more.

Each piece of work carries the number that the state had when it began. A result with an older
number is late, and is neither stored nor spoken unless it found danger.
"""

from dataclasses import replace

from peiban.companion import Conversation
from peiban.service.effects import (
    Acknowledge,
    Alarm,
    Commit,
    Effect,
    EndTurn,
    Listen,
    Overhear,
    Poll,
    Report,
    SayLine,
    Speak,
    StopListening,
    Think,
    ThinkAhead,
    Wait,
)
from peiban.service.events import (
    Answered,
    Event,
    Failed,
    Heard,
    Held,
    InputEnded,
    LanguageChanged,
    MicrophoneChanged,
    NotBegun,
    Offered,
    Overheard,
    Paused,
    Pressed,
    Spoken,
    Ticked,
)
from peiban.service.state import (
    FAILURE_COST,
    OVERLONG_COST,
    PATIENCE,
    UNASKED_PATIENCE,
    Phase,
    State,
)

Step = tuple[State, tuple[Effect, ...]]


def step(state: State, event: Event) -> Step:
    match event:
        case Pressed():
            return _pressed(replace(state, patience=PATIENCE))
        case Held():
            return _by_button(replace(state, patience=PATIENCE), Alarm)
        case Ticked() if state.phase in (Phase.IDLE, Phase.SPEAKING) and not state.offered:
            midway = state.phase is Phase.SPEAKING
            return state, (Poll(state.number, state.conversation, midway or state.deaf, midway),)
        case Paused(number, audio) if state.is_in(number, Phase.LISTENING):
            job = Think(number, state.conversation, audio, last=state.patience <= 1)
            return state, (ThinkAhead(job if audio else None),)
        case Heard():
            return _heard(state, event)
        case NotBegun(number) if state.is_in(number, Phase.LISTENING):
            answers = state.awaits_press and not state.deaf
            return _by_button(state, Acknowledge) if answers else _listen(state)
        case Overheard(audio) if state.phase is Phase.IDLE:
            return state, (Overhear(state.number, state.conversation, audio),)
        case Answered():
            return _answered(state, event)
        case Offered(answer) if state.is_in(answer.number, Phase.IDLE):
            return _slip_in(replace(state, patience=UNASKED_PATIENCE), answer)
        case Offered(answer) if state.is_in(answer.number, Phase.SPEAKING):
            return replace(state, offered=answer), ()
        case Failed(number) if number == state.number and state.phase is not Phase.IDLE:
            return _say(replace(state, patience=state.patience - FAILURE_COST), "trouble")
        case Spoken(number) if state.is_in(number, Phase.SPEAKING):
            return _spoken(state)
        case MicrophoneChanged(working=False) if state.phase is Phase.LISTENING:
            # What she had said so far may be a call for help.
            return replace(state, deaf=True), (EndTurn(),)
        case MicrophoneChanged(working):
            return replace(state, deaf=not working), ()
        case LanguageChanged():
            kept = state.conversation
            fresh = Conversation(concern=kept.concern, question=kept.question)
            fresh = replace(fresh, private=kept.private, confided_at=kept.confided_at)
            return replace(state, conversation=fresh), ()
        case InputEnded():
            return replace(state, leaving=True), ()
    return state, ()


def _pressed(state: State) -> Step:
    if state.phase is Phase.LISTENING:
        return state, (EndTurn(),)
    if state.waiting:
        return _spoken(state)
    if state.awaits_press and state.phase is not Phase.THINKING:
        return _by_button(state, Acknowledge)
    return _say(state, "cannot_hear") if state.deaf else _listen(state)


def _by_button(state: State, meaning: type[Alarm | Acknowledge]) -> Step:
    thinking, stop = _begin(state, Phase.THINKING)
    return thinking, (*stop, meaning(thinking.number, state.conversation))


def _heard(state: State, heard: Heard) -> Step:
    think = Think(heard.number, state.conversation, heard.audio, heard.cut)
    if not state.is_in(heard.number, Phase.LISTENING, Phase.WAITING):
        # Late words are still searched for danger.
        return state, (think,) if heard.audio and heard.number < state.number else ()
    patience = state.patience - (OVERLONG_COST if heard.cut else 1)
    thinking = replace(state, phase=Phase.THINKING, patience=patience)
    return thinking, (replace(think, last=patience <= 0),)


def _answered(state: State, answer: Answered) -> Step:
    turn = answer.turn
    report = (Report(turn),) if (turn.heard or turn.safety) and not answer.unasked else ()
    if not state.is_in(answer.number, Phase.THINKING) and not turn.safety:
        return state, report
    if turn.effects:
        return state, (Commit(answer),)
    if state.reply and state.reply.safety:
        return replace(state, waiting=(*state.waiting, answer)), report
    if state.phase is Phase.IDLE:
        state = replace(state, patience=UNASKED_PATIENCE)
    state, effects = _speak(state, answer)
    return state, report + effects


def _slip_in(state: State, answer: Answered) -> Step:
    return _answered(replace(state, phase=Phase.THINKING, reply=None, offered=None), answer)


def _spoken(state: State) -> Step:
    if state.waiting:
        return _speak(replace(state, waiting=state.waiting[1:]), state.waiting[0])
    reply = state.reply
    if reply is None:
        closes = (state.deaf and not state.asking) or state.patience <= 0
    else:
        # A safety question is owed its answer, but a hospital drama must end too.
        closes = reply.closes or state.patience <= (-OVERLONG_COST if reply.safety else 0)
    if closes:
        return _rest(state), ()
    return _slip_in(state, state.offered) if state.offered else _listen(state)


def _rest(state: State) -> State:
    if state.asking:
        # Hours later, her first words would be taken for the answer.
        settled = replace(state.conversation, question=None, concern=None)
        state = replace(state, conversation=settled, asking=False, awaits_press=False)
    return _begin(state, Phase.IDLE, state.number)[0]


def _listen(state: State) -> Step:
    if state.deaf and not state.asking:
        return _say(state, "cannot_hear")
    state, _ = _begin(state, Phase.WAITING if state.deaf else Phase.LISTENING)
    return state, ((Wait if state.deaf else Listen)(state.number),)


def _speak(state: State, answer: Answered) -> Step:
    state, stop = _begin(state, Phase.SPEAKING)
    state = replace(
        state,
        reply=answer.turn,
        conversation=answer.conversation,
        asking=answer.asks,
        awaits_press=answer.awaits_press,
    )
    return state, (*stop, Speak(state.number, answer.audio, answer.rest))


def _say(state: State, name: str) -> Step:
    state, stop = _begin(state, Phase.SPEAKING)
    return state, (*stop, SayLine(state.number, name))


def _begin(state: State, phase: Phase, number: int | None = None) -> Step:
    stop = (StopListening(),) if state.phase is Phase.LISTENING else ()
    number = state.number + 1 if number is None else number
    return replace(state, phase=phase, number=number, reply=None, offered=None), stop
