"""Moves and deals as people type them."""

from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from jackhunt_tui.errors import ImpossibleDeal, NotAMove
from tests.games.thirteen.positions import GAME

START = GAME.start(2, {})
FIRST, SECOND = GAME.shuffle(START, Random(3))["hands"]


@pytest.mark.parametrize(
    ("typed", "move"),
    [
        ("  PaSs ", "pass"),
        ("3c,  3s", "3S 3C"),
        ("J♥\ufe0f t♦ 9♣\ufe0f", "9C 10D JH"),
        ("2s 10S", "10S 2S"),
        ("7s8h9d", "7S 8H 9D"),
        ("6h 4h 5h, CALL", "4H 5H 6H call"),
        ("4 h", "4H"),
    ],
)
def test_reading_a_move_forgives(typed, move):
    assert GAME.read_move(typed) == move
    assert GAME.read_move(GAME.move_label(move)) == move


@pytest.mark.parametrize("typed", ["", "call", "pass call", "3S pass", "1S", "3X", "3S 3s", "3", "3S call call", "11S"])
def test_what_is_no_move_is_refused(typed):
    with pytest.raises(NotAMove, match="Type cards"):
        GAME.read_move(typed)


@settings(max_examples=100, derandomize=True, database=None)
@given(st.text("3TAJ10sSh♠\ufe0f ,\x1b\nſ", max_size=9))
def test_any_text_is_a_canonical_move_or_a_printable_refusal(typed):
    try:
        move = GAME.read_move(typed)
    except NotAMove as error:
        assert str(error).isprintable()
    else:
        assert GAME.read_move(move) == move


def test_reading_a_deal_forgives():
    typed = [f" {card.lower().replace('10', 't').replace('s', '♠')} " for card in reversed(FIRST)]
    assert GAME.read_deal(START, {"hands": [typed, ", ".join(SECOND)], "note": 1}) == {"hands": [FIRST, SECOND]}


@pytest.mark.parametrize(
    ("raw", "reason"),
    [
        ([], 'needs "hands"'),
        ({"hands": "3S"}, 'needs "hands"'),
        ({"hands": [FIRST]}, "1 hand for 2 players"),
        ({"hands": [FIRST, SECOND[1:]]}, "Seat 1 is dealt 12 cards"),
        ({"hands": [FIRST, FIRST]}, "dealt twice"),
        ({"hands": [FIRST, [SECOND[0]] * 13]}, "there twice"),
        ({"hands": [FIRST, [*SECOND[1:], None]]}, "is not a card"),
        ({"hands": [FIRST, 13]}, "must be a list"),
    ],
)
def test_an_impossible_deal_gets_a_reason(raw, reason):
    with pytest.raises(ImpossibleDeal, match=reason):
        GAME.read_deal(START, raw)
