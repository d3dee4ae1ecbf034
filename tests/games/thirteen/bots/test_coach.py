from random import Random

import pytest

from jackhunt_tui.game_interface import Advice
from jackhunt_tui.games.shedding.bots.reasons import reason
from jackhunt_tui.games.shedding.rules.moves import move_cards
from jackhunt_tui.games.shedding.rules.plays import options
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
    ("state", "move", "expected"),
    [
        (table("4S 5H 6S 9D", RIVAL), "4S 5H 6S", "It sheds 3 cards, your lowest among them; then 1 play to go out."),
        (table("4S 5H 6S 9D", RIVAL), "5H", "It breaks up your run from 4 to 6; then 3 plays to go out."),
        (table("4S 9D AH", RIVAL), "AH", "A bid for the lead: 4 unseen cards are higher; then 2 plays to go out."),
        (ending("4S 9D 2S", RIVAL), "2S", "Nobody can beat it, so you lead next; then 2 plays to go out."),
        (table("4S 2D", "5S"), "2D", "Bao has one card, and 1 unseen card is higher."),
        (after(table(RIVAL, "4S 8S 8H"), "3C 3D"), "8S 8H", "It sheds 2 cards; then 1 play to go out."),
        (after(table(RIVAL, "4S 2H"), "QD"), "pass", "Passing saves 2♥ to win a later pile."),
        (after(table(RIVAL, "4S KS KH"), "QD"), "pass", "Passing keeps your pair of kings whole."),
        (after(table("3S 4S", "5S 9H"), "3S"), "pass", "Passing may give Ann the lead, with 1 card left."),
    ],
)
def test_a_reason_names_a_fact_of_the_position(state: State, move: str, expected: str) -> None:
    assert reason(movers_view(state), (move_cards(move), False), NAMES, is_best=False) == expected


@pytest.mark.parametrize(
    ("state", "move", "expected"),
    [
        (after(table(RIVAL, "4S KS KH"), "QD"), "KH", "Worth splitting your pair of kings, to stay in on this pile."),
        (after(table(RIVAL, "4S AS AH"), "QD"), "AH", "Worth splitting your pair of aces to stay in: 4 unseen"),
        (table("4S 5H 6S 9D", RIVAL), "4S", "Worth splitting your run from 4 to 6, to shed 1 card while you lead."),
        (after(table(RIVAL, "4S 8H KH"), "3C"), "pass", "Passing keeps 4♠ to follow on a later pile."),
        (after(table(RIVAL, "4S 8H KH"), "3C"), "8H", "It sheds a loose card, and spoils nothing;"),
    ],
)
def test_the_best_move_is_told_by_what_it_gains(state: State, move: str, expected: str) -> None:
    assert reason(movers_view(state), (move_cards(move), False), NAMES, is_best=True).startswith(expected)


def test_every_move_has_a_reason_that_fits_a_line() -> None:
    for state in list(states_under_every_house(1))[::3]:
        view = movers_view(state)
        for move in options(view):
            assert len(reason(view, move, NAMES, is_best=False)) <= 78


def test_late_in_a_round_the_figures_hardly_depend_on_the_seed() -> None:
    """Many turns to explain must not leave all the weight on a few guesses at the hidden hands."""
    for seed in range(3):
        views = map(movers_view, states_of_a_game(4, {"rounds": 1}, Random(seed), "normal"))
        view = [view for view in views if len(GAME.legal(view)) > 1][-5]
        one, other = ({move.move: move.win for move in GAME.advise(view, NAMES, Random(n)).moves} for n in (1, 2))
        assert one == pytest.approx(other, abs=0.12)
