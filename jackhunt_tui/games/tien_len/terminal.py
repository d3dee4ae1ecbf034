"""Tiến Lên's board, and its one key of its own."""

from jackhunt_tui.games.tien_len import GAME
from jackhunt_tui.text.phrases import phrase
from jackhunt_tui.ui.kit.keys import Key, bindings
from jackhunt_tui.games.shedding.terminal.board import SheddingBoard

_CHOP_KEY = Key(
    "x",
    phrase("chop"),
    action="gesture('chop')",
    command=phrase("Chop out of turn"),
    help=phrase("chop (chặt) out of turn, with four or more pairs in a row"),
)


class TienLenBoard(SheddingBoard):
    """The board of a shedding game, with Tiến Lên's key to chop."""

    KEYS = (_CHOP_KEY, *SheddingBoard.KEYS)
    BINDINGS = bindings(_CHOP_KEY)
    keys = SheddingBoard.keys | {"chop": _CHOP_KEY}
    game = GAME


BOARD = TienLenBoard
