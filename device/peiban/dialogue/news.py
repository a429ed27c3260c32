from peiban.dialogue.stage import Stage


class News(Stage):
    pass
