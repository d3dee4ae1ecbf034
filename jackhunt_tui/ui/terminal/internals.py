"""Every use of a part of Textual that is not public. Its version is bounded for this module's sake."""

import os
import sys
from collections.abc import Iterable, Sequence
from contextlib import suppress
from typing import Any

from rich.console import Console
from rich.control import Control
from textual._compositor import CompositorUpdate
from textual._context import active_app
from textual._xterm_parser import XTermParser
from textual.app import App
from textual.dom import DOMNode
from textual.driver import Driver
from textual.geometry import Region
from textual.message import Message
from textual.screen import Screen
from textual.strip import Strip
from textual.widget import AwaitMount, Widget

from jackhunt_tui.ui.terminal.reports import ReportReader

_TICK_SECONDS, _ESCAPE_SECONDS, _REPORT_SECONDS = 0.1, 0.02, 0.5
_MOST_UNREAD_WRITES = 100

Patch = tuple[int, int, Strip]
"""A part of a row, after the column and the row of the window at which it begins."""


class TerminalGone(Message):
    """The terminal can no longer be read or written, and no signal has ended the program."""


class TerminalCaughtUp(Message):
    """The terminal reads again, and has missed what was drawn while it did not."""


def running_app() -> App[Any] | None:
    return active_app.get(None)


def write_to_terminal(app: App[Any], text: str) -> None:
    """Writes text that is never left out, so a caller that may repeat itself asks `is_terminal_behind` first."""
    if app._driver:
        getattr(app._driver, "write_always", app._driver.write)(text)


def is_terminal_behind(app: App[Any]) -> bool:
    """Whether the terminal has stopped reading. `TerminalCaughtUp` follows once it reads again."""
    return getattr(app._driver, "is_behind", False)


def bind_at_once(node: DOMNode, key: str, action: str) -> None:
    """Binds a key for one instance, where `BINDINGS` is for a whole class."""
    node._bindings.bind(key, action, show=False, priority=True)


def go_without_tooltips(app: App[Any]) -> None:
    """Spares each screen the widget that would show them."""
    app._disable_tooltips = True


def uncovered_region(widget: Widget) -> Region | None:
    """Where a widget stands in the window, if all of it is in sight."""
    app, screen = widget.app, widget.screen
    if screen is not app.screen or screen._layout_required or app._batch_count:
        return None
    in_front: list[Region] = []
    for each, (region, clip) in screen._compositor.visible_widgets.items():
        if each is widget:
            return region if clip.contains_region(region) and not any(map(region.overlaps, in_front)) else None
        in_front.append(region)
    return None


def show_patches(screen: Screen[Any], patches: Sequence[Patch]) -> None:
    """Sends parts of rows to the terminal now, where a refresh would wait for a frame and compose whole rows."""
    screen.app._display(screen, _Patches(patches))  # type: ignore[arg-type]


class _Patches(CompositorUpdate):
    """An update of the window that is made of patches."""

    def __init__(self, patches: Sequence[Patch]) -> None:
        self._patches = patches

    def render_segments(self, console: Console) -> str:
        return "".join(Control.move_to(x, y).segment.text + strip.render(console) for x, y, strip in self._patches)


async def mounted(screen: Screen[Any]) -> None:
    if not screen.is_mounted:
        await AwaitMount(screen, [screen])


if sys.platform == "win32":

    def sturdier(driver: type[Driver]) -> type[Driver]:
        """The driver to use. A Windows console keeps its own: it gives characters, and closing it ends the program."""
        return driver

else:
    from select import select

    from textual.drivers.linux_driver import LinuxDriver

    def sturdier(driver: type[Driver]) -> type[Driver]:
        return PosixDriver if driver is LinuxDriver else driver

    class PosixDriver(LinuxDriver):
        """Textual's driver for Linux and macOS, made to bear any input, and a terminal that stalls or is lost."""

        def __init__(self, app: App[Any], **options: Any) -> None:
            super().__init__(app, **options)
            self._file = _Output(self)  # type: ignore[assignment]
            self.is_behind = False
            self._is_drawing = False

        def start_application_mode(self) -> None:
            super().start_application_mode()  # type: ignore[no-untyped-call]
            self._is_drawing = True

        def stop_application_mode(self) -> None:
            self._is_drawing = False  # what restores the terminal must reach it
            super().stop_application_mode()

        def write(self, data: str) -> None:
            """Leaves frames out while the terminal does not read. Textual would wait, and a hosted table with it."""
            assert self._writer_thread
            if self._is_drawing and not self.is_behind and self._writer_thread._queue.qsize() >= _MOST_UNREAD_WRITES:
                self.is_behind = True
                self.write_always("")  # so that a flush follows, even if the queue has emptied since
            elif not (self._is_drawing and self.is_behind):
                self.write_always(data)

        def write_always(self, data: str) -> None:
            assert self._writer_thread
            self._writer_thread._queue.maxsize = 0  # `write` keeps it short, without waiting
            super().write(data)

        def note_all_written(self) -> None:
            if self.is_behind:
                self.is_behind = False
                self._app.post_message(TerminalCaughtUp())

        def run_input_thread(self) -> None:
            reader, parser = ReportReader(), XTermParser()
            while not self.exit_event.is_set():
                text = self._read(reader)
                if text is None:
                    self.hang_up()
                    return
                if text:  # to the parser, no text is the end of input
                    self._pass_on(parser.feed(text))
                if not reader.held:
                    self._pass_on(parser.tick())

        def hang_up(self) -> None:
            """Sends whatever is still written nowhere, so that the way out cannot fail on it."""
            with open(os.devnull, "wb") as nowhere:  # noqa: PTH123
                for stream in filter(None, (sys.__stdout__, sys.__stderr__)):
                    os.dup2(nowhere.fileno(), stream.fileno())
            self._app.post_message(TerminalGone())

        def _read(self, reader: ReportReader) -> str | None:
            """Reads the terminal's input. None once it is gone."""
            patience = {b"": _TICK_SECONDS, b"\x1b": _ESCAPE_SECONDS}.get(reader.held, _REPORT_SECONDS)
            with suppress(OSError):
                if not select([self.fileno], [], [], patience)[0]:
                    return reader.give_up()
                if data := os.read(self.fileno, 4096):
                    return reader.feed(data)
            return None

        def _pass_on(self, messages: Iterable[Message]) -> None:
            for message in messages:
                self.process_message(message)

    class _Output:
        """What Textual's writer thread writes to. An error would end that thread, and the app would wait on it."""

        def __init__(self, driver: PosixDriver) -> None:
            assert sys.__stderr__
            self._driver, self._stream = driver, sys.__stderr__

        def write(self, text: str) -> None:
            try:
                self._stream.write(text)
            except OSError:
                self._driver.hang_up()

        def flush(self) -> None:
            try:
                self._stream.flush()
            except OSError:
                self._driver.hang_up()
            self._driver.note_all_written()  # the thread flushes only once its queue is empty
