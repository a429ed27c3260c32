"""The report that is sent unasked, once a week."""

from dataclasses import replace
from datetime import date, datetime, timedelta
from typing import get_args

from peiban import clock
from peiban.care import family, trust
from peiban.care.contacts import told_of
from peiban.care.report import layout, summary
from peiban.care.report.prose import Prose
from peiban.settings import Settings
from peiban.settings.values import Weekday
from peiban.store import reports
from peiban.store.alerts import RaiseAlert
from peiban.store.database import Database
from peiban.types import AlertKind, Effect


def _latest_due(settings: Settings, now: datetime) -> date:
    today = now.date() - timedelta(now.time() < settings.report.at.replace(tzinfo=None))
    return today - timedelta((today.weekday() - get_args(Weekday).index(settings.report.day)) % 7)


def alert(
    settings: Settings, database: Database, now: datetime, last: date, days: int
) -> RaiseAlert:
    """In the language of each reader.

    It never quotes her: she is promised that "forget that" erases, and a letter cannot be unsent.
    """
    facts = summary.gather(database, now, last, days, quoting=False)
    versions = [Prose(facts, family.Wording(settings, it)) for it in family.languages(settings)]
    words = "\n\n".join(map(layout.letter, versions))
    return RaiseAlert(AlertKind.REPORT, now, words=words, attachment=layout.html(*versions))


def sweep(settings: Settings, database: Database, now: datetime) -> tuple[Effect, ...]:
    """The report that is owed, of the days up to the eve of its sending. Mostly there is none."""
    now = clock.local(now, settings)
    # On a failed disk the mark would not outlive a restart, and every restart would send again.
    if database.fault or not told_of(settings, AlertKind.REPORT):
        return ()
    due, sent = _latest_due(settings, now), reports.last_sent(database)
    if (sent and abs((due - sent).days) < 7) or not trust.clock_is_trusted(database, now):
        return ()
    if sent is None or sent > due:
        # A new device has no week to tell of, and a mark far ahead was made by a wrong clock.
        return (reports.Send(due),)
    # When its weekday has been changed, one report is longer, so that no day is left out.
    gap = (due - sent).days
    letter = alert(settings, database, now, due - timedelta(1), gap if gap < 14 else 7)
    return (reports.Send(due, replace(letter, key=f"report-{due}")),)
