import json
from datetime import time

import pytest
from click.testing import CliRunner
from hypothesis import given
from hypothesis import strategies as st

from peiban.cli.reminders import reminders
from peiban.language.times import written
from peiban.types import InputError


def run(*arguments):
    result = CliRunner().invoke(reminders, list(map(str, arguments)), catch_exceptions=False)
    assert result.exit_code == 0, result.output
    return result.stdout


def listed():
    rows = json.loads(run("list", "--json"))
    return [(row["text"], row["due"][11:], row["repeat"] == "daily" or row["days"]) for row in rows]


@pytest.fixture
def sheet(tmp_path):
    def write(text, encoding="utf-8"):
        (tmp_path / "schedule.csv").write_bytes(text.encode(encoding))
        return tmp_path / "schedule.csv"

    return write


def test_add_list_and_remove():
    assert listed() == []
    run("add", "Heart pills", "--at", "8:00 AM, 8:00 PM", "--daily")
    run("add", "Bins", "--at", "19:00", "--days", "mon,thu")
    run("add", "Dentist", "--at", "14:30", "--on", "2099-01-05")
    run("remove", 1)
    assert listed() == [
        ("Heart pills", "20:00", True),
        ("Bins", "19:00", ["Mon", "Thu"]),
        ("Dentist", "14:30", []),
    ]
    assert [row["medicine"] for row in json.loads(run("--json"))] == [True, False, False]
    assert json.loads(run("history", "--json")) == []
    assert "is trusted" in run("clock", "--confirm")


@pytest.mark.parametrize(
    "arguments",
    [
        "add Tea --at 8",
        "add Tea --at 25:00",
        "add Tea --at 16:00 --on 2001-01-01",
        "add Tea --at 16:00 --on soon",
        "add Tea --at 16:00 --days funday",
        "add Tea --at 16:00 --daily --days mon",
        "remove 99",
        "import nowhere.csv",
    ],
)
def test_wrong_input_is_refused(arguments):
    with pytest.raises(InputError):
        run(*arguments.split())
    assert listed() == []


@pytest.mark.parametrize("language", ["en", "zh-TW", "zh-CN"])
@pytest.mark.parametrize(
    ("encoding", "text", "name"),
    [
        ("big5", "媽媽的用藥表,,\r\n\r\n藥名,時間,星期\r\n血壓藥,晚上8點,每天\r\n", "血壓藥"),
        ("gbk", "药品名称;服药时间\n降压药;晚上 08:00:00\n;\n", "降压药"),
        ("big5", "Medicine,Time\n血壓藥,下午 08:00:00\n", "血壓藥"),
        ("gbk", "Medicine,Time\n阿司匹林肠溶片,20：00\n", "阿司匹林肠溶片"),
        ("cp1252", "Medicine;Time\nParacétamol;20.00\n", "Paracétamol"),
        ("utf-8-sig", 'sep=;\nTime;Medication;Dose\n"8:00 PM";Aspirin;75 mg\n', "Aspirin, 75 mg"),
        ("utf-16", "MEDICINE \tTime (24h)\rAspirin\t0.833333\r", "Aspirin"),
    ],
)
def test_a_schedule_is_read_as_spreadsheets_save_it(home, sheet, language, encoding, text, name):
    (home / "config.toml").write_text(f'language = "{language}"')
    run("import", sheet(text, encoding))
    assert listed() == [(name, "20:00", True)]


def test_every_bad_row_is_named_and_nothing_is_imported(sheet):
    text = (
        "Mum\nMedicine,Time,Days\nA,8:00\nB,teatime\n,9:00\nC,9:00,twice daily\nD,2:00\nE,9:00,,x"
    )
    with pytest.raises(InputError) as refusal:
        run("import", sheet(text))
    assert [line.split()[1] for line in str(refusal.value).splitlines()[1:]] == list("45678")
    assert listed() == []


def test_importing_again_doubles_nothing_and_replace_drops_what_is_gone(sheet):
    run("add", "Tea", "--at", "16:00", "--daily")
    for _ in range(2):
        run("import", sheet("Medicine,Time\nOld,08:00\nKept,09:00\n"))
    new = sheet("Medicine,Time,Until\nKept,09:00,May\n")
    assert "Old" in run("import", new) and "Until" in run("import", new, "--replace", "--dry-run")
    assert len(listed()) == 3
    run("import", new, "--replace")
    assert [row[0] for row in listed()] == ["Tea", "Kept"]


@pytest.mark.parametrize(
    ("text", "days"),
    [
        ("Mon-Fri", "01234"),
        ("週一三五", "024"),
        ("星期六、日", "56"),
        ("Sat to Mon", "056"),
        ("周2", "1"),
    ],
)
def test_written_days(text, days):
    assert written.weekdays(text) == set(map(int, days))


@given(st.times(), st.sampled_from(["%H:%M", "%H:%M:00", "%I:%M %p", "%-I:%M:00%p", "%H%M"]))
def test_a_written_time_is_read_exactly(at, form):
    assert written.clocks(at.strftime(form)) == [time(at.hour, at.minute)]
