"""The shape of her day."""

from datetime import datetime

from peiban import clock
from peiban.settings import Settings


def is_quiet(settings: Settings, now: datetime) -> bool:
    """Whether it is her quiet hours, which may span midnight. Equal ends mean none."""
    start, end = settings.routine.quiet_from, settings.routine.quiet_until
    at = clock.local(now, settings).time()
    return start <= at < end if start <= end else at >= start or at < end
