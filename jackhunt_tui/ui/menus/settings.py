"""The settings screen."""

from collections.abc import Callable, Iterator
from functools import partial

from textual.app import ComposeResult
from textual.geometry import Region
from textual.widget import Widget

from jackhunt_tui.errors import JackhuntError
from jackhunt_tui.present.forms import Row
from jackhunt_tui.present.menus.settings import SettingsForm, name_question
from jackhunt_tui.store.settings import settings_path
from jackhunt_tui.text.cleaning import clean
from jackhunt_tui.text.glyphs import fit
from jackhunt_tui.text.phrases import phrase
from jackhunt_tui.ui.kit.canvas import Canvas, Span
from jackhunt_tui.ui.kit.cards import CARD_SIZES, draw_back, draw_suited
from jackhunt_tui.ui.kit.dialogs import Prompt
from jackhunt_tui.ui.kit.page import Page
from jackhunt_tui.ui.kit.painted import Painted
from jackhunt_tui.ui.menus.form import Form


def change(page: Page, key: str, value: str | bool) -> None:
    """Changes a setting, with a warning if it cannot be saved."""
    try:
        page.app.change_setting(key, value)
    except JackhuntError as error:
        page.warn(clean(error.sentence))


def ask_for_name(page: Page, heading: str, then: Callable[[], object]) -> None:
    """Asks for the player's name. `then` follows whether or not a name is given."""

    def named(name: str | None) -> None:
        if name:
            change(page, "name", name)
        then()

    page.app.push_screen(Prompt(*name_question(heading, page.app.settings)), named)


class Sample(Painted):
    """A few cards, to show what a setting does."""

    ground = "felt"

    def paint(self, canvas: Canvas) -> None:
        card = CARD_SIZES[0]
        places = [Region(8 + place * (card.width + 2), 1, *card) for place in range(5)]
        draw_back(canvas, places[0])
        for area, face in zip(places[1:], ("3♠", "9♣", "Q♦", "2♥"), strict=True):
            draw_suited(canvas, area, face[0], face[1], card.width)


class SettingsScreen(Form):
    """The form for the player's settings, over a few cards that show them."""

    heading = phrase("Settings")

    def body(self, *below: Widget) -> ComposeResult:
        self.title_bar.show(self.heading, flags=[Span(fit(clean(str(settings_path())), 66), "muted")])
        yield from super().body(Sample())

    def rows(self) -> Iterator[Row]:
        return SettingsForm(self, partial(change, self), self.app.settings).rows()
