"""The base of each game's board, which the room and the review put on the screen."""

from collections.abc import Callable, Sequence
from typing import Any, Generic

from textual.screen import Screen

from jackhunt_tui.game_interface.registry import load_part, manifest_of
from jackhunt_tui.present.play.controls import C
from jackhunt_tui.present.scene import Line, Scene
from jackhunt_tui.text.phrases import Joined
from jackhunt_tui.ui.kit.canvas import Span
from jackhunt_tui.ui.kit.keys import Key
from jackhunt_tui.ui.kit.painted import Painted, Stage

MIN_BOARD_HEIGHT = 19
_BADGES = {"mark": ("ink", "mark"), "alarm": ("white", "alarm")}


def span_of(line: Line, bold: bool = False) -> Span:
    """A line as a span. A badge gets its colors, and a space on each side."""
    if line.tone in _BADGES:
        return Span(Joined([" ", line.text, " "], ""), *_BADGES[line.tone], bold=True)
    return Span(line.text, line.tone, bold=bold)


class TerminalBoard(Stage, Generic[C], can_focus=True):
    """Draws a game's `controls`, and passes its keys and clicks on as gestures."""

    KEYS: Sequence[Key]
    """The game's own keys, in the order of the help."""
    keys: dict[str, Key]
    """How the key bar shows each action that the controls may offer."""
    hints_at_the_side = False
    """Where the top of the board matters more to a hint than its right edge."""

    def __init__(self, controls: C) -> None:
        super().__init__()
        self.controls = controls
        self.pass_on: Callable[[str, int | None], None] = lambda name, value: None
        self._drawn = controls.scene

    @property
    def scene(self) -> Scene[Any]:
        return self.controls.scene

    def show(self, scene: Scene[Any]) -> None:
        self.controls.show(scene)
        self.follow()

    def follow(self) -> None:
        """Redraws everything if the scene has changed."""
        if self.scene != self._drawn:
            self._drawn = self.scene
            self.redraw_all()

    def redraw_all(self) -> None:
        self.redraw()
        for child in self.query(Painted):
            child.redraw()

    def redraw_selection(self) -> None:
        """Redraws just the widgets that a gesture can change."""
        raise NotImplementedError

    def make_room_for_hint(self, is_open: bool) -> None:
        """Moves aside whatever is in the way of the hint's box."""

    def results_box(self) -> Screen[Any] | None:
        """A box that draws the earlier results, for a game that has a better one than its panels' blocks."""
        return None

    def action_gesture(self, name: str, value: int | None = None) -> None:
        self.pass_on(name, value)

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        return not self.scene.veiled


def board_type(game_id: str) -> type[TerminalBoard[Any]]:
    board: type[TerminalBoard[Any]] = load_part(game_id, manifest_of(game_id).terminal)
    return board
