"""Read the days in her words, and say them so that they are still true later."""

import re
from contextlib import suppress
from datetime import date, timedelta
from typing import Any

from peiban.language.folding import fold


def _monday(day: date) -> date:
    return day - timedelta(day.weekday())


def _month(day: date, shift: int) -> date:
    year, month = divmod(day.year * 12 + day.month - 1 + shift, 12)
    return date(year, month + 1, 1)


class Days:
    def __init__(self, rules: dict[str, Any], spaced: bool) -> None:
        def folded(name: str) -> dict[str, Any]:
            return {fold(word): value for word, value in rules[name].items()}

        self._rules, self._say, self._spaced = rules, rules["say"], spaced
        self._shifts, self._units = folded("shifts"), folded("units")
        self._offsets = {word: (days, "") for word, days in folded("offsets").items()}
        self._offsets |= folded("parts")
        edge = r"\b" if spaced else ""
        self._patterns = {
            "weekday": re.compile(_fold_pattern(rules["weekday"])),
            "offset": re.compile(f"{edge}(?:{'|'.join(self._offsets)}){edge}"),
            "period": re.compile(_fold_pattern(rules["period"])),
        }
        self._date = re.compile(_fold_pattern(rules["date"]))

    def told(self, day: date, today: date) -> str:
        """When she said something."""
        if near := self._say["told"].get((day - today).days):
            return str(near)
        return self._format("told_on" if (today - day).days < 330 else "told_in", day)

    def name(self, day: date, today: date) -> str:
        return str(self._say["near"].get((day - today).days) or self._format("day", day))

    def coming(self, text: str, today: date) -> date | None:
        """The last day that `text` names, unless it has gone by."""
        folded, days = fold(text), []
        for found in self._patterns["offset"].finditer(folded):
            days.append((found.start(), today + timedelta(self._offsets[found[0]][0])))
        for found in self._patterns["weekday"].finditer(folded):
            days.append((found.start(), self._weekday(found, today)))
        for found in self._date.finditer(folded):
            with suppress(ValueError):
                days.append((len(folded) + found.start(), self._dated(found, folded, today)))
        return max(days)[1] if days and max(days)[1] >= today else None

    def made_true(self, text: str, told: date, today: date) -> str:
        """`text`, said on the day `told`, with "tomorrow" and its like as they stand `today`."""
        if told == today:
            return text
        folded = fold(text)
        changes: list[tuple[int, int, str]] = []
        for sort, pattern in self._patterns.items():
            for found in pattern.finditer(folded):
                if all(found.end() <= start or end <= found.start() for start, end, _ in changes):
                    now = getattr(self, f"_true_{sort}")(found, told, today)
                    changes.append((*found.span(), now or ""))
        for start, end, now in sorted((each for each in changes if each[2]), reverse=True):
            before = text[:start]
            if self._spaced and re.search(r"\b(to|till|until|for|since|from|by|is|'s) $", before):
                now = now.removeprefix("on ").removeprefix("in ")
            text = before + now + text[end:]
        return text

    def _true_offset(self, found: re.Match[str], told: date, today: date) -> str:
        offset, part = self._offsets[found[0]]
        day = self.name(told + timedelta(offset), today)
        return str(self._say["part"].format(day=day, part=part)) if part else day

    def _true_weekday(self, found: re.Match[str], told: date, today: date) -> str | None:
        if self._shift(found) is None:
            # It may be a habit, "on Fridays", and the reply says when she told it.
            return None
        day = self._weekday(found, told)
        week = found.groupdict().get("after") or self._rules["next_is_exact"]
        if _monday(told) == _monday(today) and (week or day > today or self._shift(found) == -1):
            return None
        doubtful = not week and self._shift(found) == 1 and day.weekday() > told.weekday()
        return self._format("unsure_day" if doubtful else "named_day", day)

    def _true_period(self, found: re.Match[str], told: date, today: date) -> str | None:
        unit, shift = self._units[found["unit"]], self._shifts[found["shift"]]
        if unit == "year":
            same, day = told.year == today.year, date(told.year + shift, 1, 1)
        elif unit == "month":
            same, day = _month(told, 0) == _month(today, 0), _month(told, shift)
        else:
            same, day = _monday(told) == _monday(today), _monday(told) + timedelta(7 * shift)
        return None if same else self._format(unit, day)

    def _shift(self, found: re.Match[str]) -> int | None:
        after = (found.groupdict().get("after") or "").split()
        shift: int | None = self._shifts.get(after[0] if after else found["shift"])
        return shift

    def _weekday(self, found: re.Match[str], told: date) -> date:
        index = next(i for i, name in enumerate(self._rules["weekdays"]) if found["day"] in name)
        shift = self._shift(found)
        week = found.groupdict().get("after") or self._rules["next_is_exact"]
        if shift is None or (not week and shift == 0):
            return told + timedelta((index - told.weekday() - 1) % 7 + 1)
        if not week and shift == -1:
            return told - timedelta((told.weekday() - index - 1) % 7 + 1)
        return _monday(told) + timedelta(7 * shift + index)

    def _dated(self, found: re.Match[str], folded: str, today: date) -> date:
        def number(word: str, names: str) -> int:
            return int(word) if word.isdigit() else int(self._rules[names].index(word)) + 1

        day = number(found["day"], "numbers")
        if found["month"]:
            this_year = date(today.year, number(found["month"], "months"), day)
            return this_year if this_year >= today else this_year.replace(year=today.year + 1)
        period = self._patterns["period"].search(folded)
        named = period and self._units[period["unit"]] == "month"
        shift = self._shifts[period["shift"]] if period and named else int(day < today.day)
        return _month(today, shift).replace(day=day)

    def _format(self, name: str, day: date) -> str:
        weekday, month = self._rules["weekdays"][day.weekday()], day.month
        return str(self._say[name]).format(
            year=day.year,
            month=self._rules["months"][month - 1].title() if self._spaced else month,
            day=day.day,
            weekday=weekday.title() if self._spaced else weekday[0],
        )


def _fold_pattern(source: str) -> str:
    return fold(source).replace("(?p<", "(?P<")
