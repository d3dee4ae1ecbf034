"""Thirteen's rules, bots and words, joined."""

from jackhunt_tui.game_interface import CardGame
from jackhunt_tui.games.thirteen import MANIFEST
from jackhunt_tui.games.thirteen.bots import ThirteenBots
from jackhunt_tui.games.thirteen.rules import ThirteenRules
from jackhunt_tui.games.thirteen.rules.state import State
from jackhunt_tui.games.thirteen.rules.view import ThirteenView
from jackhunt_tui.games.thirteen.words import ThirteenWords


class Thirteen(ThirteenRules, ThirteenBots, ThirteenWords, CardGame[State, ThirteenView]):
    """The game of Thirteen."""

    id, title = MANIFEST.id, MANIFEST.title


GAME = Thirteen()
