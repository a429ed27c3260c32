"""Read and check the dialogue corpus. Its format is in corpus/README.md."""

import re
import sys
from collections import Counter
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace
from pathlib import Path

CORPUS = Path(__file__).parent / "corpus"
EMOTIONS = ("neutral", "joy", "sadness", "loneliness", "worry", "anger", "discomfort")
EXPERIENCES = ("new", "recurring", "past")
ACTS = ("reflect", "reflect_and_ask", "deepen", "affirm", "answer", "social", "clarify")
_MARKED = re.compile(r"([^\[\]]*)(?:\[([^\[\]]+)\]([^\[\]]*))?")


class CorpusError(ValueError):
    """A line that breaks the format."""


@dataclass(frozen=True)
class Exchange:
    """One turn of hers, and the reply to it."""

    language: str
    dialogue: str
    previous: str
    text: str
    topic: tuple[int, int] | None
    emotion: str
    experience: str
    act: str
    reply: str
    free: bool = False
    """Whether the reply may paraphrase her, rather than quote one stretch of her words."""


def _parse(line: str, language: str, dialogue: str, previous: str) -> Exchange:
    fields = [field.strip() for field in line.split("|")]
    if len(fields) != 5 or not all(fields):
        raise CorpusError("needs five fields")
    emotion, experience, act, marked, reply = fields
    for label, known in ((emotion, EMOTIONS), (experience, EXPERIENCES), (act, ACTS)):
        if label not in known:
            raise CorpusError(f"{label!r} is not one of {', '.join(known)}")
    if not (match := _MARKED.fullmatch(marked)) or re.search(r"[\[\]<>]", reply):
        raise CorpusError("one pair of brackets at most, in her words only")
    before, topic, after = match.groups("")
    if topic.lower() not in reply.lower():
        raise CorpusError(f"the reply lacks the topic {topic!r}")
    questions = len(re.findall("[?？]", reply))
    allowed = {"reflect": (0,), "affirm": (0,), "reflect_and_ask": (1,)}.get(act, (0, 1))
    if questions not in allowed:
        raise CorpusError(f"{questions} questions in a reply whose act is {act}")
    span = (len(before), len(before) + len(topic)) if topic else None
    text = before + topic + after
    return Exchange(language, dialogue, previous, text, span, emotion, experience, act, reply)


def _scan(path: Path) -> Iterator[Exchange | CorpusError]:
    dialogue, previous = 0, ""
    lines = path.read_text(encoding="utf-8").splitlines()
    free = lines[:1] == ["# replies: free"]
    for number, line in enumerate(lines, 1):
        if not line.strip():
            dialogue, previous = dialogue + 1, ""
        elif not line.startswith("#"):
            name = f"{path.parent.name}/{path.stem}/{dialogue}"
            try:
                exchange = _parse(line, path.parent.name, name, previous)
            except CorpusError as error:
                yield CorpusError(f"{path}:{number}: {error}: {line}")
            else:
                previous = exchange.reply
                yield replace(exchange, free=free)


def files(family: str = "", corpus: Path = CORPUS) -> list[Path]:
    """The corpus files of `zh`, of `en`, or of both."""
    return sorted(corpus.glob(f"{family}*/*.txt"))


def read(paths: Iterable[Path]) -> list[Exchange]:
    """Every exchange in the files. One error names all the bad lines."""
    found = [each for path in paths for each in _scan(path)]
    if errors := [str(each) for each in found if isinstance(each, CorpusError)]:
        raise CorpusError("\n".join(errors))
    return [each for each in found if isinstance(each, Exchange)]


def main(arguments: list[str]) -> int:
    try:
        exchanges = read([Path(each) for each in arguments] or files())
    except CorpusError as error:
        print(error, file=sys.stderr)
        return 1
    for field in ("language", "emotion", "experience", "act"):
        print(field, dict(Counter(getattr(each, field) for each in exchanges).most_common()))
    return 0


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
