from peiban.dialogue.stage import Stage


class CheckIns(Stage):
    pass
