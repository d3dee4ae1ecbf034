from random import Random

import pytest

from jackhunt_tui.game_interface import Advice
from jackhunt_tui.games.thirteen.rules.state import State
from tests.games.thirteen.positions import (
    GAME,
    NAMES,
    after,
    ending,
    movers_view,
    states_of_a_game,
    states_under_every_house,
    table,
)


def advice_for(state: State, include: str | None = None) -> Advice:
    return GAME.advise(movers_view(state), NAMES, Random(1), include)


def test_any_legal_move_can_be_rated_and_the_best_come_first() -> None:
    rng = Random(1)
    for state in [state for state in states_under_every_house(2) if state.to_move is not None][::60]:
        legal = GAME.legal(movers_view(state))
        played = rng.choice(legal)
        rated = advice_for(state, played).moves
        moves, wins = [move.move for move in rated], [move.win for move in rated]
        assert played in moves and len(set(moves)) == len(moves) and set(moves) <= set(legal)
        assert wins == sorted(wins, reverse=True) and wins[0] <= 1 and wins[-1] > 0


def test_a_sure_win_is_exact_and_missing_it_is_costly() -> None:
    state = ending("3S 2H", "KD", "6S 6H AH")
    sure = advice_for(state)
    assert sure.exact and [(move.move, move.win) for move in sure.moves] == [("2H", 1.0)]
    missed = advice_for(state, "3S")
    assert not missed.exact and missed.moves[-1].move == "3S" and missed.moves[-1].win < 0.01


def test_an_estimate_is_near_a_chance_that_can_be_worked_out() -> None:
    """The rival's one card is any of the 50 unseen, and 11 of those beat the king."""
    wins = {move.move: move.win for move in advice_for(table("3S KS", "4D")).moves}
    assert wins["KS"] == pytest.approx(39 / 50, abs=0.05)


def test_there_is_no_hint_out_of_turn() -> None:
    assert GAME.advise(GAME.view(ending("3S", "4S"), 1), NAMES, Random(1)).moves == ()


RIVAL = "3C 3D 10C JD QD"


@pytest.mark.parametrize(
    ("state", "better", "worse", "expected"),
    [
        (
            after(table(RIVAL, "5S 6H 7D 9S KH"), "3C"),
            "9S",
            "7D",
            "9♠ keeps 5-6-7 whole. 7♦ breaks it, and leaves 3 more singles.",
        ),
        (after(table(RIVAL, "4S KS KH"), "QD"), "pass", "KH", "Passing keeps your pair of kings whole. K♥ breaks it"),
        (table("4S 2D", "5S"), "2D", "4S", "Bao has one card, and 1 unseen card beats 2♦. 46 unseen cards beat 4♠."),
        (after(table("3S 4S", "5S 9H"), "3S"), "9H", "pass", "9♥ beats Ann's play. Passing may give Ann the lead"),
    ],
)
def test_a_reason_says_what_one_move_does_that_another_does_not(state, better, worse, expected) -> None:
    assert GAME.contrast(movers_view(state), NAMES, better, worse).for_better.startswith(expected)


def test_a_hint_gives_each_move_its_own_reason_and_says_where_moves_are_about_equal() -> None:
    views = map(movers_view, states_of_a_game(4, {"rounds": 1}, Random(3), "normal"))
    for view in [view for view in views if len(GAME.legal(view)) > 2][::6]:
        advice = GAME.advise(view, NAMES, Random(0))
        best, *others = advice.moves
        assert len({rated.reason for rated in advice.moves}) == len(advice.moves)
        for rated in () if advice.exact else others:
            assert rated.reason.startswith("About equal.") == (best.win - rated.win <= advice.margin)


def test_late_in_a_round_the_figures_hardly_depend_on_the_seed() -> None:
    """Many turns to explain must not leave all the weight on a few guesses at the hidden hands."""
    for seed in range(3):
        views = map(movers_view, states_of_a_game(4, {"rounds": 1}, Random(seed), "normal"))
        view = [view for view in views if len(GAME.legal(view)) > 1][-5]
        one, other = ({move.move: move.win for move in GAME.advise(view, NAMES, Random(n)).moves} for n in (1, 2))
        assert one == pytest.approx(other, abs=0.12)
