"""Replies to random lines, for a judge: python bench/replies.py FILE LANGUAGE [--count --seed]

FILE is JSON Lines with `lang` and `text`. Each output line is her words, a tab, and the reply.
"""

import argparse
import json
import random
from pathlib import Path

from peiban.companion import Companion, Conversation
from peiban.settings import Settings
from peiban.types import Language


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("file", type=Path)
    parser.add_argument("language", type=Language.parse)
    parser.add_argument("--count", type=int, default=100)
    parser.add_argument("--seed", type=int, default=1)
    given = parser.parse_args()
    rows = map(json.loads, given.file.read_text(encoding="utf-8").splitlines())
    lines = [row["text"] for row in rows if row["lang"] == given.language]
    companion = Companion(Settings(language=given.language))
    for line in random.Random(given.seed).sample(lines, min(given.count, len(lines))):
        turn, _ = companion.respond(line, Conversation())
        print(turn.heard, turn.reply, sep="\t")


if __name__ == "__main__":
    main()
