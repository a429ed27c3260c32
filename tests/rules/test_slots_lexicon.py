from collections import Counter

import pytest

from peiban import resources
from peiban.language.folding import bare
from peiban.language.script import is_traditional


def entries(family):
    return [each for listed in resources.rules(family, "slots.yaml").values() for each in listed]


@pytest.mark.parametrize(("family", "least"), [("zh", 1900), ("en", 1400)])
def test_the_lexicon_is_large_and_has_no_entry_twice(family, least):
    counts = Counter(bare(entry).text for entry in entries(family))
    assert [entry for entry, count in counts.items() if count > 1] == []
    assert len(counts) >= least


def test_both_languages_have_the_same_slot_types():
    assert list(resources.rules("zh", "slots.yaml")) == list(resources.rules("en", "slots.yaml"))


def test_english_entries_are_lower_case_with_no_article_or_possessive():
    for entry in entries("en"):
        assert entry == entry.lower()
        assert entry.split()[0] not in {"the", "my", "his", "her", "an"}


def test_mandarin_entries_are_traditional():
    assert [entry for entry in entries("zh") if not is_traditional(entry)] == []
