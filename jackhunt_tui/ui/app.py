"""The app: its look, the terminal's title, and a clean way out."""

import asyncio
import gc
import os
import signal
import sys
import threading
from collections.abc import Callable, Sequence
from contextlib import suppress
from functools import partial
from inspect import isawaitable

from textual import events
from textual.app import SuspendNotSupported
from textual.driver import Driver
from textual.filter import LineFilter, NoColor
from textual.theme import Theme

from jackhunt_tui.errors import JackhuntError
from jackhunt_tui.game_interface.house_rules import Rules
from jackhunt_tui.game_interface.registry import GAME_IDS
from jackhunt_tui.live.phone_server import ServePhones
from jackhunt_tui.live.session import Session
from jackhunt_tui.present.forms import Row
from jackhunt_tui.present.play.lesson import Tutor
from jackhunt_tui.present.room.leaving import resume_command
from jackhunt_tui.store.settings import Settings, save_setting
from jackhunt_tui.table.records.match import Match
from jackhunt_tui.text import languages
from jackhunt_tui.text.phrases import Joined, Language, phrase, plural
from jackhunt_tui.ui.kit.base_app import BaseApp
from jackhunt_tui.ui.kit.few_colors import filter_for
from jackhunt_tui.ui.kit.keys import COMMANDS_KEY, Key, bindings
from jackhunt_tui.ui.kit.look import AsciiFilter, EmojiFilter
from jackhunt_tui.ui.kit.page import Page
from jackhunt_tui.ui.kit.painted import Painted, Stage
from jackhunt_tui.ui.kit.themes import THEMES, textual_theme
from jackhunt_tui.ui.terminal.internals import (
    go_without_tooltips,
    is_terminal_behind,
    mounted,
    sturdier,
    write_to_terminal,
)
from jackhunt_tui.ui.terminal.keyboard import UNDECODABLE, as_command, why_dead

_SAVE_TITLE, _RESTORE_TITLE = "\x1b[22;0t", "\x1b[23;0t"
_CRASHED_SAVED = phrase("The screen failed. The game is saved; go on with --resume, or join again.")
_CRASHED_UNSAVED = phrase(
    "The screen failed. The game is not saved as it stands, so you may not be able to go on with it."
)


def _crash_notice(session: Session) -> str:
    if not session.is_saved:
        return _CRASHED_UNSAVED
    if session.record_to_name:
        return phrase("The screen failed. The game is saved; go on with: {command}", command=resume_command(session))
    return _CRASHED_SAVED


def _forget_a_stated_size() -> None:
    """Drops COLUMNS and LINES, which would win over the window's own size for good, unless it has none."""
    with suppress(OSError):
        if all(os.get_terminal_size()):
            for name in ("COLUMNS", "LINES"):
                os.environ.pop(name, None)


class JackhuntApp(BaseApp):
    """The whole program on the screen, from its first page to its exit."""

    CSS_PATH = "jackhunt.tcss"
    TITLE = "jackhunt"
    ALLOW_SELECT = False
    BINDINGS = bindings(Key("ctrl+c", action="interrupt"), Key("ctrl+z", action="suspend_process"))
    COMMAND_PALETTE_BINDING = COMMANDS_KEY.press

    def __init__(
        self, settings: Settings, first_screen: Callable[[], Page], serve_phones: ServePhones | None = None
    ) -> None:
        self.color_system: str | None = "truecolor"
        self._first_screen = first_screen
        self._is_interrupted = False
        self._ascii_filter, self._emoji_filter, self._no_color_filter = AsciiFilter(), EmojiFilter(), NoColor()
        self._closing_sessions: set[asyncio.Task[None]] = set()
        self._says_goodbye = True
        self._crash_notice: str = phrase("The screen failed.")
        self._terminal_title: str | None = None
        self._wanted_title: str | None = None
        self._last_click: tuple[events.MouseUp | None, int] = None, 0
        _forget_a_stated_size()
        super().__init__(settings, serve_phones)
        go_without_tooltips(self)
        for name in THEMES:
            self.register_theme(textual_theme(name))
        self.set_reactive(JackhuntApp.theme, self.current_theme.name)

    @property
    def current_theme(self) -> Theme:
        """The player's from the start. Assigning it would have Textual parse and apply every stylesheet twice."""
        return textual_theme(self.settings.theme)

    async def play(self) -> None:
        """Runs the app. After ctrl+c it raises KeyboardInterrupt, as that key does outside the screen."""
        self.color_system = self.console.color_system
        if threading.current_thread() is threading.main_thread():
            loop = asyncio.get_running_loop()
            signal.signal(signal.SIGTERM, lambda *_: loop.call_soon_threadsafe(self._vanish))
        await self.run_async()
        await self.sessions_closed()
        if self.failure or self.return_code:
            raise JackhuntError(self.failure or self._crash_notice)
        if self._is_interrupted:
            raise KeyboardInterrupt

    def close_session(self, session: Session) -> None:
        if self.return_code and session.client.room and session.client.room.phase == "playing":
            self._crash_notice = _crash_notice(session)
        task = asyncio.create_task(session.close(self._says_goodbye and not self.return_code))
        self._closing_sessions.add(task)
        task.add_done_callback(self._closing_sessions.discard)

    async def sessions_closed(self) -> None:
        await asyncio.gather(*self._closing_sessions)

    def change_setting(self, key: str, value: str | bool) -> None:
        before = self.look
        if key == "language":
            self._change_language(languages.chosen(str(value)))
        setattr(self.settings, key, value)
        if self.look != before:
            self.theme = self.current_theme.name
            for widget in (widget for screen in self.screen_stack for widget in screen.query("*")):
                if isinstance(widget, Painted):
                    widget.redraw()
                widget.refresh()
        save_setting(key, value)

    def set_terminal_title(self, title: str | None) -> None:
        self._wanted_title = title
        title = title and self.say(title)
        if title != self._terminal_title and (title is None or not is_terminal_behind(self)):
            opening = _SAVE_TITLE if self._terminal_title is None else ""
            write_to_terminal(self, f"\x1b]0;\a{_RESTORE_TITLE}" if title is None else f"{opening}\x1b]0;{title}\a")
            self._terminal_title = title

    def open_help(self, game_id: str = GAME_IDS[0], rules: Rules | None = None, terms: Sequence[str] = ()) -> None:
        from jackhunt_tui.ui.help import Help

        self.push_screen(Help(game_id, rules or {}, terms))

    def open_table(self, session: Session, tutor: Tutor | None = None, replace: bool = False) -> None:
        from jackhunt_tui.ui.room.screen import RoomScreen

        if session.challenge:
            from jackhunt_tui.ui.challenges.resuming import screen_around

            self.push_screen(screen_around(session))
        elif replace:
            self.switch_screen(RoomScreen(session, tutor))
        else:
            self.push_screen(RoomScreen(session, tutor))

    def open_review(self, match: Match, seat: int | None = None) -> None:
        from jackhunt_tui.ui.review.screen import ReviewScreen

        self.push_screen(ReviewScreen(match, seat))

    def open_new_game(self, game_id: str, level: str) -> None:
        from jackhunt_tui.present.menus.new_game import against
        from jackhunt_tui.ui.menus.new_game import NewGameScreen

        self.switch_screen(NewGameScreen(against(game_id, level)))

    def open_settings(self) -> None:
        from jackhunt_tui.ui.menus.settings import SettingsScreen

        self.push_screen(SettingsScreen())

    def get_default_screen(self) -> Page:
        return self._first_screen()

    def get_driver_class(self) -> type[Driver]:
        return sturdier(super().get_driver_class())

    def get_line_filters(self) -> Sequence[LineFilter]:
        filters: Sequence[LineFilter]
        if self.no_color:  # Textual answers NO_COLOR with shades of grey, which are colors still
            filters = [self._no_color_filter]
        elif few_colors := filter_for(self.color_system, self.settings.theme):
            filters = [few_colors]
        else:
            filters = super().get_line_filters()
        return [*filters, self._ascii_filter if self.settings.ascii else self._emoji_filter]

    def action_interrupt(self) -> None:
        self._is_interrupted = True
        self.exit()

    def action_suspend_process(self) -> None:
        """Stops the whole job, as the terminal would: Textual stops only itself, and `uv run` would wait for it."""
        if any(isinstance(page, Page) and page.is_shared for page in self.screen_stack):
            refusal = phrase("Suspending would hold up the others at this table. Press q to leave it.")
            self.notify(self.say(refusal), severity="warning", markup=False)
        elif sys.platform != "win32":
            with suppress(SuspendNotSupported), self.suspend():
                # The default does nothing where no shell could resume the job.
                handler = signal.signal(signal.SIGTSTP, signal.SIG_DFL)
                os.killpg(0, signal.SIGTSTP)
                signal.signal(signal.SIGTSTP, handler)

    def action_command_palette(self) -> None:
        from jackhunt_tui.ui.command_palette import CommandPalette, commands_of
        from jackhunt_tui.ui.menus.settings import change

        page = self.screen

        async def chosen(command: Row | None) -> None:
            if command and command.run and page.is_active:  # a quick key may have closed the page since
                outcome = command.run()
                if isawaitable(outcome):
                    await outcome

        if isinstance(page, Page):
            everywhere = (
                Row(phrase("Settings: name, theme, deck, pace, bell"), self.open_settings),
                *(
                    Row(phrase("Language: {name}", name=name), partial(change, page, "language", code))
                    for code, name in languages.available().items()
                    if code != self.language.code
                ),
                Row(phrase("Quit"), self.exit),
            )
            own = list(commands_of(page))
            labels = {command.label for command in own}
            self.push_screen(CommandPalette([*own, *(each for each in everywhere if each.label not in labels)]), chosen)

    async def on_event(self, event: events.Event) -> None:
        if isinstance(event, events.InputEvent | events.Paste) and not event.is_forwarded:
            if not self.screen_stack:  # the app is ending
                return
            if isinstance(event, events.MouseUp) and self._ends_a_stray_double_click(event):
                return
            await mounted(self.screen)  # a quick second key would meet a screen with nothing on it
            if isinstance(event, events.Key | events.Paste):
                await self._take_typing(event)
                return
        await super().on_event(event)

    async def _take_typing(self, event: events.Key | events.Paste) -> None:
        from jackhunt_tui.ui.kit.field import Field

        self.app_focus = True  # a window in the background has no focused field
        field = self.focused if isinstance(self.focused, Field) else None
        if isinstance(event, events.Paste):
            text = event.text.replace(UNDECODABLE, "")
            if field:
                field.take(text)
            elif isinstance(self.screen, Page):
                self.screen.take_paste(text)
        elif field and event.character and event.is_printable and event.character != UNDECODABLE:
            field.take(event.character)
        elif hint := why_dead(key := as_command(event)):
            self.clear_notifications()
            self.notify(self.say(hint), severity="warning", markup=False)
        else:
            await super().on_event(key)

    def _ends_a_stray_double_click(self, event: events.MouseUp) -> bool:
        """Whether this is a second click whose first opened or closed a screen, so that it would land elsewhere."""
        last, last_screen = self._last_click
        self._last_click = event, id(self.screen)
        is_double = last and last.offset == event.offset and event.time - last.time < self.CLICK_CHAIN_TIME_THRESHOLD
        return bool(is_double) and last_screen != id(self.screen)

    def on_ready(self) -> None:
        if not gc.isenabled():  # the command line turned it off for the start
            gc.freeze()
            gc.enable()

    def on_mount(self) -> None:
        if problems := self.settings.problems:
            others = len(problems) - 1
            more = plural("({count} more is listed when you quit.)", "({count} more are listed when you quit.)", others)
            self.notify(
                self.say(Joined([problems[0], more if others else ""])), severity="warning", timeout=12, markup=False
            )

    async def on_unmount(self) -> None:
        await self.sessions_closed()  # next, Textual waits until the terminal has read everything

    def on_terminal_caught_up(self) -> None:
        self.set_terminal_title(self._wanted_title)
        self.screen.refresh()

    def on_terminal_gone(self) -> None:
        self.failure = phrase("The terminal was closed.")
        self._vanish()

    def _change_language(self, language: Language) -> None:
        from jackhunt_tui.ui.kit.menu import Menu

        self.language = language
        self.set_terminal_title(self._wanted_title)
        for screen in self.screen_stack:
            for menu in screen.query(Menu):
                menu.reword()
            for stage in screen.query(Stage):
                stage.rearrange()

    def _vanish(self) -> None:
        """Exits with no goodbye. The system is ending the program, so the others should wait, as after a crash."""
        self._says_goodbye = False
        self.exit()
