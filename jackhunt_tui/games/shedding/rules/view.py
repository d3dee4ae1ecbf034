"""What a seat sees of a shedding game. Sets of cards are bit masks: bit `4 * rank + suit`, from 3♠ (0) to 2♥ (51)."""

from collections.abc import Mapping
from typing import Annotated, Literal, Protocol, TypeVar

from msgspec import Meta, Struct

from jackhunt_tui.game_interface import SeatNumber, View

MIN_PLAYERS, MAX_PLAYERS = 2, 4

Cards = Annotated[int, Meta(ge=0, lt=1 << 52)]
Effect = Literal["", "call", "chop", "bomb"]
Bombs = Literal["classic", "chops", "southern"]


class PlayRules(Protocol):
    """The house rules that both games have: how long a game lasts, what may be played, and what it beats."""

    @property
    def rounds(self) -> int: ...

    @property
    def bombs(self) -> Bombs: ...

    @property
    def suited_runs(self) -> bool: ...

    @property
    def twos_in_runs(self) -> bool: ...

    @property
    def double_run_names(self) -> Mapping[int, str]:
        """A game's own names for double runs, if it has any, by their number of pairs. They take no article."""

    def __hash__(self) -> int: ...


class Turn(Struct, frozen=True, array_like=True, gc=False):
    """One play or pass."""

    seat: SeatNumber
    cards: Cards
    """0 for a pass."""
    effect: Effect = ""
    """A `chop` is a chop or ladder step that stays on the table; a `bomb` clears it at once."""
    cleared: bool = False
    """Whether the pile was cleared after this turn, by a bomb or because all the others had passed."""


class SheddingView(View, frozen=True, kw_only=True):
    """The part of a view that both games have: the hand, the pile, and the round so far."""

    rules: PlayRules
    hand: Cards
    """The viewer's cards; 0 for a spectator."""
    counts: tuple[Annotated[int, Meta(ge=0, le=13)], ...]
    pile: Cards
    """The play to beat; 0 when the seat to move leads."""
    pile_seat: SeatNumber | None
    called: bool
    passed: tuple[bool, ...]
    must_play: Cards
    """The card that the game's first play must hold, shown only to its holder; else 0."""
    turns: tuple[Turn, ...]
    """Every turn of this round or, between deals, of the one just over."""
    shown: tuple[Cards, ...] = ()
    """By seat, the cards left when the round ended; empty while it is in play."""

    def is_playing(self, seat: int) -> bool:
        """Whether a seat still takes turns in this round."""
        return True

    def ending_points(self, cards: int) -> int:
        """What the next to go out gains, beside their place, if this is their last play. It may be below zero."""
        return 0


V = TypeVar("V", bound=SheddingView)
