"""Where a player's points came from."""

from jackhunt_tui.games.interface import Tally
from jackhunt_tui.games.jack_hunt.rules import State, scored

_LABEL_BY_REVERSED_AND_FORCED = {
    (False, False): "Straight plays",
    (True, False): "Chosen hunts",
    (True, True): "Forced hunts",
}


def tally(state: State, seat: int) -> list[Tally]:
    gains: dict[str, list[int]] = {label: [] for label in _LABEL_BY_REVERSED_AND_FORCED.values()}
    for hand in state.history:
        for pawn in hand.pawns:
            if pawn.seat == seat:
                gains[_LABEL_BY_REVERSED_AND_FORCED[pawn.reversed, pawn.forced]].append(scored(hand, pawn))
    return [Tally(label, len(points), sum(points), "points") for label, points in gains.items()]
