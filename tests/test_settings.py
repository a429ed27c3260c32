import pytest

from peiban import settings
from peiban.types import InputError, Language

TEXT = (
    'language = "zh_cn"\nregion = "uk"\ntimezone = "asia/taipei"\n[listening]\npause_seconds = 3\n'
)


def test_an_empty_home_gives_the_defaults():
    assert settings.load() == settings.Settings()
    assert settings.load(Language.EN).language is Language.EN


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
@pytest.mark.parametrize("newline", ["\n", "\r\n", "\r"])
def test_the_file_reads_the_same_however_it_was_saved(home, encoding, newline):
    (home / "config.toml").write_bytes(TEXT.replace("\n", newline).encode(encoding))
    read = settings.load()
    assert (read.language, read.region, read.timezone) == ("zh-CN", "GB", "Asia/Taipei")
    assert read.listening.pause_seconds == 3


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (b'langauge = "en"', "did you mean language"),
        (b"pause_seconds = 3", "did you mean listening.pause_seconds"),
        (b'language = "fr"', "language cannot be 'fr'"),
        (b'timezone = "Taipei"', "Asia/Taipei"),
        (b"[listening]\npause_seconds = 0", "listening.pause_seconds cannot be 0"),
        (b"\nlanguage = en", "line 2"),
        ("# 語言".encode("big5"), "UTF-8"),
        (b"#" * (settings.MAX_BYTES + 1), "is over"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_bad_file_is_refused_with_the_cause(home, content, cause):
    (home / "config.toml").write_bytes(content)
    with pytest.raises(InputError, match=cause):
        settings.load()
