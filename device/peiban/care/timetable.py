"""A medicine schedule in CSV, as spreadsheets really save it."""

import codecs
import csv
import io
import re
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass, replace
from datetime import datetime
from pathlib import Path

from peiban.care.schedule import repeating
from peiban.language.folding import HAN, clean, fold
from peiban.language.times import written
from peiban.store.reminders import MAX_TEXT, Reminder
from peiban.types import InputError, Language

MAX_BYTES = 1_000_000
_TITLE_ROWS = 30
_PROBLEMS_SHOWN = 10
_BLANK = ("", "-", "—", "n/a")


@dataclass(frozen=True)
class Timetable:
    reminders: tuple[Reminder, ...]
    unused: tuple[str, ...]
    """The headings of columns that were passed over."""


@dataclass(frozen=True)
class _Sheet:
    headings: list[str]
    columns: list[str | None]
    rows: list[tuple[int, list[str]]]


def load(path: Path, now: datetime, language: Language, encoding: str | None = None) -> Timetable:
    """Every row or none: an InputError names each bad one."""
    sheet = next(filter(None, map(_sheet, _readings(path, language, encoding))), None)
    if sheet is None:
        raise InputError(
            f"{path} has no heading row with a medicine column and a time column. "
            "Add one such as Medicine,Time or 藥名,時間, and save it as CSV."
        )
    found: list[Reminder] = []
    problems = []
    for number, cells in sheet.rows:
        try:
            found += _row(sheet, cells, now)
        except ValueError as problem:
            problems.append(f"Row {number} {problem}.")
    if problems:
        more = len(problems) - _PROBLEMS_SHOWN
        shown = problems[:_PROBLEMS_SHOWN] + [f"{more} more rows are bad."] * (more > 0)
        raise InputError("\n".join([f"Nothing was imported from {path}.", *shown]))
    if not found:
        raise InputError(f"{path} has no medicines under its heading row. Add a row for each.")
    unused = (
        name for name, column in zip(sheet.headings, sheet.columns, strict=True) if not column
    )
    return Timetable(tuple(dict.fromkeys(found)), tuple(filter(None, map(clean, unused))))


def _readings(path: Path, language: Language, encoding: str | None) -> list[str]:
    """The texts that the file may hold, the likeliest first."""
    try:
        with path.open("rb") as file:
            raw = file.read(MAX_BYTES + 1)
    except OSError as error:
        raise InputError(f"{path} cannot be read ({error.strerror}). Check its name.") from error
    if len(raw) > MAX_BYTES:
        raise InputError(f"{path} is over {MAX_BYTES:,} bytes. Save only the schedule as CSV.")
    if raw.startswith((b"PK\x03\x04", b"\xd0\xcf\x11\xe0")):
        raise InputError(f"{path} is a workbook. Open it, and use Save As to make a CSV file.")
    wide = raw.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE))
    try:
        return [raw.decode(encoding or ("utf-16" if wide else "utf-8")).removeprefix("\ufeff")]
    except (LookupError, ValueError) as error:
        if encoding or wide:
            raise InputError(
                f"{path} cannot be read as {encoding or 'UTF-16'}. Save it again as CSV UTF-8."
            ) from error
    # Most Big5 is also valid GBK, and a schedule is too short for a statistical detector.
    legacy = {Language.ZH_TW: "cp950", Language.ZH_CN: "gb18030", Language.EN: "cp1252"}
    texts = []
    for name in dict.fromkeys((legacy[language], *legacy.values())):
        with suppress(UnicodeDecodeError):
            texts.append(raw.decode(name))
    return sorted(texts, key=_strangeness)


def _strangeness(text: str) -> float:
    """The share of its non-ASCII characters that no schedule would hold."""
    runs = re.findall(r"[^\x00-\x7f]+", text)
    strange = sum(not _is_ordinary(character, run) for run in runs for character in run)
    return strange / max(1, sum(map(len, runs)))


def _is_ordinary(character: str, run: str) -> bool:
    if not re.match(f"[{HAN}]", character):
        return len(run) == 1 or character in "，。、：；（）／～　"
    simplified, traditional = (character.encode(name, "ignore") for name in ("gb2312", "big5"))
    return b"\xb0" <= simplified < b"\xd8" or b"\xa4" <= traditional < b"\xc7"


def _column(heading: str) -> str | None:
    plain = re.sub(r"[(\[].*|[:*]", "", fold(clean(heading))).replace("_", " ").strip("# ")
    for table in written.words():
        for column, names in table["columns"].items():
            if any(re.fullmatch(fold(names), part.strip()) for part in plain.split("/")):
                return str(column)
    return None


def _rows(text: str, delimiter: str) -> Iterator[tuple[int, list[str]]]:
    reader = csv.reader(io.StringIO(text, newline=""), delimiter=delimiter, skipinitialspace=True)
    try:
        yield from enumerate(reader, 1)
    except csv.Error as error:
        raise InputError(f"Line {reader.line_num} is not CSV ({error}). Save it again.") from error


def _sheet(text: str) -> _Sheet | None:
    for delimiter in ",;\t，|":
        rows = list(_rows(text.rstrip("\x1a"), delimiter))
        for number, headings in rows[:_TITLE_ROWS]:
            columns = [_column(heading) for heading in headings]
            if "medicine" in columns and "time" in columns:
                body = [
                    (at, cells)
                    for at, cells in rows[number:]
                    if clean("".join(cells)) and cells != headings and cells[0][:1] != "#"
                ]
                return _Sheet(headings, columns, body)
    return None


def _row(sheet: _Sheet, cells: list[str], now: datetime) -> list[Reminder]:
    if clean("".join(cells[len(sheet.columns) :])):
        raise ValueError("has more cells than the heading row. Put quotes round a cell with commas")

    def under(name: str) -> list[str]:
        pairs = zip(sheet.columns, cells, strict=False)
        return [
            cell for column, cell in pairs if column == name and fold(clean(cell)) not in _BLANK
        ]

    if not under("medicine"):
        raise ValueError("has no medicine. Write its name in every row")
    text = ", ".join(clean(cell) for name in ("medicine", "dose", "note") for cell in under(name))
    if len(text) > MAX_TEXT:
        raise ValueError(f"is over {MAX_TEXT} characters, too long to be spoken. Shorten it")
    times = [at for cell in under("time") or [""] for at in written.clocks(cell, text)]
    weekdays = frozenset.intersection(*map(written.weekdays, under("days") or [""]))
    if not weekdays:
        raise ValueError("has days that contradict each other. Keep one column of days")
    return [
        replace(
            repeating(text, at, weekdays, now), medicine=True, tell_family=True, origin="import"
        )
        for at in times
    ]
