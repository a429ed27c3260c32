"""Split a sentence by a decomposition pattern, in time proportional to its length."""

from collections.abc import Sequence

from peiban.dialogue.eliza.script import Gap, Pattern, Word


def decompose(pattern: Pattern, words: Sequence[Word]) -> list[Sequence[Word]] | None:
    """The words that each element matched. Earlier gaps take as few words as they can."""
    # Going backwards, find where each tail of the pattern can start, so nothing is ever retried.
    starts = [{len(words)}]
    for element in reversed(pattern):
        starts.append(_starts(element, words, starts[-1]))
        if not starts[-1]:
            return None
    if 0 not in starts.pop():
        return None
    parts, position = [], 0
    for element in pattern:
        least = element.least if isinstance(element, Gap) else 1
        end = min(end for end in starts.pop() if end >= position + least)
        parts.append(words[position:end])
        position = end
    return parts


def _starts(element: Gap | frozenset[str], words: Sequence[Word], ends: set[int]) -> set[int]:
    if not isinstance(element, Gap):
        return {end - 1 for end in ends if end and words[end - 1].is_among(element)}
    if element.most is None:
        return set(range(max(ends) - element.least + 1))
    starts = set()
    for end in ends:
        for length in range(min(element.most, end) + 1):
            if length and words[end - length].is_among(element.barred):
                break
            if length >= element.least:
                starts.add(end - length)
    return starts
