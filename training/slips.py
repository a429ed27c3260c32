"""Her words as a recogniser might deliver them: fillers, repeats, lost words and homophones."""

import random
import re
from collections import Counter, defaultdict
from collections.abc import Sequence
from dataclasses import replace

from peiban.language.folding import fold, is_han
from peiban.language.words import units
from training.dialogues import Exchange

_FILLERS = {
    "zh": ("嗯", "啊", "那個", "就是", "呃", "然後", "我跟你說", "這個"),
    "en": ("um", "well", "er", "you know", "oh", "so", "i mean", "uh"),
}
_HESITATIONS = {
    "zh": ("嗯", "呃", "呢", "嘛", "啊", "那個那個", "就是說"),
    "en": ("um ", "uh ", "er "),
}
# Losing one of these would turn the meaning round, and the labels with it.
_KEPT = frozenset("不没别未无我他她") | {"not", "no", "never", "nobody", "nothing", "my", "i"}


class Slips:
    def __init__(self, family: str, exchanges: Sequence[Exchange]) -> None:
        self._family = family
        self._alike: dict[str, list[str]] = {}
        if family == "zh":
            from pypinyin import lazy_pinyin

            counts = Counter(c for each in exchanges for c in fold(each.text) if is_han(c))
            by_sound: dict[str, list[str]] = defaultdict(list)
            for character, count in sorted(counts.items()):
                sound = by_sound[lazy_pinyin(character)[0]]
                self._alike[character] = sound
                sound += [character] * (count >= 5)

    def apply(self, exchange: Exchange, chance: random.Random) -> Exchange:
        """The same turn, slightly misheard. Words that the reply repeats are left as they are."""
        text = exchange.text
        start, end = exchange.topic or (0, 0)
        if self._family == "en":
            start = text.rfind(" ", 0, start) + 1
            end = (text + " ").find(" ", end) if end else 0
        echoed = set(units(fold(exchange.reply))) | _KEPT
        gap = " " if self._family == "en" else ""
        before, after = (self._mishear(part, echoed, chance) for part in (text[:start], text[end:]))
        if chance.random() < 0.2:
            before.insert(0, chance.choice(_FILLERS[self._family]))
        head = gap.join([*before, ""])
        misheard = gap.join([*before, text[start:end], *after])
        shift = len(head) - start
        topic = exchange.topic and (exchange.topic[0] + shift, exchange.topic[1] + shift)
        return replace(exchange, text=misheard, topic=topic)

    def stumble(self, text: str, chance: random.Random) -> tuple[int, str]:
        """A place between two words, and a hesitation or a repeat that she might say there."""
        if self._family == "en":
            words = re.findall(r"\S+ ", text + " ")
        else:
            from jieba import finalseg

            words = list(finalseg.cut(fold(text)))
        before = words[: chance.randrange(1, max(len(words), 2))]
        at = min(sum(map(len, before)), len(text))
        again = text[at - len(before[-1]) : at]
        return at, chance.choice([again, chance.choice(_HESITATIONS[self._family])])

    def _mishear(self, text: str, echoed: set[str], chance: random.Random) -> list[str]:
        words = text.split() if self._family == "en" else list(text)
        heard = []
        for word in words:
            roll = (
                1.0 if fold(word) in echoed or "n't" in word or len(words) < 4 else chance.random()
            )
            if roll < 0.04:
                continue
            if roll < 0.055:
                heard += [word, word]
            elif roll < 0.07:
                heard += [word, chance.choice(_FILLERS[self._family])]
            elif roll < 0.12:
                heard.append(chance.choice(self._alike.get(fold(word)) or [word]))
            else:
                heard.append(word)
        return heard
