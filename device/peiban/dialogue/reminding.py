from peiban.dialogue.stage import Stage


class Reminding(Stage):
    pass
