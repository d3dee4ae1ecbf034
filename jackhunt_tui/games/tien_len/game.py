"""Tiến Lên's rules, bots and words, joined."""

from jackhunt_tui.game_interface import CardGame
from jackhunt_tui.games.tien_len import MANIFEST
from jackhunt_tui.games.tien_len.bots import TienLenBots
from jackhunt_tui.games.tien_len.rules import TienLenRules
from jackhunt_tui.games.tien_len.rules.state import State
from jackhunt_tui.games.tien_len.rules.view import TienLenView
from jackhunt_tui.games.tien_len.words import TienLenWords


class TienLen(TienLenRules, TienLenBots, TienLenWords, CardGame[State, TienLenView]):
    """The game of Tiến Lên."""

    id, title = MANIFEST.id, MANIFEST.title


GAME = TienLen()
