from random import Random

import pytest

from tests.bench.jack_hunt_bots import decisions
from tests.games.jack_hunt.positions import GAME, NAMES, at, hand, mover


@pytest.mark.parametrize("players", [2, 3, 6])
def test_every_legal_move_is_rated_best_first_with_a_short_reason(players):
    for view in decisions(["random"] * players, 4, Random(players)):
        advice = GAME.advise(view, [""] * players, Random())
        wins = [rated.win for rated in advice.moves]
        assert sorted(rated.move for rated in advice.moves) == sorted(GAME.legal(view))
        assert [1, *wins, 0] == sorted([1, *wins, 0], reverse=True)
        assert all(len(rated.reason) <= 140 for rated in advice.moves)
        assert advice.exact == (advice.margin == 0)


@pytest.mark.parametrize(("scores", "exact"), [((0, 0), True), ((-25, 0), True), ((-26, 0), False), ((0, 0, 0), False)])
def test_a_hint_says_whether_it_is_exact(scores, exact):
    assert GAME.advise(mover(hand(at(*scores), "A AKQJ")), NAMES, Random()).exact == exact


@pytest.mark.parametrize(
    ("state", "move", "reason"),
    [
        (hand(at(2, 6), "K AKQJ", "3"), "3 straight", "Corner 3 copies Ann, so you stay 4 ahead. Corner 1 can lose"),
        (hand(at(6, 2), "K AKQJ", "3"), "3 straight", "Straight on 3 copies Ann, so you stay 4 behind."),
        (hand(at(6, 2), "K AKQJ", "3"), "2 straight", "Equal to corner 1."),
        (hand(at(1, 8), "J AKQJ"), "1 reversed", "You trail by 7, and a hunt pays 10 for a Jack (1 in 7)."),
        (hand(at(11, 2), "K AKQJ"), "1 straight", "Straight reaches 13 with 3 of the 7 unseen cards."),
        (hand(at(0, 0, straights=[2, 0]), "A AKQJ"), "1 reversed", "Equal to corners 2, 3 and 4. The hunt is forced"),
    ],
)
def test_a_reason_sets_a_move_against_another_or_says_that_they_are_equal(state, move, reason):
    reasons = {rated.move: rated.reason for rated in GAME.advise(mover(state), NAMES, Random()).moves}
    assert reason in reasons[move]
