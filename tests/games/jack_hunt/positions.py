"""Positions for the Jack Hunt tests, written as a player would say them."""

from collections.abc import Sequence
from random import Random

from hypothesis import settings
from hypothesis import strategies as st
from msgspec.structs import replace

from jackhunt_tui.game_interface.registry import game_named
from jackhunt_tui.games.jack_hunt.rules.moves import State
from jackhunt_tui.games.jack_hunt.rules.view import JackHuntView
from tests.bench.jack_hunt_bots import positions

GAME = game_named("jack-hunt")
NAMES = ("Ann", "Ben", "Cy", "Di", "Ed", "Flo")
REPEATABLE = settings(derandomize=True, database=None, deadline=None, max_examples=40)

random_games = st.builds(
    lambda players, seed: list(positions(["random"] * players, Random(seed))), st.integers(2, 6), st.integers(0, 10**6)
)


def at(*scores: int, straights: Sequence[int] = (), extra: Sequence[int] = ()) -> State:
    """Before a deal. `extra` lists those who play an extra hand."""
    state = GAME.start(len(scores), {})
    return replace(
        state,
        scores=scores,
        straights=tuple(straights) or state.straights,
        contenders=tuple(extra) or state.contenders,
        extra=bool(extra),
    )


def hand(state: State, cards: str, *moves: str, first: int = 0) -> State:
    """Deals cards such as "J AQJK", the center and then the corners, and plays the moves."""
    center, corners = cards.split()
    state = GAME.deal(state, GAME.read_deal(state, {"first": first, "center": center, "corners": list(corners)}))
    for move in moves:
        state = GAME.play(state, GAME.read_move(move))
    return state


def mover(state: State) -> JackHuntView:
    return GAME.view(state, state.to_move)
