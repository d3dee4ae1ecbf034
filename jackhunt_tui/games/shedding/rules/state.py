"""What the whole of either game holds, hidden cards included, and the part of that which a seat sees."""

from typing import Any

from msgspec import Struct

from jackhunt_tui.games.shedding.rules.view import PlayRules, Turn


class SheddingState(Struct, frozen=True, kw_only=True):
    """The part of a state that both games have. Fields that a view shares mean the same there."""

    rules: PlayRules
    scores: tuple[int, ...]
    hands: tuple[int, ...]
    counts: tuple[int, ...]
    passed: tuple[bool, ...]
    to_move: int | None = None
    winner: int | None = None
    deals: int = 0
    pile: int = 0
    pile_seat: int | None = None
    called: bool = False
    must_play: int = 0
    turns: tuple[Turn, ...] = ()


def seen_by(state: SheddingState, seat: int | None) -> dict[str, Any]:
    """The fields that both games' views have, from either game's state. Other hands show once the round ends."""
    hand = 0 if seat is None else state.hands[seat]
    return {
        "seat": seat,
        "to_move": state.to_move,
        "scores": state.scores,
        "winner": state.winner,
        "deals": state.deals,
        "rules": state.rules,
        "counts": state.counts,
        "pile": state.pile,
        "pile_seat": state.pile_seat,
        "called": state.called,
        "passed": state.passed,
        "turns": state.turns,
        "hand": hand,
        "must_play": state.must_play & hand,
        "shown": state.hands if state.to_move is None and state.deals else (),
    }
