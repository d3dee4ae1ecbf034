"""Tiến Lên's board, and its one key of its own."""

from jackhunt_tui.games.shedding.terminal.board import SheddingTerminalBoard
from jackhunt_tui.text.phrases import phrase
from jackhunt_tui.ui.kit.keys import Key, bindings

_CHOP_KEY = Key(
    "x",
    phrase("chop"),
    action="gesture('chop')",
    command=phrase("Chop out of turn"),
    help=phrase("chop (chặt) out of turn, with four or more pairs in a row"),
)


class TienLenTerminalBoard(SheddingTerminalBoard):
    """The board of a shedding game, with Tiến Lên's key to chop."""

    KEYS = (_CHOP_KEY, *SheddingTerminalBoard.KEYS)
    BINDINGS = bindings(_CHOP_KEY)
    keys = SheddingTerminalBoard.keys | {"chop": _CHOP_KEY}
