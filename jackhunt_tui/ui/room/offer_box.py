"""The box that draws a menu over a table: its people and actions, or the evening's tables."""

from collections.abc import Callable, Sequence
from textwrap import wrap

from textual.app import ComposeResult
from textual.content import Content
from textual.widgets import Static

from jackhunt_tui.present.room.offers import LEAVE_KEY, OfferMenu
from jackhunt_tui.ui.kit.dialogs import Dialog, paragraphs
from jackhunt_tui.ui.kit.follows_table import FollowsTable
from jackhunt_tui.ui.kit.keys import CHANGE_KEY, CHOOSE_KEY, CLOSE_KEY, MOVE_KEY, Key
from jackhunt_tui.ui.kit.menu import Menu
from jackhunt_tui.ui.terminal.internals import bind_at_once

_LABEL_WIDTH, _TEXT_WIDTH, _LEAST_ROWS = 30, 74, 5
_FRAME_LINES = 7
"""The borders, the help, the keys, and the title and key bars that stay in sight behind."""


class OfferBox(Dialog[None], FollowsTable):
    """An `OfferMenu`, with its notes above and the help of the row pointed at below. Escape goes back one step."""

    keys: Sequence[Key] = (MOVE_KEY, CHANGE_KEY, CHOOSE_KEY, CLOSE_KEY)

    def __init__(self, make: Callable[[Callable[[], object]], OfferMenu], opened_by: str) -> None:
        """Makes the box. `make` is given the way to close it."""
        super().__init__("")
        self._offers = make(self.action_leave)
        self._notes, self._menu, self._help = Static(id="notes"), Menu(_LABEL_WIDTH), Static(id="about")
        self._menu.after_change = self.follow_table
        self._opened, self._came_from = "", ""
        bind_at_once(self, opened_by, "leave")

    def body(self) -> ComposeResult:
        self.follow_table()
        yield from (self._notes, self._menu, self._help)

    def on_screen_resume(self) -> None:
        self.follow_table()

    def on_menu_pointed(self) -> None:
        self._help.update(paragraphs([self._menu.row.help if self._menu.row else ""]))

    def action_close(self) -> None:
        self._offers.back()
        self.follow_table()

    def action_leave(self) -> None:
        self.answer(None)

    def follow_table(self) -> None:
        offers, menu, was = self._offers, self._menu, self._menu.row
        rows, notes = offers.rows(), offers.notes()
        keys = [row.key for row in rows]
        self.box.border_title = paragraphs([offers.heading()])
        self._notes.display = bool(notes)
        self._notes.update(paragraphs([Content.styled(self.app.say(text), f"$jh-{tone}") for text, tone in notes]))
        note_lines = sum(len(wrap(self.app.say(text), _TEXT_WIDTH)) for text, _ in notes)
        menu.styles.max_height = max(_LEAST_ROWS, self.app.size.height - _FRAME_LINES - note_lines)
        menu.show(rows)
        if offers.opened != self._opened:
            menu.highlighted = keys.index(self._came_from) if self._came_from in keys and not offers.opened else 0
            self._opened, self._came_from = offers.opened, was.key if was else ""
        elif was and not any(row.is_same_as(was) for row in rows):
            menu.highlighted = keys.index(LEAVE_KEY)
        self.on_menu_pointed()


class InvitationBox(OfferBox):
    """An `OfferBox` with room for a long word among its notes, and no value to step through."""

    keys = (MOVE_KEY, CHOOSE_KEY, CLOSE_KEY)
