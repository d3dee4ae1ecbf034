"""What a game's widgets provide to the room, the tutorial and the review."""

from collections.abc import Callable, Sequence
from importlib import import_module
from typing import Any, Generic, NamedTuple, TypeVar

from textual.content import Content

from jackhunt_tui.games import package_of
from jackhunt_tui.games.interface import View
from jackhunt_tui.store.settings import Settings
from jackhunt_tui.table.messages import SeatInfo
from jackhunt_tui.ui.kit.bars import Key
from jackhunt_tui.ui.kit.painted import Painted, Stage

V = TypeVar("V", bound=View)
MIN_BOARD_HEIGHT = 19


class Scene(NamedTuple, Generic[V]):
    view: V
    seats: Sequence[SeatInfo]
    you: int | None
    """The one seat that is this screen's, if there is just one."""
    may_move: bool = False
    frame: int | None = None
    """How far an animation has come; None once it is over."""
    veiled: bool = False
    """The viewer's hand is hidden until they have the keyboard."""

    @property
    def names(self) -> list[str]:
        return [seat.name for seat in self.seats]

    def absence(self, seat: int) -> str:
        info = self.seats[seat]
        if info.presence == "away":
            return "away"
        return "bot covers" if info.presence == "covered" else ""


class Board(Stage, Generic[V], can_focus=True):
    key_help: Sequence[tuple[str, str]]
    odds_label: str
    score_label: str
    hints_at_the_side = False
    """Where the top of the board matters more to a hint than its right edge."""

    def __init__(self, scene: Scene[V]) -> None:
        super().__init__()
        self.scene = scene
        self.refusal = ""
        self.play: Callable[[str], None] = lambda move: None
        self.changed: Callable[[], None] = lambda: None

    def show(self, scene: Scene[V]) -> None:
        before, self.scene = self.scene, scene
        if scene.view != before.view:
            self.refusal = ""
            self.moved_on(before.view)
        self.redraw_all()

    def redraw_all(self) -> None:
        self.redraw()
        for child in self.query(Painted):
            child.redraw()

    def touched(self, *widgets: Painted) -> None:
        """After the player changed the selection: redraws just these."""
        self.refusal = ""
        for widget in widgets:
            widget.redraw()
        self.changed()

    def refuse(self, reason: str) -> None:
        self.refusal = reason
        self.changed()

    def moved_on(self, before: V) -> None:
        """The view has changed, so the selection may have to."""

    @staticmethod
    def frames(view: V) -> int:
        """The length of the animation with which this view arrives."""
        return 0

    def prompt(self) -> str:
        """For the status line, on the viewer's turn or at the end of a deal."""
        raise NotImplementedError

    def chosen(self) -> str:
        """The selection in words, where the board does not make it plain."""
        return ""

    def keys(self) -> Sequence[Key]:
        raise NotImplementedError

    def odds_lines(self) -> Sequence[str | Content]:
        raise NotImplementedError

    def log_lines(self) -> Sequence[str | Content]:
        raise NotImplementedError

    def select(self, move: str) -> None:
        raise NotImplementedError

    def confirm(self) -> None:
        """Plays the selection, or refuses it."""
        raise NotImplementedError

    def automatic_move(self, settings: Settings) -> str | None:
        """A move that the settings allow to be made for the player."""
        return None

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        return not self.scene.veiled


def board_type(game_id: str) -> type[Board[Any]]:
    board: type[Board[Any]] = import_module(f"jackhunt_tui.ui.{package_of(game_id)}").BOARD
    return board
