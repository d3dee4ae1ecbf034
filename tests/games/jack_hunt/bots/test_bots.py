import subprocess
import sys
from random import Random

import pytest

from jackhunt_tui.errors import IllegalMove, UsageError
from jackhunt_tui.game_interface import LEVELS
from tests.bench.jack_hunt_bots import played
from tests.games.jack_hunt.positions import GAME, NAMES, at, hand, mover


def choices(bot, state):
    rng = Random(0)
    return {GAME.choose(bot, mover(state), rng) for _ in range(50)}


@pytest.mark.parametrize("players", [2, 5])
def test_a_seed_repeats_a_game(players):
    bots = ["hard", "easy", "normal", "random", "safe"][:players]
    assert played(bots, Random(3)) == played(bots, Random(3)) != played(bots, Random(4))


@pytest.mark.parametrize("scores", [(3, 7), (3, 7, 11, 0)])
def test_the_hidden_cards_change_no_move_and_no_hint(scores):
    one, other = (mover(hand(at(*scores), cards, "2")) for cards in ("A JJKQ", "A AKKQ"))
    for bot in GAME.bots:
        assert GAME.choose(bot, one, Random(1)) == GAME.choose(bot, other, Random(1))
    assert GAME.advise(one, NAMES, Random(1)) == GAME.advise(other, NAMES, Random(1))


@pytest.mark.parametrize("bot", GAME.bots)
@pytest.mark.parametrize("scores", [(0, 0), (0, 0, 0)])
def test_bots_vary_among_equal_corners(bot, scores):
    assert {move[0] for move in choices(bot, hand(at(*scores), "Q AKQJ"))} == set("1234")


@pytest.mark.parametrize("bot", GAME.bots)
@pytest.mark.parametrize(("straights", "move"), [(0, "1 straight"), (1, "1 straight"), (2, "1 reversed")])
@pytest.mark.parametrize("players", [2, 3])
def test_no_bot_always_copies_in_a_tied_extra_hand(bot, straights, move, players):
    tied = at(*[13] * players, straights=[straights] * players, extra=range(players))
    assert choices(bot, hand(tied, "Q AKQJ", *[move] * (players - 1))) != {move}


@pytest.mark.parametrize("bot", ["normal", "hard"])
@pytest.mark.parametrize("others", [(), (0,)])
def test_share_when_ahead_and_leave_when_behind(bot, others):
    assert choices(bot, hand(at(8, 11, *others), "K AKQJ", "2")) == {"2 straight"}
    assert "2 straight" not in choices(bot, hand(at(11, 8, *others), "K AKQJ", "2"))


@pytest.mark.parametrize("bot", LEVELS)
def test_no_level_makes_an_absurd_move(bot):
    def faces(state):
        return {move.split()[1] for move in choices(bot, state)}

    assert faces(hand(at(0, 0), "J AKQJ")) == {"straight"}
    assert faces(hand(at(12, 0), "Q AKQJ")) == {"straight"}
    assert faces(hand(at(17, 13, extra=[0, 1]), "Q AKQJ", "1")) == {"reversed"}
    assert "1 straight" not in choices(bot, hand(at(14, 13, extra=[0, 1]), "Q AKQJ", "1"))


def test_hard_takes_the_points_when_the_game_is_lost_anyway():
    lost = hand(at(22, 13, extra=[0, 1]), "Q AKQJ", "1")
    assert all(move.endswith("straight") for move in choices("hard", lost))


def test_normal_beats_easy():
    games, rng = 600, Random(1)
    assert sum(played(["normal", "easy"], rng).winner == 0 for _ in range(games)) > 0.54 * games


def test_a_bot_needs_a_known_name_and_its_turn():
    state = hand(at(0, 0), "Q AKQJ")
    with pytest.raises(UsageError, match="no bot"):
        GAME.choose("greedy", mover(state), Random())
    with pytest.raises(IllegalMove):
        GAME.choose("easy", GAME.view(state, 1), Random())


def test_the_light_bots_load_neither_numpy_nor_the_table():
    script = """
import random, sys
from jackhunt_tui.game_interface.registry import game_named
GAME = game_named("jack-hunt")
from jackhunt_tui.games.jack_hunt.bots.duel import table
table.PATH = None
rng = random.Random(1)
for players in (2, 4):
    state = GAME.start(players, {})
    state = GAME.deal(state, GAME.shuffle(state, rng))
    for bot in ("easy", "normal", "random", "safe"):
        GAME.choose(bot, GAME.view(state, state.to_move), rng)
assert "numpy" not in sys.modules
"""
    subprocess.run([sys.executable, "-c", script], check=True)
