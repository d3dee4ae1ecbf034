"""What the whole of either game holds, hidden cards included."""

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
