"""One game from its first deal on: a fold over the lines of its record."""

from collections.abc import Iterable, Iterator
from itertools import zip_longest
from typing import Annotated, Any, Literal

from msgspec import Meta, Struct

from jackhunt_tui.errors import IllegalMove, ImpossibleDeal, RecordError
from jackhunt_tui.game_interface import Deal, SeatNumber, View
from jackhunt_tui.game_interface.house_rules import RuleValue
from jackhunt_tui.game_interface.registry import game_named
from jackhunt_tui.text.phrases import Joined, phrase

Mode = Literal["solo", "host", "guest", "practice", "simulate"]
HexId = Annotated[str, Meta(pattern=r"^[0-9a-f]{0,32}\Z")]


class Challenge(Struct, frozen=True, omit_defaults=True):
    """What a game on fixed cards belongs to: a same-cards match with a `rival`, or the deal of a `day`."""

    rival: Annotated[str, Meta(pattern=r"^[a-z]{0,16}\Z")] = ""
    seed: HexId = ""
    number: Annotated[int, Meta(ge=0, le=99)] = 0
    """Of the game in its match, from 1."""
    day: Annotated[str, Meta(pattern=r"^([0-9]{4}-[0-9]{2}-[0-9]{2})?\Z")] = ""


class About(Struct, frozen=True, omit_defaults=True):
    """What history and statistics know of a game besides its moves. A typed record has none of it."""

    id: HexId = ""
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
    evening: HexId = ""
    """The id of the hosted evening at which it was played."""
    you_as: str = ""
    """This user's name, if they did not have their seat from the start."""
    challenge: Challenge | None = None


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


class Ended(Struct, frozen=True):
    """A record's line for a game that is decided at once, on the deals that are finished."""

    end: bool = True


class Abandoned(Struct, frozen=True):
    """A record's line for a game that is dropped with no result."""

    abandoned: bool = True


class TookBack(Struct, frozen=True):
    """A record's line that stands where some moves and deals were, and counts them."""

    took_back: int


Step = Dealt | Moved | Ended
RecordLine = Step | Takeover | Abandoned | TookBack


class Match:
    """One game: its record's lines, and the state that they lead to."""

    def __init__(self, header: Header, entries: Iterable[RecordLine] = ()) -> None:
        self.header = header
        self.game = game_named(header.game)
        self._fold(entries)

    def _fold(self, entries: Iterable[RecordLine]) -> None:
        header = self.header
        self.state: Any = self.game.start(len(header.players), header.rules)
        self.names = list(header.players)
        self.bots = list(header.about.bots) or [None] * len(self.names)
        self.entries: list[RecordLine] = []
        self.turn = 0
        """Steps so far."""
        self.serial = 0
        """The turn on the wire. It never repeats, and it skips one where a position is no move on from the last."""
        self.taken_back_at = 0
        """The `serial` just after the latest take-back."""
        self.is_abandoned = self.was_ended = False
        self._before_deal: Any = self.state
        for entry in entries:
            self.add(entry)

    @property
    def to_move(self) -> int | None:
        return None if self.is_abandoned else self.game.to_move(self.state)

    @property
    def winner(self) -> int | None:
        return self.game.winner(self.state)

    @property
    def is_over(self) -> bool:
        return self.is_abandoned or self.winner is not None

    @property
    def needs_deal(self) -> bool:
        return self.to_move is None and not self.is_over

    @property
    def plays(self) -> list[Dealt | Moved]:
        return [entry for entry in self.entries if isinstance(entry, Dealt | Moved)]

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
        """Whether its deal in play is not this user's to see, since other people sit in it or it is a challenge."""
        about = self.header.about
        if about.challenge:
            return not self.is_over
        if self.is_over or about.mode not in ("host", "solo", "practice"):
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

    def check_can_go_on(self, path: str) -> None:
        if self.is_abandoned:
            raise RecordError(phrase("The game in {path} was abandoned. Look at it with: jackhunt replay", path=path))
        if self.is_over:
            raise RecordError(phrase("The game in {path} is over. Look at it with: jackhunt replay", path=path))

    def check_is_no_open_challenge(self) -> None:
        """Raises `RecordError` for an unfinished challenge, which may only be played on as one."""
        if self.header.about.challenge and not self.is_over:
            raise RecordError(
                phrase(
                    "That game is a challenge, and is not over, so it has no hint, review or other players. "
                    "To go on with it, run: jackhunt solo --resume"
                )
            )

    def before_last_deal(self) -> "Match":
        deals = [number for number, entry in enumerate(self.entries) if isinstance(entry, Dealt)]
        return self if self.needs_deal else Match(self.header, self.entries[: deals[-1]])

    def view(self, seat: int | None) -> View:
        view: View = self.game.view(self.state, seat)
        return view

    def moves_out_of_turn(self) -> list[list[str]]:
        """By seat, the moves that it may make now although it is not to move."""
        seats = range(len(self.names))
        return [[] if self.is_abandoned else self.game.legal_out_of_turn(self.view(seat)) for seat in seats]

    def still_answers(self, seat: int, play: int) -> bool:
        """Whether a move that a seat sent in answer to a play, by its `play_to_answer`, has come in time."""
        return self.game.play_to_answer(self.view(seat)) == play

    def add(self, entry: RecordLine) -> None:
        """Changes nothing if it raises."""
        if isinstance(entry, Dealt | Moved):
            self.state = self._after_deal(entry) if isinstance(entry, Dealt) else self._after_move(entry)
            self.turn += 1
            self.serial += 1
        elif isinstance(entry, Takeover):
            self.names[entry.seat], self.bots[entry.seat] = entry.name, entry.bot
        elif isinstance(entry, TookBack):
            self.taken_back_at = self.serial = self.serial + entry.took_back + 2
        elif isinstance(entry, Ended):
            self.state, self.was_ended = self.state_if_ended(), True
            self.turn += 1
            self.serial += 2
        else:
            self._check_not_over()
            self.is_abandoned = True
        self.entries.append(entry)

    def state_if_ended(self) -> Any:
        """The state that ending the game now would give. Raises `IllegalMove` if it cannot be ended."""
        self._check_not_over()
        return self.game.end(self.state if self.needs_deal else self._before_deal)

    def take_back(self, plays: int) -> None:
        """Goes on as if the last moves and deals had not been made."""
        gone = [number for number, entry in enumerate(self.entries) if isinstance(entry, Dealt | Moved)][-plays:]
        later = (entry for entry in self.entries[gone[0] :] if not isinstance(entry, Dealt | Moved))
        self._fold([*self.entries[: gone[0]], *later, TookBack(plays)])

    def steps(self) -> Iterator[tuple[Step, Any]]:
        """Each step, with the state after it."""
        again = Match(self.header)
        for entry in self.entries:
            again.add(entry)
            if isinstance(entry, Step):
                yield entry, again.state

    def check_deal_is_due(self) -> None:
        if self.is_over:
            raise ImpossibleDeal(phrase("The game is over, so there is no deal."))
        if self.to_move is not None:
            raise ImpossibleDeal(self.game.deal_not_over(self.to_move))

    def _after_deal(self, entry: Dealt) -> Any:
        self.check_deal_is_due()
        state, self._before_deal = self.game.deal(self.state, entry.deal), self.state
        return state

    def _check_not_over(self) -> None:
        if self.is_over:
            raise IllegalMove(phrase("The game is over."))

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
