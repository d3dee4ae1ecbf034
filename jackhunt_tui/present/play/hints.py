"""The coach's hints: the job that asks for them, and their figures as lines and bars."""

from collections.abc import Callable
from functools import partial

from jackhunt_tui.analysis.review import advise
from jackhunt_tui.game_interface import Advice, AnyGame
from jackhunt_tui.table.protocol.client import Client, Shown
from jackhunt_tui.text.phrases import phrase

MOST_HINTS = 5
_LEAST_POINTS_A_BAR = 2
"""Or moves that are all but equal would look far apart."""


def hint_job(client: Client, shown: Shown) -> Callable[[], Advice]:
    """A `Worker`'s job for a hint. Its seed is the review's, so a position always gets the same figures."""
    return partial(advise, client.game.id, shown.view, client.player_names, shown.turn, bots=client.player_bots)


def hint_bars(advice: Advice) -> list[float]:
    """Each hinted move's bar, from 0 to 1. Points have no ceiling, so they are measured from the best."""
    moves = advice.moves[:MOST_HINTS]
    if not moves or moves[0].points is None:
        return [rated.bar for rated in moves]
    best = moves[0].value
    span = max(abs(best), best - moves[-1].value, _LEAST_POINTS_A_BAR)
    return [1 - (best - rated.value) / span for rated in moves]


def advice_lines(game: AnyGame, advice: Advice) -> list[str]:
    rows = [
        phrase(
            "{rating}  {move}. {why}",
            rating=game.rating_label(rated),
            move=game.move_label(rated.move),
            why=rated.reason,
        )
        for rated in advice.moves[:MOST_HINTS]
    ]
    return [phrase("{heading}:", heading=game.advice_heading(advice.exact)), *rows]
