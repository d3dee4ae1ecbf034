"""The bot of the deal of the day. It counts in whole numbers, so it moves alike on every system.

Any change to it gives two versions different games on one date. That is why it shares no judgment with `normal`.
"""

from random import Random

from jackhunt_tui.game_interface.puzzles import pick
from jackhunt_tui.games.jack_hunt.rules.moves import CORNERS, Placement, is_forced
from jackhunt_tui.games.jack_hunt.rules.view import JackHuntView

_NEAR_THE_TARGET = 10


def steady_move(view: JackHuntView, rng: Random) -> Placement:
    """Hunts on an Ace before it would have to. It joins the best placed pawn when ahead, and else avoids it."""
    seat = view.seat or 0
    total, straights = view.scores[seat], view.straights[seat]
    hunts = is_forced(straights) or (view.center == "A" and straights == 1 and total < _NEAR_THE_TARGET)
    best = max(view.pawns, key=lambda pawn: view.scores[pawn.seat], default=None)
    if best is None or best.reversed != hunts:
        return Placement(pick(CORNERS, rng), hunts)
    if view.scores.count(total) == 1 and total == max(view.scores):
        return Placement(best.corner, hunts)
    return Placement(pick([corner for corner in CORNERS if corner != best.corner], rng), hunts)
