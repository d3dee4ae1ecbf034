"""What a seat sees of Jack Hunt. It is the same for every seat: the face-down cards are hidden from all."""

from typing import Annotated, Literal

from msgspec import Meta, Struct

from jackhunt_tui.game_interface import Score, SeatNumber, View

Card = Literal["A", "K", "Q", "J"]
HISTORY_SHOWN = 200


class Pawn(Struct, frozen=True, array_like=True):
    """A pawn that has been placed."""

    seat: SeatNumber
    corner: Annotated[int, Meta(ge=1, le=4)]
    reversed: bool
    forced: bool


class Hand(Struct, frozen=True, array_like=True):
    """A hand that is over."""

    center: Card
    corners: tuple[Card, Card, Card, Card]
    pawns: tuple[Pawn, ...]
    """In the order they were placed."""
    totals: tuple[Score, ...]
    """By seat, after this hand."""
    extra: bool


class JackHuntView(View, frozen=True, kw_only=True):
    """A game of Jack Hunt as a seat or a spectator sees it."""

    center: Card | None
    """None between deals; the hand just revealed is then the last of `history`."""
    pawns: tuple[Pawn, ...]
    """Placed in the hand in play, in order."""
    straights: tuple[Annotated[int, Meta(ge=0, le=2)], ...]
    """By seat: straight plays running, as of the last finished hand. At 2 the hunt is forced."""
    contenders: tuple[SeatNumber, ...]
    """Who plays this hand or, between deals, the next."""
    extra: bool
    """Whether that hand is an extra hand."""
    history: tuple[Hand, ...]
    """The last `HISTORY_SHOWN` finished hands."""


def hands_finished(view: JackHuntView) -> int:
    return view.deals - (view.center is not None)
