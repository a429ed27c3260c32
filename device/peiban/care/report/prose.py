"""A summary in the family's words. The terminal, the page and the letter all show these."""

from collections import Counter
from dataclasses import dataclass

from peiban.care.family import Wording, one_line
from peiban.care.report.changes import Change
from peiban.care.report.period import OUTCOMES, Period, outcome
from peiban.care.report.summary import Summary, reached
from peiban.store.alerts import Alert
from peiban.store.reminders import Occurrence
from peiban.types import AlertKind, Emotion

GRAVE = (AlertKind.EMERGENCY, AlertKind.SELF_HARM, AlertKind.SCAM)
MOODS = (Emotion.JOY, *(each for each in Emotion if each is not Emotion.JOY))
_NARROWEST = 5
"""A chart is at least this many remarks wide, so that a lone one does not fill it."""


@dataclass(frozen=True)
class Item:
    text: str
    details: tuple[str, ...] = ()
    grave: bool = False


@dataclass(frozen=True)
class Bar:
    label: str
    parts: tuple[tuple[Emotion, float], ...]
    """Each mood's share of the chart's width."""
    total: str
    words: str


@dataclass(frozen=True)
class Section:
    name: str
    heading: str
    items: tuple[Item, ...] = ()
    bars: tuple[Bar, ...] = ()
    note: str = ""


def alert_title(say: Wording, alert: Alert) -> str:
    kind, key = say(f"kinds.{alert.kind}"), f"reasons.{alert.reason}"
    return say("common.aside", text=kind, aside=say(key)) if say.has(key) else kind


class Prose:
    def __init__(self, summary: Summary, say: Wording) -> None:
        self._summary, self._period, self.say = summary, summary.period, say
        period = summary.period
        title = "report.title" if len(period.moods) == 7 else "report.title_days"
        self.title = say(title, name=say.name, count=len(period.moods))
        self.dates = say("report.dates", span=self._span(period), year=period.last.year)
        self.legend = [(each, say(f"moods.{each}")) for each in MOODS]
        zone = f"UTC{summary.made:%z}"
        self.footer = (
            say("report.caution"),
            say("report.made", time=say.time(summary.made), zone=zone),
        )

    def sections(self) -> list[Section]:
        found = (
            self.glance(),
            self.changes(),
            self._alerts(),
            self._moods(),
            self._weeks(),
            self._complaints(),
            self._medicines(),
            self._quotes(),
        )
        return [each for each in found if each.items or each.bars or each.note]

    def glance(self) -> Section:
        say, period = self.say, self._period
        grave = [it for it in self._summary.alerts if it.kind in GRAVE]
        items = [
            Item(say("report.grave", kind=say(f"kinds.{kind}"), count=count), grave=True)
            for kind, count in Counter(it.kind for it in grave if not it.called_off_at).items()
        ]
        if count := sum(bool(it.called_off_at) for it in grave):
            items.append(Item(say("report.false_alarms", count=count)))
        if period.chatty_days:
            days = {"days": len(period.chatty_days), "count": len(period.moods)}
            items.append(Item(say("report.chatted", **days)))
        if not self._summary.keeps:
            items.append(Item(say("report.not_kept")))
        elif not period.chatty_days:
            items.append(Item(say("report.no_chat")))
        if due := [it for it in period.medicines if outcome(it) != "waiting"]:
            items.append(Item(say("report.doses", count=len(due), outcomes=self._tally(due))))
        if again := [self._topic(it) for it, days in period.complaints.items() if len(days) > 1]:
            items.append(Item(say("report.recurring", topics=say.listing(again))))
        return self._section("glance", items)

    def changes(self) -> Section:
        found = self._summary.changes
        if not self._summary.keeps:
            return self._section("changes", [])
        lines = [self._change(each) for each in found or ()]
        none = "changes.too_soon" if found is None else "changes.none"
        return self._section("changes", [Item(each) for each in lines or [self.say(none)]])

    def _section(
        self, name: str, items: list[Item], bars: tuple[Bar, ...] = (), note: str = ""
    ) -> Section:
        heading = self.say(f"headings.{name}")
        return Section(name, heading, tuple(items), bars, note and self.say(f"notes.{note}"))

    def _span(self, period: Period) -> str:
        first, last = self.say.short_day(period.first), self.say.short_day(period.last)
        return last if len(period.moods) == 1 else self.say("common.span", first=first, last=last)

    def _topic(self, topic: str) -> str:
        return self.say(f"topics.{topic}") if self.say.has(f"topics.{topic}") else one_line(topic)

    def _change(self, change: Change) -> str:
        subject = change.subject or ""
        is_mood = change.kind.endswith("_mood")
        return self.say(
            f"changes.{change.kind}",
            subject=self.say(f"moods.{subject}") if is_mood else self._topic(subject),
            now=f"{change.now:g}",
            usual=f"{change.usual:g}",
        )

    def _bar(self, label: str, counts: Counter[Emotion], width: int, total: str) -> Bar:
        say = self.say
        words = [
            say("common.counted", text=say(f"moods.{mood}"), count=count)
            for mood, count in counts.most_common()
        ]
        parts = tuple((mood, counts[mood] / width) for mood in MOODS if counts[mood])
        return Bar(label, parts, total, say.listing(words) or say("report.no_chat_day"))

    def _moods(self) -> Section:
        days = self._period.moods
        if not self._period.chatty_days:
            return self._section("moods", [Item(self.say("report.nothing"))])
        width = max(_NARROWEST, *(counts.total() for counts in days.values()))
        bars = (
            self._bar(self.say.day(day), it, width, str(it.total())) for day, it in days.items()
        )
        return self._section("moods", [], tuple(bars), "moods")

    def _weeks(self) -> Section:
        if not self._summary.earlier:
            return self._section("weeks", [])
        bars = (
            self._bar(self._span(it), it.feelings, it.feelings.total(), str(it.feelings.total()))
            for it in (*self._summary.earlier, self._period)
        )
        return self._section("weeks", [], tuple(bars), "weeks")

    def _complaints(self) -> Section:
        say = self.say
        items = [
            Item(
                say("report.complaint", topic=self._topic(topic), count=len(days)),
                (say.listing([say.day(day) for day in days]),),
            )
            for topic, days in self._period.complaints.items()
        ]
        return self._section("complaints", items or [Item(say("report.nothing"))])

    def _tally(self, due: list[Occurrence]) -> str:
        counts = Counter(map(outcome, due))
        words = [
            self.say("report.outcome", outcome=self.say(f"outcomes.{name}"), count=counts[name])
            for name in OUTCOMES
            if counts[name]
        ]
        return self.say.listing(words)

    def _medicines(self) -> Section:
        say = self.say
        groups: dict[str, list[Occurrence]] = {}
        for it in sorted(self._period.medicines, key=lambda it: it.due.time()):
            groups.setdefault(f"{it.due:%H:%M} {one_line(it.text)}", []).append(it)
        items = [Item(title, self._outcomes(due)) for title, due in groups.items()]
        for taken, key in ((True, "report.said_taken"), (False, "report.said_not_taken")):
            times = [say.time(it.at) for it in self._summary.mentioned_doses if it.taken is taken]
            items += [Item(say(key), (say.listing(times),))] if times else []
        note = "medicines" if items else ""
        items = items or [Item(say("report.no_medicines"))]
        if others := [it for it in self._period.reminders if not it.medicine]:
            items.append(Item(say("report.other_reminders"), (self._tally(others),)))
        return self._section("medicines", items, note=note)

    def _outcomes(self, due: list[Occurrence]) -> tuple[str, ...]:
        say, lines = self.say, []
        for name in OUTCOMES:
            days = [say.day(it.day) for it in due if outcome(it) == name]
            if days and name == "confirmed":
                lines.append(say("report.confirmed", done=len(days), count=len(due)))
            elif days:
                line = say("common.labelled", label=say(f"outcomes.{name}"), text=say.listing(days))
                lines.append(line[0].upper() + line[1:])
        return tuple(lines)

    def _alerts(self) -> Section:
        say, found = self.say, self._summary.alerts
        items = [self._alert(it) for it in found if it.kind is not AlertKind.MISSED_REMINDER]
        if count := len(found) - len(items):
            items.append(Item(say("report.missed_alerts", count=count)))
        return self._section("alerts", items or [Item(say("report.no_alerts"))])

    def _alert(self, alert: Alert) -> Item:
        say = self.say
        names = say.listing([one_line(name) for name in reached(alert)])
        fate = "report.reached" if names else "report.unsent" if alert.open else "report.untold"
        details = [say.time(alert.at), say(fate, names=names)]
        details += [say("report.called_off")] if alert.called_off_at and alert.kind in GRAVE else []
        details += [say("report.acknowledged")] if alert.acknowledged_at else []
        grave = alert.kind in GRAVE and not alert.called_off_at
        return Item(alert_title(say, alert), tuple(details), grave)

    def _quotes(self) -> Section:
        items = [
            Item(self.say("common.quote", words=one_line(words)), (self.say.time(at),))
            for at, words in self._summary.quotes or ()
        ]
        return self._section("quotes", items, note="quotes" if items else "")
