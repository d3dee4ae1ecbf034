"""What a game adds so that it can be played as a challenge: a same-cards match with a rival, or the deal of the day."""

from abc import ABC, abstractmethod
from collections.abc import Mapping
from random import Random
from typing import Any, Generic, NamedTuple

from jackhunt_tui.game_interface import CardGame
from jackhunt_tui.game_interface.house_rules import RuleValue
from jackhunt_tui.game_interface.rules import Deal, S, V


class Marks(NamedTuple):
    """What one game of a same-cards match, or several, count for. More is better, and `total` comes first."""

    total: int = 0
    tiebreak: int = 0


class SeenMove(NamedTuple, Generic[V]):
    """A move, with the view in which it was chosen."""

    view: V
    move: str


class MoveWords(NamedTuple):
    """One move of a comparison, as three short cells."""

    facing: str
    move: str
    outcome: str


class GameChallenges(ABC, Generic[S, V]):
    """A game's rivals, and the terms of its challenges."""

    styles: Mapping[str, str]
    """For each of the `RIVALS`, one sentence on what a player can notice in its play."""
    match_games: int
    """The games of a same-cards match."""
    match_rules: dict[str, RuleValue]
    match_table: str = "normal"
    """The bot in each of the other seats."""
    match_terms: str
    """One sentence on how a match is won."""
    daily_rules: dict[str, RuleValue]
    par_tries: int = 1
    """The par is the median of so many games, where `steady_move` leaves something to chance."""
    par_range: tuple[int, int] = (-999, 999)
    """So that it can always be beaten, and always be missed."""

    def __init__(self, game: CardGame[S, V]) -> None:
        self.game = game

    @abstractmethod
    def rival_move(self, rival: str, view: V, rng: Random) -> str: ...

    @abstractmethod
    def steady_move(self, view: V, rng: Random) -> str:
        """The move of the bot `STEADY`. It must be the same on every system and Python, and in every later version.

        So it counts in whole numbers, takes its chance from `Random.random` alone, and asks no other bot.
        """

    @abstractmethod
    def fixed_deal(self, state: S, rng: Random) -> Deal:
        """Shuffles, under the same promise as `steady_move`."""

    @abstractmethod
    def marks(self, end: V) -> Marks:
        """What a finished game of a match counts for, to its viewer."""

    @abstractmethod
    def result_label(self, end: V) -> str:
        """How that game went for its viewer, in at most 20 cells."""

    @abstractmethod
    def total_label(self, total: int) -> str: ...

    @abstractmethod
    def tiebreak_label(self, tiebreak: int) -> str: ...

    @abstractmethod
    def position_words(self, view: V) -> str:
        """What the viewer holds or knows, in one line."""

    @abstractmethod
    def move_words(self, made: SeenMove[V], end_of_deal: V) -> MoveWords: ...

    def with_same_luck(self, deal: Deal, rivals: SeenMove[V], players: SeenMove[V]) -> tuple[Deal, str]:
        """The rival's deal and move, changed so that a pure guess turns out as the player's did in that deal."""
        return deal, rivals.move


AnyChallenges = GameChallenges[Any, Any]
