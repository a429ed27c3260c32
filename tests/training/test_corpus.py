from collections import Counter

import pytest

from peiban.language.folding import bare
from training import dialogues


@pytest.mark.parametrize(("family", "least"), [("zh", 6000), ("en", 4000)])
def test_corpus_is_large_and_written_line_by_line(family, least):
    exchanges = dialogues.read(dialogues.files(family))
    assert len({bare(each.text).text for each in exchanges}) >= max(least, 0.95 * len(exchanges))
    assert len({each.reply for each in exchanges}) >= 0.95 * len(exchanges)
    counts = Counter(each.emotion for each in exchanges)
    assert min(counts[emotion] for emotion in dialogues.EMOTIONS) >= 0.07 * len(exchanges)


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("joy|new|reflect|hello", "five fields"),
        ("glee|new|reflect|hello|Hello.", "'glee' is not one of"),
        ("joy|new|reflect|my [cat] came|How nice.", "lacks the topic"),
        ("joy|new|reflect|[a] and [b]|A and b.", "one pair of brackets"),
        ("joy|new|reflect|hello|How are you?", "1 questions"),
    ],
)
def test_a_bad_line_is_named(tmp_path, line, cause):
    path = tmp_path / "bad.txt"
    path.write_text(f"# a comment\n{line}\n")
    with pytest.raises(dialogues.CorpusError, match=f"bad.txt:2: .*{cause}"):
        dialogues.read([path])


def test_a_turn_follows_the_reply_before_it_within_its_dialogue(tmp_path):
    path = tmp_path / "two.txt"
    turn = "joy|new|reflect|the [cat] came|The cat came.\n"
    path.write_text(f"{turn}{turn}\n{turn}")
    exchanges = dialogues.read([path])
    assert [each.previous for each in exchanges] == ["", "The cat came.", ""]
    assert exchanges[0].text[slice(*exchanges[0].topic)] == "cat"
