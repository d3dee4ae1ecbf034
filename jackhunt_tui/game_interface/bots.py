"""A game's bots, and the coach that rates moves."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from random import Random
from typing import TYPE_CHECKING, Any, Generic, Literal, NamedTuple, cast

from msgspec import Struct

from jackhunt_tui.errors import UsageError
from jackhunt_tui.game_interface.decisions import Decision
from jackhunt_tui.game_interface.rules import V
from jackhunt_tui.text.cleaning import clean, quoted
from jackhunt_tui.text.phrases import one_of, phrase, phrase_in

if TYPE_CHECKING:
    from jackhunt_tui.game_interface.reasons import Contrast

LEVELS = ("easy", "normal", "hard")
"""The bots that every game has."""
HALF_BAR_POINTS = 3
MAX_BOT_NAME = 64
STEADY = "steady"
"""The bot of the deal of the day."""


class NamedRival(Struct, frozen=True):
    """A bot with a name and a style of its own, which can sit at any game."""

    name: str
    level: str
    """The one that it is listed under, and that plays for it in a game with no rivals of its own."""


RIVALS = {
    "moth": NamedRival(phrase_in("rival", "Moth"), "easy"),
    "puppy": NamedRival(phrase_in("rival", "Puppy"), "easy"),
    "squirrel": NamedRival(phrase_in("rival", "Squirrel"), "normal"),
    "rooster": NamedRival(phrase_in("rival", "Rooster"), "normal"),
    "turtle": NamedRival(phrase_in("rival", "Turtle"), "normal"),
    "fox": NamedRival(phrase_in("rival", "Fox"), "hard"),
    "owl": NamedRival(phrase_in("rival", "Owl"), "hard"),
    "tiger": NamedRival(phrase_in("rival", "Tiger"), "hard"),
}
"""By id, the weakest first."""
SEATABLE = (*LEVELS, *RIVALS)
"""What `--level` and the menus offer."""
LEVEL_OF = {STEADY: "normal", **{id: rival.level for id, rival in RIVALS.items()}}
"""For each bot that every game has without listing it."""


def is_custom_bot(name: str) -> bool:
    """Whether the name has the form `module:function`, and is fit to be stored and shown."""
    module, _, function = name.partition(":")
    parts = (*module.split("."), *function.split("."))
    return len(name) <= MAX_BOT_NAME and all(map(str.isidentifier, parts)) and clean(name) == name


class RatedMove(Struct, frozen=True, omit_defaults=True):
    """A move, with the coach's figure for it and the reason."""

    move: str
    win: float
    reason: str
    """A phrase, so JSON needs `enc_hook=str`."""
    points: float | None = None
    """Expected from this deal, in a game that is played for points."""

    @property
    def value(self) -> float:
        """The figure that orders moves: the points where there are any, and else the chance to win."""
        return self.win if self.points is None else self.points

    @property
    def bar(self) -> float:
        """The `value` from 0 to 1, for drawing. No points is one half."""
        return self.win if self.points is None else (1 + self.points / (abs(self.points) + HALF_BAR_POINTS)) / 2


class Advice(Struct, frozen=True):
    """The coach's rating of the moves in one position."""

    moves: tuple[RatedMove, ...]
    """Best first."""
    exact: bool
    margin: float = 0.0
    """Estimates closer together than this cannot be told apart."""


class Appraisal(NamedTuple):
    """The coach's look back at one decision."""

    advice: Advice
    """It rates the move that was made."""
    has_worse_unrated: bool = False
    """A move that the advice leaves out is clearly worse than the best."""


class GameBots(ABC, Generic[V]):
    """A game's bots and its coach. They get a seat's view, and never the state."""

    title: str
    bots: tuple[str, ...]
    """Their names."""
    slow_bots: tuple[str, ...]
    """Those that think for long enough to hold up a screen."""
    advice_covers: Literal["game", "deal"]
    """What a hint's figure is the chance of winning."""
    played_for_points: bool = False
    """Whether each deal's points sum to zero, and bots, hints and reviews go by them and not by wins."""

    @abstractmethod
    def choose(self, bot: str, view: V, rng: Random) -> str:
        """The bot's move, on the viewer's turn."""

    @abstractmethod
    def advise(
        self, view: V, names: Sequence[str], rng: Random, include: str | None = None, bots: Sequence[str | None] = ()
    ) -> Advice:
        """Rates the viewer's best moves, and `include` whether or not it is one of them.

        `bots` says who plays each seat, as far as that is known, with None for a person. While another seat is to
        move, the moves are those out of turn, and `WAIT`.
        """

    def appraise(self, decisions: Sequence[Decision], names: Sequence[str], clear_gap: float) -> list[Appraisal]:
        """Rates decisions of one match, well enough to tell which moves lose more than the margin or `clear_gap`."""
        return [
            Appraisal(self.advise(cast("V", view), names, Random(turn), move, bots))
            for turn, view, move, bots in decisions
        ]

    def contrast(self, view: V, names: Sequence[str], better: str, worse: str) -> "Contrast | None":
        """What one move does that a worse one does not. It is quick. None where the coach compares no moves."""
        return None

    @abstractmethod
    def tip(self, view: V, played: str, best: str) -> str:
        """The habit that would have led to the best move, in words that a child could repeat."""

    def choose_out_of_turn(self, bot: str, view: V, rng: Random) -> str | None:
        """The bot's move while another seat is to move, if it makes one. No bot is slow at this.

        For a name that is not the game's own, such as a custom bot's, `normal` decides.
        """
        return None

    def needs_own_process(self, bot: str) -> bool:
        return bot in self.slow_bots

    def has_bot(self, bot: str) -> bool:
        return bot in self.bots or bot in LEVEL_OF

    def check_bot(self, bot: str) -> None:
        if not self.has_bot(bot):
            raise UsageError(
                phrase(
                    "{game} has no bot called {name}. Choose {bots}.",
                    game=self.title,
                    name=quoted(bot),
                    bots=one_of((*self.bots, *LEVEL_OF)),
                )
            )


AnyBots = GameBots[Any]
