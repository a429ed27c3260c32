"""How memory reads the intent head's probabilities."""

RECALL_SURE = 0.7
"""From here she is asking, so an answer that was never told is admitted."""
RECALL_POSSIBLE = 0.25
"""From here she is answered if the answer is known."""
RECALL_DOUBTED = 0.01
"""Below this, only the plainest wording is taken as a question whose answer was never told."""
ABUSE_SLIGHT = 0.1
"""Above this, no caregiver is shown her words."""
