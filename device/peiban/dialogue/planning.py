"""Choose the feeling to reflect and the dialogue acts to try."""

from collections.abc import Mapping, Sequence

from peiban.dialogue.phrasing import TROUBLE, UNSURE
from peiban.dialogue.shades import SHADES
from peiban.language.folding import fold
from peiban.types import Act, Emotion

EMPATHIC = (Act.REFLECT, Act.REFLECT_AND_ASK, Act.DEEPEN, Act.AFFIRM)
_ASKING = (Act.REFLECT_AND_ASK, Act.DEEPEN)
_SURE = 0.5
_SURE_OF_JOY = 0.6
_MAYBE_JOY = 0.25
"""From here on, pity is too great a risk."""
_SURE_OF_TROUBLE = 0.4
_SURE_OF_SHADE = 0.65
"""Its share of the emotion."""
_SURE_OF_VALUE = 0.9
_ACTS_TRIED = 3


def _troubles(emotions: Mapping[Emotion, float]) -> dict[Emotion, float]:
    return {name: p for name, p in emotions.items() if name not in (Emotion.JOY, Emotion.NEUTRAL)}


def feeling(emotions: Mapping[Emotion, float]) -> Emotion:
    """Her likeliest emotion. Joy must not win only because the troubles split their vote."""
    likeliest, troubles = max(emotions, key=emotions.__getitem__), _troubles(emotions)
    if likeliest is Emotion.JOY and sum(troubles.values()) > emotions[likeliest]:
        return max(troubles, key=troubles.__getitem__)
    return likeliest


def mood(emotions: Mapping[Emotion, float], planned: Emotion) -> str:
    """Which phrases to draw on. A feeling is named only when it is likely enough."""
    if planned is Emotion.NEUTRAL:
        return planned if emotions[planned] >= _SURE else UNSURE
    if planned is not Emotion.JOY and emotions[Emotion.JOY] >= _MAYBE_JOY:
        return UNSURE
    vague = planned is not Emotion.JOY and emotions[planned] < _SURE_OF_TROUBLE
    return TROUBLE if vague else planned


def shade(shades: Mapping[str, float], mood: str) -> str:
    """The shade of that mood which may be put into words, if there is one."""
    own = {name: chance for name, chance in shades.items() if SHADES[name] == mood}
    least = _SURE_OF_SHADE * sum(own.values())
    if own.get("value", 0) + own.get("view", 0) > least:
        # To say that she prizes what she warned against would be worse than to say too little.
        return "value" if own["value"] > _SURE_OF_VALUE * sum(own.values()) else "view"
    return next((name for name in own if own[name] > least), "")


def plan(
    emotions: Mapping[Emotion, float],
    acts: Mapping[Act, float],
    lately: Sequence[str],
    has_topic: bool = True,
) -> tuple[Emotion, list[Act]]:
    """From the classifier's probabilities and our recent replies."""
    emotion = feeling(emotions)
    order = sorted(acts, key=lambda act: -acts[act])
    if sum(acts[act] for act in EMPATHIC) < 0.5:
        return emotion, [next(act for act in order if act not in EMPATHIC)] * 2
    glad, plain = emotions[Emotion.JOY] >= _SURE_OF_JOY, emotions[Emotion.NEUTRAL] >= _SURE
    if not glad and not plain and sum(_troubles(emotions).values()) < _SURE:
        # Cheer at bad news is worse than no feeling at all.
        return Emotion.NEUTRAL, [Act.REFLECT_AND_ASK, Act.REFLECT]
    # Going deeper into a bare "mm" means inventing, and praise must have been earned.
    unfit = {Act.DEEPEN: not has_topic, Act.AFFIRM: acts[Act.AFFIRM] < 0.15}
    order = [act for act in order if act in EMPATHIC and not unfit.get(act)]
    asked = ["?" in fold(reply) for reply in lately[-2:]]
    if asked == [True, True]:
        order = [act for act in order if act not in _ASKING]
    elif asked == [False, False]:
        order = [act for act in order if act in _ASKING] + [Act.REFLECT]
    return emotion, (order * _ACTS_TRIED)[:_ACTS_TRIED]
