"""`peiban chat`, as a script or a caregiver runs it."""

import json
import os
import subprocess
import sys

import pytest

CHAT = [sys.executable, "-m", "peiban", "chat"]
KEYS = {
    "heard", "reply", "source", "slots", "template", "reply_template", "emotion", "experience",
    "act", "safety", "command", "reminder", "ms",
}  # fmt: skip


def chat(*flags, typed=b"", **environment):
    environment = {**os.environ, **environment}
    return subprocess.run([*CHAT, *flags], input=typed, capture_output=True, env=environment)


def test_one_json_line_for_each_input_whatever_it_holds():
    lines = [
        b"my knee hurts",
        b"",
        b"100% {x} \x00\r\x1b[1m",
        b"a " * 300_000,
        b"\xff\xfe?",
        b"bye",
    ]
    done = chat("--json", "--language", "en", typed=b"\n".join([*lines, b"my hip too"]))
    turns = [json.loads(line) for line in done.stdout.decode().splitlines()]
    assert done.returncode == 0
    assert [set(turn) for turn in turns] == [KEYS] * 7
    assert [turns[n]["source"] for n in (0, 1, 3, 4)] == ["generator", *["repair"] * 3]
    assert turns[0]["slots"][0] == {"type": "body_part", "value": "knee"}
    assert (turns[1]["heard"], turns[5]["command"]) == ("", "goodbye")
    assert b"not UTF-8" in done.stderr


def test_each_reply_is_flushed_before_the_next_line_is_read():
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE}
    with subprocess.Popen([*CHAT, "--json", "--language", "en"], **pipes) as process:
        process.stdin.write(b"hello\n")
        process.stdin.flush()
        assert json.loads(process.stdout.readline())["heard"] == "hello"
        process.stdin.close()


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_chinese_from_windows_with_no_locale(encoding):
    done = chat("--json", typed="膝蓋痛\r\n".encode(encoding), LC_ALL="C", PYTHONUTF8="0")
    assert json.loads(done.stdout)["heard"] == "膝蓋痛"
    assert done.stderr == b""


def test_plain_chat_greets_by_the_hour_and_explains():
    done = chat(
        "--language", "en", "--now", "2027-03-02T20:00", "--explain", typed=b"my knee hurts"
    )
    assert done.stdout.startswith(b"peiban: Good evening")
    assert b"<body_part>" in done.stderr


@pytest.mark.parametrize(("flag", "remedy"), [("--language", b"zh-TW"), ("--now", b"2027-03-02")])
def test_a_wrong_flag_gets_the_remedy(flag, remedy):
    done = chat(flag, "wrong")
    assert done.returncode == 2
    assert remedy in done.stderr
    assert b"Traceback" not in done.stderr
