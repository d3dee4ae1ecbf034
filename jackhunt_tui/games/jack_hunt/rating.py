"""Each move's chance to win the game: solved for two players, estimated for more. `hard` and the coach share it."""

from typing import NamedTuple

from jackhunt_tui.games.jack_hunt.duel import exact
from jackhunt_tui.games.jack_hunt.odds import expected_points
from jackhunt_tui.games.jack_hunt.rules import Move
from jackhunt_tui.games.jack_hunt.turn import Turn

_DIGITS = 9
"""Moves that are equal must not differ by the order in which their sums were added."""


class Rating(NamedTuple):
    win: float
    points: float
    """Decides between moves that win equally often, so that play looks sane in a game already won or lost."""


def is_exact(turn: Turn) -> bool:
    return len(turn.rivals) == 1 and exact.floor_is_far(turn)


def rate(turn: Turn) -> dict[Move, Rating]:
    if len(turn.rivals) == 1:
        wins = exact.win_chances(turn)
    else:
        # Importing numpy takes longer than the rest of the game's start-up.
        from jackhunt_tui.games.jack_hunt.crowd import estimate

        wins = estimate.win_chances(turn)
    points = {face: float(expected_points(turn.center, face)) for face in (False, True)}
    return {move: Rating(max(0.0, round(win, _DIGITS)), points[move.reversed]) for move, win in wins.items()}
