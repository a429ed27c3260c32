from peiban.types import Language


def spell_out(text: str, language: Language) -> str:
    return text
