"""Choose the feeling to reflect and the dialogue acts to try."""

from collections.abc import Mapping, Sequence

from peiban.language.folding import fold
from peiban.types import Act, Emotion

EMPATHIC = (Act.REFLECT, Act.REFLECT_AND_ASK, Act.DEEPEN, Act.AFFIRM)
_ASKING = (Act.REFLECT_AND_ASK, Act.DEEPEN)
_SURE = 0.5
_ACTS_TRIED = 3


def plan(
    emotions: Mapping[Emotion, float], acts: Mapping[Act, float], lately: Sequence[str]
) -> tuple[Emotion, list[Act]]:
    """From the classifier's probabilities and our recent replies."""
    emotion = max(emotions, key=emotions.__getitem__)
    order = sorted(acts, key=lambda act: -acts[act])
    if sum(acts[act] for act in EMPATHIC) < 0.5:
        return emotion, [next(act for act in order if act not in EMPATHIC)]
    glad, plain = emotions[Emotion.JOY], emotions[Emotion.NEUTRAL]
    if max(glad, plain, 1 - glad - plain) < _SURE:
        # Cheer at bad news is worse than no feeling at all.
        return Emotion.NEUTRAL, [Act.REFLECT_AND_ASK, Act.REFLECT]
    order = [
        act for act in order if act in EMPATHIC and (act is not Act.AFFIRM or acts[act] > 0.15)
    ]
    asked = ["?" in fold(reply) for reply in lately[-2:]]
    if asked == [True, True]:
        order = [act for act in order if act not in _ASKING]
    elif asked == [False, False]:
        order = [act for act in order if act in _ASKING] + [Act.REFLECT]
    return emotion, order[:_ACTS_TRIED]
