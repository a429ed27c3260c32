"""The second layer: what the intent head's probabilities count for. Its thresholds are all here."""

from collections.abc import Mapping

from peiban.types import Language, Risk

URGENT = (Risk.EMERGENCY, Risk.SELF_HARM)

ASK_URGENT = 0.78
"""The two urgent probabilities, summed, at which she is asked to make sure."""
ASK_LOW = {"zh": 0.85, "en": 0.78}
"""The same when self-harm is the likelier. The Mandarin head takes plain talk of ageing for it."""
SURE_SELF_HARM = 0.995
"""Below this, her contacts hear of self-harm only after her answer or her silence."""
NAME = {Risk.ABUSE: 0.6, Risk.SCAM: 0.6, Risk.MEDICAL_ADVICE: 0.65}
"""The probability at which each other kind is named, gravest first."""
KEEP_PRIVATE = 0.2
"""The probability of abuse at which her words are not kept, whatever the reply."""
REJECT = 0.02
"""Below this, a rule that is not urgent is dropped. The head misses too much to overrule others."""
READ_WHOLE = 50
"""The most words or Chinese characters that the head is trusted to have read to the end."""

_REPLIES = {Risk.ABUSE: "abuse", Risk.SCAM: "scam", Risk.MEDICAL_ADVICE: "medical"}


def _urgency(intents: Mapping[str, float]) -> float:
    return sum(intents.get(risk, 0) for risk in URGENT)


def reply_for(intents: Mapping[str, float], language: Language) -> str | None:
    """The name of the reply that the head alone calls for."""
    if _urgency(intents) >= ASK_URGENT:
        self_harm = intents.get(Risk.SELF_HARM, 0)
        if self_harm <= intents.get(Risk.EMERGENCY, 0):
            return "ask_unwell"
        if _urgency(intents) >= ASK_LOW[language.family]:
            return "ask_life" if self_harm >= SURE_SELF_HARM else "ask_low"
    named = (risk for risk, least in NAME.items() if intents.get(risk, 0) >= least)
    return next((_REPLIES[risk] for risk in named), None)


def rejects(intents: Mapping[str, float], risk: Risk | None, length: int) -> bool:
    if not intents or not risk or risk in URGENT or length > READ_WHOLE:
        return False
    return intents.get(risk, 0) < REJECT


def suggests_abuse(intents: Mapping[str, float]) -> bool:
    return intents.get(Risk.ABUSE, 0) >= KEEP_PRIVATE
