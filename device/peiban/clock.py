"""Her local time. Every datetime that passes between the parts of peiban knows its zone."""

from datetime import datetime, tzinfo
from zoneinfo import ZoneInfo

import tzlocal

from peiban.settings import Settings


def zone(settings: Settings) -> tzinfo:
    """The configured time zone, or else the machine's."""
    return ZoneInfo(settings.timezone) if settings.timezone else tzlocal.get_localzone()


def now(settings: Settings) -> datetime:
    return datetime.now(zone(settings))


def local(moment: datetime, settings: Settings) -> datetime:
    """`moment` on her clock. One with no zone is taken to be on it already."""
    here = zone(settings)
    return moment.astimezone(here) if moment.tzinfo else moment.replace(tzinfo=here)
