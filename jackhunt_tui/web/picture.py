"""All that the host sends to a page. The page's types are derived from these classes."""

from collections.abc import Sequence
from typing import Annotated, Literal

from msgspec import Meta, Struct

from jackhunt_tui.present.play.blocks import Block
from jackhunt_tui.present.room.touch import Parting
from jackhunt_tui.present.scene import Line

Short = Annotated[str, Meta(max_length=200)]
ButtonLook = Literal["plain", "lit", "danger"]
News = tuple[int, str, Literal["move", "notice", "chat"]]
"""An entry of the feed: its number, its text and its kind."""


class Part(Struct, frozen=True, rename="camel"):
    """A part of a picture. A phrase anywhere in it is put into the page's language as it is sent."""


class Button(Part, frozen=True):
    """A button. Without an `id` it is shown, and cannot be pressed."""

    id: str | None
    key: str
    label: str
    look: ButtonLook
    help: str = ""
    figure: str = ""


class PlayerPicture(Part, frozen=True):
    """Who sits in a seat. The letters tell seats apart where color cannot."""

    seat: int
    name: str
    letters: str
    reaction: str
    """Empty unless one is on show."""


class PageMarks(Part, frozen=True):
    """What the player has chosen on the board, in a game's own words, such as cards. The page sends it too."""

    deal: Short
    selection: Annotated[Sequence[Short], Meta(max_length=16)]
    order: Annotated[Sequence[Short], Meta(max_length=16)] = ()
    """Of the hand, if they have put it in one of their own."""


class SeatPicture(PlayerPicture, frozen=True):
    """A player in a list, with what is noted beside their name."""

    you: bool
    notes: Sequence[Line]


class DoorPicture(Part, frozen=True):
    """The form for joining."""

    table: str
    name: str
    game: str
    seats: str
    private: bool
    longest: int
    refusal: str
    cause: str
    question: str
    """Whether they are the absent person of the name that they gave."""


class TitlePicture(Part, frozen=True):
    """The game's name, and the table's or the deal's."""

    game: str
    detail: str


class LobbyPicture(Part, frozen=True):
    """The table before a game."""

    tagline: str
    taken: str
    seats: Sequence[SeatPicture]
    free: Sequence[str]
    queue: Sequence[Line]
    terms: Sequence[Line]
    notice: str
    """Why the last game stopped, for whoever looked away."""


class BoardPicture(Part, frozen=True, tag_field="kind"):
    """A game's board. Its `kind` is its class's name, under which the game's script adds its drawing."""


class PlacingPicture(SeatPicture, frozen=True):
    """A player's row in a game's result."""

    score: str
    won: bool


class GainPicture(Part, frozen=True):
    """What a player gained in a deal, and why."""

    name: str
    gain: Line
    why: str


class LastDealPicture(Part, frozen=True):
    """How a game's last deal went."""

    heading: str
    heads: tuple[str, str, str]
    """Over the names, the reasons and the gains."""
    rows: Sequence[GainPicture]
    notes: Sequence[str] = ()


class ResultPicture(Part, frozen=True):
    """The end of a game."""

    headline: str
    verdict: str
    is_ours: bool
    unit: str
    placings: Sequence[PlacingPicture]
    last_deal: LastDealPicture | None


class StepPicture(PlayerPicture, frozen=True):
    """A player on the podium."""

    place: int
    record: str


class ClosingPicture(Part, frozen=True):
    """The end of an evening. It takes the whole page."""

    caption: str
    verdict: str
    podium: Sequence[StepPicture]
    is_ours: bool
    highlights_heading: str
    highlights: Sequence[tuple[str, str]]
    """Each one's title and sentence."""
    rest: Sequence[Block]


class TurnPicture(Part, frozen=True):
    """Whether the player is to move, and in which game."""

    is_mine: bool
    calls: bool
    """The table waits for them, or they have a moment to play out of turn."""
    game: str


class TimerPicture(Part, frozen=True):
    """The seconds left of a turn."""

    left: int
    of: int
    presses: bool


class GuidePicture(Part, frozen=True):
    """What a newcomer is shown on their first turn."""

    heading: str
    steps: Sequence[str]


class SheetPicture(Part, frozen=True):
    """What is open over the table."""

    name: str
    title: str
    blocks: Sequence[Block]
    buttons: Sequence[Button] = ()
    from_end: bool = False
    longest: int | None = None
    """Of a line, on a sheet that has a field for one."""
    is_awaited: bool = False
    """The table waits for its answer, so neither a turn nor a tap beside it closes it."""


class Picture(Part, frozen=True, omit_defaults=True):
    """What a page shows. Only the parts that changed are sent, with null for one that is gone."""

    reload: bool | None = None
    door: DoorPicture | None = None
    parting: Parting | None = None
    title: TitlePicture | None = None
    lobby: LobbyPicture | None = None
    board: BoardPicture | None = None
    result: ResultPicture | None = None
    closing: ClosingPicture | None = None
    marks: PageMarks | None = None
    echo: int | None = None
    """The number of the last selection that the host has had."""
    moment: tuple[int, float] | None = None
    """A number for what every button means, and the seconds that a finger needs to follow a change of that."""
    turn: TurnPicture | None = None
    timer: TimerPicture | None = None
    status: Line | None = None
    is_paused: bool | None = None
    go_on: Button | None = None
    buttons: Sequence[Button] | None = None
    guide: GuidePicture | None = None
    news: Sequence[News] | None = None
    last_chat: int | None = None
    views: Sequence[str] | None = None
    """What was opened on the way from the table to the board on show. Back closes one at a time."""
    sheet: SheetPicture | None = None
