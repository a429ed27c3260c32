from peiban.dialogue.stage import Background, Moment, Stage
from peiban.types import Effect, Turn


class Memory(Stage):
    def background(self, moment: Moment) -> Background:
        return Background()

    def note(self, moment: Moment, turn: Turn) -> tuple[Effect, ...]:
        return ()
