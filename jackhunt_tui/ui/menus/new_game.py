"""The two ways to start a game on this machine alone: a game of the player's choosing, or a lesson."""

from collections.abc import Iterator
from functools import cached_property, partial

from textual.app import ComposeResult
from textual.widgets import Static

from jackhunt_tui.game_interface.registry import game_named
from jackhunt_tui.live.solo import open_lesson, open_solo
from jackhunt_tui.present.forms import Row, lesson_rows
from jackhunt_tui.present.menus.new_game import NewGameForm
from jackhunt_tui.present.play.lesson import Tutor
from jackhunt_tui.store.setups import SoloChoices
from jackhunt_tui.table.play.setup import Seat, Setup
from jackhunt_tui.text.phrases import phrase
from jackhunt_tui.ui.kit.dialogs import Dialog, paragraphs
from jackhunt_tui.ui.kit.keys import CHOOSE_KEY, CLOSE_KEY, MOVE_KEY, Key, bindings
from jackhunt_tui.ui.kit.menu import Menu
from jackhunt_tui.ui.kit.page import Page
from jackhunt_tui.ui.menus.form import Form


class NewGameScreen(Form):
    """The form for a game against bots, or between people at this keyboard."""

    heading = phrase("New game")

    def __init__(self, choices: SoloChoices | None = None) -> None:
        """Makes the form. With no `choices`, it opens as it was last dealt."""
        super().__init__()
        self._choices = choices

    @cached_property
    def _form(self) -> NewGameForm:
        return NewGameForm(self, partial(_deal, self), self.app.settings, self.app.setups, self._choices)

    def rows(self) -> Iterator[Row]:
        return self._form.rows()

    def action_help(self) -> None:
        self.app.open_help(*self._form.terms)


def play_again(page: Page) -> None:
    """Deals what the form last dealt, without showing it."""
    NewGameForm(page, partial(_deal, page), page.app.settings, page.app.setups).deal()


def _deal(page: Page, setup: Setup, seats: list[Seat]) -> None:
    with page.reporting():
        page.app.open_table(open_solo(setup, seats, page.app.pace), replace=isinstance(page, Form))


class LearnScreen(Form):
    """The menu of lessons."""

    heading = phrase("Learn")
    keys = Page.keys

    def rows(self) -> Iterator[Row]:
        yield from lesson_rows(partial(learn, self))
        yield Row(phrase("Read the rules"), self.app.open_help, phrase("Every game, and every key."))


class LessonOffer(Dialog[str]):
    """Offers a newcomer the lesson of each game. It answers with the game's id."""

    BINDINGS = bindings(Key("n", action="close"))
    keys = (MOVE_KEY, CHOOSE_KEY, CLOSE_KEY)

    def __init__(self) -> None:
        super().__init__(phrase("New here?"))
        self._about = Static(id="about")

    def body(self) -> ComposeResult:
        menu, later = Menu(), phrase("The lessons are also under Learn.")
        menu.show([*lesson_rows(self.answer), Row(phrase("Not now"), self.action_close, later)])
        text = phrase("A two-minute lesson shows you a game on the real board.")
        yield from (Static(paragraphs([text])), menu, self._about)

    def on_menu_pointed(self, event: Menu.Pointed) -> None:
        self._about.update(paragraphs([event.row.help]))


def learn(page: Page, game_id: str) -> None:
    """Opens a game's lesson."""
    app = page.app
    app.open_table(open_lesson(game_id, app.settings.player_name(), app.pace), Tutor(game_named(game_id).lesson()))
