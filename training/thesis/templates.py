"""Sentences and replies as templates: characters, with a marker in place of each slot."""

import re
from dataclasses import dataclass

from peiban.dialogue.slots import TOPIC, Lexicon, markers, template
from peiban.types import Slot
from training.dialogues import Exchange

_TOKEN = re.compile(r"<\w+>|.")


@dataclass(frozen=True)
class Templated:
    hers: list[str]
    reply: list[str]
    values: dict[str, str]
    """What each marker stands for."""
    labels: tuple[str, str, str]

    @classmethod
    def of(cls, exchange: Exchange, lexicon: Lexicon) -> "Templated":
        text, slots = exchange.text, list(lexicon.extract(exchange.text))
        if exchange.topic:
            start, end = exchange.topic
            apart = [slot for slot in slots if slot.end <= start or end <= slot.start]
            slots = sorted(
                [*apart, Slot(TOPIC, text[start:end], start, end)], key=lambda s: s.start
            )
        values = {marker: slot.value for slot, marker in markers(slots).items()}
        reply = exchange.reply
        for marker in sorted(values, key=lambda each: -len(values[each])):
            reply = reply.replace(values[marker], marker)
        labels = exchange.emotion, exchange.experience, exchange.act
        return cls(_TOKEN.findall(template(text, slots)), _TOKEN.findall(reply), values, labels)

    def fill(self, reply: list[str]) -> str:
        return "".join(self.values.get(each, "" if len(each) > 1 else each) for each in reply)
