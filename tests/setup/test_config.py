import json
import os
import signal
import subprocess
import sys
import time
from concurrent.futures import ThreadPoolExecutor

import pytest
from hypothesis import HealthCheck, given
from hypothesis import settings as limits
from hypothesis import strategies as st

from peiban import settings
from peiban.settings import editing

TOKEN = "s3cretT0ken"
URL = f"json://mei:{TOKEN}@127.0.0.1/{TOKEN}"
WRITTEN = f"""# 媽媽的設定
language = "zh_tw"  # she prefers it

[listening]
# She thinks before she speaks.
pause_seconds = 3   # not less

[[contacts]]
name = "Mei"  # daughter
url = "{URL}"

[watching]
heartbeat_url = "https://127.0.0.1/{TOKEN}"
"""


@pytest.mark.parametrize(("encoding", "newline"), [("utf-8", "\n"), ("utf-16", "\r\n")])
def test_set_changes_one_value_and_nothing_else(peiban, config, encoding, newline):
    config.write_text(WRITTEN, encoding, newline=newline)
    assert peiban("config", "set", "listening.pause_seconds", "2.5").status == 0
    assert config.read_bytes().decode() == WRITTEN.replace("= 3 ", "= 2.5 ").replace("\n", newline)


@pytest.mark.parametrize(
    ("key", "typed", "read"),
    [
        ("language", "EN", "en"),
        ("region", "uk", "GB"),
        ("timezone", "asia/taipei", "Asia/Taipei"),
        ("numbers.fraud", "0800 165", "0800 165"),
        ("person.address", 'Mrs "Lee" \\ #1', 'Mrs "Lee" \\ #1'),
        ("routine.check_ins", '["9:30", "4 pm"]', "09:30, 16:00"),
        ("routine.check_ins", "", ""),
        ("watching.listen-for-cries", "yes", "true"),
        ("watching.heartbeat_url", "", ""),
        ("contacts.1.kinds", "Emergency, self-harm", "emergency, self_harm"),
    ],
)
def test_what_is_set_can_be_got(peiban, config, key, typed, read):
    config.write_text(WRITTEN, "utf-8")
    assert peiban("config", "set", key, typed).status == 0
    assert peiban("config", "get", key).out == f"{read}\n"
    assert config.read_text("utf-8").count("#") >= WRITTEN.count("#")


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (("set", "langauge", "en"), "did you mean language"),
        (("get", "quiet_from"), "did you mean routine.quiet_from"),
        (("unset", "speeed"), "did you mean speaking.speed"),
        (("set", "speaking.speed", "-1"), "the least is 0.5"),
        (("set", "routine", "1"), "is a table"),
        (("set", "hardware.light_pin", "17"), "both 17"),
        (("set", "contacts.2.name", "Tom"), "There is no contacts.2"),
        (("set", "contacts.0.name", "Tom"), "There is no contacts.0"),
        (("unset", "contacts.1.url"), "is missing"),
        (("set", "contacts.1.url", "json://***"), "how a listing hides"),
        (("set", "person.name", "\udcff"), "UTF-8"),
        (("contacts", "add", "Tom", f"telegramm://{TOKEN}"), "no service of that name"),
        (("contacts", "add", "Tom", f"tgram://{TOKEN}"), "missing or malformed"),
        (("contacts", "add", "Tom", f"https://127.0.0.1/{TOKEN}"), "jsons://"),
        (("contacts", "remove", "Tom"), "no such contact"),
    ],
)
def test_a_bad_change_is_refused_and_the_file_stays(peiban, config, arguments, cause):
    config.write_text(WRITTEN, "utf-8")
    result = peiban("config", *arguments)
    assert (result.status, config.read_text("utf-8")) == (2, WRITTEN)
    assert cause in result.err and TOKEN not in result.err


def test_no_listing_shows_a_token(peiban, config):
    config.write_text(WRITTEN, "utf-8")
    listings = ["show", "check", "contacts", "get contacts", "get contacts.1.url", "get watching"]
    for line in [*listings, "show --json", "contacts --json", f"set contacts.1.url {URL}"]:
        result = peiban("config", *line.split())
        assert result.status == 0 and result.out and TOKEN not in result.out + result.err
    assert json.loads(peiban("config", "show", "--json").out)["contacts"][0]["url"] == "json://***"


@pytest.mark.parametrize(
    "start",
    ["", "contacts = []\n", "[person]\nname = 'Yu'", "contacts = [{name='A', url='json://a'}]"],
)
def test_contacts_come_and_go(peiban, config, start):
    config.write_text(start)
    before = settings.load()
    for _ in range(2):
        assert (
            peiban("config", "contacts", "add", "Tom", "--kinds", "scam", typed=[URL]).status == 0
        )
    assert peiban("config", "set", "region", "GB").status == 0
    (tom,) = settings.load().contacts[len(before.contacts) :]
    assert (tom.name, tom.url, tom.kinds) == ("Tom", URL, ("scam",))
    assert peiban("config", "contacts", "remove", "tom").status == 0
    assert settings.load() == before.model_copy(update={"region": "GB"})


def test_a_file_with_two_faults_can_be_mended_one_at_a_time(peiban, config):
    config.write_text('language = "fr"\nRegoin = "TW"\n')
    assert "line 2: Regoin" in peiban("config", "set", "language", "en").err
    assert peiban("config", "unset", "Regoin").err == ""
    assert "no number to ring" in peiban("config", "check").out


def test_a_shared_folder_gets_a_file_that_its_group_can_write(home, config):
    editing.change({"region": "TW"})
    assert config.stat().st_mode & 0o777 == 0o600
    home.chmod(0o2770)
    editing.change({"region": "CN"})
    assert config.stat().st_mode & 0o777 == 0o660


def test_changes_made_at_once_are_all_kept():
    numbers = {f"numbers.{name}": f"1{n}" for n, name in enumerate(settings.Numbers.model_fields)}
    with ThreadPoolExecutor(len(numbers)) as pool:
        list(pool.map(lambda item: editing.change(dict([item])), numbers.items()))
    assert list(settings.load().numbers.model_dump().values()) == list(numbers.values())


def test_a_writer_that_is_stopped_at_any_moment_leaves_a_whole_file(config):
    config.write_text(WRITTEN, "utf-8")
    loop = (
        "from peiban.settings import editing\nprint(flush=True)\n"
        "for n in range(10**9): editing.change({'privacy.transcript_days': n % 100})"
    )
    with subprocess.Popen([sys.executable, "-c", loop], stdout=subprocess.PIPE) as writer:
        try:
            assert writer.stdout.readline()
            seen = set()
            while len(seen) < 20 and writer.poll() is None:
                time.sleep(0.003)
                writer.send_signal(signal.SIGSTOP)
                assert settings.load().contacts[0].url == URL
                seen.add(settings.load().privacy.transcript_days)
                writer.send_signal(signal.SIGCONT)
        finally:
            writer.kill()
    assert len(seen) == 20 and settings.load().listening.pause_seconds == 3
    editing.change({"region": "TW"})


def test_a_full_disk_leaves_the_old_file(peiban, config, monkeypatch):
    config.write_text(WRITTEN, "utf-8")

    def full(_):
        raise OSError(28, "No space left on device")

    monkeypatch.setattr(os, "fsync", full)
    result = peiban("config", "set", "region", "TW")
    assert result.status == 1 and "was not changed (No space" in result.err
    assert [path.read_text("utf-8") for path in config.parent.iterdir()] == [WRITTEN]


CHANGES = {"region": "TW", "listening.begin_seconds": 5, "speaking.speed": 0.8, "person.name": "玉"}


@limits(max_examples=15, suppress_health_check=[HealthCheck.function_scoped_fixture])
@given(
    keys=st.lists(st.sampled_from(sorted(CHANGES)), min_size=1, max_size=4),
    top=st.sampled_from(["", "speaking.voice = 'espeak'\n", "person = { address = 'Yu' }\n"]),
)
def test_any_order_of_changes_keeps_the_rest(config, keys, top):
    config.write_text(top + WRITTEN, "utf-8")
    expected = editing.plain(settings.load().model_dump())
    for key in keys:
        editing.change({key: CHANGES[key]})
        *table, name = editing.place_of(key)
        editing.look_up(expected, tuple(table))[name] = CHANGES[key]
    assert editing.plain(settings.load().model_dump()) == expected
    assert config.read_text("utf-8").count("#") == WRITTEN.count("#")
