"""The Chinese calendar."""

from datetime import date

from borax.calendars.lunardate import LunarDate

YEARS = range(1901, 2100)


def lunar(day: date) -> tuple[int, int, bool]:
    """The month, the day, and whether the month is a leap one. Zeros outside the table's years."""
    if day.year not in YEARS:
        return 0, 0, False
    found = LunarDate.from_solar(day)
    return found.month, found.day, bool(found.leap)
