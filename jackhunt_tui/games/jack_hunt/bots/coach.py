"""Hints: every legal move with its chance to win, and a reason."""

from collections.abc import Sequence
from typing import NamedTuple

from jackhunt_tui.game_interface import Advice, RatedMove
from jackhunt_tui.games.jack_hunt.bots.duel import exact
from jackhunt_tui.games.jack_hunt.bots.situation import Situation
from jackhunt_tui.games.jack_hunt.rules.moves import Placement
from jackhunt_tui.games.jack_hunt.rules.odds import expected_points

MARGIN = 0.02
"""Estimates are not sampled, so this is the model's error. The benchmark's `hints` measures it."""
_DIGITS = 9
"""Moves that are equal must not differ by the order in which their sums were added."""


class Rating(NamedTuple):
    """How good a move is. Ratings compare by their chance to win first."""

    win: float
    points: float
    """Decides between moves that win equally often, so that play looks sane in a game already won or lost."""


def is_exact(turn: Situation) -> bool:
    return len(turn.rivals) == 1 and exact.floor_is_far(turn)


def rate(turn: Situation) -> dict[Placement, Rating]:
    """Each move's chance to win the game: solved for two players, estimated for more. `hard` plays by it too."""
    if len(turn.rivals) == 1:
        wins = exact.win_chances(turn)
    else:
        # Importing numpy takes longer than the rest of the game's start-up.
        from jackhunt_tui.games.jack_hunt.bots.crowd import estimate

        wins = estimate.win_chances(turn)
    means = {face: float(expected_points(turn.center, face)) for face in (False, True)}
    return {move: Rating(max(0.0, round(win, _DIGITS)), means[move.reversed]) for move, win in wins.items()}


def advise(turn: Situation, names: Sequence[str]) -> Advice:
    from jackhunt_tui.games.jack_hunt.bots.reasons import JackHuntExplainer  # not needed to play

    best_first = sorted(rate(turn).items(), key=lambda rated: rated[1], reverse=True)
    wins, solved = {str(move): rating.win for move, rating in best_first}, is_exact(turn)
    margin = 0.0 if solved else MARGIN
    reasons = JackHuntExplainer(turn, names).reasons(wins, margin)
    return Advice(tuple(RatedMove(move, win, reasons[move]) for move, win in wins.items()), solved, margin)
