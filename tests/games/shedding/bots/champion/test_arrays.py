"""`greedy` and dealing, as the champion does them on whole arrays."""

from collections import Counter
from random import Random

import numpy as np
import pytest

from jackhunt_tui.game_interface.house_rules import Rules
from jackhunt_tui.games.shedding.bots.baselines import greedy_play
from jackhunt_tui.games.shedding.bots.champion import cheapest
from jackhunt_tui.games.shedding.bots.champion.dealing import HandSampler
from jackhunt_tui.games.shedding.rules.cards import read_cards
from jackhunt_tui.games.shedding.rules.moves import move_text
from jackhunt_tui.games.shedding.rules.plays import options
from jackhunt_tui.games.thirteen.rules.moves import play
from tests.games.thirteen.positions import (
    EVERY_HOUSE,
    movers_view,
    stacked_deals,
)


@pytest.mark.parametrize("rules", EVERY_HOUSE, ids=str)
def test_the_array_form_of_greedy_agrees_with_it(rules: Rules) -> None:
    rng, views = Random(1), []
    for state in stacked_deals(rules, rng):
        while state.to_move is not None:
            views.append(movers_view(state))
            moves = options(views[-1])
            state = play(state, move_text(*rng.choice([move for move in moves if move[1]] or moves)))
    house, fields = views[0].rules, [(view.hand, view.pile, view.called) for view in views]
    hands, piles, called = map(np.array, zip(*fields, strict=True))
    plays = cheapest.greedy(hands, piles, called, house)
    assert plays.tolist() == [greedy_play(*position, house) for position in fields]


def test_the_dealer_draws_every_allowed_deal_equally_often() -> None:
    three, four = read_cards("3S"), read_cards("4S")
    dealer = HandSampler(read_cards("3S 4S 5S 6S"), [1, 2, 1], [three, 0, three | four])
    drawn = Counter(map(tuple, dealer.deal(4000, np.random.default_rng(1)).T.tolist()))
    assert dealer.ways == len(drawn) == 4
    assert all(900 < times < 1100 and hands[1] & three for hands, times in drawn.items())
