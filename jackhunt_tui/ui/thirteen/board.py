"""Thirteen's board."""

from jackhunt_tui.games.thirteen import GAME
from jackhunt_tui.ui.shedding.board import SheddingBoard


class ThirteenBoard(SheddingBoard):
    """The board of a shedding game, for Thirteen."""

    game = GAME
