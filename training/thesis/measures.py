"""How a system's replies are scored."""

from collections.abc import Sequence
from itertools import pairwise
from statistics import fmean

from sacrebleu import corpus_bleu
from sklearn.feature_extraction.text import TfidfVectorizer
from sklearn.linear_model import LogisticRegression
from sklearn.pipeline import make_pipeline

from training.dialogues import Exchange


class Judge:
    """Names the emotion that a reply answers, from the reply alone.

    It learns from dialogues outside the sample, and no generator is ever shown its verdicts.
    """

    def __init__(self, others: Sequence[Exchange]) -> None:
        self._pipeline = make_pipeline(
            TfidfVectorizer(analyzer="char", ngram_range=(1, 3), min_df=3),
            LogisticRegression(C=10, max_iter=300),
        ).fit([each.reply for each in others], [each.emotion for each in others])

    def score(self, replies: Sequence[str], truth: Sequence[Exchange]) -> dict[str, float]:
        named = self._pipeline.predict(replies)
        events = [
            each.text[slice(*each.topic)] in reply
            for each, reply in zip(truth, replies, strict=True)
            if each.topic
        ]
        pairs = [pair for reply in replies for pair in pairwise(reply)]
        return {
            "emotion": 100 * fmean(named == [each.emotion for each in truth]),
            "event": 100 * fmean(events),
            "BLEU": corpus_bleu(replies, [[each.reply for each in truth]], tokenize="zh").score,
            "distinct-2": 100 * len(set(pairs)) / max(len(pairs), 1),
        }
