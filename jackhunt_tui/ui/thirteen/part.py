from typing import TYPE_CHECKING

from jackhunt_tui.ui.kit.painted import Painted
from jackhunt_tui.ui.thirteen.geometry import Geometry, geometry

if TYPE_CHECKING:
    from jackhunt_tui.ui.thirteen.board import ThirteenBoard


class Part(Painted):
    """A widget on the felt, which draws from its board's scene."""

    ground = "felt"

    def __init__(self, board: "ThirteenBoard") -> None:
        super().__init__()
        self.board = board

    @property
    def geometry(self) -> Geometry:
        return geometry(self.board.size)
