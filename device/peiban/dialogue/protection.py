"""The safety stage."""

from peiban.dialogue.stage import Moment, Outcome, Stage
from peiban.dialogue.watch import Concern, Watch
from peiban.settings import Settings
from peiban.store.database import Database
from peiban.types import Source, Turn


class Protection(Stage):
    def __init__(self, settings: Settings, database: Database) -> None:
        super().__init__(settings, database)
        self._watch = Watch(settings.language, settings.region)

    def answer(self, moment: Moment) -> Outcome | None:
        asked = moment.question if isinstance(moment.question, Concern) else None
        found, concern = self._watch.check(moment.heard, asked)
        if found is None:
            return None
        turn = Turn(
            moment.heard, found.reply, Source.SAFETY, safety=found.risk, trace=(found.rule,)
        )
        return Outcome(turn, concern)

    def alarm(self, moment: Moment) -> Outcome:
        """She has held the button down."""
        raise NotImplementedError

    def cry(self, moment: Moment) -> Outcome | None:
        """`moment.heard` was overheard while idle. Only a cry for help is answered."""
        return None
