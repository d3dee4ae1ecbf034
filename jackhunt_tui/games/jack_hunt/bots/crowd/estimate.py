"""Rates moves by going through every way that the corners can lie, and treating what follows as separate races.

This hand is worked out in full, so sharing and leaving a corner count for what they are worth. Nothing is sampled.
"""

from collections import Counter
from functools import cache
from itertools import permutations
from typing import NamedTuple

import numpy as np

from jackhunt_tui.games.jack_hunt.bots.crowd.finish import FLOOR, Floats, Indices, race_finishes, ranked, row_of
from jackhunt_tui.games.jack_hunt.bots.situation import Situation
from jackhunt_tui.games.jack_hunt.rules.moves import CORNERS, RANKS, TARGET, Placement, RacePlace, open_faces, points
from jackhunt_tui.games.jack_hunt.rules.odds import copies_left
from jackhunt_tui.games.jack_hunt.rules.view import Card

_LOWEST_LEADER = FLOOR // 3
_HOLD = 0.6
"""Separate races miss that a rival whose forced hunts fall with mine can be copied in the hands to come. Unless they
lead me, that is worth this much of a point; the figure is tuned on games against `safe` and `normal`."""


class _Layouts(NamedTuple):
    """The ways that the corners can lie."""

    ranks: Indices
    """A row for each corner, a column for each layout."""
    chances: Floats
    mixes: Indices
    """Layouts without their order, which is all that matters to a pawn yet to be placed. There are far fewer."""
    mix_of: Indices


def win_chances(turn: Situation) -> dict[Placement, float]:
    """Rivals yet to place are taken to pick any corner, straight unless forced."""
    layouts = _layouts(turn.center)
    wins = {}
    for face in open_faces(turn.me.straights):
        chance, beaten = _extra_hand(turn, face) if turn.extra else _race(turn, face)
        win_by_card_and_layout = np.einsum("cf,lf->cl", chance, _all_beaten(turn, layouts, beaten)) * layouts.chances
        for corner, cards in zip(CORNERS, layouts.ranks, strict=True):
            wins[Placement(corner, face)] = float(win_by_card_and_layout[cards, np.arange(len(cards))].sum())
    return wins


def _all_beaten(turn: Situation, layouts: _Layouts, beaten: Floats) -> Floats:
    """The chance that every rival does worse, for each layout and each finish of mine."""
    by_mix = np.ones((len(layouts.mixes), beaten.shape[-1]))
    for rival, by_card in zip(turn.rivals, beaten, strict=True):
        if not rival.move:
            by_mix *= by_card[layouts.mixes].mean(axis=1)
    by_layout = by_mix[layouts.mix_of]
    for rival, by_card in zip(turn.rivals, beaten, strict=True):
        if rival.move:
            by_layout *= by_card[layouts.ranks[rival.move.corner - 1]]
    return by_layout


def _extra_hand(turn: Situation, face: bool) -> tuple[Floats, Floats]:
    """My chance of each finish in an extra hand, and each rival's chance of doing worse than it, by card."""
    totals = np.array([[standing.total for standing in by_card] for by_card in _after_hand(turn, face)])
    highest_first = sorted(set(totals.flat), reverse=True)
    chance, beaten = ranked((totals[:, :, None] == highest_first).astype(float))
    return chance[0], beaten[1:]


def _race(turn: Situation, face: bool) -> tuple[Floats, Floats]:
    """The chances of `_extra_hand`, for a hand that the race may outlast."""
    chance, beaten = race_finishes()
    # So far from the target the gaps are what matters, and the floor would close them.
    lift = max(0, _LOWEST_LEADER - max(turn.me.total, turn.best_rival.standing.total))

    def row(standing: RacePlace, setback: int = 0) -> int:
        return row_of(RacePlace(standing.total + lift - setback, standing.straights))

    def held_back(standing: RacePlace) -> Floats:
        blend: Floats = (1 - _HOLD) * beaten[row(standing)] + _HOLD * beaten[row(standing, setback=1)]
        return blend

    mine, *theirs = _after_hand(turn, face)
    rivals_beaten = []
    for rival, by_card in zip(turn.rivals, theirs, strict=True):
        held = turn.lead_over(rival) >= 0 and by_card[0].straights == mine[0].straights
        rivals_beaten.append([held_back(end) if held and end.total < TARGET else beaten[row(end)] for end in by_card])
    return chance[list(map(row, mine))], np.array(rivals_beaten)


def _after_hand(turn: Situation, face: bool) -> list[list[RacePlace]]:
    """My standing and then each rival's, for each card that the pawn may find."""
    plays = [(turn.me, face), *((rival.standing, rival.reversed) for rival in turn.rivals)]
    return [[before.after(points(card, hunts, turn.center), hunts) for card in RANKS] for before, hunts in plays]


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
