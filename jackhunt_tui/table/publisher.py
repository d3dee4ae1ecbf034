"""Works out what each connection has yet to be told, from the evening's state after each step."""

from collections import defaultdict
from collections.abc import Iterable

from msgspec import UNSET, Struct, field
from msgspec.structs import replace

from jackhunt_tui.table import rooms
from jackhunt_tui.table.effects import Effect, Send
from jackhunt_tui.table.people import standings
from jackhunt_tui.table.people.connection import Connection
from jackhunt_tui.table.people.person import Person
from jackhunt_tui.table.people.place import Claiming, Seated
from jackhunt_tui.table.people.state import EveningState, News
from jackhunt_tui.table.play.table import Table
from jackhunt_tui.table.play.turns import Moment, Tell
from jackhunt_tui.table.protocol.messages import (
    EVENING,
    FEATURES,
    TABLES,
    Message,
    Notice,
    Phase,
    Position,
    RecordPart,
    Room,
    Standings,
    Tables,
    Welcome,
    in_parts,
)
from jackhunt_tui.table.records.lines import MAX_RECORD_BYTES, record_text
from jackhunt_tui.table.records.match import Match
from jackhunt_tui.text.phrases import phrase


class _Reader(Struct, eq=False):
    """One connection, and what it has been told."""

    connection: Connection
    person: Person
    table: Table
    chat: int
    seats: tuple[int, ...] = ()
    """Those whose cards it may see."""
    names: tuple[str, ...] = ()
    room: Room | None = None
    standings: Standings | None = None
    tables: Tables = field(default_factory=Tables)
    has_moved: bool = False
    """It has come from another table since its last room."""
    game: int = 0
    """That of its last position."""
    seen_through: tuple[tuple[int, ...], bool] | None = None
    """Its seats at that position, and whether the table was waiting for the disk."""
    records: set[int] = set()


class _Showing(Struct, eq=False):
    """How far one table's game has been shown."""

    latest: Moment | None = None
    waiting: list[Moment] = []
    holders: tuple[tuple[str, str], ...] = ()
    """By seat, the person and the token that the disk knows."""


class Publisher:
    """Sends what differs from what was sent. A move, a hand and a score go out only once the disk has them."""

    def __init__(self, state: EveningState) -> None:
        self._state = state
        self._readers: dict[int, _Reader] = {}
        self._showings: defaultdict[Table, _Showing] = defaultdict(_Showing)
        self._totals, self._played, self._names = state.totals, state.unstruck, self._names_tonight()
        self._standings = self._ranked()
        self._heard: dict[str, int] = {}
        """By person, the last chat line that they were sent."""
        self._told: list[tuple[Table, Tell]] = []
        self._snapshot: object = None
        self._out: list[Effect] = []

    def take_up(self, table: Table) -> None:
        """Takes up a game that has been read from the disk, and so may be shown as it stands."""
        if table.play and (match := table.play.match).turn:
            self._showings[table].latest = Moment(match, table.play.number, match.serial, match.state, None)
        self._note_holders(table)

    def add(self, table: Table, output: Moment | Tell) -> None:
        waiting = self._showings[table].waiting
        if isinstance(output, Tell):
            self._told.append((table, output))
        elif waiting and (waiting[-1].number, waiting[-1].turn) == (output.number, output.turn):
            waiting[-1] = output
        else:
            waiting.append(output)

    def room(self, table: Table) -> Room:
        return rooms.room_of(self._state, table, self._phase(table), self._totals)

    def has_sent_record(self, link: int, number: int) -> bool:
        return link in self._readers and number in self._readers[link].records

    def publish(self, snapshot: object, now: float) -> list[Effect]:
        state = self._state
        self._out, state.urgent = [*state.urgent], []
        has_changed, self._snapshot = snapshot != self._snapshot, snapshot
        if has_changed:
            self._follow_connections()
            self._send_rooms(now)
            self._send_what_was_missed()
        news, state.news, told, self._told = state.news, [], self._told, []
        # A client clears its feed as a game begins, and the reason why a move was dropped as it draws a position.
        begins = any(each.waiting and each.waiting[0].turn == 1 for each in self._showings.values())
        self._send_notices([] if begins else news, [each for each in told if not each[1].notice.unplayed])
        for table in state.tables:
            self._send_positions(table, has_changed, now)
        if has_changed and not state.is_unsaved:
            self._send_results(now)
        if has_changed:
            self._send_tables()
        self._send_notices(news if begins else [], [each for each in told if each[1].notice.unplayed])
        return self._out

    def _send(self, readers: Iterable[_Reader], message: Message) -> None:
        if links := tuple(reader.connection.link for reader in readers):
            self._out.append(Send(links, message))

    def _at(self, table: Table) -> list[_Reader]:
        return [reader for reader in self._readers.values() if reader.table is table]

    def _viewers(self, table: Table) -> list[_Reader]:
        """The readers who can be shown a table's game. To the others, it is back in its lobby."""
        match = table.play and table.play.match
        if not (match and (match.was_ended or match.is_abandoned)):
            return self._at(table)
        return [reader for reader in self._at(table) if match.was_ended and reader.connection.can_read(match)]

    def _ranked(self) -> Standings:
        state = self._state
        tonight = standings.standings(self._totals.values(), state.carried, self._played)
        if state.kind == "alone":
            return tonight
        from jackhunt_tui.table.people import all_time, highlights  # a solo game starts without them

        tonight = replace(tonight, season=state.past.season, highlights=highlights.best_of(self._played))
        if not any(each.played for each in state.past.regulars):
            return tonight
        given = {id: person.given_name for id, person in state.people.items()}
        results = all_time.results_of(self._played, state.carried, given)
        return replace(tonight, all_time=all_time.with_tonight(state.past, results, self._names))

    def _names_tonight(self) -> dict[str, str]:
        """By id, the names to which the rows of all time may point."""
        people = self._state.people.values() if self._state.past.regulars else ()
        return {person.id: person.name for person in people if self._state.holds_name(person)}

    def _latest(self, table: Table) -> Moment | None:
        latest = self._showings[table].latest
        return latest if latest and table.play and latest.number == table.play.number else None

    def _phase(self, table: Table) -> Phase:
        latest = self._latest(table)
        is_ahead = table.play and (latest is None or latest.turn != table.play.match.serial)
        return "playing" if is_ahead else table.phase

    # Who reads

    def _follow_connections(self) -> None:
        state = self._state
        for table in () if state.is_unsaved else state.tables:
            self._note_holders(table)
        self._readers = {link: self._reader(connection) for link, connection in state.connections.items()}

    def _note_holders(self, table: Table) -> None:
        people = self._state.people
        holders = ((seat.person, people[seat.person].token if seat.person else "") for seat in table.seats)
        self._showings[table].holders = tuple(holders)

    def _reader(self, connection: Connection) -> _Reader:
        state, people = self._state, self._state.people_at(connection)
        person, table = people[0], state.table_of(people[0])
        reader = self._readers.get(connection.link)
        if reader is None:
            heard = self._heard.get(person.id, 0) if connection.heard is None else connection.heard
            reader = _Reader(connection, person, table, min(max(heard, person.came_after), state.lines_said))
        if reader.table is not table:
            reader.has_moved, reader.game, reader.seen_through = True, 0, None
        reader.person, reader.table = person, table
        holders = dict(enumerate(self._showings[table].holders))
        reader.seats = tuple(
            number
            for number in state.seats_played(connection, table)
            if (held := holders.get(number))
            and held[0] == table.seats[number].person
            and (held[1] == connection.token or connection.is_owner)
        )
        if (names := tuple(each.name for each in people)) != reader.names:
            reader.names = names
            self._send([reader], Welcome(names, connection.is_owner, FEATURES))
        return reader

    # The room and the score

    def _send_rooms(self, now: float) -> None:
        if (names := self._names_tonight()) != self._names:
            self._names = names
            if (ranked := self._ranked()) != self._standings:
                self._standings = ranked
        behind = [each for each in self._readers.values() if each.standings is not self._standings]
        if self._standings.games or self._standings.players or self._standings.all_time:
            self._send((each for each in behind if EVENING in each.connection.features), self._standings)
        for reader in behind:
            reader.standings = self._standings
        for table in self._state.tables:
            room, readers = self.room(table), self._viewers(table)
            self._send_room([each for each in self._at(table) if each not in readers], _as_lobby(room), table, now)
            claimants = [each for each in readers if isinstance(each.person.place, Claiming)]
            self._send_room([each for each in readers if each not in claimants], room, table, now)
            for reader in claimants:
                self._send_room([reader], rooms.for_a_claimant(room, reader.person.name), table, now)

    def _send_room(self, readers: list[_Reader], room: Room, table: Table, now: float) -> None:
        """Sends the room. A game with other players comes by way of the lobby, so that every client clears the last."""
        behind = [reader for reader in readers if reader.room != room]
        if not behind:
            return
        names, timed = [seat.name for seat in room.seats], rooms.at(room, now)
        in_another_game = [
            reader
            for reader in behind
            if reader.room
            and "lobby" not in (reader.room.phase, room.phase)
            and (reader.has_moved or reader.game not in (0, table.saved.game))
            and [seat.name for seat in reader.room.seats] != names
        ]
        self._send(in_another_game, _as_lobby(timed))
        self._send(behind, timed)
        for reader in behind:
            reader.room, reader.has_moved = room, False

    def _send_tables(self) -> None:
        state, overview = self._state, Tables()
        if len(state.tables) > 1:
            views = (
                (latest := self._latest(table)) and latest.match.game.view(latest.state, None) for table in state.tables
            )
            infos = (
                rooms.info_of(state, table, self._phase(table), self._totals, view)
                for table, view in zip(state.tables, views, strict=True)
            )
            overview = Tables(tuple(infos), state.outline.mixing)
        behind = [
            each for each in self._readers.values() if TABLES in each.connection.features and each.tables != overview
        ]
        self._send(behind, overview)
        for reader in behind:
            reader.tables = overview

    def _send_results(self, now: float) -> None:
        over = [table for table in self._state.tables if table.play and table.phase == "over"]
        for table in over:
            assert table.play
            number = table.play.number
            players = [
                each
                for each in self._viewers(table)
                if isinstance(each.person.place, Seated) or number in each.person.owed
            ]
            self._send_record(players, number, table.play.match)
        if over or self._totals is not self._state.totals:
            if self._totals is not self._state.totals:
                self._totals, self._played = self._state.totals, self._state.unstruck
                self._standings = self._ranked()
            self._send_rooms(now)

    # What was said, and played

    def _send_what_was_missed(self) -> None:
        state = self._state
        for said in state.chat if any(each.chat < state.lines_said for each in self._readers.values()) else ():
            self._send((reader for reader in self._readers.values() if reader.chat < said.number), said)
        for reader in self._readers.values():
            reader.chat = self._heard[reader.person.id] = state.lines_said
            for number in () if state.is_unsaved else reader.person.owed:
                match, is_on_show = state.records.get(number), number == reader.table.saved.game and reader.table.play
                if match and reader.connection.can_read(match) and not is_on_show:
                    self._send_record([reader], number, match)

    def _send_record(self, readers: list[_Reader], number: int, match: Match) -> None:
        readers = [reader for reader in readers if number not in reader.records]
        text = record_text(match) if readers else ""
        for reader in readers:
            reader.records.add(number)
        if len(text.encode()) > MAX_RECORD_BYTES:
            self._send(readers, Notice(phrase("This game is too long for a record, so there is no copy of it.")))
            return
        for part in in_parts(text):
            self._send(readers, RecordPart(*part))

    def _send_notices(self, news: list[News], told: list[tuple[Table, Tell]]) -> None:
        for link, at, notice in news:
            readers = self._at(at) if at else self._readers.values()
            self._send((each for each in readers if link in (None, each.connection.link)), notice)
        for table, (seat, notice) in told:
            self._send((each for each in self._at(table) if seat is None or seat in each.seats), notice)

    def _send_positions(self, table: Table, has_changed: bool, now: float) -> None:
        showing, is_unsaved = self._showings[table], self._state.is_unsaved
        if showing.waiting and not is_unsaved:
            moments = [each for each in showing.waiting if table.play and each.number == table.play.number]
            showing.waiting = []
            for moment in moments:
                self._send_position(self._viewers(table), moment, now, is_last=moment is moments[-1])
                showing.latest = moment
        elif has_changed and (latest := self._latest(table)):
            is_over = self._phase(table) == "over"
            behind = [
                reader
                for reader in self._viewers(table)
                if reader.game != latest.number or not (is_over or reader.seen_through == (reader.seats, is_unsaved))
            ]
            self._send_position(behind, latest._replace(time_up=None) if is_unsaved else latest, now, is_last=True)

    def _send_position(self, readers: list[_Reader], moment: Moment, now: float, is_last: bool) -> None:
        """Sends a position, one message a viewpoint. A shared keyboard sees only through the seat to move."""
        game, to_move = moment.match.game, moment.match.game.to_move(moment.state)
        groups: defaultdict[int | None, list[_Reader]] = defaultdict(list)
        for reader in readers:
            seats = reader.seats
            if not is_last and reader.game == moment.number and reader.seen_through:  # it may be a deal before theirs
                seats = tuple(seat for seat in seats if seat in reader.seen_through[0])
            groups[to_move if to_move in seats else seats[0] if len(seats) == 1 else None].append(reader)
            reader.game, reader.seen_through = moment.number, (seats, self._state.is_unsaved)
            reader.connection.unanswered += 1
        clock = None if moment.time_up is None else max(0.0, moment.time_up - now)
        taken_back = moment.turn == moment.match.taken_back_at or UNSET
        for seat in sorted(groups, key=lambda seat: seat is None):
            view = game.view(moment.state, seat)
            self._send(groups[seat], Position(moment.number, moment.turn, view, clock, taken_back))


def _as_lobby(room: Room) -> Room:
    return replace(room, phase="lobby", coming=(), going=())
