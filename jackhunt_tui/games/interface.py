"""What every game provides. The table, the network and the commands use nothing else."""

from abc import ABC, abstractmethod
from collections.abc import Mapping, Sequence
from random import Random
from typing import Annotated, Any, Generic, Literal, NamedTuple, TypeVar

from msgspec import Meta, Struct

from jackhunt_tui.errors import UsageError
from jackhunt_tui.games.house_rules import HouseRule, Rules
from jackhunt_tui.text import listed, quoted

LEVELS = ("easy", "normal", "hard")

Deal = dict[str, Any]
"""Chance as a value, in the form that a record stores."""

SeatNumber = Annotated[int, Meta(ge=0, le=15)]
Score = Annotated[int, Meta(ge=-999_999, le=999_999)]


class View(Struct, frozen=True, kw_only=True):
    """What one seat may see. Widgets, bots, hints and the wire get this and never the state."""

    seat: SeatNumber | None
    """None for a spectator."""
    to_move: SeatNumber | None
    """None between deals and after the game."""
    scores: tuple[Score, ...]
    winner: SeatNumber | None
    deals: Annotated[int, Meta(ge=0, le=999_999)]
    """Deals so far, counting the one in play."""


class RatedMove(Struct, frozen=True):
    move: str
    win: float
    reason: str


class Advice(Struct, frozen=True):
    moves: tuple[RatedMove, ...]
    """Best first."""
    exact: bool
    margin: float = 0.0
    """Estimates closer together than this cannot be told apart."""


class Tally(Struct, frozen=True):
    """One row of a player's statistics: `total` of `unit`, over `count` occasions. The unit `won` is a rate."""

    label: str
    count: int
    total: int
    unit: str


class LessonStep(NamedTuple):
    seat: int
    move: str
    prompt: str = ""
    """What the learner, in seat 0, reads before making this move."""
    outcome: str = ""
    """What the learner reads after it, before the lesson goes on."""


class Lesson(NamedTuple):
    players: tuple[str, ...]
    """The learner's opponents."""
    rules: Rules
    script: tuple[Deal | LessonStep, ...]


S = TypeVar("S")
V = TypeVar("V", bound=View)


class Game(ABC, Generic[S, V]):
    """Rules as pure functions over an immutable state `S`. Moves are text, as a record writes them."""

    id: str
    title: str
    tagline: str
    min_players: int
    max_players: int
    deal_noun: str
    """What players call one deal."""
    has_private_hands: bool
    """Whether a seat's view holds something that other seats may not see."""
    advice_covers: Literal["game", "deal"]
    """What a hint's figure is the chance of winning."""
    move_help: str
    """One sentence on how to type a move."""
    house_rules: tuple[HouseRule, ...] = ()
    presets: Mapping[str, Rules] = {}
    bots: tuple[str, ...]
    view_type: type[V]

    # The rules

    @abstractmethod
    def start(self, players: int, rules: Rules) -> S:
        """The state before the first deal. `rules` is checked already, and may leave defaults out."""

    @abstractmethod
    def shuffle(self, state: S, rng: Random) -> Deal: ...

    @abstractmethod
    def read_deal(self, state: S, raw: object) -> Deal:
        """The canonical form of a deal as someone typed it. Raises `ImpossibleDeal`."""

    @abstractmethod
    def deal(self, state: S, deal: Deal) -> S:
        """Takes a canonical deal, at a time when nobody is to move and nobody has won."""

    @abstractmethod
    def read_move(self, text: str) -> str:
        """The canonical form of a move as someone typed it. Raises `NotAMove`."""

    @abstractmethod
    def play(self, state: S, move: str) -> S:
        """Plays a canonical move for the seat to move. Raises `IllegalMove`."""

    @abstractmethod
    def to_move(self, state: S) -> int | None: ...

    @abstractmethod
    def winner(self, state: S) -> int | None: ...

    @abstractmethod
    def view(self, state: S, seat: int | None) -> V: ...

    @abstractmethod
    def legal(self, view: V) -> list[str]:
        """The moves open to the viewer: none unless it is their turn."""

    @abstractmethod
    def check_view(self, view: V) -> None:
        """Raises `ProtocolError` unless a view from a host is safe to hand to the methods here and to widgets."""

    # Bots and the coach

    @abstractmethod
    def choose(self, bot: str, view: V, rng: Random) -> str: ...

    @abstractmethod
    def advise(self, view: V, names: Sequence[str], rng: Random, include: str | None = None) -> Advice:
        """Rates the viewer's best moves, and `include` whether or not it is one of them."""

    # Words

    @abstractmethod
    def manual(self) -> Sequence[tuple[str, str]]:
        """The rules for a player, as headings and their text."""

    @abstractmethod
    def lesson(self) -> Lesson: ...

    @abstractmethod
    def move_label(self, move: str) -> str:
        """A canonical move as a player reads it."""

    @abstractmethod
    def narrate(self, view: V, names: Sequence[str]) -> list[str]:
        """What the deal or move that led to this view did, and whatever followed from it."""

    @abstractmethod
    def describe(self, view: V, names: Sequence[str]) -> list[str]:
        """All that the viewer needs to choose a move."""

    @abstractmethod
    def log(self, view: V, names: Sequence[str]) -> list[str]:
        """The game so far."""

    @abstractmethod
    def odds(self, view: V) -> list[str]:
        """What can be worked out about the unseen cards."""

    @abstractmethod
    def tally(self, state: S, seat: int) -> list[Tally]: ...

    @property
    def prize(self) -> str:
        """`advice_covers`, in a player's word."""
        return "game" if self.advice_covers == "game" else self.deal_noun

    def check_players(self, count: int) -> None:
        if not self.min_players <= count <= self.max_players:
            raise UsageError(f"{self.title} takes {self.min_players} to {self.max_players} players, not {count}.")

    def check_bot(self, bot: str) -> None:
        if bot not in self.bots:
            raise UsageError(f"{self.title} has no bot called {quoted(bot)}. Choose {listed(self.bots, 'or')}.")


AnyGame = Game[Any, Any]
