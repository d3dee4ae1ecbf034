"""The base of each game's board on a phone."""

from abc import ABC, abstractmethod
from collections.abc import Hashable, Sequence
from typing import Any, Generic, cast

from jackhunt_tui.game_interface.registry import load_part, manifest_of
from jackhunt_tui.present.play.controls import C
from jackhunt_tui.present.play.presenter import GamePresenter
from jackhunt_tui.web.buttons import Buttons
from jackhunt_tui.web.picture import BoardPicture, Button, LastDealPicture, PageMarks
from jackhunt_tui.web.players import Players


class PhoneBoard(ABC, Generic[C]):
    """Reads a game's controls, and passes the page's selection to them. It keeps nothing itself."""

    def __init__(self, game: GamePresenter, players: Players) -> None:
        self.game, self.controls, self.players = game, cast("C", game.controls), players

    @abstractmethod
    def picture(self) -> BoardPicture: ...

    @abstractmethod
    def buttons(self, buttons: Buttons) -> list[Button]:
        """The buttons of someone who has a seat: always the same ones, in the same order, disabled or not."""

    @abstractmethod
    def selection(self) -> list[str]: ...

    @abstractmethod
    def select(self, selection: Sequence[str]) -> None:
        """Takes the selection that the page has drawn, and ignores any of it that makes no sense."""

    def own_order(self) -> list[str]:
        """The hand, if the player has put it in an order of their own."""
        return []

    def arrange(self, order: Sequence[str]) -> None:
        """Takes an order that the page has drawn."""
        return

    @property
    def shows_result(self) -> bool:
        """Whether a deal's result has taken the board's place."""
        return False

    @property
    def layout(self) -> Hashable:
        """Changes whenever the things that can be selected change places."""
        return None

    def last_deal(self) -> LastDealPicture | None:
        """What stands under the game's result."""
        return None

    def marks(self) -> PageMarks:
        shown = self.game.shown
        return PageMarks(f"{shown.match}.{shown.view.deals}", self.selection(), self.own_order())

    def take(self, marks: PageMarks) -> bool:
        """Takes the page's marks, if they are of this deal. Returns whether all that it has selected now is."""
        own = self.marks()
        if marks.deal != own.deal:
            return False
        if marks.order and list(marks.order) != own.order:
            self.arrange(marks.order)
        if set(marks.selection) != set(own.selection):
            self.select(marks.selection)
        return set(marks.selection) == set(self.selection())


def board_for(game: GamePresenter, players: Players) -> PhoneBoard[Any]:
    game_id = game.controls.game.id
    board: type[PhoneBoard[Any]] = load_part(game_id, manifest_of(game_id).phone)
    return board(game, players)
