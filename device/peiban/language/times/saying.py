"""Say a time or a date as people do. The voice spells out the digits."""

from datetime import date, datetime, time

from peiban import resources
from peiban.language.script import localise
from peiban.language.times.lunar import lunar
from peiban.types import Language


class Saying:
    def __init__(self, language: Language) -> None:
        self._language = language
        self._words = resources.rules(language.family, "calendar.yaml")

    def face(self, at: time | datetime) -> str:
        """What the hands show, with no morning or evening."""
        form = {0: "hour", 30: "half"}.get(at.minute, "minutes")
        return self._say(form, hour=at.hour % 12 or 12, minute=f"{at.minute:02}")

    def clock(self, at: time | datetime) -> str:
        part = next(name for start, name in reversed(self._words["parts"]) if at.hour >= start)
        return self._say("clock", face=self.face(at), part=part)

    def dated(self, day: date) -> str:
        return self._say(
            "date",
            weekday=self._weekday(day.weekday()),
            month=self._words["months"][day.month - 1],
            day=f"{day.day}{self._words['ordinals'].get(day.day, self._words['ordinal'])}",
        )

    def today(self, day: date) -> str:
        month, number, leap = lunar(day)
        names = self._words.get("lunar")
        if not names or not month:
            return self._say("today", date=self.dated(day), year=day.year)
        return self._say(
            "today_lunar",
            date=self.dated(day),
            year=day.year,
            lunar=names["leap"] * leap + names["months"][month - 1] + names["days"][number - 1],
        )

    def day(self, day: date, today: date) -> str:
        near = self._words["near"].get((day - today).days)
        return localise(near, self._language) if near else self._say("on", date=self.dated(day))

    def when(self, due: datetime, today: date, weekdays: frozenset[int] = frozenset()) -> str:
        if not weekdays:
            day = self.day(due.date(), today)
        elif len(weekdays) == 7:
            day = self._say("daily")
        else:
            day = self._say(
                "weekly", weekdays=self.listed(list(map(self._weekday, sorted(weekdays))))
            )
        return self._say("when", day=day, clock=self.clock(due))

    def listed(self, things: list[str]) -> str:
        most = self._words["comma"].join(things[:-1])
        return f"{most}{self._words['and']}{things[-1]}" if most else things[-1]

    def _weekday(self, number: int) -> str:
        return str(self._words["weekdays"][number])

    def _say(self, form: str, **parts: object) -> str:
        return localise(self._words["forms"][form].format(**parts), self._language)
