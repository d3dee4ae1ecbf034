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
        assert all(len(rated.reason) <= 75 for rated in advice.moves)
        assert advice.exact == (advice.margin == 0)


@pytest.mark.parametrize(("scores", "exact"), [((0, 0), True), ((-25, 0), True), ((-26, 0), False), ((0, 0, 0), False)])
def test_a_hint_says_whether_it_is_exact(scores, exact):
    assert GAME.advise(mover(hand(at(*scores), "A AKQJ")), NAMES, Random()).exact == exact


@pytest.mark.parametrize(
    ("state", "move", "reason"),
    [
        (hand(at(2, 6), "K AKQJ", "3"), "3 straight", "Share Ann's corner: you lead by 4, and the same card keeps"),
        (hand(at(2, 6, 9), "K AKQJ", "3"), "3 straight", "Share Ann's corner: you lead them by 4"),
        (hand(at(9, -8, 2), "K AKQJ", "1", "3"), "3 straight", "Leave Ann's corner: you trail by 7"),
        (hand(at(-8, 2), "K AKQJ", "3"), "3 straight", "Share Ann's corner: you lead by 10"),
        (hand(at(1, 8), "J AKQJ"), "1 reversed", "A gamble: you trail by 7, and a Jack (1 in 7) pays 10."),
        (hand(at(6, 2), "K AKQJ", "3"), "3 straight", "Sharing Ann's corner locks the gap, and you trail by 4."),
        (hand(at(6, 2), "K AKQJ", "3"), "1 straight", "Leave Ann's corner: you trail by 4"),
        (hand(at(6, 2), "J AKQJ", "3"), "3 reversed", "you trail by 4, and a Jack gains 10 on them."),
        (hand(at(11, 2), "K AKQJ"), "1 straight", "reaches 13 with 3 of the 7 unseen cards."),
        (hand(at(4, 2), "J AKQJ"), "1 reversed", "a Jack (1 in 7) takes you to 14"),
        (hand(at(0, 0, straights=[1, 0]), "A AKQJ"), "1 reversed", "on an Ace, spares you a forced hunt"),
        (hand(at(0, 0, straights=[1, 0]), "A AKQJ"), "1 straight", "+1.3, but forces you to hunt next hand."),
        (hand(at(0, 0, straights=[2, 0]), "A AKQJ"), "1 reversed", "The hunt is forced"),
    ],
)
def test_reasons_come_from_the_position(state, move, reason):
    reasons = {rated.move: rated.reason for rated in GAME.advise(mover(state), NAMES, Random()).moves}
    assert reason in reasons[move]
