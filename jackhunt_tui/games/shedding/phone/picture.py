"""A shedding game's board as a phone is sent it. Cards are as a record writes them."""

from collections.abc import Mapping, Sequence

from jackhunt_tui.present.scene import Line
from jackhunt_tui.web.picture import BoardPicture, Part, PlayerPicture


class HolderPicture(PlayerPicture, frozen=True):
    """A player, with how many cards they hold."""

    to_move: bool
    count: int
    score: Line
    notes: Sequence[Line]


class PilePicture(Part, frozen=True):
    """The last plays, each with its seat, and what is written on and under them."""

    plays: Sequence[tuple[int, Sequence[str]]]
    caption: Line
    note: str = ""
    is_cleared: bool = False
    blast: str = ""


class RoundRowPicture(PlayerPicture, frozen=True):
    """A player's row in a round's result."""

    place: str
    left: Sequence[str]
    gain: Line
    total: Line


class RoundPicture(Part, frozen=True):
    """A round's result."""

    heading: str
    rows: Sequence[RoundRowPicture]
    heads: tuple[str, str]
    """Over the gains, and over the totals."""
    lines: Sequence[str]
    laid_out: Sequence[str]
    laid_out_name: str


class SheddingPicture(BoardPicture, frozen=True):
    """The players, the pile and the hand or, between rounds, the result."""

    deal: int
    others: Sequence[HolderPicture]
    """From left to right."""
    own: HolderPicture | None
    pile: PilePicture
    hand: Sequence[tuple[str, bool]]
    """Each card, and whether it is lit."""
    suggestions: Sequence[tuple[Sequence[str], str]]
    """Each play's cards, and its name."""
    result: RoundPicture | None
    words: Mapping[str, str]
