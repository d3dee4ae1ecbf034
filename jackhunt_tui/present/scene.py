"""The values that every front end draws: a scene, a line of text with its tone, and a question."""

from collections.abc import Mapping, Sequence
from functools import lru_cache
from string import ascii_uppercase
from typing import Generic, NamedTuple, TypeVar

from msgspec import Struct

from jackhunt_tui.game_interface import View
from jackhunt_tui.table.protocol.messages import SeatInfo
from jackhunt_tui.text.glyphs import to_ascii
from jackhunt_tui.text.phrases import phrase

V = TypeVar("V", bound=View)
HURRY_SECONDS = 5


class Line(NamedTuple):
    """Text, and how much it matters: `text`, `muted`, `accent`, `good` or `bad`, or as a badge `mark` or `alarm`."""

    text: str
    tone: str = "text"


class Choice(NamedTuple):
    """A question with two answers."""

    heading: str
    text: str
    yes: str
    no: str


class Scene(Struct, Generic[V], frozen=True):
    """One moment of a game, as one screen shows it."""

    view: V
    seats: Sequence[SeatInfo]
    you: int | None
    """The one seat that is this screen's, if there is just one."""
    may_move: bool = False
    frame: int | None = None
    """How far an animation has come; None once it is over."""
    veiled: bool = False
    """The viewer's hand is hidden until they have the keyboard."""
    seconds_left: int | None = None
    """On the turn timer of the seat to move, if one is running."""
    is_shared: bool = False
    """Several people play at this screen."""
    talk: tuple[Line, ...] = ()
    """The end of the chat, at a table that has one."""
    reactions: Mapping[int, str] = {}
    """By seat, the words of a reaction that is on show."""

    @property
    def names(self) -> list[str]:
        return [seat.name for seat in self.seats]

    def timer(self, seat: int) -> Line | None:
        """The badge to stand beside a seat, if the turn timer runs for it."""
        if self.seconds_left is None or seat != self.view.to_move:
            return None
        tone = "alarm" if self.seconds_left <= HURRY_SECONDS else "mark"
        return Line(phrase("{seconds}s", seconds=self.seconds_left), tone)

    def absence(self, seat: int) -> str:
        """Says how a seat's player is absent. Empty for someone who is here."""
        return {"here": "", "away": phrase("away"), "covered": phrase("bot covers")}[self.seats[seat].presence]


@lru_cache(16)
def initials(names: tuple[str, ...]) -> list[str]:
    """The first letter of each name that no earlier seat has taken."""
    letters: list[str] = []
    for name in names:
        candidates = to_ascii(name).upper() + ascii_uppercase
        letters.append(next(letter for letter in candidates if letter.isalnum() and letter not in letters))
    return letters


def seats_off_table(names: Sequence[str], bots: Sequence[str | None]) -> list[SeatInfo]:
    """The seats of a position that no table is playing, such as a review's or a puzzle's."""
    return [SeatInfo(name, bot, "here", 0) for name, bot in zip(names, bots, strict=True)]
