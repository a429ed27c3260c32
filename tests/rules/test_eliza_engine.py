import json

import pytest
from hypothesis import given
from hypothesis import strategies as st

from peiban.dialogue.eliza import Eliza, ElizaState, slip_format
from peiban.dialogue.eliza.matching import decompose
from peiban.dialogue.eliza.script import Gap, Word
from peiban.types import InputError

SCRIPT = """
(HELLO) START
(TEA 1 ((0 TEA 1) (TEA THEN 3) (MORE TEA)) ((0) (NEWKEY)))
(RAIN 5 ((0) (WET)))
(DRIZZLE 5 (=RAIN))
(CAKE ((0 (/SWEET) 0) (SWEET 2)))
(BUN = CAKE (=CAKE))
(CAKE DLIST(/SWEET))
(CUPPA ((0 CUPPA 0) (PRE (TEA 3) (=TEA))))
(ROUND (=ROUND))
(NONE ((0) (GO ON)))
()
"""


def replies(eliza, *turns):
    state, said = ElizaState(), []
    for text in turns:
        reply, state = eliza.reply(text, state)
        said.append(reply)
    return said


def test_the_1966_script_gives_the_published_conversation(shared):
    folder = shared / "data" / "eliza"
    doctor = Eliza(slip_format.read((folder / "doctor_1966_cacm.txt").read_text("utf-8")))
    lines = (folder / "cacm_1966_conversation.jsonl").read_text("utf-8").splitlines()
    exchanges = [json.loads(line) for line in lines]
    assert len(exchanges) == 15
    assert replies(doctor, *(each["user"] for each in exchanges)) == [
        each["eliza"] for each in exchanges
    ]


@pytest.mark.parametrize(
    ("turns", "expected"),
    [
        pytest.param(["tea and rain"], ["WET"], id="rank"),
        pytest.param(["tea now"] * 3, ["TEA THEN NOW", "MORE TEA", "TEA THEN NOW"], id="rotation"),
        pytest.param(["drizzle"], ["WET"], id="link"),
        pytest.param(["cake with tea"], ["SWEET CAKE"], id="newkey"),
        pytest.param(["a bun"], ["SWEET CAKE"], id="substitution and tag"),
        pytest.param(["a cuppa please"], ["TEA THEN PLEASE"], id="pre"),
        pytest.param(["well, tea now. rain"], ["TEA THEN NOW"], id="first clause with a keyword"),
        pytest.param(["round"], ["GO ON"], id="a circle of links"),
        pytest.param(["", "terrain"], ["GO ON", "GO ON"], id="no keyword"),
    ],
)
def test_the_engine(turns, expected):
    assert replies(Eliza(slip_format.read(SCRIPT)), *turns) == expected


@pytest.mark.parametrize("source", ["", "(HELLO) (A ((0) (B))", "(HELLO) (A B)", "(HI) (A =)"])
def test_a_broken_script_is_refused(source):
    with pytest.raises(InputError, match="not an ELIZA script"):
        slip_format.read(source)


def fits(pattern, words):
    if not pattern:
        return not words
    first, *rest = pattern
    if not isinstance(first, Gap):
        return bool(words) and words[0].text in first and fits(rest, words[1:])
    most = len(words) if first.most is None else min(first.most, len(words))
    return any(
        fits(rest, words[length:]) and not any(w.text in first.barred for w in words[:length])
        for length in range(first.least, most + 1)
    )


ELEMENTS = [Gap(), Gap(1, 2), Gap(0, 3, frozenset("c")), frozenset("a"), frozenset("bc")]


@given(st.lists(st.sampled_from(ELEMENTS), max_size=5), st.text("abc", max_size=6))
def test_decomposition_agrees_with_trying_every_split(pattern, letters):
    words = [Word(letter) for letter in letters]
    parts = decompose(tuple(pattern), words)
    assert (parts is not None) == fits(pattern, words)
    if parts is not None:
        assert [word for part in parts for word in part] == words
        assert all(fits([element], part) for element, part in zip(pattern, parts, strict=True))
