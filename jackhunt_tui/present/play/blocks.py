"""The typed pieces that a log, the odds, a result or a phone's sheet is made of. Each front end draws them."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from msgspec import Struct

from jackhunt_tui.present.scene import Line


class Heading(Struct, frozen=True, tag_field="kind"):
    """A title over the blocks that follow."""

    text: str


class Paragraph(Struct, frozen=True, tag_field="kind"):
    """One or more sentences, with the tone of a `Line`."""

    text: str
    tone: str = "text"


class Run(NamedTuple):
    """A part of a grid's cell, in one style."""

    text: str
    tone: str = "text"
    is_bold: bool = False


class Grid(Struct, frozen=True, tag_field="kind"):
    """Rows of cells, under a row of headings if it has one."""

    rows: Sequence[Sequence[Sequence[Run]]]
    head: Sequence[str] = ()
    widths: Sequence[int] = ()
    """Of its columns in a terminal. Without them, each is as wide as its contents."""


class SuitRow(NamedTuple):
    """The cards of one suit."""

    suit: str
    ranks: Sequence[str]
    """Empty where a card is missing."""


class CardRows(Struct, frozen=True, tag_field="kind"):
    """A set of cards, with a row for each suit and a column for each rank."""

    rows: Sequence[SuitRow]


Block = Heading | Paragraph | Grid | CardRows


def grid(rows: Iterable[Sequence[str | Line]], head: Sequence[str] = ()) -> Grid:
    """Makes a grid whose cells each have one style."""
    return Grid([[[Run(*cell) if isinstance(cell, Line) else Run(cell)] for cell in row] for row in rows], head)
