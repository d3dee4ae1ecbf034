"""Tiến Lên's bots and coach play for points."""

from itertools import islice
from random import Random

import numpy as np
import pytest

from jackhunt_tui.analysis.simulation import Plan, play_out
from jackhunt_tui.game_interface import WAIT
from jackhunt_tui.games.shedding.rules.cards import read_cards
from jackhunt_tui.games.tien_len.bots.judgment import facts_of
from jackhunt_tui.games.tien_len.bots.weights import WEIGHTS
from jackhunt_tui.games.tien_len.training import fit, rated_decisions
from tests.games.tien_len.positions import GAME, NAMES, after, clumped_deal, example, table, wild_states

FOUR_PAIRS = "9C 9D 10C 10D JC JD QC QD"


def choice(bot, state):
    return GAME.choose(bot, GAME.view(state, state.to_move), Random(0))


def in_play(every):
    return [state for state in wild_states() if state.to_move is not None][::every]


@pytest.mark.parametrize(("bot", "every"), [("easy", 2), ("normal", 2), ("greedy", 2), ("hard", 150)])
def test_every_bot_plays_legally_at_every_table(bot, every):
    assert all(choice(bot, state) in GAME.legal(GAME.view(state, state.to_move)) for state in in_play(every))


@pytest.mark.parametrize("bot", ["greedy", "normal", "hard", "mine:play"])
def test_bots_chop_out_of_turn(bot):
    match = example(6)
    assert [GAME.choose_out_of_turn(bot, match.view(seat), Random(0)) for seat in (2, 3)] == [FOUR_PAIRS, None]


def test_a_simulation_has_chops_out_of_turn(monkeypatch):
    monkeypatch.setattr(GAME, "shuffle", lambda state, rng: clumped_deal(4, rng))
    plan = Plan(GAME.id, ("normal",) * 4, {"rounds": 20}, 1, seed=0)
    states = (state for index in range(10) for _, state in play_out(plan, index).steps())
    assert any(state.turns and state.turns[-1].out_of_turn for state in states)


@pytest.mark.parametrize("bot", ["normal", "hard"])
def test_a_two_that_would_be_left_over_is_shed(bot):
    state = after(table("4S 9C", "3S 5D 7D 10H 2H"), "4S")
    assert choice(bot, state) == "2H"


@pytest.mark.parametrize("bot", ["normal", "hard"])
def test_a_hand_is_broken_up_to_avoid_being_frozen(bot):
    hands = ("QS 3S", "3C 3D 4C 4D 5C 5D 7C 8C 9C 10C JC QC KC")
    assert choice(bot, after(table(*hands), "QS")) != "pass"


def test_normal_fears_a_chop_only_from_a_hand_that_could_hold_one():
    def feared(rival):
        two = read_cards("2H")
        return facts_of(GAME.view(table("2H 3S 9S", rival), 0), [two])[two].chop_points

    assert feared("4S 5S 6S 7S 8S 10S JS QS KS") < feared("4S 5S 6S") == 0 and WEIGHTS.chop_points < 0


def test_fitting_makes_the_choices_better_than_thirteens_cost_alone():
    decisions = list(islice(rated_decisions(Random(0)), 12))

    def points(weights):
        def cost(view, play):
            return np.dot(weights, facts_of(view, [play] if play else [])[play])

        return sum(plays[min(plays, key=lambda play: cost(view, play))] for view, plays in decisions)

    assert points(fit(decisions)) > points(np.eye(len(WEIGHTS))[0])


def test_normal_makes_points_against_greedy():
    plan = Plan(GAME.id, ("normal", "greedy", "greedy", "greedy"), {"rounds": 1}, 1, seed=0)
    assert sum(play_out(plan, index).state.scores[0] for index in range(200)) > 0.4 * 200


def test_the_coach_rates_a_chop_in_points():
    advice = GAME.advise(example(5).view(1), NAMES, Random(0))
    chop, passing = advice.moves
    assert (chop.move, passing.move) == ("3C 3D 4C 4D 5C 5D", "pass") and chop.points > passing.points + advice.margin
    assert chop.reason == "3♣ 3♦ 4♣ 4♦ 5♣ 5♦ chops 2♥, for 2 points from North. Passing gives that up."
    assert passing.reason.startswith("Passing gives up a chop worth 2 points.")


def test_nobody_goes_out_first_after_the_first():
    assert {rated.win for rated in GAME.advise(example(19).view(1), NAMES, Random(0)).moves} == {0}


def test_the_coach_rates_a_chop_out_of_turn_against_letting_it_go():
    advice = GAME.advise(example(6).view(2), NAMES, Random(0))
    chop, waiting = advice.moves
    assert (chop.move, waiting.move) == (FOUR_PAIRS, WAIT) and chop.points > waiting.points + advice.margin
    assert waiting.reason.startswith("Not chopping gives up a chop worth 5 points.")
    assert GAME.advise(example(6).view(1), NAMES, Random(0)).moves == ()


def test_a_two_is_played_with_a_warning_only_while_a_bomb_may_be_out():
    def why(rival):
        return GAME.contrast(GAME.view(table("2H 3S 9S", rival), 0), NAMES, "3S", "2H").fault

    assert why("4S 5S 6S 7S 8S 10S") == "A bomb may be out, and a chop of 2♥ would cost 2 points."
    assert "chop" not in why("4S 5S 6S")


def last_play_of(bot, state):
    """Seat 0's, against rivals who play whenever they can."""
    while state.hands[0] and state.to_move is not None:
        state = after(state, move := choice("greedy" if state.to_move else bot, state))
    return None if state.hands[0] else move


@pytest.mark.parametrize("bot", ["normal", "hard"])
@pytest.mark.parametrize(
    ("hand", "last"),
    [
        ("5S 5C 2H", "5S 5C"),
        ("5S 6S 7S 2D 2H", "5S 6S 7S"),
        ("5S 5C 9S 9C 2H", ("5S 5C", "9S 9C")),
    ],
)
def test_with_last_two_pays_the_cheapest_of_the_sure_ways_out_is_taken(bot, hand, last):
    rivals = ("4D", "8D", "KD")
    assert "2" in last_play_of(bot, table(hand, *rivals))
    assert last_play_of(bot, table(hand, *rivals, last_two_pays=True)) in ([last] if isinstance(last, str) else last)


@pytest.mark.parametrize("bot", ["normal", "hard"])
def test_the_three_of_spades_is_kept_for_last_where_that_pays(bot):
    endings = [last_play_of(bot, table("3S 4S 5S 6S 2H", "4D", spade_three_pays=price)) for price in (0, 2)]
    assert endings == ["2H", "3S"]


def test_normal_with_nothing_but_twos_goes_out_on_the_cheapest():
    assert last_play_of("normal", table("2S 2D 2H", "4D", "8D", last_two_pays=True)) == "2S"


def test_normal_counts_the_tables_prices_against_what_losing_costs():
    def feared(**rules):
        two = read_cards("2H")
        view = GAME.view(table("2H 3S 9S", "4S 5S 6S 7S 8S 10S JS QS KS", **rules), 0)
        return facts_of(view, [two])[two].chop_points

    assert feared(red_two=6) == pytest.approx(3 * feared()) and feared(chops_pay=False) == 0
    assert feared(red_two=6, last_pays=6, third_pays=3) == pytest.approx(feared())


def test_the_coach_counts_what_a_last_two_costs():
    hands = ("3S 4S 5S 6S 7S 8S 9S 10S JS QS KS KC 2H", "3C 4C 5C 6C 7C 8C 9C 10C JC QC AC AD 3D")
    leading = GAME.view(table("KC 2H", "4D", last_two_pays=True), 0)
    assert (
        GAME.contrast(leading, NAMES, "2H", "KC").fault == "K♣ leaves only twos, and going out with them is paid for."
    )
    forced = after(
        table(*hands, last_two_pays=True, red_two=9, leftovers_pay=False),
        "3S 4S 5S 6S 7S 8S 9S 10S JS QS KS",
        "pass",
        "KC",
        "pass",
    )
    [last] = GAME.advise(GAME.view(forced, 0), NAMES, Random(0)).moves
    assert (last.points, last.reason) == (
        pytest.approx(4 - 9),
        "2♥ makes you first (nhất), but going out with twos costs 9.",
    )


def test_the_coach_rates_a_chop_at_the_tables_price():
    chop = GAME.advise(example(5, ', "chain": "each", "red_two": 9').view(1), NAMES, Random(0)).moves[0]
    assert "chops 2♥, for 9 points from North." in chop.reason and chop.points > 9
