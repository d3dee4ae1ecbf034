"""The board of a shedding game."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import Any

from textual.app import ComposeResult
from textual.geometry import Region, Size
from textual.screen import Screen
from textual.widget import Widget

from jackhunt_tui.games.shedding.controls import SheddingControls
from jackhunt_tui.games.shedding.terminal.fan import Fan, Pointer
from jackhunt_tui.games.shedding.terminal.geometry import CHAIRS, geometry
from jackhunt_tui.games.shedding.terminal.keys import BAR_KEYS, HAND_KEYS, SORT_KEY
from jackhunt_tui.games.shedding.terminal.pile import Pile
from jackhunt_tui.games.shedding.terminal.plates import NearPlate, Opponent
from jackhunt_tui.text.phrases import phrase
from jackhunt_tui.ui.kit.canvas import Canvas, Span
from jackhunt_tui.ui.kit.keys import Key, bindings
from jackhunt_tui.ui.kit.painted import Painted
from jackhunt_tui.ui.room.bars import LOG_KEY, ODDS_KEY, RESULTS_KEY
from jackhunt_tui.ui.room.board import TerminalBoard

_HOW_TO_TYPE = phrase("type ranks: 0 is 10, d is Q")


class SheddingTerminalBoard(TerminalBoard[SheddingControls[Any]]):
    """The felt, with the pile in the middle, the opponents around it, and the player's hand in front.

    Between rounds it shows the result in their place.
    """

    KEYS: Sequence[Key] = HAND_KEYS
    BINDINGS = bindings(*HAND_KEYS)
    keys = BAR_KEYS
    ground = "felt"

    def __init__(self, controls: SheddingControls[Any]) -> None:
        super().__init__(controls)
        self._fan, self._pointer, self._pile, self._plate = Fan(self), Pointer(self), Pile(self), NearPlate(self)
        chairs = CHAIRS[len(self.scene.seats)][:: 1 if controls.game.is_clockwise else -1]
        self._opponents = {chair: Opponent(self, offset) for offset, chair in enumerate(chairs, 1)}
        self._shows_result = self.controls.result_on_show is not None

    def compose(self) -> ComposeResult:
        yield from (self._pile, *self._opponents.values(), self._plate, self._fan, self._pointer)

    def places(self, size: Size) -> dict[Widget, Region]:
        if self._shows_result:
            return {}
        where = geometry(size)
        pointer = Region(where.fan.x, where.fan.bottom, where.fan.width, 1)
        near: dict[Widget, Region] = {
            self._fan: where.fan,
            self._pointer: pointer,
            self._plate: where.plate,
            self._pile: where.pile,
        }
        return {**near, **{opponent: where.chairs[chair] for chair, opponent in self._opponents.items()}}

    def paint(self, canvas: Canvas) -> None:
        """Paints the border, and the result or the side panels, which are imported late to keep the start quick."""
        controls, number = self.controls, self.controls.result_on_show
        if number is not None:
            from jackhunt_tui.games.shedding.terminal.round_result import draw_result

            draw_result(canvas, canvas.region.shrink((1, 1, 1, 1)), controls, number, self.scene.frame)
            canvas.clickable(canvas.region, partial(self.app.simulate_key, "enter"), repeats=False)
        elif panels := geometry(canvas.region.size).panels:
            from jackhunt_tui.games.shedding.terminal.side_panels import draw_panels

            draw_panels(canvas, controls, *panels)
        keys = [SORT_KEY, ODDS_KEY.labelled(phrase("unseen")), LOG_KEY] if number is None else [LOG_KEY]
        keys += [RESULTS_KEY] if controls.finished_deals else []
        draw_border(canvas, controls.labels.terms(), keys if self.can_focus else [], self.app.simulate_key)
        if self.can_focus and number is None and self.scene.view.hand:
            canvas.text(2, 0, f" {canvas.say(_HOW_TO_TYPE)} ", "muted")

    def redraw_all(self) -> None:
        shows_result = self.controls.result_on_show is not None
        if shows_result != self._shows_result:
            self._shows_result = shows_result
            self.rearrange()
        self.redraw()
        for child in self.children if not shows_result else ():
            assert isinstance(child, Painted)
            child.redraw()

    def redraw_selection(self) -> None:
        for widget in (self._fan, self._pointer, self._plate):
            widget.redraw_if_changed()

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        is_anyones = any(name in parameters for name in self.controls.anyones_gestures)
        return is_anyones or super().check_action(action, parameters)

    def results_box(self) -> Screen[Any]:
        from jackhunt_tui.games.shedding.terminal.round_result import ResultsBox

        return ResultsBox(self.controls)


def draw_border(canvas: Canvas, terms: str, keys: Sequence[Key], press: Callable[[str], None]) -> None:
    """Draws the table's edge, with the house rules and the keys that a narrow key bar has no room for."""
    canvas.box(canvas.region, "border")
    canvas.centered(canvas.height - 1, Span(f" {canvas.say(terms)} ", "muted"))
    end = canvas.width - 2
    for key in keys:
        start = canvas.right(
            end, 0, Span(f" {key.press}", "accent", bold=True), Span(f" {canvas.say(key.label)} ", "muted")
        )
        canvas.clickable(Region(start, 0, end - start, 1), partial(press, key.press))
        end = start
