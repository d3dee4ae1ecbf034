"""The hand at the near side of the table, and the pointer under it."""

from functools import lru_cache, partial
from itertools import accumulate
from typing import Any

from textual import events
from textual.geometry import Region, Size

from jackhunt_tui.games.shedding.controls import SheddingControls
from jackhunt_tui.games.shedding.controls.order import Groups
from jackhunt_tui.games.shedding.rules.cards import each_card
from jackhunt_tui.games.shedding.terminal.felt_widget import FeltWidget, draw_card, spread
from jackhunt_tui.text.glyphs import fit
from jackhunt_tui.text.phrases import phrase
from jackhunt_tui.ui.kit.canvas import Canvas, Span
from jackhunt_tui.ui.kit.cards import draw_back

_NARROWEST_STEP = 4


def _is_in_hand(controls: SheddingControls[Any]) -> bool:
    return controls.scene.view.seat is not None and not controls.scene.veiled


def _groups(controls: SheddingControls[Any]) -> Groups:
    view = controls.scene.view
    if _is_in_hand(controls):
        return controls.selection.order.groups(view)
    return (tuple(each_card(view.shown[controls.near_seat])),) if view.shown else ()


@lru_cache(4)
def _lay_out(groups: Groups, size: Size, width: int) -> list[tuple[int, Region, int]]:
    """Each card, its area and its columns in sight. Felt shows between groups, where there is room."""
    count, breaks = sum(map(len, groups)), max(0, len(groups) - 1)
    inner = count - 1 - breaks
    gap = min(size.width + 2, (width - size.width - inner * _NARROWEST_STEP) // max(1, breaks))
    step = max(1, min(size.width - 2, (width - size.width - breaks * gap) // max(1, inner)))
    cards = [(card, gap if card == group[-1] else step) for group in groups for card in group]
    starts = list(accumulate((after for _, after in cards[:-1]), initial=0))
    left = (width - size.width - starts[-1]) // 2
    return [
        (card, Region(left + x, 1, *size), size.width if x == starts[-1] else after)
        for (card, after), x in zip(cards, starts, strict=False)
    ]


class Fan(FeltWidget):
    """The near seat's cards, with the marked ones raised."""

    _pressed_at: int | None = None
    _is_dragging = False

    def choices(self) -> object:
        controls = self.board.controls
        return controls.selection.marked, _groups(controls)

    def paint(self, canvas: Canvas) -> None:
        board, controls, size = self.board, self.board.controls, self.geometry.card
        scene, is_in_hand, lit = board.scene, _is_in_hand(controls), controls.lit_cards
        if not (is_in_hand or scene.view.shown):
            for area, _ in spread(scene.view.counts[controls.near_seat], size, canvas.width, 1, size.width - 2):
                draw_back(canvas, area)
        if scene.veiled:
            name = fit(scene.names[controls.near_seat], 32)
            note = canvas.say(phrase("{name}: press enter to see your hand", name=name))
            canvas.centered(1 + size.height // 2, Span(f"  {note}  ", "ink", "mark", True))
            canvas.clickable(canvas.region, partial(self.app.simulate_key, "enter"), repeats=False)
        if not scene.view.counts[controls.near_seat]:
            canvas.centered(1 + size.height // 2, Span(controls.labels.empty_hand_note(), "muted"))
        for place, (card, area, showing) in enumerate(_lay_out(_groups(controls), size, canvas.width)):
            marked = is_in_hand and bool(controls.selection.marked >> card & 1)
            draw_card(canvas, area.translate((0, -marked)), card, showing, is_in_hand and not lit >> card & 1)
            if is_in_hand and scene.view.to_move is not None:
                canvas.clickable(Region(area.x, 0, area.width, canvas.height), partial(self._click, place))

    def on_mouse_down(self, event: events.MouseDown) -> None:
        self._pressed_at, self._is_dragging = self._place_at(event), False

    def on_mouse_move(self, event: events.MouseMove) -> None:
        if not event.button:
            self._pressed_at = None
        if self._pressed_at is None or (place := self._place_at(event)) is None:
            return
        if not self._is_dragging and place != self._pressed_at:
            self._is_dragging = True
            self.board.action_gesture("drag_from", self._pressed_at)
        if self._is_dragging:
            self.board.action_gesture("drag_to", place)

    def _click(self, place: int) -> None:
        if not self._is_dragging:  # the end of a drag arrives as a click too
            self.board.action_gesture("mark", place)
        self._pressed_at, self._is_dragging = None, False

    def _place_at(self, event: events.MouseEvent) -> int | None:
        """The card at the pointer's column or, beside the hand, the nearest one."""
        controls = self.board.controls
        if not (self.board.can_focus and _is_in_hand(controls) and controls.scene.view.hand):
            return None
        cards = _lay_out(_groups(controls), self.geometry.card, self.size.width)
        return max(0, sum(area.x <= event.screen_x - self.region.x for _, area, _ in cards) - 1)


class Pointer(FeltWidget):
    """The line under the hand, which shows the cursor. It moves without the cards being drawn again."""

    def choices(self) -> object:
        controls = self.board.controls
        return controls.selection.cursor, _groups(controls)

    def paint(self, canvas: Canvas) -> None:
        controls = self.board.controls
        view = controls.scene.view
        if self.board.can_focus and _is_in_hand(controls) and view.hand and view.to_move is not None:
            _, area, _ = _lay_out(_groups(controls), self.geometry.card, canvas.width)[controls.selection.cursor]
            canvas.text(area.x + 1, 0, canvas.pointer * 3, "accent", bold=True)
