"""From text to reply: its time against the same models in PyTorch, and `chat`'s memory."""

import statistics
import subprocess
import sys
import time
from collections.abc import Iterator

from bench.figures import Figure, Plan, ratio
from bench.room import peak_megabytes
from peiban.companion import Companion, Conversation
from peiban.types import PeibanError

_CHAT_MEGABYTES = 450
_STORY_CHARACTERS = 2000


def reply(plan: Plan) -> Iterator[Figure]:
    try:
        from training.twin import in_pytorch
    except ImportError as error:
        raise PeibanError("PyTorch is not installed. Run `script/setup --training`.") from error
    with in_pytorch():
        twin = Companion(plan.settings)
    rivals = Companion(plan.settings), twin
    lines = [row["text"] for row in plan.remarks(plan.lines)]
    seconds: tuple[list[float], ...] = [], []
    same = 0
    for rival in rivals:
        rival.respond(lines[-1] * 2, Conversation())
    for line in lines:
        replies = set()
        for rival, times in zip(rivals, seconds, strict=True):
            # Until the threads of the other have stopped spinning.
            time.sleep(0.05)
            started = time.perf_counter()
            replies.add(rival.respond(line, Conversation())[0].reply)
            times.append(time.perf_counter() - started)
        same += len(replies) == 1
    ours, theirs = map(statistics.median, seconds)
    yield ratio(f"text to reply, median of {len(lines)}", ours, theirs, 3, "PyTorch fp32")
    yield Figure("replies that are the same in PyTorch", f"{same} of {len(lines)}")


def memory(plan: Plan) -> Iterator[Figure]:
    lines = [row["text"] for row in plan.remarks(plan.lines)]
    story = " ".join(lines * _STORY_CHARACTERS)[:_STORY_CHARACTERS]
    command = [sys.executable, "-m", "peiban", "chat", "--json", "--language", plan.language]
    with subprocess.Popen(
        command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, encoding="utf-8"
    ) as chat:
        assert chat.stdin and chat.stdout
        for line in *lines, story:
            print(line, file=chat.stdin, flush=True)
            if not chat.stdout.readline():
                raise PeibanError("`peiban chat` ended early. Run it to see why.")
        peak = peak_megabytes(chat.pid)
    limit = _CHAT_MEGABYTES
    yield Figure("peak memory of chat", f"{peak:.0f} MB", f"{limit} MB", peak <= limit)
