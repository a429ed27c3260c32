"""Cut folded text into the pieces that the models know."""

import re
import unicodedata
from collections.abc import Sequence
from dataclasses import dataclass

from peiban.language.folding import HAN

UNKNOWN = "[UNK]"
_UNIT = re.compile(rf"(?P<word>(?:(?![{HAN}])[^\W_]|')+)|\S")
_LONGEST_PIECE = 20


@dataclass(frozen=True)
class Token:
    id: int
    start: int
    end: int


class Vocabulary:
    """Longest-match word pieces. A piece that opens a word of letters starts with a space."""

    def __init__(self, pieces: Sequence[str]) -> None:
        self.pieces = tuple(pieces)
        self._ids = {piece: index for index, piece in enumerate(self.pieces)}
        self.unknown = self._ids[UNKNOWN]

    def __getitem__(self, piece: str) -> int:
        return self._ids[piece]

    def encode(self, folded: str) -> list[Token]:
        tokens: list[Token] = []
        for unit in _UNIT.finditer(folded):
            # 3.5 and 8:30 stay one word, so that they are copied without a gap.
            joined = re.fullmatch(r"\d[.:/]\d", folded[max(unit.start() - 2, 0) : unit.start() + 1])
            lead = " " if unit["word"] and not joined else ""
            # The vocabulary has no accents, so José is read as Jose.
            plain = "".join(unicodedata.normalize("NFD", each)[0] for each in unit[0])
            text, offset = lead + plain, unit.start() - len(lead)
            at = 0
            while at < len(text):
                shortest = max(at, len(lead)) + 1
                ends = range(min(len(text), at + _LONGEST_PIECE), shortest - 1, -1)
                end = next((each for each in ends if text[at:each] in self._ids), shortest)
                piece = self._ids.get(text[at:end], self.unknown)
                tokens.append(Token(piece, offset + shortest - 1, offset + end))
                at = end
        return tokens

    def ids(self, folded: str) -> list[int]:
        return [token.id for token in self.encode(folded)]

    def continues_word(self, token: int) -> bool:
        piece = self.pieces[token]
        return piece.isascii() and piece.isalnum()
