"""Widgets that draw on a canvas, and repaint only the rows that changed."""

from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from typing import Any

from textual import events
from textual.color import BLACK
from textual.filter import ANSIToTruecolor, LineFilter, NoColor
from textual.geometry import NULL_OFFSET, NULL_SPACING, Region, Size
from textual.layout import ArrangeResult, Layout, WidgetPlacement
from textual.screen import Screen
from textual.strip import Strip
from textual.widget import Widget

from jackhunt_tui.present.play.meanings import Meanings
from jackhunt_tui.ui.kit.base_app import BaseApp
from jackhunt_tui.ui.kit.canvas import Canvas
from jackhunt_tui.ui.kit.look import EmojiFilter
from jackhunt_tui.ui.terminal.internals import Patch, show_patches, uncovered_region

_DONE_BY_A_CANVAS = ANSIToTruecolor, NoColor, EmojiFilter
_patches: list[Patch] | None = None


@contextmanager
def repainting_at_once(screen: Screen[Any]) -> Iterator[None]:
    """Sends just the cells that change inside it, at its end, so that the answer to a key waits for no frame."""
    global _patches
    patches: list[Patch] = []
    _patches = patches
    try:
        yield
    finally:
        _patches = None
        if patches:
            show_patches(screen, patches)


class Painted(Widget):
    """A widget that draws all of itself on a canvas."""

    app: BaseApp
    ground = "bg"
    _canvas: Canvas | None = None
    _filters: Sequence[LineFilter] = ()
    _clicks: Meanings | None = None
    """By cell, the key that a click there stands for."""
    _strips: list[Strip | None]
    """The canvas's rows as the terminal gets them, each made when it is first needed."""

    def paint(self, canvas: Canvas) -> None:
        """Draws the whole widget from its own state."""

    def redraw(self) -> None:
        old = self._canvas
        if old is None or not self.is_attached:
            return
        new = self._canvas = self._painted(old.width, old.height)
        if new.look != old.look:
            self._strips = [None] * new.height
            self.refresh()
        elif changed := [y for y in range(new.height) if new.rows[y] != old.rows[y]]:
            for y in changed:
                self._strips[y] = None
            if _patches is not None and (region := uncovered_region(self)):
                for y in changed:
                    columns = new.changed_columns(y, old)
                    _patches.append((region.x + columns.start, region.y + y, self._filtered(new.strip(y, columns))))
            else:
                # Textual sends a row from the widget's left edge anyway, and cutting off its end costs more.
                self.refresh(*(Region(0, y, new.width, 1) for y in changed))

    def render_lines(self, crop: Region) -> list[Strip]:
        """The canvas's rows. Textual's own adds borders, padding and a background, at twice the cost."""
        canvas = self._current_canvas()
        filters = [each for each in self.get_line_filters() if not isinstance(each, _DONE_BY_A_CANVAS)]
        if filters != self._filters:
            self._filters, self._strips = filters, [None] * canvas.height
        for y in range(crop.y, min(crop.bottom, canvas.height)):
            if self._strips[y] is None:
                self._strips[y] = self._filtered(canvas.strip(y))
        strips = [strip for strip in self._strips[crop.y : crop.bottom] if strip is not None]
        return strips if crop.width == canvas.width else [strip.crop(crop.x, crop.right) for strip in strips]

    def _filtered(self, strip: Strip) -> Strip:
        for each in self._filters:
            strip = strip.apply_filter(each, BLACK)
        return strip

    def _current_canvas(self) -> Canvas:
        size, canvas = self.size, self._canvas
        if canvas is None or (canvas.width, canvas.height) != size:
            canvas = self._canvas = self._painted(*size)
            self._strips = [None] * canvas.height
        return canvas

    def watch_has_focus(self, _has_focus: bool) -> None:
        """No style of a painted widget depends on the focus, so Textual need not apply them again."""

    def on_click(self, event: events.Click) -> None:
        cell = event.screen_offset - self.region.offset
        for spot in reversed(self._canvas.spots if self._canvas and self.screen.is_active else []):
            if spot.region.contains_point(cell):
                event.stop()
                is_late = self.app.is_paced and self._clicks and not self._clicks.is_steady(cell)
                if (spot.repeats or event.chain == 1) and not is_late:
                    spot.act()
                return

    def _painted(self, width: int, height: int) -> Canvas:
        canvas = Canvas(width, height, self.app.look, self.ground)
        self.paint(canvas)
        keys = {(x, it.region.y): it.key for it in canvas.spots if it.key for x in it.region.column_range}
        if keys or self._clicks:
            self._clicks = self._clicks or Meanings()
            self._clicks.show(keys)
        return canvas


class Stage(Painted):
    """A painted widget that says where its children stand, so the first frame at any size is already right."""

    def places(self, size: Size) -> Mapping[Widget, Region]:
        """Where each child stands. Those that are left out are not shown."""
        raise NotImplementedError

    def rearrange(self) -> None:
        # Textual keeps a widget's arrangement until one of its children asks for a layout.
        for child in self.children[:1]:
            child.refresh(layout=True)

    @property
    def layout(self) -> Layout:
        return _PLACED

    @property
    def is_scrollable(self) -> bool:
        return bool(self.children)


class _Placed(Layout):
    """The layout of a `Stage`."""

    name = "placed"

    def arrange(self, parent: Widget, children: list[Widget], size: Size, greedy: bool = True) -> ArrangeResult:
        assert isinstance(parent, Stage)
        places = parent.places(size)
        return [
            WidgetPlacement(places[child], NULL_OFFSET, NULL_SPACING, child, order)
            for order, child in enumerate(children)
            if child in places
        ]


_PLACED = _Placed()
