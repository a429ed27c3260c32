"""Turn a draft into a reply template and a reply."""

import re
from collections.abc import Callable, Mapping, Sequence

from peiban.dialogue.slots import markers
from peiban.language.folding import HAN, fold, is_han
from peiban.language.script import FULL_WIDTH, localise
from peiban.types import Language, Slot


def fill(
    parts: Sequence[str | Slot],
    slots: Sequence[Slot],
    hers: str,
    language: Language,
    capitals: Mapping[str, str],
) -> tuple[str, str]:
    """The template and the reply. A value is put in as a part, so it is never read as a marker."""

    def write(show: Callable[[Slot], str]) -> str:
        text = "".join(
            part if isinstance(part, str) else ("" if is_han(part.value) else " ") + show(part)
            for part in parts
        ).strip()
        if language is Language.EN:
            return _capitalise(text, hers, capitals)
        text = re.sub(rf"(?<=[{HAN}\W]) ", "", text)
        text = re.sub(r"(?<!\d):|[,?!;]", lambda mark: mark[0].translate(FULL_WIDTH), text)
        return localise(text, language, hers)

    def value(slot: Slot) -> str:
        return fold(slot.value) if language is Language.EN else slot.value

    return write(markers(slots).__getitem__), write(value)


def _capitalise(text: str, hers: str, capitals: Mapping[str, str]) -> str:
    """The models work in lower case. Names get their capitals from her, or from the corpus."""
    word = r"(?<![<\w'])[^\W\d_]+"
    known = dict(capitals)
    if not hers.isupper() and not hers.istitle():
        inner = re.findall(r"(?<=[\w,] )[^\W\d_]+", hers)
        known |= {each.lower(): each for each in inner if not each.islower()}
    text = re.sub(word, lambda each: known.get(each[0], each[0]), text)
    return re.sub(r"(?:^|(?<=[.?!] ))\w", lambda each: each[0].upper(), text)
