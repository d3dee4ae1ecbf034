"""The bots, by name. Each gets a view and nothing more."""

from collections.abc import Callable
from random import Random

from jackhunt_tui.games.jack_hunt.rules import CORNERS, MAX_STRAIGHTS, Move, open_moves
from jackhunt_tui.games.jack_hunt.view import JackHuntView


def _random(view: JackHuntView, seat: int, rng: Random) -> Move:
    return rng.choice(open_moves(view.straights[seat]))


def _safe(view: JackHuntView, seat: int, rng: Random) -> Move:
    return Move(rng.choice(CORNERS), view.straights[seat] >= MAX_STRAIGHTS)


def _normal(view: JackHuntView, seat: int, rng: Random) -> Move:
    straights = view.straights[seat]
    return Move(rng.choice(CORNERS), straights >= MAX_STRAIGHTS or (straights == 1 and view.center == "A"))


BOTS: dict[str, Callable[[JackHuntView, int, Random], Move]] = {
    "easy": _safe,
    "normal": _normal,
    "hard": _normal,
    "random": _random,
    "safe": _safe,
}
