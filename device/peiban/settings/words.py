"""Her own words in `words.txt`: the names and medicines that no lexicon holds."""

import difflib
import logging
import re
import unicodedata
from collections.abc import Iterable
from dataclasses import dataclass
from functools import cache
from pathlib import Path

from peiban import resources
from peiban.settings import text
from peiban.types import InputError

log = logging.getLogger(__name__)

MAX_WORDS = 2000
MAX_LENGTH = 60
_MOST_SHOWN = 5
_SEPARATOR = re.compile(r"[,;\t|=:，、；：]")
_QUOTES = "\"'“”‘’「」 "
_COMMENT = re.compile(r'(^[\s"]*|\s)[#＃].*')
_BULLET = re.compile(r"^\s*(?:[-*•]\s|\d+[.)]\s|\d+、)")
_HEADING = re.compile(r"[\[【［](.*)[\]】］]|([^:：]*)[:：]")


@dataclass(frozen=True)
class Word:
    text: str
    kind: str
    """A slot type."""
    line: int


class _BadLineError(Exception):
    """Says what to change. It goes to the log, so it quotes nothing."""


def path() -> Path:
    return resources.home() / "words.txt"


def _plain(word: str) -> str:
    return " ".join(unicodedata.normalize("NFKC", word).casefold().replace("_", " ").split())


@cache
def _labels() -> dict[str, str]:
    """Each name of a kind, in any language. A column's title has the kind ""."""
    labels: dict[str, str] = {}
    for family in ("en", "zh"):
        rules = resources.rules(family, "own_words.yaml")
        for kind, spellings in {**rules["kinds"], "": rules["titles"]}.items():
            labels |= dict.fromkeys(map(_plain, spellings), kind)
    return labels


def kinds() -> list[str]:
    return list(dict.fromkeys(filter(None, _labels().values())))


def _which_kind(*cells: str) -> str:
    for cell in cells:
        for close in difflib.get_close_matches(_plain(cell), _labels(), 1, 0.75):
            if _labels()[close]:
                return f"did you mean {_labels()[close]}?"
    return f"the kinds are {', '.join(kinds())}"


def _checked(word: str) -> str:
    if len(word) > MAX_LENGTH:
        raise _BadLineError(f"a word is over {MAX_LENGTH} characters")
    if re.search(r"[?\ufffd]|[ÃÂâ][\x80-\xbf€™]|[ä-é][\x80-\xbf]", word) or not word.isprintable():
        raise _BadLineError("a word has lost characters; type it again, and save as UTF-8")
    if re.search(r"[<>*\[\]{}`]", word):
        raise _BadLineError("a word holds markup; write it as she says it")
    if not any(map(str.isalpha, word)):
        raise _BadLineError("a word has no letters")
    return word


def _cells(line: str) -> list[str]:
    cells = (" ".join(cell.split()).strip(_QUOTES) for cell in _SEPARATOR.split(line))
    return [cell for cell in cells if cell]


def _entries(line: str, heading: str) -> tuple[list[str], str]:
    """A line's words and their kind. A heading has no words."""
    cells = _cells(line)
    labels = [_labels().get(_plain(cell).rstrip(".。")) for cell in cells]
    marked = _HEADING.fullmatch(line.strip(_QUOTES + ",;\t"))
    if marked:
        name = marked[1] or marked[2] or ""
        if not (kind := _labels().get(_plain(name))):
            raise _BadLineError(f"the heading is not a kind ({_which_kind(name)})")
        return [], kind
    if not cells or set(labels) == {""} or _plain(line).strip('"').startswith("sep="):
        return [], heading
    if labels[0] and len(cells) == 1 and _SEPARATOR.match(line.lstrip('"')):
        raise _BadLineError("the kind has no word before it")
    if labels[0] and (len(cells) == 1 or re.match(r"[^,;\t]*[:：=]", line)):
        return cells[1:], labels[0]
    if len(cells) == 1:
        if not heading:
            raise _BadLineError("no kind is given (write, say, `Mei, person`, or # before a title)")
        if len(cells[0]) > 5 and difflib.get_close_matches(_plain(cells[0]), _labels(), 1, 0.85):
            raise _BadLineError(
                "this looks like a misspelt heading (if not, put its kind after it)"
            )
        return cells, heading
    if len(cells) > 2 or all(labels):
        raise _BadLineError("it holds more than a word and its kind (give each word a line)")
    if kind := labels[1] or labels[0]:
        return [cells[0 if labels[1] else 1]], kind
    raise _BadLineError(f"no kind is given ({_which_kind(*cells[::-1])})")


def _parse(source: str) -> tuple[list[Word], list[str]]:
    words: list[Word] = []
    problems: list[str] = []
    first: dict[str, Word] = {}
    heading = ""
    for number, raw in enumerate(source.split("\n"), 1):
        line = "".join(each for each in raw if unicodedata.category(each) != "Cf")
        line = _BULLET.sub("", _COMMENT.sub("", line)).strip()
        try:
            if len(words) + len(problems) > MAX_WORDS:
                problems.insert(0, f"line {number}: the list is over {MAX_WORDS} words")
                break
            found, kind = _entries(line, heading) if line else ([], heading)
            heading = heading if found else kind
            for word in [Word(_checked(each), kind, number) for each in found]:
                if (earlier := first.setdefault(_plain(word.text), word)).kind != kind:
                    raise _BadLineError(f"line {earlier.line} gives the same word another kind")
                words.append(word)
        except _BadLineError as error:
            problems.append(f"line {number}: {error}")
            # The words below a bad heading are not of the kind above it.
            heading = "" if "heading" in str(error) else heading
    return words, problems


def _complaint(problems: list[str]) -> InputError:
    more = [f"and {len(problems) - _MOST_SHOWN} more"] * (len(problems) > _MOST_SHOWN)
    listed = "; ".join(problems[:_MOST_SHOWN] + more)
    return InputError(f"In {path()}, {listed}. Correct it or remove the line.")


def _by_word(words: Iterable[Word]) -> dict[str, str]:
    return {word.text: word.kind for word in words}


def load() -> dict[str, str]:
    """Each word and its kind. A bad line is an `InputError`."""
    words, problems = _parse(text.read(path()))
    if problems:
        raise _complaint(problems)
    return _by_word(words)


def usable() -> dict[str, str]:
    """The good lines, with a warning about the rest: a slip here must not leave her alone."""
    try:
        words, problems = _parse(text.read(path()))
    except InputError as error:
        log.warning("%s Until then, her own words are not used.", error)
        return {}
    if problems:
        log.warning("%s Until then, it is passed over.", _complaint(problems))
    return _by_word(words)


def names() -> tuple[str, ...]:
    """The words that a recogniser should expect."""
    return tuple(usable())


def _without(source: str, unwanted: Iterable[str]) -> str:
    gone = set(map(_plain, unwanted))
    lines: list[str | None] = list(source.split("\n"))
    words, _ = _parse(source)
    for hit in (word for word in words if _plain(word.text) in gone):
        rest = [it.text for it in words if it.line == hit.line and _plain(it.text) not in gone]
        lines[hit.line - 1] = f"{hit.kind}: {', '.join(rest)}" if rest else None
    return "\n".join(line for line in lines if line is not None)


def add(kind_name: str, new: Iterable[str]) -> str:
    """Returns the kind. A word that is there already takes this one."""
    kind = _labels().get(_plain(kind_name))
    if not kind:
        raise InputError(f"{kind_name!r} is not a kind of word ({_which_kind(kind_name)}).")
    given = list(dict.fromkeys(cell for each in new for cell in _cells(each) or [""]))
    lines = [
        f"{kind}: {word}" if _plain(word) in _labels() else f"{word}, {kind}" for word in given
    ]
    for word, line in zip(given, lines, strict=True):
        found, problems = _parse(line)
        if _by_word(found) != {word: kind}:
            cause = problems[0].partition(": ")[2] if problems else "it is empty or holds a mark"
            raise InputError(
                f"{word[:80]!r} cannot be added: {cause}. Give the word as she says it."
            )
    with text.editing(path()):
        kept = _without(text.read(path()), given).rstrip("\n")
        source = "\n".join([*filter(None, [kept]), *lines, ""])
        if len(_parse(source)[0]) > MAX_WORDS:
            raise InputError(f"The list would be over {MAX_WORDS} words. Remove some first.")
        text.write(path(), source)
    return kind


def remove(unwanted: Iterable[str]) -> None:
    given = [cell for each in unwanted for cell in _cells(each) or [""]]
    with text.editing(path()):
        source = text.read(path())
        listed = {_plain(word.text) for word in _parse(source)[0]}
        for word in given:
            if _plain(word) not in listed:
                raise InputError(f"{word!r} is not in the list. `peiban config words` shows it.")
        text.write(path(), _without(source, given))
