import re
import string
from datetime import time

import pytest

from alerts.servers import TOKEN, Web
from peiban import resources, settings
from peiban.hardware import trial
from peiban.store import consent
from peiban.store.database import Database


@pytest.fixture(autouse=True)
def devices(monkeypatch):
    """So that no test here opens the developer's sound card. test_sound.py uses a real room."""
    monkeypatch.setattr(
        trial, "devices", lambda: {"microphone": ["USB"], "speaker": ["HDMI", "Jack"]}
    )


def is_asked():
    with Database.open() as database:
        return consent.next_asking(database) is not None


def test_flags_alone_set_her_up_and_can_be_repeated(peiban, config):
    config.write_text("# mine\n")
    flags = "--language en --region uk --timezone europe/london --speed 0.9 --button-pin 27"
    flags += (
        " --light-pin 17 --quiet-from 10pm --number fraud=0300-123 --contact Mei json://127.0.0.1"
    )
    for _ in range(2):
        result = peiban("setup", "--yes", "--address", "Mrs Lee", *flags.split())
        assert result.status == 0 and "999" in result.out and "0300-123" in result.out
    chosen = settings.load()
    assert (chosen.language, chosen.region, chosen.timezone) == ("en", "GB", "Europe/London")
    assert (chosen.hardware.button_pin, chosen.routine.quiet_from) == (27, time(22))
    assert (len(chosen.contacts), chosen.person.address) == (1, "Mrs Lee")
    assert "# mine" in config.read_text() and is_asked()


@pytest.mark.parametrize(
    "flags",
    ["--speed 9", "--light-pin 17", "--number 119", "--number fyre=1", "--contact Al x://y"],
)
def test_one_bad_flag_changes_nothing(peiban, home, flags):
    assert peiban("setup", "--yes", "--region", "TW", *flags.split()).status == 2
    assert not list(home.iterdir())


def test_the_wizard_asks_again_after_each_slip(peiban):
    web = Web().up()
    typed = [
        *("1", "", "9", "2"),
        *("不對", "", "", "110或112", "112", "", "", "", "台北", ""),
        *("林秀英", "林奶奶", "沒有", "3", "2", "5", "0.9"),
        *("n", "17", "17", "-", "", "22", ""),
        *("女兒", "mei@example.test", web.url, "2", "3", "y", ""),
        *("9", "21:30", "", "-"),
    ]
    result = peiban("setup", typed=typed)
    web.close()
    chosen = settings.load()
    assert (chosen.language, chosen.region, chosen.timezone) == ("zh-TW", "TW", "Asia/Taipei")
    assert chosen.numbers.model_dump(exclude_none=True) == {"police": "112"}
    assert (chosen.hardware.speaker, chosen.hardware.microphone) == ("Jack", "USB")
    assert (chosen.speaking.speed, chosen.hardware.light_pin) == (0.9, 22)
    assert (chosen.routine.quiet_from, chosen.routine.check_ins) == (time(21, 30), ())
    (daughter,) = chosen.contacts
    assert (daughter.kinds, daughter.language) == (("emergency", "silence"), "en")
    assert len(web.letters) == 1 and "已經送達" in result.out and TOKEN not in result.out
    assert "徵求同意" in result.out and is_asked()


def test_enter_alone_keeps_everything(peiban, config):
    text = 'language = "zh-CN"\nregion = "CN"\ntimezone = "Asia/Urumqi"\n[numbers]\nfire = "1190"\n'
    config.write_text(text)
    result = peiban("setup", "--in", "zh-CN", typed=[*[""] * 6, "n", *[""] * 8])
    assert (result.status, config.read_text()) == (0, text)
    assert "长辈" in result.out and "長輩" not in result.out


def test_a_wizard_that_is_cut_off_changes_nothing(peiban, home):
    result = peiban("setup", typed=["3", "3", "5"])
    assert result.status == 1 and "nothing was changed" in result.err
    assert not list(home.iterdir())


def test_she_is_not_asked_twice_unless_that_is_wanted(peiban):
    with Database.open() as database:
        database.commit([consent.Consent(keep=True, quote=False)])
    assert peiban("setup", "--yes").status == 0 and not is_asked()
    assert peiban("setup", "--yes", "--consent").status == 0 and is_asked()


def test_both_languages_have_every_line_with_the_same_blanks():
    def blanks(family):
        lines = resources.rules(family, "setup.yaml")
        return {
            key: {part[1] for part in string.Formatter().parse(str(line))} - {None}
            for key, line in lines.items()
        }

    assert blanks("en") == blanks("zh")
    assert not re.search(r"[\u4e00-\u9fff]", str(resources.rules("en", "setup.yaml")))
