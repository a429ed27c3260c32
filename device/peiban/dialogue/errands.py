"""What the stages that do things for her have in common."""

from functools import cache

from peiban.dialogue.answers import Answers
from peiban.dialogue.lines import Lines
from peiban.dialogue.stage import Moment, Stage
from peiban.language.times.saying import Saying
from peiban.settings import Settings
from peiban.store.database import Database
from peiban.types import Effect, Language, Source, Turn

ASIDES = frozenset({"repeat", "louder", "quieter", "slower", "faster"})
"""Commands that leave an open question open."""


@cache
def _wording(language: Language) -> tuple[Lines, Answers, Saying]:
    return Lines(language, "requests.yaml"), Answers(language), Saying(language)


class Errand(Stage):
    def __init__(self, settings: Settings, database: Database) -> None:
        super().__init__(settings, database)
        self._language = settings.language
        self._lines, self._answers, self._saying = _wording(settings.language)

    def _say(self, line: str, **parts: object) -> str:
        return self._lines.say(line).format(**parts)

    def _joined(self, *sentences: str) -> str:
        return self._say("gap").join(filter(None, sentences))

    def _means(self, kind: str, moment: Moment) -> bool:
        return self._answers.means(kind, moment.heard)

    def _turn(self, moment: Moment, command: str | None, reply: str, *effects: Effect) -> Turn:
        """A reply that comes with effects says that they are done."""
        return Turn(
            moment.heard,
            reply,
            Source.COMMAND,
            command=command,
            effects=effects,
            promises=bool(effects),
        )
