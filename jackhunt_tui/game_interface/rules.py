"""A game's rules, and the view of it that each seat gets."""

from abc import ABC, abstractmethod
from collections.abc import Mapping, Sequence
from random import Random
from typing import Annotated, Any, Generic, TypeVar

from msgspec import Meta, Struct

from jackhunt_tui.errors import IllegalMove, UsageError
from jackhunt_tui.game_interface.house_rules import HouseRule, Rules, RuleValue, has_newer_rules, read_rules, spelled
from jackhunt_tui.text.cleaning import quoted
from jackhunt_tui.text.phrases import Joined, one_of, phrase

Deal = dict[str, Any]
"""Chance as a value, in the form that a record stores."""

SeatNumber = Annotated[int, Meta(ge=0, le=15)]
Score = Annotated[int, Meta(ge=-(2**40), le=2**40)]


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


S = TypeVar("S")
V = TypeVar("V", bound=View)


class GameRules(ABC, Generic[S, V]):
    """A game's rules, as pure functions over an immutable state `S`. Moves are text, as a record writes them."""

    id: str
    title: str
    min_players: int
    max_players: int
    has_private_hands: bool
    """Whether a seat's view holds something that other seats may not see."""
    has_moves_out_of_turn: bool = False
    """Whether, under some house rules, a seat may move while another is to move."""
    is_clockwise: bool = True
    """The way in which turns go round the table."""
    reading_time: float = 1
    """How long the end of a deal takes to read, in reveals of the table's pace."""
    house_rules: tuple[HouseRule, ...] = ()
    presets: Mapping[str, Rules] = {}
    view_type: type[V]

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
        """Takes a canonical deal, at a time when nobody is to move and nobody has won. It may end at once."""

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
    def check_view(self, view: V, before: V | None = None) -> None:
        """Checks that a view from a host is safe for the methods here and for widgets. Raises `ProtocolError`.

        `before` is any view of as many seats that has passed. What the two share need not be checked again.
        """

    def legal_out_of_turn(self, view: V) -> list[str]:
        """The moves open to the viewer while another seat is to move, the most modest first."""
        return []

    def play_for(self, state: S, seat: int, move: str) -> S:
        """Plays a canonical move for a seat, in its turn or out of it. Raises `IllegalMove`."""
        if seat != self.to_move(state):
            raise IllegalMove(phrase("It is not your turn."))
        return self.play(state, move)

    def play_to_answer(self, view: V) -> int | None:
        """A number for the play that a move out of turn would answer now; no other play of the game has it.

        A move sent with that number is good for as long as its seat's view gives the same, even if the turn has come
        to that seat meanwhile. It is None when there is nothing to answer, and it depends on no hidden card.
        """
        return None

    def opens_pause(self, view: V) -> bool:
        """Whether the move that led to this view calls for a moment to answer out of turn. All viewers agree."""
        return False

    def ended_as_dealt(self, view: V) -> bool:
        """Whether the deal that led to this view was over before any move."""
        return False

    def can_end_on(self, scores: Sequence[int]) -> bool:
        """Whether `end` would decide a game whose finished deals have led to these scores."""
        return False

    def end(self, state: S) -> S:
        """The game decided at once, from the state before its deal in play. Raises `IllegalMove` if it cannot be."""
        raise IllegalMove(phrase("{game} cannot be ended early, only abandoned.", game=self.title))

    def has_last_deal(self, rules: Rules) -> bool:
        """Whether the game ends by itself under these rules, and not only when someone ends it."""
        return True

    def check_has_last_deal(self, rules: Rules) -> None:
        if not self.has_last_deal(rules):
            raise UsageError(phrase("With rounds=0 a game goes on until someone ends it, and here nobody could."))

    def choose_rules(self, preset: str | None, given: Mapping[str, object]) -> dict[str, RuleValue]:
        """A preset's house rules with the given ones over them, checked. Defaults are left out."""
        if preset is None:
            return read_rules(self.house_rules, given)
        if spelled(preset) not in self.presets:
            unknown = phrase("{game} has no preset called {name}.", game=self.title, name=quoted(preset))
            valid = (
                phrase("Choose {choices}.", choices=one_of(self.presets))
                if self.presets
                else phrase("This game has no house rules.")
            )
            raise UsageError(Joined([unknown, valid]))
        return read_rules(self.house_rules, {**self.presets[spelled(preset)], **given})

    def first_presets(self) -> list[str]:
        """Those that release 0.2.0 has. A player may have saved rules under the name of a later one, and keeps them."""
        return [name for name, rules in self.presets.items() if not has_newer_rules(self.house_rules, rules)]

    def places(self, view: V) -> list[int]:
        """The seats of a finished game, from its winner down to the last-placed."""
        return sorted(range(len(view.scores)), key=lambda seat: (seat != view.winner, -view.scores[seat]))

    def check_players(self, count: int) -> None:
        if not self.min_players <= count <= self.max_players:
            raise UsageError(
                phrase(
                    "{game} takes {least} to {most} players, not {count}.",
                    count=count,
                    game=self.title,
                    least=self.min_players,
                    most=self.max_players,
                )
            )


AnyRules = GameRules[Any, Any]
