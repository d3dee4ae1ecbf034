"""The base of each game's board on a phone."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from typing import Any, Generic, cast

from jackhunt_tui.game_interface.registry import load_part, manifest_of
from jackhunt_tui.present.play.controls import C
from jackhunt_tui.present.play.presenter import GamePresenter
from jackhunt_tui.web.buttons import Buttons
from jackhunt_tui.web.picture import BoardPicture, Button, LastDealPicture


class PhoneBoard(ABC, Generic[C]):
    """Reads a game's controls, and passes the page's selection to them. It keeps nothing itself."""

    moves: Sequence[str] = ("play",)
    """The keys of the buttons that the second tap of a double tap must not press."""

    def __init__(self, game: GamePresenter) -> None:
        self.game, self.controls = game, cast("C", game.controls)

    @abstractmethod
    def picture(self) -> BoardPicture: ...

    @abstractmethod
    def buttons(self, buttons: Buttons) -> list[Button]:
        """The buttons under the board, for someone who has a seat."""

    @abstractmethod
    def selection(self) -> list[str]: ...

    @abstractmethod
    def select(self, selection: Sequence[str]) -> None:
        """Takes the selection that the page has drawn, and ignores any of it that makes no sense."""

    def last_deal(self) -> LastDealPicture | None:
        """What stands under the game's result, where no sheet tells how its last deal went."""
        return None


def board_for(game: GamePresenter) -> PhoneBoard[Any]:
    game_id = game.controls.game.id
    board: type[PhoneBoard[Any]] = load_part(game_id, manifest_of(game_id).phone)
    return board(game)
