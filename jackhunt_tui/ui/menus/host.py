"""The screen that opens a LAN table. It is a module of its own because zeroconf is slow to import."""

from collections.abc import Iterator

from jackhunt_tui.live.host.hosting import host_table
from jackhunt_tui.present.forms import Row
from jackhunt_tui.present.menus.host import HostForm
from jackhunt_tui.store.groups.naming import default_table_name, group_name
from jackhunt_tui.store.setups import TableChoices
from jackhunt_tui.table.play.setup import Setup
from jackhunt_tui.text.phrases import phrase
from jackhunt_tui.ui.kit.page import Page
from jackhunt_tui.ui.menus.form import Form


class HostScreen(Form):
    """The form for a new LAN table."""

    heading = phrase("Host a table")

    def __init__(self) -> None:
        super().__init__()
        self._form = _form_on(self)

    def rows(self) -> Iterator[Row]:
        return self._form.rows()

    def action_help(self) -> None:
        self.app.open_help(*self._form.terms)


def host_again(page: Page) -> None:
    """Opens a table like the last one, without showing the form."""
    _form_on(page).open()


def _form_on(page: Page) -> HostForm:
    app, name = page.app, page.app.settings.player_name()

    def open_table(setup: Setup, choices: TableChoices) -> None:
        with page.reporting():
            group = group_name(setup.name, app.language, [name])
            hosting = host_table(
                setup, name, choices.bots, app.pace, private=choices.private, serve_phones=app.serve_phones, group=group
            )
            if choices.phones:
                hosting.phones.turn_on()
            app.open_table(hosting.sit_down(name), replace=isinstance(page, Form))

    return HostForm(page, open_table, app.say(default_table_name(name)), app.setups)
