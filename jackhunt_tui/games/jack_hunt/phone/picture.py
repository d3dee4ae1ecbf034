"""Jack Hunt's board as a phone is sent it."""

from collections.abc import Mapping, Sequence

from jackhunt_tui.present.scene import Line
from jackhunt_tui.web.picture import BoardPicture, GainPicture, Part, PlayerPicture, SeatPicture


class NamedCardPicture(Part, frozen=True):
    """A card that lies face up."""

    rank: str
    name: str
    is_prize: bool


class PawnPicture(PlayerPicture, frozen=True):
    """A pawn on a corner, with its points once the card is turned."""

    hunts: bool
    label: str
    gain: Line | None


class OwnPawnPicture(PlayerPicture, frozen=True):
    """The viewer's pawn, while it is still to be placed."""

    forced: bool


class CornerPicture(Part, frozen=True):
    """A corner's card and pawns."""

    number: str
    label: str
    face: NamedCardPicture | None
    pawns: Sequence[PawnPicture]


class RacerPicture(SeatPicture, frozen=True):
    """A player's lane in the race."""

    to_move: bool
    total: int
    gain: Line | None


class PaysPicture(Part, frozen=True):
    """Each card's chance, and what it pays in this hand."""

    ranks: Sequence[str]
    chances: Sequence[str]
    straight: Sequence[Line]
    hunt: Sequence[Line]


class JackHuntPicture(BoardPicture, frozen=True):
    """The race, the five cards with their pawns, and what this hand pays."""

    deal: int
    target: int
    players: Sequence[RacerPicture]
    center: NamedCardPicture | None
    center_label: str
    corners: Sequence[CornerPicture]
    pawn: OwnPawnPicture | None
    banner: Line | None
    last_hand: GainPicture | None
    """The viewer's own, from when their corner turns until the next hand's does."""
    is_doubled: bool
    pays: PaysPicture | None
    words: Mapping[str, str]
