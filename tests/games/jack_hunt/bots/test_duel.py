from itertools import product
from random import Random

import numpy as np
import pytest

from jackhunt_tui.games.jack_hunt.bots.duel import exact, solver, table
from jackhunt_tui.games.jack_hunt.bots.duel.__main__ import packed
from jackhunt_tui.games.jack_hunt.rules.moves import COUNTS, TARGET, RacePlace
from tests.games.jack_hunt.positions import GAME, NAMES, at, hand, mover


@pytest.mark.parametrize(("total", "chance"), [(0, 0.5), (5, 0.711931), (12, 0.976212)])
def test_known_chances(total, chance):
    assert table.race_chance(RacePlace(total, 0), RacePlace(0, 0)) == pytest.approx(chance, abs=5e-7)


def test_the_shipped_table_is_current():
    """The solution is the one table that a sweep of the solver leaves as it is."""
    size = TARGET - table.FLOOR
    standings = size * COUNTS
    stored = np.frombuffer(table.PATH.read_bytes(), table.ENTRY.format)
    below = np.zeros((standings, standings))
    below[np.tril_indices(standings, k=-1)] = stored[:-COUNTS] - 0.5
    race = (0.5 + below - below.T).reshape(size, COUNTS, size, COUNTS)
    tie = np.array([[table.tie_chance(mine, theirs) for theirs in range(COUNTS)] for mine in range(COUNTS)])
    tie = tie.reshape(1, COUNTS, 1, COUNTS)

    remade = packed(solver.sweep_race(race, solver.extra_hands(tie))) + packed(solver.sweep_tie(tie))
    assert np.abs(np.frombuffer(remade, table.ENTRY.format) - stored).max() < 2e-7, (
        "Remake the table: python -m jackhunt_tui.games.jack_hunt.bots.duel"
    )


def test_rating_a_hand_move_by_move_agrees_with_the_solver():
    for mine, theirs in product([RacePlace(-15, 2), RacePlace(0, 1), RacePlace(9, 0), RacePlace(12, 2)], repeat=2):
        assert exact.before_deal(mine, theirs, extra=False) == pytest.approx(table.race_chance(mine, theirs), abs=2e-7)


def test_below_the_floor_the_gap_still_counts_and_the_hint_is_not_called_exact():
    advice = GAME.advise(mover(hand(at(-90, -100), "A AKQJ")), NAMES, Random())
    assert not advice.exact
    assert 0.6 < advice.moves[0].win < 0.9


def test_two_left_in_an_extra_hand_are_solved_at_any_table():
    advice = GAME.advise(mover(hand(at(13, 2, 14, extra=[0, 2]), "A AKQJ", "3")), NAMES, Random())
    assert (advice.exact, advice.moves[0].move, advice.moves[0].win) == (True, "3 straight", 1.0)
