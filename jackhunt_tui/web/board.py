"""What a game's board gives to the page."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from typing import Any, Generic, TypeVar, cast

from jackhunt_tui.present.play.controls import Controls
from jackhunt_tui.present.play.presenter import GamePresenter
from jackhunt_tui.present.scene import initials
from jackhunt_tui.web.blocks import Block, paragraph
from jackhunt_tui.web.buttons import Button, Buttons

C = TypeVar("C", bound=Controls[Any])
Part = dict[str, object]


def player(names: Sequence[str], seat: int) -> Part:
    """The letter tells seats apart where color cannot."""
    return {"seat": seat, "name": names[seat], "letter": initials(tuple(names))[seat]}


class Board(ABC, Generic[C]):
    """Reads a game's controls, and passes the page's selection to them. It keeps nothing itself."""

    def __init__(self, game: GamePresenter) -> None:
        self.game, self.controls = game, cast("C", game.controls)

    @abstractmethod
    def picture(self, buttons: Buttons) -> Part: ...

    @abstractmethod
    def buttons(self, buttons: Buttons) -> list[Button]:
        """Those under the board, for someone who has a seat."""

    @abstractmethod
    def selection(self) -> list[str]: ...

    @abstractmethod
    def select(self, selection: Sequence[str]) -> None:
        """Takes what the page has drawn, and ignores any of it that makes no sense."""

    def odds(self) -> list[Block]:
        return list(map(paragraph, self.game.viewer.client.game.odds(self.game.scene.view)))

    def results(self) -> list[Block]:
        """Of the deals that can be opened again, the latest first."""
        return []

    def last_deal(self) -> Part | None:
        """To stand under the game's result, where no sheet tells how its last deal went."""
        return None

    def log(self) -> list[Block]:
        scene = self.game.scene
        return list(map(paragraph, self.game.viewer.client.game.log(scene.view, scene.names)))
