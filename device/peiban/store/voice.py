"""The volume and speed that she has asked for."""

from dataclasses import asdict, dataclass

from peiban.store import state
from peiban.store.database import Database
from peiban.types import Effect


@dataclass(frozen=True)
class Adjustments:
    """Factors on the configured volume and speed."""

    volume: float = 1.0
    speed: float = 1.0


def adjustments(database: Database) -> Adjustments:
    return Adjustments(**state.get(database, "voice", {}))


def adjust(chosen: Adjustments) -> Effect:
    return state.Keep("voice", asdict(chosen))
