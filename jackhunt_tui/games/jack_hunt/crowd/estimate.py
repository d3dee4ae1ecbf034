"""Rates moves by going through every way that the corners can lie, and treating what follows as separate races.

This hand is worked out in full, so sharing and leaving a corner count for what they are worth. Nothing is sampled.
"""

from collections import Counter
from functools import cache
from itertools import permutations

import numpy as np

from jackhunt_tui.games.jack_hunt.crowd.finish import FLOOR, Finishes, Floats, Indices, race_finishes, ranked, row_of
from jackhunt_tui.games.jack_hunt.odds import copies_left
from jackhunt_tui.games.jack_hunt.rules import CORNERS, RANKS, Move, Standing, open_faces, points
from jackhunt_tui.games.jack_hunt.turn import Turn
from jackhunt_tui.games.jack_hunt.view import Card

_LOWEST_LEADER = FLOOR // 3


def win_chances(turn: Turn) -> dict[Move, float]:
    """Rivals yet to place are taken to pick any corner, straight unless forced."""
    my_faces = open_faces(turn.me.straights)
    their_plays = [(rival.standing, rival.reversed) for rival in turn.rivals]
    chance, beaten = _finishes(turn, [*their_plays, *((turn.me, face) for face in my_faces)])

    layouts, weights = _layouts(turn.center)
    all_beaten = np.repeat(weights[:, None], chance.shape[-1], axis=1)
    for rival, beaten_by_card in zip(turn.rivals, beaten, strict=False):
        if rival.move:
            all_beaten *= beaten_by_card[layouts[rival.move.corner - 1]]
        else:
            all_beaten *= beaten_by_card[layouts].mean(axis=0)

    wins = {}
    for face, chance_by_card in zip(my_faces, chance[len(turn.rivals) :], strict=True):
        for corner, cards in zip(CORNERS, layouts, strict=True):
            wins[Move(corner, face)] = float((chance_by_card[cards] * all_beaten).sum())
    return wins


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
def _layouts(center: Card) -> tuple[Indices, Floats]:
    """The rank on each corner (a row a corner, a column a layout), and the chance of each layout."""
    unseen = [RANKS.index(card) for card in Counter(copies_left(center)).elements()]
    ways = Counter(permutations(unseen, len(CORNERS)))
    return np.array(list(ways)).T, np.array(list(ways.values())) / ways.total()
