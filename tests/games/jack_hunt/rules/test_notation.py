import contextlib

import pytest
from hypothesis import given
from hypothesis import strategies as st

from jackhunt_tui.errors import ImpossibleDeal, NotAMove
from tests.games.jack_hunt.positions import GAME, REPEATABLE, at, hand

DEAL = {"first": 1, "center": "J", "corners": ["A", "Q", "J", "K"]}


@pytest.mark.parametrize("text", ["3 straight", "3", "3 s", "3S", "  3   Straight "])
def test_straight_spellings(text):
    assert GAME.read_move(text) == "3 straight"


@pytest.mark.parametrize("text", ["3 reversed", "3r", "3 hunt", "3\tREVERSED\r"])
def test_reversed_spellings(text):
    assert GAME.read_move(text) == "3 reversed"


@pytest.mark.parametrize("text", ["", "0", "5 straight", "33", "-1", "reversed", "3 sideways", "3 r s", "³", "٣"])
def test_text_that_is_no_move(text):
    with pytest.raises(NotAMove, match="corner from 1 to 4"):
        GAME.read_move(text)


def test_a_deal_is_read_forgivingly():
    typed = {"First": 1, "center": " j", "corners": ["a", "Queen", "J ", "k"], "note": "ignored"}
    assert GAME.read_deal(at(0, 0), typed) == DEAL


@pytest.mark.parametrize(
    ("raw", "reason"),
    [
        ([], "is an object"),
        ({"first": 0}, 'no "center" or "corners"'),
        (DEAL | {"first": True}, "first player"),
        (DEAL | {"first": 1.0}, "first player"),
        (DEAL | {"first": -1}, "first player"),
        (DEAL | {"first": 2}, r"\(0 or 1\)"),
        (DEAL | {"center": "10"}, '"10" is not a card'),
        (DEAL | {"center": ["J"]}, "not a card"),
        (DEAL | {"corners": "AQJK"}, "list of four"),
        (DEAL | {"corners": ["A", "Q", "J"]}, "list of four"),
        (DEAL | {"corners": ["J", "Q", "J", "K"]}, "3 Jacks"),
    ],
)
def test_impossible_deals(raw, reason):
    with pytest.raises(ImpossibleDeal, match=reason):
        GAME.read_deal(at(0, 0), raw)


@pytest.mark.parametrize(
    ("state", "reason"),
    [
        (at(13, 0, 13, extra=[0, 2]), "extra hand"),
        (hand(at(0, 0), "Q AKQJ", "1"), "not finished"),
        (hand(at(12, 0), "Q AKQJ", "1", "1"), "over"),
    ],
)
def test_a_deal_must_suit_the_moment(state, reason):
    with pytest.raises(ImpossibleDeal, match=reason):
        GAME.read_deal(state, DEAL)


json_values = st.recursive(
    st.none() | st.booleans() | st.integers() | st.floats() | st.text("AKQJx \x1b", max_size=3),
    lambda inner: st.lists(inner, max_size=5) | st.dictionaries(st.just("first"), inner),
    max_leaves=6,
)


@REPEATABLE
@given(st.sampled_from(list(DEAL)), json_values)
def test_any_json_in_a_deal_is_read_or_refused(key, value):
    with contextlib.suppress(ImpossibleDeal):
        assert GAME.deal(at(0, 0), GAME.read_deal(at(0, 0), DEAL | {key: value})).to_move in (0, 1)
