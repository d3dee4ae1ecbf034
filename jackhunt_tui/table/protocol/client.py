"""One player's side of a table, with no I/O. It checks and cleans all that a host sends."""

from typing import NamedTuple

from msgspec import UNSET, Struct
from msgspec.structs import replace

from jackhunt_tui.errors import JackhuntError, ProtocolError
from jackhunt_tui.game_interface import MAX_BOT_NAME, AnyGame, View
from jackhunt_tui.game_interface.house_rules import read_rules
from jackhunt_tui.game_interface.registry import game_named
from jackhunt_tui.table.protocol.messages import (
    KNOWN_REACTIONS,
    Goodbye,
    InTurn,
    Message,
    Notice,
    OutOfTurn,
    Position,
    Reacted,
    RecordPart,
    Rejected,
    Room,
    Said,
    SeatInfo,
    Standings,
    Tables,
    Welcome,
    checked,
)
from jackhunt_tui.table.protocol.wording import read_sentence
from jackhunt_tui.table.records.lines import MAX_RECORD_BYTES, read_record
from jackhunt_tui.table.records.match import Match
from jackhunt_tui.text.cleaning import MAX_CHAT, MAX_NAME, MAX_TABLE_NAME, clean
from jackhunt_tui.text.phrases import Joined, phrase

MAX_KEPT_BYTES = 64 * 2**20
"""What one host may have a guest store in one sitting."""
_LEAST_BYTES_A_RECORD = 64 * 1024


class Shown(NamedTuple):
    """A position that has been checked."""

    match: int
    turn: int
    view: View
    clock: float | None
    follows: bool
    """Whether it is the very next step, and not a catching-up."""
    is_taken_back: bool = False


class Recorded(Struct, frozen=True):
    """The record of a finished game that was played from here, checked and ready to store."""

    match: Match


class LinkChanged(Struct, frozen=True):
    """The link to the table has come up or gone down."""

    connected: bool


class Cleared(Struct, frozen=True):
    """The table has been back to its lobby, so the last position fits it no more."""


class TookOver(Struct, frozen=True):
    """This guest has started a host for the table, and is a guest no more."""


Event = (
    TookOver
    | Room
    | Tables
    | Standings
    | Shown
    | Rejected
    | Said
    | Reacted
    | Notice
    | Recorded
    | LinkChanged
    | Cleared
    | Goodbye
)


class Client:
    """What one player knows of a table. It turns the host's messages into checked events."""

    def __init__(self) -> None:
        self.names: tuple[str, ...] = ()
        self.owner = False
        self.connected = False
        self.features: tuple[str, ...] = ()
        """What the host can do."""
        self.room: Room | None = None
        self.standings = Standings()
        self.tables = Tables()
        self.shown: Shown | None = None
        self.record: Match | None = None
        """The whole of the game that has just ended."""
        self.heard = 0
        """The number of the last chat line."""
        self._may_answer = False
        self._unanswered: OutOfTurn | None = None
        """The last move out of turn, until a position or a notice says what came of it."""
        self._record_text = ""
        self._recorded: set[int] = set()
        self._kept_bytes = 0

    @property
    def game(self) -> AnyGame:
        assert self.room
        return game_named(self.room.game)

    @property
    def seats(self) -> list[int]:
        """The seats played from here."""
        seats = self.room.seats if self.room else ()
        return [number for number, seat in enumerate(seats) if seat.name in self.names and not (seat.bot or seat.stood)]

    @property
    def is_queued(self) -> bool:
        return bool(self.room and set(self.names) & set(self.room.queue))

    @property
    def is_claiming(self) -> bool:
        """Whether we have said that an absent player's seat is ours, and wait for the answer."""
        return bool(self.room and not self.seats and set(self.names) & set(self.room.claiming))

    @property
    def has_stood(self) -> bool:
        """Whether a seat of this game is still ours, though we are watching."""
        return bool(self.room and any(seat.stood and seat.name in self.names for seat in self.room.seats))

    @property
    def is_offered_the_table(self) -> bool:
        return bool(self.connected and self.room and self.room.offered_to in self.names)

    @property
    def is_ready(self) -> bool:
        return bool(self.room and set(self.names) & set(self.room.ready))

    @property
    def player_names(self) -> list[str]:
        return [seat.name for seat in self.room.seats] if self.room else []

    @property
    def player_bots(self) -> list[str | None]:
        """The bot in each seat. None is a person."""
        return [seat.bot for seat in self.room.seats] if self.room else []

    @property
    def may_move(self) -> bool:
        view = self.shown.view if self.shown else None
        is_ours = view and view.seat is not None and view.to_move == view.seat
        return bool(self._may_answer and is_ours and not self.is_still)

    @property
    def is_still(self) -> bool:
        return bool(self.room and self.room.still)

    def intend(self, move: str) -> InTurn | None:
        """The message for a move; None if this turn is not ours, is answered already, or the link is down."""
        if not (self.may_move and self.shown):
            return None
        self._may_answer = False
        return InTurn(self.shown.match, self.shown.turn, move)

    @property
    def moves_out_of_turn(self) -> list[str]:
        """The moves that this player may make now, while another seat is to move."""
        return self.game.legal_out_of_turn(self.shown.view) if self.shown and self.connected else []

    def intend_out_of_turn(self, view: View, move: str = "", seat: int | None = None) -> OutOfTurn | None:
        """The message for a move that answers the last play of `view`, which a screen may still be showing."""
        # The seat to move at a shared keyboard may be leading, and then has nothing to answer itself.
        answers = self.game.play_to_answer(replace(view, seat=None))
        if answers is None or self.shown is None:
            return None
        self._unanswered = OutOfTurn(self.shown.match, answers, move, seat, self.shown.turn)
        return self._unanswered if self.connected else None

    def lost_move(self) -> Notice | None:
        """A notice, at the first position after a rejoin, that a move out of turn was lost with the connection."""
        sent, shown, self._unanswered = self._unanswered, self.shown, None
        if sent and shown and (sent.match, sent.answers) == (shown.match, self.game.play_to_answer(shown.view)):
            return Notice(phrase("The connection broke, so your move out of turn was not played."), unplayed=True)
        return None

    def lost(self) -> LinkChanged:
        self.connected = self._may_answer = False
        self._record_text = ""
        return LinkChanged(False)

    def receive(self, message: Message | None) -> Event | None:
        match message:
            case Position():
                return self._take_position(message)
            case Welcome():
                self.names, self.owner, self.connected = _names(message.names), message.owner, True
                self.features = message.features
                return LinkChanged(True)
            case Standings():
                self.standings = _checked_standings(message)
                return self.standings
            case Tables():
                self.tables = _checked_tables(message)
                return self.tables
            case Room():
                return self._take_room(_checked_room(message))
            case Rejected():
                self._may_answer = True
                return Rejected(read_sentence(message.reason, message.wording))
            case Said():
                self.heard = message.number
                return Said(clean(message.name, MAX_NAME), clean(message.text, MAX_CHAT))
            case Reacted() if message.reaction in KNOWN_REACTIONS:
                return Reacted(clean(message.name, MAX_NAME), message.reaction)
            case Notice():
                self._unanswered = None if message.unplayed else self._unanswered
                return replace(message, text=read_sentence(message.text, message.wording), wording=UNSET)
            case RecordPart():
                return self._take_record_part(message)
            case Goodbye():
                self.lost()
                return Goodbye(message.cause, read_sentence(message.reason, message.wording), message.retry)
        return None

    def _take_room(self, room: Room) -> Room:
        before, self.room = self.room, room
        # Someone who was away may have missed the lobby, and find another game or other seats.
        if room.phase == "lobby" or (before and (room.game, len(room.seats)) != (before.game, len(before.seats))):
            self.shown = self.record = None
        return room

    def _take_position(self, position: Position) -> Shown:
        if self.room is None or self.room.phase == "lobby":
            raise ProtocolError(phrase("A position came before the game had started."))
        game, last = game_named(self.room.game), self.shown
        view = checked(position.view, game.view_type)
        if len(view.scores) != len(self.room.seats):
            raise ProtocolError(phrase("A position was for another number of players."))
        game.check_view(view, last.view if last else None)
        if last and last.match == position.match:
            follows = position.turn == last.turn + 1
        else:
            follows, self.record = position.turn == 1, None
        self.shown = Shown(position.match, position.turn, view, position.clock, follows, position.taken_back is True)
        self._may_answer = True
        return self.shown

    def _take_record_part(self, part: RecordPart) -> Recorded | None:
        self._record_text += part.text
        if len(self._record_text) > MAX_RECORD_BYTES:
            raise ProtocolError(phrase("The record was past the limit of {limit:,} bytes.", limit=MAX_RECORD_BYTES))
        if not part.last:
            return None
        text, self._record_text = self._record_text, ""
        try:
            match = read_record(text, phrase("The host's record")).match
        except JackhuntError as error:
            raise ProtocolError(error.sentence) from None
        if not match.is_over:
            raise ProtocolError(phrase("The host's record was not of a finished game."))
        view = self.shown.view if self.shown else None
        if view and len(view.scores) == len(match.names) and match.view(view.seat) == view:
            self.record = match
        # A rejoin brings a record again, and a seat that was taken over may bring one of its last owner's.
        if hash(text) in self._recorded or not set(self.names) & set(match.names):
            return None
        self._kept_bytes += max(len(text), _LEAST_BYTES_A_RECORD)
        if self._kept_bytes > MAX_KEPT_BYTES:
            raise ProtocolError(phrase("The host sent more records than anyone could play."))
        self._recorded.add(hash(text))
        return Recorded(match)


def _checked_room(room: Room) -> Room:
    try:
        game = game_named(room.game)
        rules = read_rules(game.house_rules, room.rules)
        if room.phase != "lobby" or len(room.seats) > game.max_players:
            game.check_players(len(room.seats))
    except JackhuntError as error:
        raise ProtocolError(Joined([phrase("This jackhunt cannot play at that table."), error.sentence])) from None
    return replace(
        room,
        name=clean(room.name, MAX_TABLE_NAME),
        rules=rules,
        seats=_seats(room.seats),
        paused_by=clean(room.paused_by, MAX_NAME),
        undo=room.undo and replace(room.undo, name=_name(room.undo.name), waiting=_names(room.undo.waiting)),
        watchers=_names(room.watchers),
        asking=_names(room.asking),
        waiting=_names(room.waiting),
        queue=_names(room.queue),
        ready=_names(room.ready),
        coming=_names(room.coming),
        going=_names(room.going),
        can_host=_names(room.can_host),
        outdated=_names(room.outdated),
        first_games_only=_names(room.first_games_only),
        claiming=_names(room.claiming),
        host=clean(room.host, MAX_NAME),
        offered_to=clean(room.offered_to, MAX_NAME),
    )


def _checked_tables(tables: Tables) -> Tables:
    for table in tables.tables:
        if len(table.scores) not in (0, len(table.seats)) or table.winner not in (None, *range(len(table.seats))):
            raise ProtocolError(phrase("A position was for another number of players."))
    cleaned = (
        replace(table, game=clean(table.game, MAX_NAME), seats=_seats(table.seats), watchers=_names(table.watchers))
        for table in tables.tables
    )
    return replace(tables, tables=tuple(cleaned))


def _seats(seats: tuple[SeatInfo, ...]) -> tuple[SeatInfo, ...]:
    return tuple(replace(seat, name=_name(seat.name), bot=seat.bot and clean(seat.bot, MAX_BOT_NAME)) for seat in seats)


def _checked_standings(standings: Standings) -> Standings:
    if any(len(game.names) != len(game.scores) for game in standings.games):
        raise ProtocolError(phrase("A game in the standings did not have a score for each player."))
    return Standings(
        tuple(replace(player, name=_name(player.name)) for player in standings.players),
        tuple(
            replace(game, game=clean(game.game, MAX_NAME), names=_names(game.names), uncounted=_names(game.uncounted))
            for game in standings.games
        ),
        tuple(replace(row, name=_name(row.name), tonight=clean(row.tonight, MAX_NAME)) for row in standings.all_time),
        standings.season,
        tuple(
            replace(it, name=_name(it.name), other=clean(it.other, MAX_NAME), detail=clean(it.detail, MAX_CHAT))
            for it in standings.highlights
        ),
    )


def _names(names: tuple[str, ...]) -> tuple[str, ...]:
    return names and tuple(map(_name, names))


def _name(name: str) -> str:
    return clean(name, MAX_NAME) or "?"
