import re
from datetime import time
from pathlib import Path

import pytest
import tomlkit
from hypothesis import HealthCheck, given
from hypothesis import settings as limits
from hypothesis import strategies as st

from peiban import settings
from peiban.settings import Contact, Settings, editing, reading
from peiban.types import InputError

TOKEN = "s3cretT0ken"
KEYS = reading.keys()
MEI = '[[contacts]]\nname = "Mei"\nurl = "json://127.0.0.1"\n'


def refusal(config, text):
    config.write_text(text, "utf-8")
    with pytest.raises(InputError) as error:
        settings.load()
    return str(error.value)


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("[routine]\nquiet_from = 21", "line 2: routine.quiet_from cannot be 21 (write a time"),
        ('[routine]\nquiet_from = "9"', "24-hour clock"),
        ('[routine]\nquiet_from = "21:00Z"', "24-hour clock"),
        ('[routine]\nquiet_from = "13 pm"', "24-hour clock"),
        ("[routine]\n\nquiet_from = 21:00", "line 3: quiet_from is not valid TOML (put a time in"),
        ("[routine]\ncheck_ins = [\n9,\n]\n[privacy]\nx = 1", "line 2: routine.check_ins"),
        ("[routine]\ncheck_ins = [\n9,\n]\n[privacy]\nx = 1", "line 6: privacy.x"),
        ("[hardware]\nbutton_pin = true", "use a number"),
        ("[speaking]\nspeed = nan", "speaking.speed cannot be nan"),
        ("[speaking]\nspeed = 0,8", "decimal point"),
        ('[speaking]\nregion = "TW"', "did you mean region, above the first [table]"),
        ("[Listening]\npause_seconds = 2", "did you mean listening"),
        ("language = “en”", "plain quotes"),
        ("language：en", "half-width"),
        ("language: en", "not a colon"),
        ('region = "TW"\nregion = "CN"', "line 2: region is not valid TOML (it is given twice"),
        ("[watching]\nlisten_for_cries = True", "small letters"),
        ('[numbers]\nambulance = "119 or 112"', "one number"),
        ('[numbers]\nambulance = "119/112"', "one number"),
        ('[numbers]\nfraud = "1-800-FRAUD"', "in digits"),
        ('[numbers]\nfraud = "+886 2 1234"', "as she would dial it"),
        ('[contacts]\nname = "Mei"', "[[contacts]]"),
        (MEI + '[[contacts]]\nname = "Tom"', "line 4: contacts.2.url is missing"),
        (
            MEI + MEI + 'kind = ["scam"]',
            "line 7: contacts.2.kind is not a setting (did you mean kinds",
        ),
        (MEI + "speeed = 2", "did you mean speaking.speed"),
        (MEI + 'ulr = ""', "did you mean url"),
        (MEI + 'kinds = ["emergancy"]', "did you mean emergency"),
        ('[[contacts]]\nname = "Mei"\nurl = "mei@example.test"', "mailtos://"),
        ('[[contacts]]\nname = "Mei"\nurl = "0912 345 678"', "cannot ring"),
        ('timezone = "new york"', "America/New_York"),
        ("a = " + "[" * 5000, "too deep"),
        ('language = "en"\0', "zero bytes"),
    ],
    ids=lambda value: value[:30],
)
def test_a_slip_is_named_with_its_key_line_and_cause(config, text, cause):
    assert cause in refusal(config, text)


@pytest.mark.parametrize(
    "text",
    [
        f'[[contacts]]\nname = "Mei"\nurl = "{TOKEN}"',
        f'[[contacts]]\nurl = "tgram://{TOKEN}"',
        f'[[contacts]]\nname = "tgram://{TOKEN}"\nurl = "Mei"',
        f'[[contacts]]\nname = "Mei"\nurl = tgram://{TOKEN}',
        f'[[contacts]]\nname = "Mei"\nulr = "tgram://{TOKEN}"',
        f'[[contacts]]\nname = "Mei"\nurl = ["{TOKEN}"]',
        f'[contacts]\nname = "Mei"\nurl = "{TOKEN}"',
        f'contacts = ["tgram://{TOKEN}"]',
        f'[watching]\nheartbeat_url = "example.test/{TOKEN}"',
        f'[watching]\nheartbeat_url = "https://example.test:{TOKEN}/"',
        f'"tgram://{TOKEN}" = 1',
        f"{TOKEN}:AAbb/1234",
    ],
)
def test_no_refusal_shows_a_token(config, text):
    assert TOKEN not in refusal(config, text)


@pytest.mark.parametrize("typed", ['"21:00"', "21:00:00", '"9 PM"', '"9:00 p.m."', '"２１：００"'])
def test_a_time_is_read_as_it_is_meant(config, typed):
    config.write_text(f"[routine]\nquiet_from = {typed}\n[numbers]\nfire = 119", "utf-8")
    assert (settings.load().routine.quiet_from, settings.load().numbers.fire) == (time(21), "119")


@limits(max_examples=40, suppress_health_check=[HealthCheck.function_scoped_fixture])
@given(
    key=st.sampled_from(KEYS),
    value=st.recursive(
        st.text(max_size=8) | st.integers() | st.floats() | st.booleans() | st.dates(), st.lists
    ),
)
def test_any_value_loads_or_is_refused_by_its_key(config, key, value):
    config.write_text(f"{key} = {tomlkit.item(value).as_string()}\n", "utf-8")
    try:
        loaded = settings.load()
    except InputError as error:
        assert "line 1" in str(error) and key in str(error)
    else:
        assert Settings.model_validate_json(loaded.model_dump_json()) == loaded


def test_the_reference_has_every_setting_with_its_default_and_range():
    page = (Path(__file__).parents[2] / "docs/settings.md").read_text("utf-8")
    rows = {
        key: rest for key, *rest in re.findall(r"(?m)^\| `([\w.]+)` \| (.*?) \| (.*) \|$", page)
    }
    defaults = editing.plain(Settings().model_dump())
    expected = {f"contacts.N.{name}" for name in Contact.model_fields}
    for key in KEYS:
        default = editing.look_up(defaults, editing.place_of(key))
        if isinstance(default, dict) or key == "contacts":
            continue
        expected.add(key)
        assert key in rows, f"add {key} to docs/settings.md"
        written = "none" if default is None else f"`{tomlkit.item(default).as_string()}`"
        assert rows[key][0] == written, key
        table, _, name = key.rpartition(".")
        model = type(getattr(Settings(), table)) if table else Settings
        bounds = model.model_fields[name].metadata
        ends = [f"{getattr(b, end):g}" for b in bounds for end in ("ge", "le") if hasattr(b, end)]
        assert " to ".join(ends) in rows[key][1], key
    assert set(rows) == expected
