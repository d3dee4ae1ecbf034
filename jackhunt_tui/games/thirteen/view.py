"""What a seat sees of Thirteen. Sets of cards are bit masks: bit `4 * rank + suit`, from 3♠ (0) to 2♥ (51)."""

from typing import Annotated, Literal

from msgspec import Meta, Struct

from jackhunt_tui.games.interface import SeatNumber, View

Cards = Annotated[int, Meta(ge=0, lt=1 << 52)]


class HouseRules(Struct, frozen=True):
    rounds: Annotated[int, Meta(ge=1, le=99)] = 5
    bombs: Literal["classic", "chops", "southern"] = "classic"
    suited_runs: bool = False
    twos_in_runs: bool = True


class Turn(Struct, frozen=True, array_like=True):
    seat: SeatNumber
    cards: Cards
    """0 for a pass."""
    effect: Literal["", "call", "chop", "bomb"] = ""
    """A `chop` is any chop or ladder step that stays on the table; a `bomb` clears it at once."""
    cleared: bool = False
    """Whether the pile was cleared after this turn, by a bomb or because all the others had passed."""


class ThirteenView(View, frozen=True, kw_only=True):
    rules: HouseRules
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
    shown: tuple[Cards, ...]
    """By seat, the cards left when the round ended; empty while it is in play."""
    round_winners: tuple[SeatNumber, ...]
