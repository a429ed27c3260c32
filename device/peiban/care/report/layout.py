"""A report as text for a terminal, as a letter, and as a page."""

import unicodedata
from collections.abc import Iterator, Sequence

from peiban.care import family
from peiban.care.report.prose import Bar, Prose, Section

_BAR_COLUMNS = 16


def _columns(text: str) -> int:
    return sum(1 + (unicodedata.east_asian_width(each) in "WF") for each in text)


def _bars(bars: Sequence[Bar], *, drawn: bool) -> Iterator[str]:
    widest = max((_columns(bar.label) for bar in bars), default=0)
    for bar in bars:
        length = max(bool(bar.parts), round(_BAR_COLUMNS * sum(part for _, part in bar.parts)))
        drawing = f"{'█' * length:<{_BAR_COLUMNS}}  " if drawn else ""
        yield f"  {bar.label}{' ' * (widest - _columns(bar.label))}  {drawing}{bar.words}"


def _lines(section: Section) -> Iterator[str]:
    yield section.heading
    for item in section.items:
        yield f"{'!' if item.grave else '-'} {item.text}"
        yield from (f"    {detail}" for detail in item.details)
    yield from _bars(section.bars, drawn=section.name == "moods")
    if section.note and not section.bars:
        yield f"  {section.note}"


def _text(prose: Prose, sections: Sequence[Section], footer: Sequence[str]) -> str:
    blocks = (prose.title, prose.dates), *(_lines(it) for it in sections if it.items or it.bars)
    return "\n\n".join("\n".join(block) for block in (*blocks, footer))


def text(prose: Prose) -> str:
    return _text(prose, prose.sections(), prose.footer)


def letter(prose: Prose) -> str:
    """Short enough for a chat message, and enough where the route cannot carry the page."""
    return _text(prose, (prose.glance(), prose.changes()), prose.footer[:1])


def html(*versions: Prose) -> str:
    """One file that fetches nothing and runs nothing, with the report in each language given."""
    return family.page("report.html", versions=versions)
