"""Everything that the reader learns from, as one kind of labelled line."""

import difflib
import json
import random
import re
import sys
import zlib
from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, replace
from pathlib import Path

from peiban.dialogue.shades import SHADES
from peiban.language.folding import HAN, fold
from peiban.language.words import units
from peiban.types import INTENTS
from training import dialogues
from training.dialogues import EMOTIONS, CorpusError, Exchange
from training.slips import Slips

Span = tuple[int, int]
FOLDER = Path(__file__).parents[1]
_MARKED = re.compile(r"[^][{}]*(\{[^][{}]*\[[^][{}]+\][^][{}]*\}|\[[^][{}]+\])?[^][{}]*")
_TURNED = {"i": "you", "me": "you", "we": "you", "us": "you", "my": "your", "our": "your"}
_TURNED |= {"i'm": "you're", "i've": "you've", "i'd": "you'd", "i'll": "you'll", "我": "您"}
_TURNED |= {"we're": "you're", "we've": "you've", "am": "are", "was": "were", "myself": "yourself"}

# The public labels have no word for loneliness.
_PUBLIC = {
    "anger": ("anger",),
    "annoyance": ("anger",),
    "disgust": ("anger",),
    "fear": ("worry",),
    "nervousness": ("worry",),
    **dict.fromkeys(("sadness", "grief", "disappointment"), ("sadness", "loneliness")),
    **dict.fromkeys(("joy", "excitement", "relief", "pride"), ("joy",)),
}
_GO_EMOTIONS_EACH = 250
_SHORT = 8


@dataclass(frozen=True)
class Line:
    source: str
    text: str
    emotions: tuple[str, ...] = ()
    """Any of these is right. Empty when unlabelled."""
    intent: str | None = None
    marked: bool = False
    """Whether a missing `topic` or `echo` means that there is none."""
    topic: Span | None = None
    echo: Span | None = None
    held_out: bool = False
    shade: str | None = None


def _held(key: str) -> bool:
    return zlib.crc32(key.encode()) % 25 == 0


def _intent(label: str, text: str) -> Line:
    if label not in INTENTS:
        raise CorpusError(f"{label!r} is not an intent")
    return Line("intents", text, intent=label, held_out=_held(text))


def _remark(label: str, marked: str) -> Line:
    if label not in EMOTIONS and label not in SHADES:
        raise CorpusError(f"{label!r} is not an emotion or a shade")
    if not _MARKED.fullmatch(marked):
        raise CorpusError("one [topic] at most, and any {echo} holds it")

    def span(marks: str) -> Span | None:
        first, last = (len(re.sub(r"[][{}]", "", marked.partition(m)[0])) for m in marks)
        return (first, last) if marks[0] in marked else None

    text = re.sub(r"[][{}]", "", marked)
    emotion, shade = (SHADES[label].value, label) if label in SHADES else (label, None)
    spans = span("[]"), span("{}")
    return Line("remarks", text, (emotion,), "none", True, *spans, _held(text), shade)


_PARSERS: dict[str, Callable[[str, str], Line]] = {"intents": _intent, "remarks": _remark}


def read(paths: Sequence[Path]) -> list[Line]:
    """The lines in files of `intents` or `remarks`. One error names all the bad ones."""
    lines, errors = [], []
    for path in paths:
        parse = _PARSERS[path.resolve().parents[1].name]
        for number, row in enumerate(path.read_text(encoding="utf-8").splitlines(), 1):
            if not row.strip() or row.startswith("#"):
                continue
            try:
                label, _, text = (each.strip() for each in row.partition("|"))
                if not text or "|" in text:
                    raise CorpusError("needs two fields")
                lines.append(parse(label, text))
            except CorpusError as error:
                errors.append(f"{path}:{number}: {error}: {row}")
    if errors:
        raise CorpusError("\n".join(errors))
    return lines


def files(family: str = "") -> list[Path]:
    return sorted(path for kind in _PARSERS for path in FOLDER.glob(f"{kind}/{family}*/*.txt"))


def _echo(exchange: Exchange) -> Span | None:
    """The stretch of her words that the reply opens with, if it opens with nothing else."""
    word = rf"[{HAN}]|[a-z0-9']+"
    hers = list(re.finditer(word, fold(exchange.text)))
    opening = re.findall(word, re.split(r"[,.?!。]", fold(exchange.reply))[0])
    ours = [_TURNED.get(each, each) for each in opening]
    turned = [_TURNED.get(each[0], each[0]) for each in hers]
    at, start, size = difflib.SequenceMatcher(None, turned, ours, False).find_longest_match()
    before, after = set(ours[:start]), set(ours[start + size :])
    if size < 2 or before - {"so", "the", "your", "you", "您"} or after - {"啊", "呀"}:
        return None
    span = hers[at].start(), hers[at + size - 1].end()
    return None if span == exchange.topic else span


def from_dialogues(exchanges: Sequence[Exchange]) -> Iterator[Line]:
    """The strict turns that make sense alone."""
    for each in exchanges:
        if each.topic and not each.free and each.act in dialogues.ACTS[:4]:
            held = _held(each.dialogue)
            yield Line(
                "dialogues", each.text, (each.emotion,), "none", True, each.topic, _echo(each), held
            )


def small_talk(exchanges: Sequence[Exchange]) -> Iterator[Line]:
    """Short answers, greetings and thanks. Without them, a bare "no" is taken for "pardon?"."""
    spared = {each.text for each in exchanges if each.act in ("answer", "clarify")}
    for text, act in sorted({(each.text, each.act) for each in exchanges if not each.topic}):
        if text not in spared and (act == "social" or len(units(fold(text))) <= _SHORT):
            yield Line("intents", text, intent="none", held_out=_held(text))


def public(folder: Path, family: str) -> Iterator[Line]:
    """The training splits of BRIGHTER and GoEmotions. BRIGHTER's dev split is held out."""
    taken: Counter[str] = Counter()
    for path in sorted(folder.glob(f"*_{family}.jsonl")):
        for row in map(json.loads, path.read_text(encoding="utf-8").splitlines()):
            labels = [each for each in row["labels"] if each != "surprise"]
            if (
                row["split"] == "test"
                or set(labels) - set(_PUBLIC)
                or row["labels"] == ["surprise"]
            ):
                continue
            if path.name.startswith("goemotions"):
                taken[labels[0]] += row["split"] == "train"
                if row["split"] != "train" or taken[labels[0]] > _GO_EMOTIONS_EACH:
                    continue
            if len({_PUBLIC[label] for label in labels}) > 1:
                # "Any of these" teaches the commonest of them, even for posts that have none.
                continue
            emotions = sorted({each for label in labels for each in _PUBLIC[label]}) or ["neutral"]
            source = path.stem.partition("_")[0]
            yield Line(source, row["text"], tuple(emotions), held_out=row["split"] == "dev")


def _with(line: Line, at: int, words: str) -> Line:
    if line.topic and line.topic[0] < at < line.topic[1]:
        return line
    topic, echo = (
        span and (span[0] + len(words) * (span[0] >= at), span[1] + len(words) * (span[1] > at))
        for span in (line.topic, line.echo)
    )
    return replace(line, text=line.text[:at] + words + line.text[at:], topic=topic, echo=echo)


def misheard(line: Line, slips: Slips) -> Line:
    """A third of the lines get a recogniser's slips outside their marked words. Some stumble."""
    chance = random.Random(line.text)
    if line.held_out or line.intent is None:
        return line
    if (roll := chance.random()) > 1 / 3:
        stumbles = line.shade and roll < 1 / 2
        return _with(line, *slips.stumble(line.text, chance)) if stumbles else line
    kept = line.echo or line.topic
    heard = slips.apply(Exchange("", "", "", line.text, kept, "", "", "", ""), chance)
    shift = heard.topic[0] - kept[0] if kept and heard.topic else 0
    topic, echo = (span and (span[0] + shift, span[1] + shift) for span in (line.topic, line.echo))
    return replace(line, text=heard.text, topic=topic, echo=echo)


def gather(family: str, public_folder: Path | None) -> list[Line]:
    exchanges = dialogues.read(dialogues.files(family))
    slips = Slips(family, exchanges)
    lines = [*read(files(family)), *from_dialogues(exchanges), *small_talk(exchanges)]
    lines += public(public_folder, family) if public_folder else ()
    return [misheard(line, slips) for line in lines]


def main(arguments: list[str]) -> int:
    try:
        lines = read([Path(each) for each in arguments] or files())
    except CorpusError as error:
        print(error, file=sys.stderr)
        return 1
    print(dict(Counter(line.emotions[0] if line.emotions else line.intent for line in lines)))
    return 0


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
