"""What every game provides: rules, bots and words. The table, the network and the commands use nothing else."""

from collections.abc import Sequence
from random import Random
from typing import TYPE_CHECKING, Any

from jackhunt_tui.errors import UsageError
from jackhunt_tui.game_interface.bots import LEVELS, MAX_BOT_NAME, Advice, AnyBots, GameBots, RatedMove, is_custom_bot
from jackhunt_tui.game_interface.rules import AnyRules, Deal, GameRules, S, Score, SeatNumber, V, View
from jackhunt_tui.game_interface.words import AnyWords, GameWords, Lesson, LessonStep, Tally
from jackhunt_tui.text.phrases import phrase

if TYPE_CHECKING:
    from jackhunt_tui.game_interface.puzzles import Puzzle

__all__ = [
    "LEVELS", "MAX_BOT_NAME", "Advice", "AnyBots", "AnyGame", "AnyRules", "AnyWords", "Deal", "Game", "GameBots",
    "GameRules", "GameWords", "Lesson", "LessonStep", "RatedMove", "Score", "SeatNumber", "Tally", "View",
    "is_custom_bot",
]  # fmt: skip


class Game(GameRules[S, V], GameBots[V], GameWords[S, V]):
    """A whole game: its three jobs in one object."""

    def puzzle(self, level: int, rng: Random, names: Sequence[str]) -> "Puzzle":
        """Searches until one is proved. It draws only on `rng.random`, which every version of Python agrees on."""
        raise UsageError(phrase("{game} has no puzzles.", game=self.title))


AnyGame = Game[Any, Any]
