"""An evening, the same for solo, shared-keyboard and LAN play. Each call returns the effects to carry out."""

from collections.abc import Callable, Collection, Mapping

from msgspec.structs import replace

from jackhunt_tui.errors import JackhuntError, Refusal
from jackhunt_tui.table import moves, orders, rooms
from jackhunt_tui.table.effects import Effect, Hangup, RecordWrite
from jackhunt_tui.table.handover.steps import Handover
from jackhunt_tui.table.journal.storing import Storing
from jackhunt_tui.table.people import (
    absence,
    admission,
    between_games,
    claims,
    pausing,
    queueing,
    several_tables,
    stopping,
    take_backs,
    transitions,
    wishes,
)
from jackhunt_tui.table.people.connection import Caller, Connection
from jackhunt_tui.table.people.place import Covered, Dropped, Left, Playing, deadlines
from jackhunt_tui.table.people.saved import SavedEvening
from jackhunt_tui.table.people.standings import Past, Regular
from jackhunt_tui.table.people.state import EveningState, Kind
from jackhunt_tui.table.play import out_of_turn
from jackhunt_tui.table.play.attendance import Attendance
from jackhunt_tui.table.play.dealer import Dealer
from jackhunt_tui.table.play.pace import Pace
from jackhunt_tui.table.play.table import Table
from jackhunt_tui.table.play.turns import Moment, Tell
from jackhunt_tui.table.protocol.messages import (
    Allow,
    Ask,
    Goodbye,
    GoTo,
    HandOver,
    Hello,
    Hold,
    InTurn,
    Leave,
    Listening,
    Message,
    Notice,
    Order,
    OutOfTurn,
    Pause,
    React,
    Ready,
    ReadyToPlay,
    Room,
    Say,
    Stand,
    TableOrder,
    Taken,
    TakeOver,
    Undo,
    Wish,
)
from jackhunt_tui.table.publisher import Publisher
from jackhunt_tui.table.records.match import About, Match
from jackhunt_tui.text.phrases import phrase


class Evening:
    """One sitting, with no I/O: a message or a time goes in, and what to write, send and think comes out."""

    def __init__(
        self,
        saved: SavedEvening,
        pace: Pace,
        new_about: Callable[[], About] = About,
        dealer: Dealer | None = None,
        *,
        stored: SavedEvening | None = None,
        kind: Kind = "hosted",
        waits_for_disk: bool = True,
        past: Past | None = None,
    ) -> None:
        """Sets an evening up. `stored` is what its journal holds already, and `past` what its group has played."""
        self.pace = pace
        dealer = dealer or Dealer(saved.tables[0].setup.seed)
        self._state = state = EveningState(saved, pace, dealer, new_about, kind, past)
        self._storing = Storing(state, stored, waits_for_disk)
        self._publisher = Publisher(state)
        self.handover = Handover(state)
        self._effects: list[Effect] = []
        self._settled: object = None
        self._attendance: dict[Table, Attendance] = {}
        self._people_due: float | None = None
        self._greeting: str = ""
        self._greeted: set[str] = set()
        self._is_closed = False

    # Questions

    @property
    def match(self) -> Match | None:
        play = self._state.tables[0].play
        return play.match if play else None

    @property
    def records_received(self) -> bool:
        """Whether the games are over, and every connected player has said that the record arrived."""
        return all(table.play and table.phase == "over" and table.play.all_ready for table in self._state.tables)

    @property
    def has_abandoned(self) -> bool:
        return any(table.play and table.play.match.is_abandoned for table in self._state.tables)

    @property
    def removals(self) -> int:
        return self._state.outline.removals

    @property
    def is_unsaved(self) -> bool:
        return self._state.is_unsaved

    def room(self, now: float) -> Room:
        """That of the table to which a newcomer would come."""
        return rooms.at(self._publisher.room(several_tables.for_a_newcomer(self._state)), now)

    def rooms(self, now: float) -> list[Room]:
        return [rooms.at(self._publisher.room(table), now) for table in self._state.tables]

    def saved(self) -> SavedEvening:
        return self._state.saved()

    def has(self, link: int) -> bool:
        return link in self._state.connections

    def namesake(self, name: str) -> str | None:
        """The name as it is written here, if a caller who gives it should be asked whether they are that person."""
        person = claims.namesake(self._state, name)
        return person.name if person and not claims.is_for_the_host(self._state, person) else None

    def regulars_called(self, name: str) -> list[Regular]:
        """The people of earlier evenings about whom a caller who gives that name should be asked, in that order."""
        return claims.regulars_called(self._state, name)

    def wake_at(self, now: float) -> float | None:
        """When `tick` next has something to do."""
        times = [self._storing.retry_at, self.handover.deadline]
        if not self._state.is_moving:
            times += [self._people_due, *(table.play.wake_at(now) for table in self._state.tables if table.play)]
        return min((time for time in times if time is not None), default=None)

    # What happens

    def open(self, now: float, records: Mapping[int, Match] = {}, greeting: str = "") -> list[Effect]:
        """Opens the evening, with its games in play and those still owed. Everyone is away until they say hello.

        An evening that has just been handed over has a `greeting`, which each person is told once.
        """
        state, self._greeting = self._state, greeting
        state.records = {number: match for number, match in records.items() if match.is_over}
        for table in state.tables:
            if not table.saved.is_in_lobby:
                table.take_up(records[table.saved.game])
            for _, person in list(state.sitters(table)) if table.phase != "over" else ():
                # Whoever left the last sitting on purpose is waited for at this one.
                if isinstance(person.place, Dropped if greeting else Dropped | Covered | Left):
                    transitions.expect(state, person, is_following=bool(greeting))
            self._publisher.take_up(table)
        return self.tick(now)

    def hello(self, link: int, hello: Hello, now: float, caller: Caller) -> list[Effect]:
        state = self._state
        if state.is_moving or self._is_closed:
            return [Hangup(link), *self.tick(now)]
        try:
            admission.admit(state, link, hello, caller, now)
        except Refusal as refusal:
            state.hang_up(link, Goodbye(refusal.cause, refusal.sentence))
        else:
            self._greet(state.connections[link])
        return self.tick(now)

    def receive(self, link: int, message: Message | None, now: float) -> list[Effect]:
        """Takes a message. None stands for one of an unknown type, which counts against the rate and does nothing."""
        state = self._state
        if connection := state.connections.get(link):
            table = state.table_of(state.person_at(connection))
            if isinstance(message, InTurn | OutOfTurn | Ready) and moves.take(state, table, connection, message, now):
                self._take_output(table)  # a new deal is on disk before any seat changes hands because of it
                self._note_records_received(connection, message)
            elif self._within_rate(connection, now):
                try:
                    self._handle(connection, table, message, now)
                except JackhuntError as refusal:
                    state.send(link, Notice(refusal.sentence))
        return self.tick(now)

    def dropped(self, link: int, now: float) -> list[Effect]:
        absence.drop(self._state, link)
        return self.tick(now)

    def slept(self, link: int, is_asleep: bool, now: float) -> list[Effect]:
        """Notes that a phone's screen is off, or on. One that sleeps keeps its place, and is given no new one."""
        state = self._state
        state.asleep = state.asleep | {link} if is_asleep and self.has(link) else state.asleep - {link}
        return self.tick(now)

    def measured(self, link: int, round_trip: float, now: float) -> list[Effect]:
        """Notes how long a message takes to a connection and back."""
        connection, allowed = self._state.connections.get(link), out_of_turn.allowed_for(round_trip)
        if connection and connection.delay != allowed:
            connection.delay, self._settled = allowed, None
        return self.tick(now)

    def bot_chose(self, match: int, turn: int, move: str, now: float) -> list[Effect]:
        for table in self._state.tables:
            if table.play and table.play.is_current(match, turn):
                table.play.bot_chose(move)
        return self.tick(now)

    def bot_failed(self, match: int, turn: int, why: str, now: float) -> list[Effect]:
        for table in self._state.tables:
            if table.play and table.play.is_current(match, turn):
                table.play.bot_failed(why)
        return self.tick(now)

    def reached(self, problem: str | None, now: float) -> list[Effect]:
        self.handover.reached(problem)
        return self.tick(now)

    def stored(self, problem: str | None, now: float, full: Collection[int] = ()) -> list[Effect]:
        """Answers a `Store`, with why the disk refused, if it did. The `full` games' records have no more room."""
        for table in self._state.tables if full and not (self._state.is_moving or self._is_closed) else ():
            if table.phase == "playing" and table.saved.game in full:
                stopping.stop_for_size(self._state, table)
        self._storing.answered(problem, now)
        self.handover.stored(now)
        return self.tick(now)

    def close(self, now: float) -> list[Effect]:
        """Ends the sitting, as its host wishes. Nothing is deleted."""
        state = self._state
        self.handover.close()
        if state.outline.status == "open":
            has_played = state.kind != "hosted" and all(table.phase == "over" for table in state.tables)
            state.outline = replace(state.outline, status="finished" if has_played else "closed")
        for connection in list(state.connections.values()):
            over = state.table_of(state.person_at(connection)).phase == "over"
            reason = phrase("The host closed the table.") if over else phrase("The host left, so the table is closed.")
            state.hang_up(connection.link, Goodbye("closed", reason))
        self._is_closed = True
        return self.tick(now)

    def tick(self, now: float) -> list[Effect]:
        self.handover.tick(now)
        self._settle(now)
        if store := self._storing.due(now):
            return [store]
        effects, self._effects = self._effects, []
        warnings = [] if self._is_closed else self._storing.news()
        return [*self._publisher.publish(self._settled, now), *warnings, *effects, *self.handover.take_effects()]

    # One step

    def _settle(self, now: float) -> None:
        """Lets the people and the games follow from what has just happened, until neither has more to do."""
        state = self._state
        for table in [table for table in state.tables if table.output and table.phase == "over"]:
            self._take_output(table)  # a game that was stopped says so in its record before the journal does
            between_games.count(state, table)
        is_due = self._people_due is not None and now >= self._people_due
        has_changed = is_due or state.snapshot() != self._settled
        while True:
            if has_changed:
                self._settle_people(now)
            for table in state.tables:
                if table.play and not self._is_closed:
                    table.play.advance(now, self._attendance[table])
                self._take_output(table)
                between_games.count(state, table)
            has_changed = state.snapshot() != self._settled
            if not has_changed:
                return

    def _settle_people(self, now: float) -> None:
        state, before = self._state, None
        while (snapshot := state.snapshot()) != before and not (state.is_moving or self._is_closed):
            before = snapshot
            claims.settle(state)
            absence.follow_the_clock(state, now)
            queueing.fill_free_seats(state)
            for table in state.tables:
                pausing.settle(state, table)
                take_backs.settle(state, table, now)
                if state.kind == "hosted":
                    several_tables.start_if_ready(state, table)
                elif table.play is None and self._is_full(table):
                    between_games.begin(state, table)
        self._settled = snapshot
        self._attendance = {table: absence.attendance(state, table) for table in state.tables}
        dues = [due for each in state.people.values() for due in deadlines(each.place)]
        dues += [asked.holds_until for asked in state.undos.values() if asked.holds_until is not None]
        self._people_due = min(dues, default=None)
        self._storing.note_state()

    def _take_output(self, table: Table) -> None:
        for output in table.output:
            if isinstance(output, RecordWrite):
                self._storing.note(output)
            elif isinstance(output, Moment | Tell):
                self._publisher.add(table, output)
            else:
                self._effects.append(output)
        table.output.clear()

    def _is_full(self, table: Table) -> bool:
        return not table.has_free_seat and all(
            isinstance(each.place, Playing) for _, each in self._state.sitters(table)
        )

    def _greet(self, connection: Connection) -> None:
        person = self._state.person_at(connection)
        if self._greeting and person.id not in self._greeted:
            self._greeted.add(person.id)
            self._state.tell(person, self._greeting)

    def _note_records_received(self, connection: Connection, message: InTurn | OutOfTurn | Ready) -> None:
        """Notes the records that have arrived. A move shows that, since its position came after them."""
        person = self._state.person_at(connection)
        if person.owed and isinstance(message, InTurn):
            owed = (number for number in person.owed if not self._publisher.has_sent_record(connection.link, number))
            self._state.people[person.id] = replace(person, owed=tuple(owed))

    def _within_rate(self, connection: Connection, now: float) -> bool:
        state = self._state
        if connection.is_owner or connection.messages.spend(now):
            return True
        if not connection.excess.spend(now):
            absence.drop(state, connection.link)
            state.hang_up(connection.link, Goodbye("flood", phrase("You sent far too many messages."), retry=5))
        elif connection.warnings.spend(now):
            state.send(connection.link, Notice(phrase("You are sending too fast, so some of it was dropped.")))
        return False

    def _handle(self, connection: Connection, table: Table, message: Message | None, now: float) -> None:
        state = self._state
        match message:
            case TakeOver() | Listening() | Taken():
                self.handover.hear(connection, message, now)
            case Leave():
                absence.leave(state, connection.link)
            case Order() if not connection.is_owner:
                raise Refusal(phrase("Only the host can do that."))
            case _ if state.is_moving and isinstance(message, Order | Wish):
                raise Refusal(phrase("The table is moving, so nothing was done. Try again in a moment."))
            case HandOver():
                self.handover.offer(message.name)
            case Hold() if table.play:
                table.play.hold()
            case TableOrder() | Pause() if message.table and connection.is_owner:
                named, told = several_tables.numbered(state, message.table), len(state.news)
                self._handle(connection, named, replace(message, table=None), now)
                if named is not table:
                    several_tables.report_to_the_host(state, named, state.news[told:])
            case Pause():
                pausing.set_paused(state, connection, table, message.paused)
            case Undo():
                take_backs.ask(state, connection, table, message, now)
            case Allow():
                take_backs.answer(state, connection, table, message)
            case GoTo():
                several_tables.go_to(state, state.person_at(connection), several_tables.numbered(state, message.table))
            case Order():
                orders.obey(state, table, message, now)
            case Say():
                wishes.say(state, connection, message.text, now)
            case React():
                wishes.react(state, connection, message.reaction, now)
            case Ask():
                wishes.ask_for_seat(state, connection, now)
            case Stand():
                wishes.stand(state, connection)
            case ReadyToPlay():
                wishes.say_ready(state, connection, message.ready)
