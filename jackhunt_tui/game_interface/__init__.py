"""What every game provides: rules, bots and words. The table, the network and the commands use nothing else."""

from typing import Any

from jackhunt_tui.game_interface.bots import LEVELS, MAX_BOT_NAME, Advice, AnyBots, GameBots, RatedMove, is_custom_bot
from jackhunt_tui.game_interface.decisions import WAIT, Decision
from jackhunt_tui.game_interface.rules import AnyRules, Deal, GameRules, S, Score, SeatNumber, V, View
from jackhunt_tui.game_interface.words import AnyWords, GameWords, Lesson, LessonStep, OutOfTurnWords, Tally

__all__ = [
    "LEVELS", "MAX_BOT_NAME", "WAIT", "Advice", "AnyBots", "AnyGame", "AnyRules", "AnyWords", "CardGame", "Deal",
    "Decision",
    "GameBots", "GameRules", "GameWords", "Lesson", "LessonStep", "OutOfTurnWords", "RatedMove", "Score", "SeatNumber",
    "Tally", "View", "is_custom_bot",
]  # fmt: skip


class CardGame(GameRules[S, V], GameBots[V], GameWords[S, V]):
    """A game's rules, bots and words in one object."""


AnyGame = CardGame[Any, Any]
