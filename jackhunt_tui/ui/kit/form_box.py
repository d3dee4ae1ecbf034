"""A box that holds a part of a form."""

from collections.abc import Callable

from textual.app import ComposeResult
from textual.widgets import Static

from jackhunt_tui.present.forms import Subform
from jackhunt_tui.text.phrases import phrase
from jackhunt_tui.ui.kit.dialogs import Dialog, paragraphs
from jackhunt_tui.ui.kit.follows_table import FollowsTable
from jackhunt_tui.ui.kit.keys import CHANGE_KEY, CHOOSE_KEY, CLOSE_KEY, MOVE_KEY
from jackhunt_tui.ui.kit.menu import Menu

_LABEL_WIDTH = 24
_TYPE_KEY, _DONE_KEY = CHOOSE_KEY.labelled(phrase("type")), CLOSE_KEY.labelled(phrase("done"))


class FormBox(Dialog[None], FollowsTable):
    """A box with some rows of the form behind it, and the help of the one that is highlighted."""

    def __init__(self, form: Subform, help_behind: Callable[[], None]) -> None:
        super().__init__(form.heading)
        self._help_behind = help_behind
        self._form, self._help, self.menu = form, Static(id="help"), Menu(_LABEL_WIDTH)
        self.menu.after_change = self.follow_table
        self.menu.show(form.rows())
        can_type = any(row.run for row in self.menu.rows)
        self.keys = (MOVE_KEY, CHANGE_KEY, *([_TYPE_KEY] if can_type else []), _DONE_KEY)

    def body(self) -> ComposeResult:
        yield from (self.menu, self._help)

    def follow_table(self) -> None:
        if rows := self._form.rows():
            self.menu.show(rows)
            self._show_help()
        else:
            self.answer(None)

    def action_help(self) -> None:
        self._help_behind()

    def on_screen_resume(self) -> None:
        self.follow_table()

    def on_menu_pointed(self, event: Menu.Pointed) -> None:
        event.stop()
        self._show_help()

    def _show_help(self) -> None:
        self._help.update(paragraphs([self.menu.row.help] if self.menu.row else []))
