"""What cards are worth, and the hands that win as they are dealt."""

from random import Random

import pytest

from jackhunt_tui.games.shedding.rules.cards import read_cards
from jackhunt_tui.games.tien_len.rules.moves import instant_win, start_round
from jackhunt_tui.games.tien_len.rules.stakes import USUAL_STAKES
from jackhunt_tui.games.tien_len.rules.worth import instant_kind, worth
from tests.games.tien_len.positions import GAME, example
from tests.support.decks import shuffled_hands

BEST_FIRST = {
    "dragon": "3S 4H 5S 6S 7S 8S 9S 10S JS QS KS AS AC",
    "twos": "2S 2C 2D 2H 3S 4S 5S 7H 8S 9S JS QS KS",
    "color": "3S 3C 4S 5S 7S 7C 8S 9S JS QS KS AS 2C",
    "five pairs": "3S 3H 4S 4H 5S 5H 6S 6H 7S 7H 9S JS KS",
    "six pairs": "3S 3H 5S 5C 5D 5H 7S 7H 9S 9H 2S 2H KS",
    "threes": "3S 3C 3D 3H 5S 6S 7S 9S 10S JS KS AS 2S",
}
PLAIN = read_cards("4C 4D 5C 6C 6D 8C 8D 10C JC QD KC AD 2D")


@pytest.mark.parametrize(
    ("cards", "points"),
    [
        ("2S", 1),
        ("2C 2D 2H", 5),
        ("2S 2C 2D 2H", 6),
        ("3S 3C 4S 4C 5S 5C", 3),
        ("9S 9C 9D 9H", 4),
        ("3S 3C 4S 4C 5S 5C 6S 6C", 5),
        ("3S 3C 4S 4C 5S 5C 6S 6C 7S 7C", 6),
        ("3S 3C 4S 4C 5S 5C 6S 6C 7S 7C 8S 8C", 7),
        ("3S 3C 4S 4C 5S 5C 7S 7C 8S 8C 9S 9C", 6),
        ("KS KC AS AC 2S 2C", 2),
        ("5S 5C 6S 6C 7S 7C 7D 2D", 5),
        ("5S 5C 6S 6C 6D 6H 7S 7C", 4),
    ],
)
def test_worth(cards, points):
    assert worth(read_cards(cards), USUAL_STAKES) == points


def test_each_instant_win_is_found_and_beats_those_after_it():
    hands = list(map(read_cards, BEST_FIRST.values()))
    assert [instant_kind(hand, True, USUAL_STAKES) for hand in hands] == list(BEST_FIRST)
    assert [instant_win(hands[first:][::-1], True, USUAL_STAKES).kind for first in range(6)] == list(BEST_FIRST)


@pytest.mark.parametrize(
    "hand",
    [
        "4H 5S 6S 7S 8S 9S 10S JS QS KS AS AC 2S",
        "JS JH QS QH KS KH AS AH 2S 2H 3S 5S 7S",
        "3S 3C 3D 5S 5C 5D 7S 7C 7D 9S 9C 9D KS",
    ],
)
def test_near_misses_do_not_win(hand):
    assert instant_kind(read_cards(hand), True, USUAL_STAKES) is None


def test_between_two_of_a_sort_the_higher_top_card_wins():
    hands = ["3S 3H 5S 5H 7S 7H 9S 9H KS KH AS AH 4S", "3C 3D 5C 5D 7C 7D 9C 9D JC JD QC QD 2S"]
    assert instant_win(list(map(read_cards, hands)), True, USUAL_STAKES).seat == 1


@pytest.mark.parametrize(("scoring", "each"), [("places", 4), ("cards", 26)])
def test_an_instant_win_is_a_round_in_which_nothing_else_is_paid(scoring, each):
    dragon = read_cards(BEST_FIRST["dragon"])
    state = start_round(GAME.start(2, {"rounds": 1, "scoring": scoring}), [PLAIN, dragon])
    view = GAME.view(state, None)
    assert (state.scores, state.to_move, state.winner) == ((-each, each), None, 1)
    assert GAME.ended_as_dealt(view) and (view.instant_win.hand, view.shown) == (dragon, (PLAIN, dragon))


def test_without_the_rule_such_a_hand_is_played_out():
    assert start_round(GAME.start(2, {"instant_wins": False}), [PLAIN, read_cards(BEST_FIRST["dragon"])]).to_move == 1


def test_instant_wins_may_follow_each_other_and_the_lowest_card_opens_after_one():
    threes = [PLAIN, read_cards(BEST_FIRST["threes"])]
    state = start_round(start_round(GAME.start(2, {}), threes), threes)
    assert state.scores == (-8, 8)
    state = start_round(state, [read_cards("3S 4H 5S 6S 7S 8S 9S 10S JS QS KS KH 2S"), PLAIN])
    assert (state.to_move, state.must_play) == (0, read_cards("3S"))


def test_four_threes_do_not_win_a_round_that_the_last_winner_opens():
    hands = [read_cards(BEST_FIRST["threes"]), PLAIN, PLAIN, PLAIN]
    assert start_round(example().state, hands).to_move == 2


def test_the_share_of_opening_deals_that_hold_an_instant_win():
    rng, deals = Random(0), 20_000
    wins = sum(instant_win(shuffled_hands(4, rng), True, USUAL_STAKES) is not None for _ in range(deals))
    assert wins / deals == pytest.approx(0.043, abs=0.004)
