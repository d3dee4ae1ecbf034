"""What the screens about groups share: picking from a list, making a change, and saving or merging a file."""

import asyncio
from collections.abc import Callable, Sequence
from functools import partial

from textual.app import ComposeResult
from textual.content import Content
from textual.widgets import Static

from jackhunt_tui.analysis.groups.group import Group
from jackhunt_tui.analysis.groups.sharing import merge_file, save_group
from jackhunt_tui.present.forms import Row
from jackhunt_tui.present.groups import sentences, sharing
from jackhunt_tui.text.cleaning import clean
from jackhunt_tui.text.phrases import phrase
from jackhunt_tui.ui.kit.dialogs import Dialog, TextDialog, say
from jackhunt_tui.ui.kit.keys import CHOOSE_KEY, CLOSE_KEY, MOVE_KEY
from jackhunt_tui.ui.kit.menu import Menu
from jackhunt_tui.ui.kit.page import Page


class PickBox(Dialog[Row]):
    """A box of rows. Over them stands its text, or else the help of the highlighted one."""

    keys = (MOVE_KEY, CHOOSE_KEY, CLOSE_KEY)

    def __init__(self, heading: str, text: str, rows: Sequence[Row]) -> None:
        super().__init__(heading)
        self._text, self._rows, self._label = text, rows, Static(id="about")

    def body(self) -> ComposeResult:
        menu = Menu(35)
        menu.show([Row(row.label, partial(self.answer, row), row.help, row.value, key=row.key) for row in self._rows])
        self._explain(self._rows[0])
        yield from (self._label, menu)

    def on_menu_pointed(self, event: Menu.Pointed) -> None:
        self._explain(event.row)

    def _explain(self, row: Row) -> None:
        self._label.update(Content(say(self._text)) if self._text else Content.styled(say(row.help), "$jh-muted"))


class GroupsPage(Page):
    """A screen about groups. Its `rebuild` reads them afresh. With this a page is a `ChangesDisplay`."""

    def pick(self, heading: str, text: str, rows: Sequence[Row]) -> None:
        def picked(row: Row | None) -> None:
            if row and row.run:
                row.run()

        self.app.push_screen(PickBox(heading, text, rows), picked)

    def change(self, edit: Callable[[], list[str]]) -> None:
        with self.reporting():
            for notice in edit():
                self.warn(clean(notice))
        self.rebuild()

    def save_to_a_file(self, group: Group) -> None:
        def save(typed: str) -> list[str]:
            path = sharing.path_of(typed).absolute()
            return [sentences.saved(save_group(group, path), path)]

        self.ask(sharing.where_to_save(group.name), partial(self._start, sharing.SAVE, save))

    def action_merge_in(self) -> None:
        def merge(typed: str) -> list[str]:
            report = merge_file(sharing.path_of(typed))
            return [*map(clean, report.notices), sentences.merged(report)]

        self.ask(sharing.what_to_merge(), partial(self._start, sharing.MERGE_IN, merge))

    def _start(self, heading: str, job: Callable[[str], list[str]], typed: str) -> None:
        """Runs a job on a file in a thread, since years of records take seconds."""

        async def run() -> None:
            self.status.show(phrase("One moment..."), "accent")
            with self.reporting():
                self.app.push_screen(TextDialog(heading, await asyncio.to_thread(job, typed)))
            self.rebuild()

        self.run_worker(run())
