"""The app: its look, the terminal's title, and a clean way out."""

import asyncio
import signal
import threading
from collections.abc import Callable, Sequence
from inspect import isawaitable

from textual import events
from textual.app import App
from textual.filter import LineFilter, NoColor
from textual.widget import AwaitMount

from jackhunt_tui.errors import JackhuntError
from jackhunt_tui.live.session import Session
from jackhunt_tui.store.settings import Settings, save_setting
from jackhunt_tui.table.pace import PACES, Pace
from jackhunt_tui.ui.kit.bars import at_once
from jackhunt_tui.ui.kit.look import AsciiFilter, Look
from jackhunt_tui.ui.kit.menu import Row
from jackhunt_tui.ui.kit.page import Page
from jackhunt_tui.ui.kit.painted import Painted
from jackhunt_tui.ui.kit.palettes import PALETTES, textual_theme

_SAVE_TITLE, _RESTORE_TITLE = "\x1b[22;0t", "\x1b[23;0t"


class JackhuntApp(App[None]):
    CSS_PATH = "jackhunt.tcss"
    TITLE = "jackhunt"
    ALLOW_SELECT = False
    BINDINGS = [at_once("ctrl+c", "quit")]

    def __init__(self, settings: Settings, first_screen: Callable[[], Page]) -> None:
        self.settings = settings
        self.failure: str | None = None
        """Why the app is ending, to be told once the terminal is restored."""
        self._first_screen = first_screen
        self._ascii_filter, self._no_color_filter = AsciiFilter(), NoColor()
        self._closing_sessions: set[asyncio.Task[None]] = set()
        self._says_goodbye = True
        self._terminal_title: str | None = None
        self._last_click: tuple[events.MouseUp | None, int] = None, 0
        super().__init__()
        for name in PALETTES:
            self.register_theme(textual_theme(name))
        self.theme = f"jackhunt-{settings.theme}"

    @property
    def look(self) -> Look:
        return Look(self.settings.theme, self.settings.four_color, self.settings.ascii, self.no_color)

    @property
    def pace(self) -> Pace:
        return PACES[self.settings.pace]

    @property
    def is_paced(self) -> bool:
        return self.pace.beat > 0

    @property
    def animates(self) -> bool:
        return self.animation_level != "none" and self.is_paced

    async def play(self) -> None:
        if threading.current_thread() is threading.main_thread():
            loop = asyncio.get_running_loop()
            signal.signal(signal.SIGTERM, lambda *_: loop.call_soon_threadsafe(self._vanish))
        await self.run_async()
        await self.sessions_closed()
        if self.failure or self.return_code:
            raise JackhuntError(
                self.failure or "The screen failed. The game is saved; go on with --resume, or join again."
            )

    def close_session(self, session: Session) -> None:
        task = asyncio.create_task(session.close(self._says_goodbye and not self.return_code))
        self._closing_sessions.add(task)
        task.add_done_callback(self._closing_sessions.discard)

    async def sessions_closed(self) -> None:
        await asyncio.gather(*self._closing_sessions)

    def change_setting(self, key: str, value: str | bool) -> None:
        """Takes effect even if it cannot be saved, which raises."""
        before = self.look
        setattr(self.settings, key, value)
        if self.look != before:
            self.theme = f"jackhunt-{self.settings.theme}"
            for widget in (widget for screen in self.screen_stack for widget in screen.query("*")):
                if isinstance(widget, Painted):
                    widget.redraw()
                widget.refresh()
        save_setting(key, value)

    def set_terminal_title(self, title: str | None) -> None:
        """None gives the terminal its own title back."""
        if title != self._terminal_title and self._driver:
            opening = _SAVE_TITLE if self._terminal_title is None else ""
            self._driver.write(f"\x1b]0;\a{_RESTORE_TITLE}" if title is None else f"{opening}\x1b]0;{title}\a")
            self._terminal_title = title

    def get_default_screen(self) -> Page:
        return self._first_screen()

    def get_line_filters(self) -> Sequence[LineFilter]:
        # Textual answers NO_COLOR with shades of grey, which are colors still.
        filters = [self._no_color_filter] if self.no_color else list(super().get_line_filters())
        return [*filters, self._ascii_filter] if self.settings.ascii else filters

    def action_command_palette(self) -> None:
        from jackhunt_tui.ui.palette import Palette, commands_of

        page = self.screen

        async def chosen(command: Row | None) -> None:
            if command and command.run and page.is_active:  # a quick key may have closed the page since
                outcome = command.run()
                if isawaitable(outcome):
                    await outcome

        if isinstance(page, Page):
            everywhere = Row("Settings: name, theme, deck, pace, bell", self._open_settings), Row("Quit", self.exit)
            self.push_screen(Palette([*commands_of(page), *everywhere]), chosen)

    async def on_event(self, event: events.Event) -> None:
        if isinstance(event, events.InputEvent) and not event.is_forwarded:
            if isinstance(event, events.MouseUp) and self._ends_a_stray_double_click(event):
                return
            if not self.screen.is_mounted:  # a quick second key would meet a screen with nothing on it
                await AwaitMount(self.screen, [self.screen])
        await super().on_event(event)

    def _ends_a_stray_double_click(self, event: events.MouseUp) -> bool:
        """Its first click opened or closed a screen, so its second would land on something else."""
        last, last_screen = self._last_click
        self._last_click = event, id(self.screen)
        is_double = last and last.offset == event.offset and event.time - last.time < self.CLICK_CHAIN_TIME_THRESHOLD
        return bool(is_double) and last_screen != id(self.screen)

    def on_mount(self) -> None:
        if problems := self.settings.problems:
            more = f" ({len(problems) - 1} more are listed when you quit.)" if problems[1:] else ""
            self.notify(problems[0] + more, severity="warning", timeout=12, markup=False)

    def _open_settings(self) -> None:
        from jackhunt_tui.ui.menus.settings import SettingsScreen

        self.push_screen(SettingsScreen())

    def _vanish(self) -> None:
        """The system is ending the program, not the player: the others should wait, as after a crash."""
        self._says_goodbye = False
        self.exit()
