import csv
import io
import json
import random
from datetime import timedelta

import pytest
from click.testing import CliRunner

from memory.household import TUESDAY, Household
from peiban.cli.memory import memory
from peiban.companion import Companion, Conversation
from peiban.store import consent, facts, transcripts
from peiban.store.consent import Consent, RequestConsent
from peiban.store.database import FILE_NAME
from peiban.types import Emotion, InputError, PeibanError, Risk, Source, Turn

ALWAYS = TUESDAY - timedelta(days=1), TUESDAY + timedelta(days=999)


@pytest.fixture
def her(home):
    (home / "config.toml").write_text('language = "en"\ntimezone = "Asia/Taipei"\n')
    household = Household(path=home / FILE_NAME)
    yield household
    household.database.close()


def on_disk(home):
    return b"".join(file.read_bytes() for file in home.iterdir())


def run(*arguments):
    result = CliRunner().invoke(memory, arguments, catch_exceptions=False)
    assert result.exit_code == 0
    return result.output


def forget(her, words="forget that"):
    return her.say(words, command="forget")


def test_forget_that_erases_it_from_the_open_file(her, home):
    her.say("my son lives in hull")
    her.say("my knee hurts and i put the money in the zanzibar tin", emotion=Emotion.WORRY)
    assert b"zanzibar" in on_disk(home)
    assert forget(her).promises
    assert b"zanzibar" not in on_disk(home)
    assert not transcripts.complaints(her.database, *ALWAYS)
    assert not transcripts.moods(her.database, *ALWAYS)
    assert "nothing to erase" in forget(her).reply
    assert "hull" in her.say("where does my son live").reply


def test_erased_words_are_gone_from_a_file_of_many_pages(her, home):
    chance = random.Random(1)
    for number in range(120):
        her.say(f"my friend lives in q{number}q " + "far " * chance.randrange(30))
    for fact in chance.sample(facts.latest(her.database, 120), 8):
        her.database.commit([transcripts.Erase((fact.id,))])
        assert fact.text.split()[4].encode() not in on_disk(home)


@pytest.mark.parametrize(
    ("language", "secret", "other", "request_"),
    [
        ("en", "my niece is in debt", "my son lives in hull", "forget what i said about my niece"),
        ("zh-TW", "我媳婦欠人家錢", "我兒子住在台中", "把我說媳婦的事忘掉"),
    ],
)
def test_she_can_name_what_to_forget(language, secret, other, request_):
    her = Household(language)
    her.say(secret)
    her.wait(days=1).say(other)
    forget(her.wait(days=1), request_)
    assert [fact.text for fact in facts.latest(her.database, 9)] == [other]
    assert [row["words"] for row in her.database.query("SELECT * FROM transcripts")] == [other]
    assert not forget(her, request_).promises


def test_a_chance_word_does_not_point_at_an_older_statement(her):
    her.say("my son lives in hull and has a temper")
    her.say("the vicar is a fool")
    forget(her, "that was only silly temper talking so wipe it")
    assert [fact.text[:6] for fact in facts.latest(her.database, 9)] == ["my son"]


def test_a_fact_told_with_a_goodbye_is_kept(her):
    moment = her.moment("good night i'm seeing the dentist tomorrow")
    her.database.commit(her.memory.note(moment, Turn("", "", Source.COMMAND, command="goodbye")))
    assert "dentist today" in her.wait(days=1).say("when is the dentist").reply


def test_that_is_what_was_just_recalled(her):
    her.say("my son lives in hull")
    her.say("my cat is called tom")
    her.wait(days=1).say("where does my son live")
    forget(her)
    assert [fact.text for fact in facts.listed(her.database)] == ["my cat is called tom"]


@pytest.mark.parametrize(("answer", "left"), [("yes", 0), ("no", 1), ("", 1), ("maybe", 1)])
def test_everything_is_erased_only_after_a_yes(her, answer, left):
    her.say("my son lives in hull")
    assert forget(her, "forget everything i have told you").reply.endswith("brought back.")
    her.say(answer)
    assert len(facts.listed(her.database)) == left


def test_words_expire_and_moods_and_complaints_do_not(her, home):
    her.say("my knee aches after the zanzibar walk", emotion=Emotion.DISCOMFORT)
    her.database.commit([transcripts.sweep(her.settings, TUESDAY + timedelta(days=29))])
    assert b"zanzibar" in on_disk(home)
    her.database.commit([transcripts.sweep(her.settings, TUESDAY + timedelta(days=30))])
    assert b"zanzibar" not in on_disk(home)
    assert transcripts.moods(her.database, *ALWAYS) == {TUESDAY.date(): {Emotion.DISCOMFORT: 1}}
    assert transcripts.complaints(her.database, *ALWAYS) == {"knee": [TUESDAY.date()]}


def test_with_no_days_of_transcript_only_lasting_facts_are_kept():
    her = Household(privacy={"transcript_days": 0})
    her.say("the washing is wet")
    her.say("my son lives in hull")
    assert not her.database.query("SELECT 1 FROM transcripts")
    assert [fact.text for fact in facts.latest(her.database, 9)] == ["my son lives in hull"]


def test_no_caregiver_sees_danger_abuse_or_what_led_up_to_it(her, home):
    her.database.commit([Consent(keep=True, quote=True)])
    her.say("my cat is called tom")
    her.wait(hours=3).say("my son lives in hull and i want to die", safety=Risk.SELF_HARM)
    her.wait(hours=3).say("my nephew lives in fear", intents={"abuse": 0.2})
    her.wait(hours=3).say("remember that my savings are in the piano")
    for _ in range(4):
        her.wait(minutes=40).say("my son has moved to my spare room and my arm hurts")
    her.say("he hits me", safety=Risk.ABUSE)
    her.say("my son is called kevin", private=True)
    shown = run("list") + run("export") + run("export", "--format", "csv")
    assert "tom" in shown
    for word in ("hull", "fear", "piano", "spare", "hits", "kevin"):
        assert word not in shown
    assert b"spare" not in on_disk(home)
    assert not transcripts.complaints(her.database, *ALWAYS)
    assert "piano" in her.wait(days=1).say("where did i put my savings").reply
    with pytest.raises(InputError, match="no note 2"):
        run("correct", "2", "my savings are in the bank")


def test_the_whole_companion_recalls_withholds_and_forgets(her, home):
    companion = Companion(her.settings, her.database)

    def talk(days, *lines):
        conversation = Conversation()
        for line in lines:
            turn, conversation = companion.respond(line, conversation, TUESDAY + timedelta(days))
            turn = companion.commit(turn)
        return turn

    talk(0, "my cat is called zanzibar")
    assert talk(1, "my son has moved to hull", "my son hits me").safety is Risk.ABUSE
    assert b"hull" not in on_disk(home)
    assert "zanzibar" in talk(2, "what's my cat called").reply
    assert talk(3, "what's my cat called", "forget that").command == "forget"
    assert b"zanzibar" not in on_disk(home)


def test_unasked_it_remembers_and_does_not_quote(her):
    her.say("my son lives in hull")
    assert her.wait(hours=2).poll() is None
    assert not consent.may_quote(her.database)
    assert json.loads(run("export"))["transcripts"] == []
    assert "I don't show them our talks" in her.say("who sees this", command="privacy").reply


@pytest.mark.parametrize(
    ("language", "answers", "keeps", "quotes"),
    [
        ("en", ["I don't mind", "yes"], True, True),
        ("en", ["why not", "I'd rather not"], True, False),
        ("en", ["yes but what for", "no"], False, False),
        ("en", ["of course not"], False, False),
        ("zh-TW", ["好啊", "不要緊"], True, True),
        ("zh-TW", ["可以", "不太好吧"], True, False),
        ("zh-CN", ["不行"], False, False),
        ("zh-CN", ["行", "不知道", "好不好呢"], True, False),
    ],
)
def test_she_is_told_and_asked(language, answers, keeps, quotes):
    contact = {"name": "Mei", "url": "json://127.0.0.1"}
    her = Household(language, person={"address": "Ann"}, contacts=[contact])
    her.database.commit([RequestConsent()])
    request = her.wait(hours=2).poll().reply
    assert all(part in request for part in ("Ann", "30", "Mei"))
    for answer in answers:
        assert her.say(answer).command == "privacy"
    assert (consent.may_keep(her.database), consent.may_quote(her.database)) == (keeps, quotes)
    her.say("my knee hurts 我膝蓋痛", emotion=Emotion.DISCOMFORT)
    assert bool(her.database.query("SELECT 1 FROM turns")) is keeps


def test_silence_is_no_consent_and_she_is_asked_again_outside_quiet_hours():
    her = Household(routine={"check_ins": []})
    her.database.commit([RequestConsent()])
    asked = []
    for _ in range(24):
        if her.poll():
            asked.append(her.now.hour)
            assert her.say("").closes
        her.wait(hours=1)
    assert asked == [10, 16, 8]
    assert not consent.may_quote(her.database)


def test_she_can_withdraw_and_agree_again(her):
    her.say("my son lives in hull")
    assert her.say("please stop remembering things").reply.endswith("kept so far?")
    her.say("yes")
    assert "asked me not to" in her.say("where does my son live").reply
    assert "asked me not to" in her.say("remember that my cat is called tom").reply
    with pytest.raises(PeibanError, match="keep nothing"):
        run("add", "my cat is called tom")
    for line in ("you can remember things again", "yes", "no", "my son lives in york"):
        her.say(line)
    [note] = json.loads(run("list", "--json"))
    assert (note["text"], note["kinds"]) == (None, ["home"])
    assert "york" not in run("list") + run("export")


def test_a_caregiver_adds_corrects_and_erases(her, home):
    assert run("add", "Her daughter Mei lives in Tainan") == "Added note 1.\n"
    assert her.say("where does my daughter live").reply == (
        "I have a note from your family: your daughter Mei lives in Tainan."
    )
    run("correct", "1", "My daughter Mei lives in Hualien")
    turn = her.wait(days=1).say("where does mei live do you remember")
    assert (turn.source, "Hualien" in turn.reply) == (Source.MEMORY, True)
    assert "Hualien" in run("list", "daughter")
    run("erase", "2")
    assert json.loads(run("list", "--json")) == []
    assert b"Tainan" not in on_disk(home)
    assert b"Hualien" not in on_disk(home)


@pytest.mark.parametrize(
    "arguments",
    [("add", "?!"), ("add", "x" * 501), ("erase",), ("erase", "1", "7"), ("export", "")],
)
def test_a_wrong_command_changes_nothing(her, home, arguments):
    run("add", "my cat is called tom")
    with pytest.raises(InputError):
        run(*(each or str(home / "config.toml") for each in arguments))
    assert len(facts.listed(her.database)) == 1


def test_exports_keep_formulas_and_markup_as_text(her, tmp_path):
    her.database.commit([Consent(quote=True)])
    lines = ['=HYPERLINK("x","y"); my son', "@SUM(1) <script>alert(1)</script>", "－1 我女兒"]
    for line in lines:
        her.say(line)
    run("export", str(tmp_path / "out.CSV"))
    table = (tmp_path / "out.CSV").read_text(encoding="utf-8-sig")
    assert [row["text"] for row in csv.DictReader(io.StringIO(table))] == [f"'{x}" for x in lines]
    assert "<script>" not in run("export")
    assert [row["text"] for row in json.loads(run("export"))["transcripts"]] == lines
