"""Custom bots, written from docs/extending.md of 0.2.0."""

from random import Random

from jackhunt_tui import api


def play(view, legal, rng):
    """The manual's own."""
    if "2H" in api.cards(view.pile) and "pass" in legal:
        return "pass"
    return max(legal, key=lambda move: (move != "pass", len(move.split()), rng.random()))


def steady(view, legal, rng):
    """Plays any game, and draws nothing."""
    assert isinstance(view, api.View) and isinstance(legal, list) and isinstance(rng, Random)
    assert view.seat == view.to_move
    if isinstance(view, api.JackHuntView):
        return min(legal, key=lambda move: (not move.startswith(str(view.seat + 1)), "reversed" in move))
    return max(legal, key=lambda move: (move != "pass", len(move.split()), move))


def cheat(view, legal, rng):
    return "no such move"
