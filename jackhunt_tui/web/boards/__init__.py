"""Each game's board as a picture. A module for each reads that game's `Controls`."""

from typing import Any

from jackhunt_tui.present.jack_hunt.controls import PawnControls
from jackhunt_tui.present.play.presenter import GamePresenter
from jackhunt_tui.web.boards.board import Board, player
from jackhunt_tui.web.boards.jack_hunt import PawnBoard
from jackhunt_tui.web.boards.shedding import HandBoard

__all__ = ["board_for", "player"]


def board_for(game: GamePresenter) -> Board[Any]:
    return PawnBoard(game) if isinstance(game.controls, PawnControls) else HandBoard(game)
