import subprocess
import sys
from random import Random

import pytest
from msgspec.structs import replace

from jackhunt_tui.games.shedding.rules.cards import each_card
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

LEVELS = ("easy", "normal", "hard")


def move_of(bot: str, state: State, seed: int = 1) -> str:
    return GAME.choose(bot, movers_view(state), Random(seed))


@pytest.mark.parametrize(("bot", "every"), [("easy", 1), ("normal", 1), ("greedy", 1), ("hard", 40)])
def test_moves_are_legal_under_every_house(bot: str, every: int) -> None:
    for state in [state for state in states_under_every_house(3) if state.to_move is not None][::every]:
        assert move_of(bot, state) in GAME.legal(movers_view(state))


@pytest.mark.parametrize("bot", LEVELS)
def test_no_level_misses_going_out(bot: str) -> None:
    assert move_of(bot, after(ending("4S 4H 9S 9C KD", "2S 2H", "5S 6S"), "4S 4H")) == "2S 2H"


@pytest.mark.parametrize("bot", LEVELS)
def test_no_level_feeds_a_last_card(bot: str) -> None:
    assert move_of(bot, ending("3S 5S 5H 9D", "KD", "6S 6H 2H")) == "5S 5H"


@pytest.mark.parametrize("bot", ["normal", "hard"])
def test_a_sure_win_is_taken(bot: str) -> None:
    assert move_of(bot, ending("3S 2H", "4D KD", "6S 6H AH")) == "2H"


@pytest.mark.parametrize(
    ("bot", "hand", "seeds"), [("easy", "3S 3C 4S 5D", 10), ("normal", "6H 7S 10D", 20), ("hard", "6H 7S 2S", 6)]
)
def test_equal_moves_vary_and_a_seed_repeats_them(bot: str, hand: str, seeds: int) -> None:
    state = table(hand, "5H 8S 9S JC JD")
    moves = [move_of(bot, state, seed) for seed in range(seeds)]
    assert len(set(moves)) > 1
    assert moves == [move_of(bot, state, seed) for seed in range(seeds)]


def test_hidden_cards_change_neither_a_move_nor_a_hint() -> None:
    rng = Random(4)
    states = [state for state in states_of_a_game(4, {"rounds": 1}, rng, "normal") if state.to_move == 0]
    state = [state for state in states if len(GAME.legal(movers_view(state))) > 1][2]
    cards = each_card(sum(state.hands[1:]))
    rng.shuffle(cards)
    redealt = [sum(1 << cards.pop() for _ in range(count)) for count in state.counts[1:]]
    other = replace(state, hands=(state.hands[0], *redealt))
    assert other.hands != state.hands
    for bot in GAME.bots:
        assert move_of(bot, other) == move_of(bot, state)
    assert GAME.advise(movers_view(other), NAMES, Random(1)) == GAME.advise(movers_view(state), NAMES, Random(1))


@pytest.mark.parametrize(("bot", "rivals"), [("easy", "random"), ("normal", "easy"), ("normal", "greedy")])
def test_a_level_beats_those_below(bot: str, rivals: str) -> None:
    rng, wins, games = Random(1), 0, 150
    for _ in range(games):
        state = GAME.start(4, {"rounds": 1})
        state = GAME.deal(state, GAME.shuffle(state, rng))
        while state.to_move is not None:
            state = GAME.play(state, GAME.choose(rivals if state.to_move else bot, movers_view(state), rng))
        wins += state.winner == 0
    assert wins / games > 0.35


def test_only_hard_and_the_coach_import_numpy() -> None:
    script = """
import random, sys
from jackhunt_tui.game_interface.registry import game_named
GAME = game_named("thirteen")
rng, state = random.Random(1), GAME.start(4, {})
state = GAME.deal(state, GAME.shuffle(state, rng))
while (seat := state.to_move) is not None:
    state = GAME.play(state, GAME.choose(("easy", "normal", "greedy", "random")[seat], GAME.view(state, seat), rng))
assert "numpy" not in sys.modules
"""
    subprocess.run([sys.executable, "-c", script], check=True)
