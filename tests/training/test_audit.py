import json
from dataclasses import replace
from itertools import combinations, pairwise

import pytest
from hypothesis import given
from hypothesis import strategies as st

from peiban.language.folding import bare
from peiban.types import INTENTS, Language
from training import audit, dialogues
from training.reader import lines


@pytest.mark.parametrize("family", ["zh", "en"])
def test_the_corpus_has_no_near_duplicate_and_no_reply_with_an_unheard_slot(family):
    assert audit.faults(family) == []


@given(st.lists(st.lists(st.sampled_from("abc"), min_size=7, max_size=12), max_size=8))
def test_the_quick_search_finds_every_near_duplicate(sentences):
    pairs = [set(pairwise(each)) for each in sentences]
    slowly = {
        (a, b)
        for a, b in combinations(range(len(pairs)), 2)
        if len(pairs[a] & pairs[b]) >= audit.LIKENESS * len(pairs[a] | pairs[b])
    }
    assert set(audit.near_duplicates([" ".join(each) for each in sentences])) == slowly


def test_a_slot_that_the_dialogue_lacks_is_named():
    labels = "joy", "new", "reflect"
    turn = dialogues.Exchange("en", "a", "", "my son rang", None, *labels, "Your son rang.")
    wrong = replace(turn, reply="Your daughter rang.")
    assert list(audit.missing_slots([turn, wrong], Language.EN)) == [(1, "daughter")]


@pytest.mark.parametrize("family", ["zh", "en"])
def test_the_reader_has_lines_for_every_intent(family):
    found = [each.intent for each in lines.read(lines.files(family))]
    assert min(map(found.count, INTENTS)) >= 50


def written(tmp_path, kind, line):
    path = tmp_path / kind / "en" / "some.txt"
    path.parent.mkdir(parents=True)
    path.write_text(line)
    return [path]


def test_a_remark_s_marks_become_offsets(tmp_path):
    [line] = lines.read(written(tmp_path, "remarks", "joy|well {the [cat] is back} now"))
    assert [line.text[slice(*each)] for each in (line.topic, line.echo)] == [
        "cat",
        "the cat is back",
    ]


@pytest.mark.parametrize(
    ("kind", "line", "cause"),
    [
        ("remarks", "glee|hello", "not an emotion"),
        ("remarks", "joy|{the cat} is [back]", "holds it"),
        ("intents", "danger|help", "not an intent"),
        ("intents", "help", "two fields"),
    ],
)
def test_a_bad_line_is_named(tmp_path, kind, line, cause):
    with pytest.raises(dialogues.CorpusError, match=f"some.txt:1: .*{cause}"):
        lines.read(written(tmp_path, kind, line))


def test_no_public_test_split_is_learnt_from(shared):
    folder = shared / "data" / "emotion"
    rows = map(json.loads, (folder / "brighter_zh.jsonl").read_text().splitlines())
    trained = {bare(row["text"]).text for row in rows if row["split"] == "train"}
    taught = [each for each in lines.public(folder, "zh") if not each.held_out]
    assert len(taught) > 2000
    assert {bare(each.text).text for each in taught} <= trained
