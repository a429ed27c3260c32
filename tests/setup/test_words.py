import json

import pytest
from hypothesis import HealthCheck, given
from hypothesis import settings as limits
from hypothesis import strategies as st

from peiban import resources
from peiban.companion import Companion, Conversation
from peiban.dialogue.slots import Lexicon
from peiban.settings import Settings, words
from peiban.store.database import Database
from peiban.types import InputError, Language

HERS = {"阿珠": "person", "Mary Ann": "person", "脈優": "medicine"}


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
@pytest.mark.parametrize(
    "text",
    [
        "# hers\n[person]\n阿珠\nMary  Ann  # next door\n\n[Medicines]\n脈優",
        "家人：阿珠、Mary Ann\r\n藥：脈優\r\n",
        "People:\n- 阿珠\n- Mary Ann\n【藥名】\n1. 脈優\n",
        'sep=;\n"Word";"Kind"\n"阿珠";"person"\n"Mary Ann";"person"\n;\n"脈優";"medicine"\n',
        "種類\t名稱\t\r人名\t阿珠\t\r人名\tMary Ann\t\r药\t脈優\t\r",
    ],
)
def test_the_list_reads_the_same_in_every_form(text, encoding):
    words.path().write_bytes(text.encode(encoding))
    assert words.load() == HERS


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (b"Mei", "line 1: no kind"),
        (
            b"[person]\nMei\n[medecine]\nZestril",
            "line 3: the heading is not a kind (did you mean med",
        ),
        (b"[person]\nMei\nmedecine\nZestril", "line 3: this looks like a misspelt heading"),
        (b"[person]\nZestril, medecine", "did you mean medicine"),
        (b"Mei, person, daughter", "more than a word"),
        (b"person,medicine\nMei,Zestril", "line 1: it holds more"),
        (b"Mei, person\nmei, pet", "line 2: line 1 gives the same word another kind"),
        (b"??, person", "lost characters"),
        (b"[pet]\n,person\nRex", "no word before it"),
        ("Mei, person\n阿珠, person".encode("big5"), "at line 2. Save it again as UTF-8"),
        (b"".join(b"w%d, pet\n" % n for n in range(2001)), "over 2000"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_doubtful_line_is_refused_with_the_cause(peiban, content, cause):
    words.path().write_bytes(content)
    result = peiban("config", "check")
    assert result.status == 2 and cause in result.err


def test_the_device_passes_over_a_bad_line_and_logs_no_word(caplog):
    words.path().write_text("[person]\nMei\n[medecine]\nZestril\nRex, pet\n")
    assert words.usable() == {"Mei": "person", "Rex": "pet"}
    assert words.names() == ("Mei", "Rex")
    assert "line 3" in caplog.text and "Zestril" not in caplog.text


def test_the_commands_keep_what_was_typed_by_hand(peiban):
    words.path().write_text("# from her diary\n[person]\nTom\n家人：阿珠、小明", "utf-8")
    assert peiban("config", "words", "add", "medicines", "脈優", "Tom").status == 0
    assert peiban("config", "words", "add", "person", "Mary Ann").status == 0
    assert peiban("config", "words", "remove", "tom", "小明").status == 0
    listed = json.loads(peiban("config", "words", "--json").out)
    assert {each["word"]: each["kind"] for each in listed} == HERS
    assert words.path().read_text("utf-8").startswith("# from her diary\n")
    assert "did you mean person" in peiban("config", "words", "add", "persn", "Al").err
    assert peiban("config", "words", "remove", "Al").status == 2


@limits(suppress_health_check=[HealthCheck.function_scoped_fixture])
@given(st.text("aé珠 #[]:-'\"\n.1", max_size=6) | st.sampled_from(["friend", "name", "sep"]))
def test_a_word_is_added_as_given_or_refused(word):
    words.path().write_text("[pet]\nRex\n")
    try:
        words.add("person", [word])
    except InputError:
        assert words.load() == {"Rex": "pet"}
    else:
        added = words.load()
        assert added.pop("Rex") == "pet" and set(added.values()) == {"person"}


def test_every_kind_is_a_slot_type():
    assert set(words.kinds()) <= set(resources.rules("en", "slots.yaml"))


def test_her_word_is_found_in_either_script():
    slots = Lexicon(Language.ZH_CN, HERS).extract("阿珠说脉优吃完了")
    assert [(it.type, it.value) for it in slots] == [("person", "阿珠"), ("medicine", "脉优")]


def test_the_companion_knows_her_words_unless_she_is_a_stranger():
    words.add("person", ["Wendeline"])

    def people(database):
        with database:
            companion = Companion(Settings(language="en"), database)
            turn, _ = companion.respond("I had a lovely walk with Wendeline.", Conversation())
        return [slot.value for slot in turn.slots if slot.type == "person"]

    assert (people(Database.hers()), people(Database())) == (["Wendeline"], [])
