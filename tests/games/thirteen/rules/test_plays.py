"""The move generator, the refusals and `greedy`, held against the slow rules."""

import pytest
from hypothesis import example, given, settings
from hypothesis import strategies as st
from msgspec import convert
from msgspec.structs import replace

from jackhunt_tui.games.shedding.bots.baselines import greedy_play
from jackhunt_tui.games.shedding.rules.cards import each_card, read_cards
from jackhunt_tui.games.shedding.rules.plays import options
from jackhunt_tui.games.shedding.rules.refusals import refusal
from jackhunt_tui.games.thirteen.rules.view import HouseRules
from tests.games.thirteen import slow_rules
from tests.games.thirteen.positions import EVERY_HOUSE, GAME, after, movers_view, table
from tests.games.thirteen.slow_rules import Play


def mask(play: Play) -> int:
    return sum(1 << card for card in play)


def cards(text: str) -> list[int]:
    return each_card(read_cards(text))


@st.composite
def crowded_decks(draw: st.DrawFn) -> list[int]:
    """Two hands' worth from a few ranks, or two suits, so that runs, bombs and near misses are common."""
    suits = draw(st.sampled_from([(0, 1, 2, 3), (0, 3), (1, 2, 3)]))
    span = draw(st.integers(-(-20 // len(suits)), 13))
    low = draw(st.sampled_from([13 - span, 0, (13 - span) // 2]))
    deck = [4 * rank + suit for rank in range(low, low + span) for suit in suits]
    draw(st.randoms(use_true_random=True)).shuffle(deck)
    return deck[:20]


def agree(hand: Play, rivals_hand: Play, rules: HouseRules) -> None:
    plays = slow_rules.plays_in(hand, rules)
    # The lowest and highest pile of each kind, length, suitedness and with or without twos stand for the rest.
    piles: dict[object, list[Play]] = {}
    for pile in slow_rules.plays_in(rivals_hand, rules):
        if not slow_rules.is_bomb(pile, rules):
            key = slow_rules.kind(pile, rules), len(pile), slow_rules.suited(pile, rules), pile[0] >= 48
            piles.setdefault(key, []).append(pile)
    start = replace(movers_view(table("3S", "4S")), hand=mask(hand), rules=rules)
    for pile in {(), *(alike[end] for alike in piles.values() for end in (0, -1))}:
        for called in {False, bool(pile) and rules.suited_runs and slow_rules.suited(pile, rules)}:
            view = replace(start, pile=mask(pile), called=called)
            legal = {(mask(play), call) for play, call in slow_rules.moves(plays, pile, called, rules)}
            assert sorted(options(view)) == sorted(legal)
            tried = plays if pile else slow_rules.subsets(hand[:8])
            for move in [(0, False), *((mask(play), call) for play in tried for call in (False, True))]:
                assert (refusal(view, *move) is None) == (move in legal)
            chosen = greedy_play(view.hand, view.pile, called, rules)
            assert tuple(each_card(chosen)) in slow_rules.greedy(plays, pile, called, rules)


@pytest.mark.parametrize("house", EVERY_HOUSE, ids=str)
@settings(max_examples=8, derandomize=True, deadline=None, database=None)
@given(deck=crowded_decks())
@example(deck=cards("9S 9C 10S 10C JS JC QS QC KS KC") + cards("3S 3C 4S 4C 5S 5C 6S 6C 2S 2C"))
@example(deck=cards("4S 4C 4D 4H KS KC AS AC 2D 2H") + cards("3S 3C 3D 3H 9S 9C 10S 10C JS JC"))
@example(deck=cards("3D 3H 4D 4H 5D 5H 6D 6H 7D 7H") + cards("QS QC QD QH KS AS 2S 2C 2D 2H"))
def test_the_generator_agrees_with_the_slow_rules(house, deck):
    agree(tuple(sorted(deck[:10])), tuple(sorted(deck[10:])), convert(house, HouseRules))


@pytest.mark.parametrize("house", [house for house in EVERY_HOUSE if house["suited_runs"]], ids=str)
@pytest.mark.parametrize(
    ("hand", "rivals_hand"),
    [
        ("3H 4H 5H 6H 7H 8H 9H 10H JH QH KH AH 2H", "3S 4S 5S 6S 7C 8S 9S 10S JS"),
        ("8D 8H 9D 9H 10D 10H JD JH QD QH KD KH AH", "3S 3C 4S 4C 5S 5C 6S 6C 7S 7C"),
    ],
)
def test_the_longest_plays_agree_too(house, hand, rivals_hand):
    agree(tuple(cards(hand)), tuple(cards(rivals_hand)), convert(house, HouseRules))


def test_leads_are_listed_by_lowest_card_then_size():
    view = movers_view(table("3S 3H 4D 5C", "9S"))
    assert GAME.legal(view) == ["3S", "3S 3H", "3S 4D 5C", "3H", "3H 4D 5C", "4D", "5C"]


def test_answers_are_listed_lowest_first_then_bombs_then_the_pass():
    state = after(table("9D 3S", "4S 4C 4D 4H 9C 9H 2S"), "9D")
    assert GAME.legal(movers_view(state)) == ["9H", "2S", "4S 4C 4D 4H", "pass"]


def test_a_run_that_may_call_is_listed_without_and_with_it():
    state = after(table("3S 4C 5S KS", "4H 5H 6H KH", suited_runs=True), "3S 4C 5S")
    assert GAME.legal(movers_view(state)) == ["4H 5H 6H", "4H 5H 6H call", "pass"]


def test_only_the_seat_to_move_has_moves():
    state = table("3S", "4S")
    assert GAME.legal(GAME.view(state, 1)) == GAME.legal(GAME.view(state, None)) == []
    assert GAME.legal(GAME.view(GAME.start(4, {}), None)) == []
