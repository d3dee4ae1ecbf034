"""What a presenter asks of its front end, beyond drawing."""

from collections.abc import Callable
from typing import Literal, NamedTuple

from jackhunt_tui.present.play.controls import ChangeSetting
from jackhunt_tui.present.scene import Choice

Destination = Literal[
    "chat", "people", "tables", "invitation", "seats", "standings", "hint", "review", "new_game", "exit"
]


class RingBell(NamedTuple):
    """The player's turn has come."""


class Warn(NamedTuple):
    """Show a notice that is too long for the feed."""

    text: str


class Open(NamedTuple):
    """Go to a box or a screen."""

    destination: Destination


class AskAboutMove(NamedTuple):
    """Ask, and answer with `GamePresenter.answer`."""

    choice: Choice


class AskWho(NamedTuple):
    """Ask which of the people at this keyboard pressed a key, and always answer with `GamePresenter.answer_who`."""

    heading: str
    text: str
    names: dict[int, str]
    """By seat."""


class OfferToWait(NamedTuple):
    """The host left in mid-game: ask whether to wait for them."""

    choice: Choice


class OfferTable(NamedTuple):
    """The host offers this guest the table: ask, and answer with `RoomPresenter.take_table`."""

    choice: Choice


class LeaveWith(NamedTuple):
    """Leave the table at once, and say this afterwards."""

    text: str


class HostNow(NamedTuple):
    """This guest has taken the table over: go on with the session's `successor`."""


class AskToPlayUnsaved(NamedTuple):
    """The disk refuses, and the table waits for it: ask, and answer with `RoomPresenter.play_unsaved`."""

    choice: Choice


class AskConsent(NamedTuple):
    """Another player wants a move back: ask for as long as that `stands`, and pass on the reply."""

    choice: Choice
    stands: Callable[[], bool]
    answer: Callable[[bool], None]


class ShowGoodbye(NamedTuple):
    """The player is no longer at the table: say why, and then leave it."""

    heading: str
    reason: str


class EndEvening(NamedTuple):
    """The host closed the table between games: show the standings, under this reason."""

    reason: str
    leaves: bool
    """False where there is still a result to look at."""


class NextGameBegan(NamedTuple):
    """Bring the table back into view and, if something covered it, add this notice."""

    notice: str


class GameCleared(NamedTuple):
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
