"""The search has its own, vectorised copy of the rules, so it is held to the real ones."""

from collections import Counter
from random import Random

import numpy as np
import pytest
from msgspec.structs import replace

from jackhunt_tui.games.house_rules import Rules
from jackhunt_tui.games.thirteen import GAME
from jackhunt_tui.games.thirteen.bots.yardsticks import greedy_play
from jackhunt_tui.games.thirteen.cards import read_cards
from jackhunt_tui.games.thirteen.deals import deal
from jackhunt_tui.games.thirteen.plays import legal_plays, options
from jackhunt_tui.games.thirteen.rules import play
from jackhunt_tui.games.thirteen.search import styles
from jackhunt_tui.games.thirteen.search.dealing import Dealer
from jackhunt_tui.games.thirteen.search.masks import Masks, above
from jackhunt_tui.games.thirteen.search.planning import set_aside
from jackhunt_tui.games.thirteen.search.playouts import Playouts
from jackhunt_tui.games.thirteen.search.worlds import likely_worlds
from jackhunt_tui.games.thirteen.state import State
from jackhunt_tui.games.thirteen.tracker import rivals, unseen
from tests.games.thirteen.positions import EVERY_HOUSE, movers_view, states_of_a_game, states_under_every_house


def stacked_deals(rules: Rules, rng: Random) -> list[State]:
    """Seat 0 leads. Some decks are barely shuffled, which makes bombs or suited runs common."""
    states = []
    for order in 2 * ([0] * 52, [card // 2 * 7 % 13 for card in range(52)], [card % 4 * 2 for card in range(52)]):
        deck = sorted(range(52), key=lambda card, order=order: order[card] + 3 * rng.random())
        hands = [sum(1 << card for card in deck[first : first + 13]) for first in range(0, 52, 13)]
        states.append(replace(deal(GAME.start(4, {**rules, "rounds": 1}), hands), to_move=0, must_play=0))
    return states


def styled_moves(states: list[State], careful: list[bool], runs: Masks, bombs: Masks) -> list[int]:
    views = [movers_view(state) for state in states]
    hands = np.array([view.hand for view in views])
    bosses = hands & above(np.array([sum(state.hands) for state in states]) ^ hands)
    fewest = np.array([min(view.counts[seat] for seat in rivals(view)) for view in views])
    seats = styles.Seats(hands, runs, bombs, bosses, np.array(careful), fewest)
    piles, called = np.array([view.pile for view in views]), np.array([view.called for view in views])
    return styles.choose(seats, piles, called, views[0].rules).tolist()


@pytest.mark.parametrize("rules", EVERY_HOUSE, ids=str)
def test_the_eager_style_is_greedy_and_the_careful_one_is_legal(rules: Rules) -> None:
    rng, states = Random(1), []
    for state in stacked_deals(rules, rng):
        while state.to_move is not None:
            states.append(state)
            moves = options(movers_view(state))
            state = play(state, *rng.choice([move for move in moves if move[1]] or moves))
    views = [movers_view(state) for state in states]
    plans = set_aside(np.array([view.hand for view in views]), True, views[0].rules)
    eager, careful = (styled_moves(states, [style] * len(states), *plans) for style in (False, True))
    assert eager == [greedy_play(view.hand, view.pile, view.called, view.rules) for view in views]
    for view, cards in zip(views, careful, strict=True):
        assert cards in legal_plays(view) or (view.pile and not cards)


@pytest.mark.parametrize("rules", EVERY_HOUSE, ids=str)
def test_playouts_end_as_real_rounds_do(rules: Rules) -> None:
    states = stacked_deals(rules, Random(2))
    house, hands = states[0].rules, np.array([state.hands for state in states]).T.copy()
    runs, bombs = set_aside(hands, True, house)
    careful = np.arange(len(states)) % 2 == 0
    opening = np.array(styled_moves(states, [True] * len(states), runs[0], bombs[0]))
    won = Playouts(house, hands, runs, bombs, careful).wins(opening)
    while lanes := [lane for lane, state in enumerate(states) if state.to_move is not None]:
        seats = [states[lane].to_move for lane in lanes]
        style = [seat == 0 or careful[lane] for seat, lane in zip(seats, lanes, strict=True)]
        moves = styled_moves([states[lane] for lane in lanes], style, runs[seats, lanes], bombs[seats, lanes])
        for lane, cards in zip(lanes, moves, strict=True):
            states[lane] = play(states[lane], cards)
    assert hands.T.tolist() == [list(state.hands) for state in states]
    assert won.tolist() == [state.winner == 0 for state in states]


def test_the_dealer_draws_every_allowed_deal_equally_often() -> None:
    three, four = read_cards("3S"), read_cards("4S")
    dealer = Dealer(read_cards("3S 4S 5S 6S"), [1, 2, 1], [three, 0, three | four])
    drawn = Counter(map(tuple, dealer.deal(4000, np.random.default_rng(1)).T.tolist()))
    assert dealer.ways == len(drawn) == 4
    assert all(900 < times < 1100 and hands[1] & three for hands, times in drawn.items())


def test_worlds_hold_only_unseen_cards_in_the_right_numbers() -> None:
    for state in [state for state in states_under_every_house(1) if state.to_move is not None][::20]:
        view = movers_view(state)
        worlds = likely_worlds(view, 20, np.random.default_rng(1))
        assert worlds.weights.sum() == pytest.approx(1)
        for hands in worlds.hands.T.tolist():
            assert [hand.bit_count() for hand in hands] == [view.counts[seat] for seat in rivals(view)]
            assert (sum(hands) & unseen(view)).bit_count() == sum(view.counts) - view.hand.bit_count()


@pytest.mark.parametrize(("bot", "careful"), [("greedy", False), ("normal", True)])
def test_worlds_learn_the_rivals_style_and_cards_from_their_turns(bot: str, careful: bool) -> None:
    rng, style, placed, by_chance = Random(1), [], 0.0, 0.0
    for _ in range(12):
        state = list(states_of_a_game(4, {"rounds": 1}, rng, bot))[-6]
        view = movers_view(state)
        worlds = likely_worlds(view, 100, np.random.default_rng(1))
        style.append(worlds.weights[worlds.careful == careful].sum())
        for guesses, seat in zip(worlds.hands.tolist(), rivals(view), strict=True):
            placed += worlds.weights @ [(guess & state.hands[seat]).bit_count() for guess in guesses]
            by_chance += view.counts[seat] ** 2 / unseen(view).bit_count()
    assert np.mean(style) > 0.85
    assert placed > 1.05 * by_chance
