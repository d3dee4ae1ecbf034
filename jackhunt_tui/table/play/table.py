"""A table: seats around one game."""

from collections.abc import Iterable

from msgspec import Struct
from msgspec.structs import replace

from jackhunt_tui.game_interface.registry import game_named
from jackhunt_tui.table.effects import AddToRecord, BeginRecord
from jackhunt_tui.table.play.dealer import Dealer
from jackhunt_tui.table.play.pace import Pace
from jackhunt_tui.table.play.setup import Seat, Setup
from jackhunt_tui.table.play.turns import Output, TurnLoop
from jackhunt_tui.table.protocol.messages import Phase
from jackhunt_tui.table.records.lines import header_line
from jackhunt_tui.table.records.match import About, Header, Match, Takeover


class SeenHand(Struct, frozen=True):
    """A hand that is known to someone who no longer holds it."""

    marks: frozenset[str]
    seat: int
    deal: int


class SavedTable(Struct, frozen=True, omit_defaults=True):
    """All of a table but its record."""

    setup: Setup
    seats: tuple[Seat, ...] = ()
    game: int = 0
    """The evening's number for its latest game."""
    record: str = ""
    """The id in that game's record."""
    is_in_lobby: bool = True
    seen: tuple[SeenHand, ...] = ()
    replaced: tuple[str, ...] = ()
    """The ids of those who lost a seat in this game. Its record still goes by their names."""
    is_typed: bool = False
    """Its game began as a typed record, whose seats never had owners."""
    lost_in_deal: int = 0
    """The deal in play when the tokens of its seats were lost, if they were."""
    paused_by: str = ""
    """The name of whoever has paused its game."""


class Table:
    """Who sits where, and the match that they play. `saved` is replaced at each change, and never altered."""

    def __init__(self, saved: SavedTable, pace: Pace, dealer: Dealer) -> None:
        self.saved = saved
        self.play: TurnLoop | None = None
        self.output: list[Output] = []
        """What its games have come to since the evening last emptied this."""
        self._pace, self._dealer = pace, dealer

    @property
    def setup(self) -> Setup:
        return self.saved.setup

    @property
    def seats(self) -> tuple[Seat, ...]:
        return self.saved.seats

    @property
    def phase(self) -> Phase:
        return "lobby" if self.play is None else "over" if self.play.match.is_over else "playing"

    @property
    def deal(self) -> int:
        """The number of the deal in play; 0 in the lobby."""
        return self.play.deals if self.play else 0

    @property
    def has_free_seat(self) -> bool:
        return len(self.seats) < self.setup.capacity

    def seat_of(self, person: str) -> int | None:
        return next((number for number, seat in enumerate(self.seats) if seat.person == person), None)

    def set_up(self, setup: Setup) -> None:
        self.saved = replace(self.saved, setup=setup)

    def set_paused_by(self, name: str) -> None:
        self.saved = replace(self.saved, paused_by=name)

    def set_seats(self, seats: Iterable[Seat]) -> None:
        self.saved = replace(self.saved, seats=tuple(seats))

    def reseat(self, number: int, seat: Seat) -> None:
        """Gives a seat to another person or to a bot. The record of a game under way says so."""
        if self.play and (person := self.seats[number].person):
            self.saved = replace(self.saved, replaced=tuple(dict.fromkeys((*self.saved.replaced, person))))
        self.set_seats((*self.seats[:number], seat, *self.seats[number + 1 :]))
        self._record_takeover(number)

    def note_seen(self, number: int, marks: frozenset[str]) -> None:
        if self.phase == "playing":
            seen = SeenHand(marks, number, self.deal)
            others = (each for each in self.saved.seen if each.deal == seen.deal and each != seen)
            self.saved = replace(self.saved, seen=(*others, seen))

    def in_random_order(self, names: list[str]) -> list[str]:
        return self._dealer.seat_order(names, self.saved.game)

    def shuffle(self) -> None:
        order = self.in_random_order([seat.name for seat in self.seats])
        self.set_seats(sorted(self.seats, key=lambda seat: order.index(seat.name)))

    def begin(self, number: int, about: About) -> None:
        game_named(self.setup.game).check_players(len(self.seats))
        about = replace(about, table=self.setup.name, bots=tuple(seat.bot for seat in self.seats))
        header = Header(self.setup.game, tuple(seat.name for seat in self.seats), self.setup.rules, about)
        self.output += [BeginRecord(number, header, self.saved.game), AddToRecord(number, header_line(header))]
        self.saved = SavedTable(self.setup, self.seats, number, about.id, is_in_lobby=False)
        self.take_up(Match(header))

    def take_up(self, match: Match) -> None:
        """Goes on from a match's last move."""
        self.play = TurnLoop(match, self.saved.game, self._dealer, self._pace, self.output.append)
        for number in range(len(self.seats)):  # a crash may have come between the journal and the record
            if self.seats[number].name != match.names[number]:
                self._record_takeover(number)

    def note_places(self) -> None:
        """Notes the places in a game that has just ended."""
        assert self.play
        places = self.play.match.game.places(self.play.match.view(None))
        self.set_seats(
            replace(seat, games_in_a_row=seat.games_in_a_row + 1, last_place=places.index(number) + 1)
            for number, seat in enumerate(self.seats)
        )

    def put_game_away(self) -> None:
        self.play, self.saved = None, SavedTable(self.setup, self.seats, self.saved.game, self.saved.record)

    def _record_takeover(self, number: int) -> None:
        if self.play and self.phase == "playing":
            match, seat = self.play.match, self.seats[number]
            if (match.names[number], match.bots[number]) != (seat.name, seat.bot):
                self.play.take_over(Takeover(number, seat.name, seat.bot))
