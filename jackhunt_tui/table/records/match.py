"""One game from its first deal on: a fold over the lines of its record."""

from collections.abc import Iterable, Iterator
from itertools import zip_longest
from typing import Annotated, Any, Literal

from msgspec import Meta, Struct

from jackhunt_tui.errors import IllegalMove, ImpossibleDeal
from jackhunt_tui.game_interface import Deal, SeatNumber, View
from jackhunt_tui.game_interface.house_rules import RuleValue
from jackhunt_tui.game_interface.registry import game_named
from jackhunt_tui.text.phrases import Joined, phrase

Mode = Literal["solo", "host", "guest", "practice", "simulate"]


class About(Struct, frozen=True, omit_defaults=True):
    """What history and statistics know of a game besides its moves. A typed record has none of it."""

    id: Annotated[str, Meta(pattern=r"^[0-9a-f]{0,32}\Z")] = ""
    started: Annotated[int, Meta(ge=0, lt=2**32)] = 0
    """Seconds since 1970."""
    mode: Mode | None = None
    table: str = ""
    you: tuple[SeatNumber, ...] = ()
    bots: tuple[str | None, ...] = ()
    private: bool = False
    """Its table had a code, so it may only be resumed with one."""
    handed_to: str = ""
    """The guest whose computer took the game over, so that it may not be hosted again from this record."""
    evening: Annotated[str, Meta(pattern=r"^[0-9a-f]{0,32}\Z")] = ""
    """The id of the hosted evening at which it was played."""
    you_as: str = ""
    """This user's name, if they did not have their seat from the start."""


class Header(Struct, frozen=True):
    """A record's first line: the game, its players and its rules."""

    game: str
    players: tuple[str, ...]
    rules: dict[str, RuleValue]
    about: About = About()


class Dealt(Struct, frozen=True):
    """A record's line for a deal."""

    deal: Deal


class Moved(Struct, frozen=True, omit_defaults=True):
    """A record's line for a move."""

    seat: int
    move: str
    by: str | None = None
    """The bot that moved in a person's place."""


class Takeover(Struct, frozen=True, omit_defaults=True):
    """A record's line for a seat that passes to another person or to a bot."""

    seat: SeatNumber
    name: str
    bot: str | None = None


RecordLine = Dealt | Moved | Takeover


class Match:
    """One game: its record's lines, and the state that they lead to."""

    def __init__(self, header: Header, entries: Iterable[RecordLine] = ()) -> None:
        self.header = header
        self.game = game_named(header.game)
        self.state: Any = self.game.start(len(header.players), header.rules)
        self.names = list(header.players)
        self.bots = list(header.about.bots) or [None] * len(self.names)
        self.entries: list[RecordLine] = []
        self.turn = 0
        """Deals and moves so far. An intent names the turn it answers."""
        for entry in entries:
            self.add(entry)

    @property
    def to_move(self) -> int | None:
        return self.game.to_move(self.state)

    @property
    def winner(self) -> int | None:
        return self.game.winner(self.state)

    @property
    def needs_deal(self) -> bool:
        return self.to_move is None and self.winner is None

    @property
    def people(self) -> set[str]:
        """The names of all but bots who have had a seat."""
        first = zip_longest(self.header.players, self.header.about.bots)
        later = ((entry.name, entry.bot) for entry in self.entries if isinstance(entry, Takeover))
        return {name for name, bot in (*first, *later) if name and not bot}

    @property
    def own_seats(self) -> tuple[int, ...]:
        """The seats that are this user's still: not one that they gave away."""
        about, first = self.header.about, self.header.players
        return tuple(seat for seat in about.you if self.names[seat] == (about.you_as or first[seat]))

    @property
    def is_confidential(self) -> bool:
        """Whether it is unfinished and other people sit in it, so that its deal in play is not this user's to see."""
        about = self.header.about
        if self.winner is not None or about.mode not in ("host", "solo", "practice"):
            return False
        given = {entry.seat for entry in self.entries if isinstance(entry, Takeover)}  # a solo game can be hosted
        others = set(range(len(self.names)) if about.mode == "host" else given) - set(self.own_seats)
        return bool(about.handed_to) or any(self.bots[seat] is None for seat in others)

    @property
    def open_seats(self) -> tuple[int, ...]:
        """The seats whose view of the last position this user may be shown."""
        if not self.is_confidential:
            return tuple(range(len(self.names)))
        return () if self.header.about.handed_to else self.own_seats

    def before_last_deal(self) -> "Match":
        deals = [number for number, entry in enumerate(self.entries) if isinstance(entry, Dealt)]
        return self if self.needs_deal else Match(self.header, self.entries[: deals[-1]])

    def view(self, seat: int | None) -> View:
        view: View = self.game.view(self.state, seat)
        return view

    def moves_out_of_turn(self) -> list[list[str]]:
        """By seat, the moves that it may make now although it is not to move."""
        return [self.game.legal_out_of_turn(self.view(seat)) for seat in range(len(self.names))]

    def still_answers(self, seat: int, play: int) -> bool:
        """Whether a move that a seat sent in answer to a play, by its `play_to_answer`, has come in time."""
        return self.game.play_to_answer(self.view(seat)) == play

    def add(self, entry: RecordLine) -> None:
        """Changes nothing if it raises."""
        if isinstance(entry, Takeover):
            self.names[entry.seat], self.bots[entry.seat] = entry.name, entry.bot
        else:
            self.state = self._after_deal(entry) if isinstance(entry, Dealt) else self._after_move(entry)
            self.turn += 1
        self.entries.append(entry)

    def steps(self) -> Iterator[tuple[Dealt | Moved, Any]]:
        """Each deal and move, with the state after it."""
        again = Match(self.header)
        for entry in self.entries:
            again.add(entry)
            if not isinstance(entry, Takeover):
                yield entry, again.state

    def check_deal_is_due(self) -> None:
        if self.winner is not None:
            raise ImpossibleDeal(phrase("The game is over, so there is no deal."))
        if self.to_move is not None:
            raise ImpossibleDeal(self.game.deal_not_over(self.to_move))

    def _after_deal(self, entry: Dealt) -> Any:
        self.check_deal_is_due()
        return self.game.deal(self.state, entry.deal)

    def _after_move(self, entry: Moved) -> Any:
        to_move = self.to_move
        if to_move is None:
            raise IllegalMove(
                phrase("A deal must come before this move.") if self.needs_deal else phrase("The game is over.")
            )
        if entry.seat == to_move:
            return self.game.play(self.state, entry.move)
        wrong_seat = phrase("It is the turn of seat {to_move}, not seat {seat}.", to_move=to_move, seat=entry.seat)
        if not (self.game.has_moves_out_of_turn and 0 <= entry.seat < len(self.names)):
            raise IllegalMove(wrong_seat)
        try:
            return self.game.play_for(self.state, entry.seat, entry.move)
        except IllegalMove as refused:
            raise IllegalMove(Joined([wrong_seat, refused.args[0]])) from None
