"""Rates the moves of a hand between two players, by looking one hand ahead into the solved table."""

from functools import lru_cache

from jackhunt_tui.games.jack_hunt.bots.duel import table
from jackhunt_tui.games.jack_hunt.bots.situation import Situation
from jackhunt_tui.games.jack_hunt.rules.moves import RANKS, TARGET, Placement, RacePlace, open_faces, points
from jackhunt_tui.games.jack_hunt.rules.odds import pair_chances
from jackhunt_tui.games.jack_hunt.rules.view import Card


def floor_is_far(turn: Situation) -> bool:
    return turn.extra or min(turn.me.total, turn.rivals[0].standing.total) >= table.EXACT_FROM


def win_chances(turn: Situation) -> dict[Placement, float]:
    """Each move's chance to win the game, if both play perfectly from then on."""
    (rival,) = turn.rivals
    hand = (turn.me, rival.standing, turn.center, turn.extra)
    if rival.move is None:
        by_face = {face: _placing_first(*hand, face) for face in open_faces(turn.me.straights)}
        return {move: by_face[move.reversed] for move in turn.moves}
    corner, face = rival.move
    return {move: _both_placed(*hand, move.reversed, face, move.corner == corner) for move in turn.moves}


def before_deal(mine: RacePlace, theirs: RacePlace, extra: bool) -> float:
    """My chance to win, worked out from the hand to come."""
    first = sum(_best_placing_first(mine, theirs, center, extra) for center in RANKS)
    second = sum(1.0 - _best_placing_first(theirs, mine, center, extra) for center in RANKS)
    return (first + second) / (2 * len(RANKS))


def _best_placing_first(mine: RacePlace, theirs: RacePlace, center: Card, extra: bool) -> float:
    return max(_placing_first(mine, theirs, center, extra, face) for face in open_faces(mine.straights))


def _placing_first(mine: RacePlace, theirs: RacePlace, center: Card, extra: bool, my_face: bool) -> float:
    return min(
        _both_placed(mine, theirs, center, extra, my_face, their_face, shared)
        for their_face in open_faces(theirs.straights)
        for shared in (False, True)
    )


def _both_placed(
    mine: RacePlace, theirs: RacePlace, center: Card, extra: bool, my_face: bool, their_face: bool, shared: bool
) -> float:
    return sum(
        chance
        * _after_hand(
            mine.after(points(my_card, my_face, center), my_face),
            theirs.after(points(their_card, their_face, center), their_face),
            extra,
        )
        for (my_card, their_card), chance in pair_chances(center, shared).items()
    )


def _after_hand(mine: RacePlace, theirs: RacePlace, extra: bool) -> float:
    lead = mine.total - theirs.total
    if extra:
        return float(lead > 0) if lead else table.tie_chance(mine.straights, theirs.straights)
    if max(mine.total, theirs.total) < TARGET:
        return table.race_chance(mine, theirs)
    if min(mine.total, theirs.total) < TARGET:
        return float(lead > 0)
    return _before_extra_hand(lead, mine.straights, theirs.straights)


@lru_cache(maxsize=256)
def _before_extra_hand(lead: int, my_straights: int, their_straights: int) -> float:
    return before_deal(RacePlace(lead, my_straights), RacePlace(0, their_straights), extra=True)
