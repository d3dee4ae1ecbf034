"""The games, for programs. docs/api.md is the manual, and only the names in `__all__` are promised to last."""

import copy
import warnings
from collections.abc import Mapping, Sequence
from os import PathLike
from pathlib import Path
from random import Random
from typing import NamedTuple, Self

from msgspec.structs import replace

from jackhunt_tui.errors import IllegalMove, ImpossibleDeal, JackhuntError, NotAMove, RecordError, UsageError
from jackhunt_tui.game_interface import Advice, RatedMove, View
from jackhunt_tui.game_interface.house_rules import RuleValue
from jackhunt_tui.game_interface.registry import GAME_IDS, game_named
from jackhunt_tui.games.jack_hunt.rules.view import JackHuntView
from jackhunt_tui.games.shedding.rules.cards import codes
from jackhunt_tui.games.thirteen.rules.view import ThirteenView
from jackhunt_tui.games.tien_len.rules.view import TienLenView
from jackhunt_tui.store.records import load_record, save_record
from jackhunt_tui.table.people.names import check_name
from jackhunt_tui.table.play.dealer import Dealer
from jackhunt_tui.table.records.lines import read_record, record_text
from jackhunt_tui.table.records.match import Dealt, Ended, Header, Match, Moved
from jackhunt_tui.text.cleaning import quoted
from jackhunt_tui.text.phrases import phrase

__all__ = [
    "GAME_IDS",
    "Advice",
    "Game",
    "IllegalMove",
    "ImpossibleDeal",
    "JackHuntView",
    "JackhuntError",
    "Move",
    "NotAMove",
    "RatedMove",
    "RecordError",
    "ThirteenView",
    "TienLenView",
    "UsageError",
    "View",
    "cards",
]

_MATCH_NUMBER = 1
"""A seed deals what it deals in a table's first game."""


class Move(NamedTuple):
    """A move that was played, as a record writes it."""

    seat: int
    text: str


class Game:
    """One game, from its first deal to its winner. Seats count from 0, and a call that raises changes nothing."""

    def __init__(
        self,
        game: str = GAME_IDS[0],
        players: int | Sequence[str] = 2,
        rules: Mapping[str, RuleValue] | None = None,
        *,
        preset: str | None = None,
        seed: int | None = None,
        auto_deal: bool = True,
    ) -> None:
        """Starts a game. `players` is a number or names, and `rules` go over those of a built-in `preset`.

        Without `auto_deal`, each deal waits for `deal`.
        """
        kind = game_named(game)
        if isinstance(players, str):
            raise UsageError(phrase("Give the players as a number or a list of names, not as one text."))
        kind.check_players(players if isinstance(players, int) else len(players))
        names = [f"Seat {seat}" for seat in range(players)] if isinstance(players, int) else _checked_names(players)
        self._take_up(Match(Header(kind.id, tuple(names), kind.choose_rules(preset, rules or {}))), seed, auto_deal)
        self._deal_if_due()

    def _take_up(self, match: Match, seed: int | None, auto_deal: bool) -> None:
        self._match, self._dealer, self._auto_deal = match, Dealer(seed), auto_deal

    # The position

    @property
    def id(self) -> str:
        """Which of `GAME_IDS` this is."""
        return self._match.game.id

    @property
    def players(self) -> tuple[str, ...]:
        """The names, by seat."""
        return tuple(self._match.names)

    @property
    def rules(self) -> dict[str, RuleValue]:
        """The house rules' values. One that came after release 0.2.0 is here only if it is not at its default."""
        first = (rule for rule in self._match.game.house_rules if rule.default not in rule.newer)
        return {rule.key: rule.default for rule in first} | self._match.header.rules

    @property
    def to_move(self) -> int | None:
        """The seat whose turn it is. None between deals, and after the game."""
        return self._match.to_move

    @property
    def legal_moves(self) -> list[str]:
        """The moves open to the seat to move."""
        return self._match.game.legal(self.view(self.to_move))

    @property
    def moves_out_of_turn(self) -> list[list[str]]:
        """By seat, the moves that it may make now although it is not to move."""
        return self._match.moves_out_of_turn()

    @property
    def moves(self) -> list[Move]:
        """The moves so far."""
        return [Move(entry.seat, entry.move) for entry in self._match.entries if isinstance(entry, Moved)]

    @property
    def scores(self) -> tuple[int, ...]:
        return self.view(None).scores

    @property
    def winner(self) -> int | None:
        return self._match.winner

    @property
    def is_over(self) -> bool:
        """Whether it has a winner or, in a record, was abandoned."""
        return self._match.is_over

    @property
    def needs_deal(self) -> bool:
        return self._match.needs_deal

    def view(self, seat: int | None) -> View:
        """What that seat may see; for None, what a spectator may."""
        if seat is not None and seat not in range(len(self.players)):
            raise UsageError(phrase("There is no seat {seat}.", seat=seat))
        return self._match.view(seat)

    def describe(self, seat: int | None) -> str:
        """That seat's view, in lines for a person."""
        return "\n".join(self._match.game.describe(self.view(seat), self.players))

    def __repr__(self) -> str:
        return f"<Game {self.id}: scores {self.scores}, to_move {self.to_move}, winner {self.winner}>"

    # Playing

    def play(self, move: str, seat: int | None = None) -> Move:
        """Plays a move, as a person would type it, for the seat to move. Raises `NotAMove` or `IllegalMove`.

        A move out of turn needs its `seat`.
        """
        if not isinstance(move, str):
            raise NotAMove(phrase("A move is text, and {move} is not.", move=quoted(move)))
        text = self._match.game.read_move(move)
        played = Move(self._seat_to_move() if seat is None else seat, text)
        self._match.add(Moved(*played))
        self._deal_if_due()
        return played

    def _deal_if_due(self) -> None:
        while self._auto_deal and self.needs_deal:  # a deal may end at once
            self.deal()

    def deal(self, cards: Mapping[str, object] | None = None) -> None:
        """Shuffles and deals, or deals `cards`, given as a record's `deal` gives them. Raises `ImpossibleDeal`."""
        match = self._match
        match.check_deal_is_due()
        if cards is None:
            match.add(Dealt(self._dealer.deal(match, _MATCH_NUMBER)))
        else:
            match.add(Dealt(match.game.read_deal(match.state, dict(cards))))

    def end(self) -> None:
        """Finishes the game on the totals of its finished rounds. Raises `IllegalMove` while the top is tied."""
        self._match.add(Ended())

    def undo(self) -> Move:
        """Takes back the last move, and the deal that followed it, if any did."""
        entries = self._match.entries
        for index in reversed(range(len(entries))):
            if isinstance(entry := entries[index], Moved):
                self._match = Match(self._match.header, entries[:index])
                return Move(entry.seat, entry.move)
        raise UsageError(phrase("There is no move to take back."))

    def copy(self) -> Self:
        """A game that goes on from here by itself."""
        return copy.copy(self)

    def __copy__(self) -> Self:
        twin = object.__new__(type(self))
        twin._match, twin._dealer, twin._auto_deal = copy.copy(self._match), self._dealer, self._auto_deal
        twin._match.entries = self._match.entries.copy()  # the state is immutable, so no move is played again
        return twin

    # Bots and the coach

    def bot_move(self, bot: str = "normal") -> str:
        """What one of the game's own bots would play now."""
        self._match.game.check_bot(bot)
        return self._match.game.choose(bot, self.view(self._seat_to_move()), self._chance())

    def hint(self, include: str | None = None) -> Advice:
        """The coach's rating of the best moves, and of the move `include`, from the view of the seat to move."""
        game, view = self._match.game, self.view(self._seat_to_move())
        also = None if include is None else self.copy().play(include).text
        advice = game.advise(view, self.players, self._chance(), also, self._match.bots)
        return replace(advice, moves=tuple(replace(rated, reason=str(rated.reason)) for rated in advice.moves))

    def _chance(self) -> Random:
        return Random(self._dealer.bot_seed(self._match, _MATCH_NUMBER))

    def _seat_to_move(self) -> int:
        if self.to_move is None:
            raise IllegalMove(phrase("The game is over.") if self.is_over else phrase("A deal must come first."))
        return self.to_move

    # Records

    def record(self) -> str:
        """The game so far, as the text of a record. It holds every hidden card."""
        return record_text(self._match)

    def save(self, path: str | PathLike[str]) -> None:
        """Writes the record to a new file. Raises `RecordError`, and never overwrites."""
        if not save_record(Path(path), self._match, durable=False):
            raise RecordError(phrase("{path} exists already, so it was left alone.", path=str(path)))

    @classmethod
    def from_record(cls, text: str, *, seed: int | None = None, auto_deal: bool = True) -> Self:
        """The game in a record's text, just as far as it goes. Raises `RecordError`."""
        match, notice = read_record(text.removeprefix("\ufeff"), "The record")
        return cls._from_match(match, notice, seed, auto_deal)

    @classmethod
    def load(cls, path: str | PathLike[str], *, seed: int | None = None, auto_deal: bool = True) -> Self:
        """The game in a record's file, just as far as it goes. Raises `RecordError`."""
        loaded = load_record(Path(path))
        return cls._from_match(loaded.match, loaded.notice, seed, auto_deal)

    @classmethod
    def _from_match(cls, match: Match, notice: str | None, seed: int | None, auto_deal: bool) -> Self:
        if notice:
            warnings.warn(notice, stacklevel=3)
        game = object.__new__(cls)
        game._take_up(match, seed, auto_deal)
        return game


def cards(mask: int) -> list[str]:
    """A set of cards from a view, such as its `hand` or `pile`, from low to high: `["3S", "10H"]`."""
    if not 0 <= mask < 1 << 52:
        raise UsageError(phrase("{number} is not a set of cards.", number=mask))
    return codes(mask)


def _checked_names(names: Sequence[str]) -> list[str]:
    try:
        return [check_name(name) for name in names]
    except JackhuntError as error:
        raise UsageError(*error.args) from None
