import statistics
from collections import Counter
from itertools import pairwise
from random import Random

import pytest
from hypothesis import given

from jackhunt_tui.errors import IllegalMove, UsageError
from jackhunt_tui.game_interface import Tally
from tests.bench.jack_hunt_bots import played
from tests.games.jack_hunt.positions import GAME, REPEATABLE, at, hand, mover, random_games


@pytest.mark.parametrize(
    ("center", "face", "scores"),
    [
        ("Q", "straight", (3, 2, 1, 0)),
        ("Q", "reversed", (-3, -2, -1, 5)),
        ("J", "straight", (3, 2, 1, 0)),
        ("J", "reversed", (-6, -4, -2, 10)),
    ],
)
def test_payoffs(center, face, scores):
    assert hand(at(0, 0, 0, 0), f"{center} AKQJ", *(f"{corner} {face}" for corner in "1234")).scores == scores


def test_turns_go_clockwise_from_the_first_player_and_nothing_scores_until_all_have_placed():
    state = hand(at(0, 0, 0), "Q AKQJ", "1", "1", first=2)
    assert [pawn.seat for pawn in state.pawns] == [2, 0]
    assert (state.to_move, state.scores) == (1, (0, 0, 0))
    assert GAME.play(state, "1 straight").scores == (3, 3, 3)


def test_two_straight_plays_force_a_hunt_and_any_hunt_clears_the_count():
    state = hand(hand(at(0, 0), "Q AKQJ", "3", "3"), "Q AKQJ", "3", "3r")
    assert state.straights == (2, 0)
    state = hand(state, "Q AKQJ")
    assert GAME.legal(mover(state)) == ["1 reversed", "2 reversed", "3 reversed", "4 reversed"]
    with pytest.raises(IllegalMove, match="forced"):
        GAME.play(state, "1 straight")
    assert GAME.play(GAME.play(state, "1 reversed"), "1 straight").straights == (0, 1)


def test_one_player_on_13_wins_and_12_is_not_enough():
    assert hand(at(10, 10), "Q AKQJ", "2", "1").winner == 1
    assert hand(at(10, 10), "Q AKQJ", "2", "2").winner is None


def test_all_who_cross_play_the_extra_hand_even_on_different_totals():
    state = hand(at(12, 5, 11), "Q AKQJ", "1", "1", "2")
    assert (state.scores, state.winner, state.contenders, state.extra) == ((15, 8, 13), None, (0, 2), True)
    assert state.straights == (1, 1, 1)


def test_an_extra_hand_can_be_won_below_13_and_below_a_player_left_out():
    state = hand(at(13, 12, 13, extra=[0, 2]), "J AKQJ", "1r", "2r")
    assert (state.scores, state.winner) == ((7, 12, 9), 2)


def test_only_those_tied_for_the_highest_total_play_another():
    state = hand(at(13, 14, 15, extra=[0, 1, 2]), "Q AKQJ", "1", "3", "3")
    assert (state.scores, state.winner, state.contenders) == ((16, 15, 16), None, (0, 2))


def test_no_move_between_deals_or_after_the_game():
    with pytest.raises(IllegalMove, match="No hand"):
        GAME.play(at(0, 0), "1 straight")
    with pytest.raises(IllegalMove, match="over"):
        GAME.play(hand(at(12, 0), "Q AKQJ", "1", "1"), "1 straight")


@pytest.mark.parametrize("players", [1, 7])
def test_table_sizes(players):
    with pytest.raises(UsageError, match="2 to 6"):
        GAME.start(players, {})


def test_a_shuffle_is_a_possible_deal_that_any_contender_may_open():
    state, rng = at(13, 0, 13, extra=[0, 2]), Random(1)
    deals = [GAME.shuffle(state, rng) for _ in range(400)]
    assert all(GAME.read_deal(state, deal) == deal for deal in deals)
    assert {deal["first"] for deal in deals} == {0, 2}
    assert min(Counter(deal["center"] for deal in deals)[card] for card in "AKQJ") > 70


def test_tally_tells_chosen_hunts_from_forced_ones():
    state = at(0, 0)
    for move in ("4r", "1", "2", "1r"):
        state = hand(state, "Q AKQJ", move, "3r")
    assert GAME.tally(state, 0) == [
        Tally("Straight plays", 2, 5, "points"),
        Tally("Chosen hunts", 1, 5, "points"),
        Tally("Forced hunts", 1, -3, "points"),
    ]


@REPEATABLE
@given(random_games)
def test_any_game_keeps_the_rules(states):
    last = states[-1]
    for seat, total in enumerate(last.scores):
        faces = "".join("sr"[pawn.reversed] for done in last.history for pawn in done.pawns if pawn.seat == seat)
        assert "sss" not in faces
        assert sum(row.total for row in GAME.tally(last, seat)) == total
    for before, after in pairwise(last.history):
        assert after.extra == (before.extra or max(before.totals) >= 13)
        left_out = set(range(len(last.scores))) - {pawn.seat for pawn in after.pawns}
        assert all(before.totals[seat] == after.totals[seat] for seat in left_out)
    final = last.history[-1]
    others = [last.scores[pawn.seat] for pawn in final.pawns if pawn.seat != last.winner]
    assert max(others) < (last.scores[last.winner] if final.extra else 13) <= last.scores[last.winner]


@REPEATABLE
@given(random_games)
def test_only_the_seat_to_move_has_moves_and_all_can_be_played(states):
    for state in states[:30]:
        for seat in (None, *range(len(state.scores))):
            moves = GAME.legal(GAME.view(state, seat))
            assert bool(moves) == (seat is not None and seat == state.to_move)
            assert all(GAME.play(state, move) != state for move in moves)


@pytest.mark.parametrize(
    ("players", "mean", "deviation"), [(2, 11.4, 6.8), (3, 9.5, 5.2), (4, 8.5, 4.4), (5, 7.9, 3.8), (6, 7.5, 3.5)]
)
def test_safe_games_are_as_long_as_the_rules_say(players, mean, deviation):
    games, rng = 600, Random(players)
    lengths = [len(played(["safe"] * players, rng).history) for _ in range(games)]
    assert statistics.fmean(lengths) == pytest.approx(mean, abs=3 * deviation / games**0.5)
