"""What a presenter asks of its front end, beyond drawing."""

from collections.abc import Callable
from typing import Literal

from msgspec import Struct

from jackhunt_tui.present.play.controls import ChangeSetting
from jackhunt_tui.present.scene import Choice

Destination = Literal[
    "chat", "people", "tables", "invitation", "seats", "standings", "hint", "review", "new_game", "exit"
]


class RingBell(Struct, frozen=True):
    """The player's turn has come."""


class Warn(Struct, frozen=True):
    """Show a notice that is too long for the feed."""

    text: str


class Open(Struct, frozen=True):
    """Go to a box or a screen."""

    destination: Destination


class AskAboutMove(Struct, frozen=True):
    """Ask, and answer with `GamePresenter.answer`."""

    choice: Choice


class AskWho(Struct, frozen=True):
    """Ask which of the people at this keyboard pressed a key, and always answer with `GamePresenter.answer_who`."""

    heading: str
    text: str
    names: dict[int, str]
    """By seat."""


class OfferToWait(Struct, frozen=True):
    """The host left in mid-game: ask whether to wait for them."""

    choice: Choice


class OfferTable(Struct, frozen=True):
    """The host offers this guest the table: ask, and answer with `RoomPresenter.take_table`."""

    choice: Choice


class LeaveWith(Struct, frozen=True):
    """Leave the table at once, and say this afterwards."""

    text: str


class HostNow(Struct, frozen=True):
    """This guest has taken the table over: go on with the session's `successor`."""


class AskToPlayUnsaved(Struct, frozen=True):
    """The disk refuses, and the table waits for it: ask, and answer with `RoomPresenter.play_unsaved`."""

    choice: Choice


class AskConsent(Struct, frozen=True):
    """Another player wants a move back: ask for as long as that `stands`, and pass on the reply."""

    choice: Choice
    stands: Callable[[], bool]
    answer: Callable[[bool], None]


class ShowGoodbye(Struct, frozen=True):
    """The player is no longer at the table: say why, and then leave it."""

    heading: str
    reason: str


class EndEvening(Struct, frozen=True):
    """The host closed the table between games: show the standings, under this reason."""

    reason: str
    leaves: bool
    """False where there is still a result to look at."""


class NextGameBegan(Struct, frozen=True):
    """Bring the table back into view and, if something covered it, add this notice."""

    notice: str


class GameCleared(Struct, frozen=True):
    """The table is back in its lobby: close whatever was about the last game."""


Request = (
    RingBell
    | Warn
    | Open
    | AskAboutMove
    | AskWho
    | OfferToWait
    | OfferTable
    | LeaveWith
    | HostNow
    | AskToPlayUnsaved
    | AskConsent
    | ShowGoodbye
    | EndEvening
    | NextGameBegan
    | GameCleared
    | ChangeSetting
)
