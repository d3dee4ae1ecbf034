"""Rates moves by going through every way that the corners can lie, and treating what follows as separate races.

This hand is worked out in full, so sharing and leaving a corner count for what they are worth. Nothing is sampled.
"""

from collections import Counter
from functools import cache
from itertools import permutations
from typing import NamedTuple

import numpy as np

from jackhunt_tui.games.jack_hunt.crowd.finish import FLOOR, Finishes, Floats, Indices, race_finishes, ranked, row_of
from jackhunt_tui.games.jack_hunt.odds import copies_left
from jackhunt_tui.games.jack_hunt.rules import CORNERS, RANKS, Move, Standing, open_faces, points
from jackhunt_tui.games.jack_hunt.turn import Turn
from jackhunt_tui.games.jack_hunt.view import Card

_LOWEST_LEADER = FLOOR // 3


class _Layouts(NamedTuple):
    """The ways that the corners can lie."""

    ranks: Indices
    """A row for each corner, a column for each layout."""
    chances: Floats
    mixes: Indices
    """Layouts without their order, which is all that matters to a pawn yet to be placed. There are far fewer."""
    mix_of: Indices


def win_chances(turn: Turn) -> dict[Move, float]:
    """Rivals yet to place are taken to pick any corner, straight unless forced."""
    my_faces = open_faces(turn.me.straights)
    their_plays = [(rival.standing, rival.reversed) for rival in turn.rivals]
    chance, beaten = _finishes(turn, [*their_plays, *((turn.me, face) for face in my_faces)])

    layouts = _layouts(turn.center)
    all_beaten = _all_beaten(turn, layouts, beaten)

    wins = {}
    for face, chance_by_card in zip(my_faces, chance[len(turn.rivals) :], strict=True):
        win_by_card_and_layout = np.einsum("cf,lf->cl", chance_by_card, all_beaten) * layouts.chances
        for corner, cards in zip(CORNERS, layouts.ranks, strict=True):
            wins[Move(corner, face)] = float(win_by_card_and_layout[cards, np.arange(len(cards))].sum())
    return wins


def _all_beaten(turn: Turn, layouts: _Layouts, beaten: Floats) -> Floats:
    """For each layout and each finish of mine, the chance that every rival does worse."""
    by_mix = np.ones((len(layouts.mixes), beaten.shape[-1]))
    for rival, by_card in zip(turn.rivals, beaten, strict=False):
        if not rival.move:
            by_mix *= by_card[layouts.mixes].mean(axis=1)
    by_layout = by_mix[layouts.mix_of]
    for rival, by_card in zip(turn.rivals, beaten, strict=False):
        if rival.move:
            by_layout *= by_card[layouts.ranks[rival.move.corner - 1]]
    return by_layout


def _finishes(turn: Turn, plays: list[tuple[Standing, bool]]) -> Finishes:
    """For each standing and face, and each card that its pawn may find."""
    after = [[before.after(points(card, face, turn.center), face) for card in RANKS] for before, face in plays]
    if turn.extra:
        totals = np.array([[standing.total for standing in row] for row in after])
        highest_first = sorted(set(totals.flat), reverse=True)
        return ranked((totals[:, :, None] == highest_first).astype(float))
    # So far from the target the gaps are what matters, and the floor would close them.
    lift = max(0, _LOWEST_LEADER - max(before.total for before, _ in plays))
    rows = np.array([[row_of(Standing(total + lift, straights)) for total, straights in row] for row in after])
    chance, beaten = race_finishes()
    return Finishes(chance[rows], beaten[rows])


@cache
def _layouts(center: Card) -> _Layouts:
    unseen = [RANKS.index(card) for card in Counter(copies_left(center)).elements()]
    ways = Counter(permutations(unseen, len(CORNERS)))
    mixes = sorted({tuple(sorted(layout)) for layout in ways})
    return _Layouts(
        ranks=np.array(list(ways)).T,
        chances=np.array(list(ways.values())) / ways.total(),
        mixes=np.array(mixes),
        mix_of=np.array([mixes.index(tuple(sorted(layout))) for layout in ways]),
    )
