"""A match at a table: deals, turns, the turn timer and bots' moves."""

from collections.abc import Callable, Collection
from typing import Any, NamedTuple

from jackhunt_tui.errors import IllegalMove, NotAMove
from jackhunt_tui.table.effects import AddToRecord, RecordWrite, TakeFromRecord, TellHost, Think
from jackhunt_tui.table.play import fallback, out_of_turn
from jackhunt_tui.table.play.attendance import Attendance
from jackhunt_tui.table.play.dealer import Dealer
from jackhunt_tui.table.play.pace import Pace
from jackhunt_tui.table.play.setup import STAND_IN
from jackhunt_tui.table.protocol.messages import Notice, OutOfTurn
from jackhunt_tui.table.records.lines import newest_line
from jackhunt_tui.table.records.match import Abandoned, Dealt, Ended, Match, Moved, RecordLine, Takeover
from jackhunt_tui.text.phrases import phrase


class Moment(NamedTuple):
    """A position that everyone at the table is to be shown."""

    match: Match
    number: int
    turn: int
    state: Any
    time_up: float | None


class Tell(NamedTuple):
    """A notice for the person in one seat or, with none, for everyone at the table."""

    seat: int | None
    notice: Notice


Output = RecordWrite | Think | TellHost | Moment | Tell

NOT_PLAYED = phrase("The table stands still, so your move was not played.")
_TAKEN_BACK = phrase("A move was taken back first, so yours was not played.")


class TurnLoop:
    """Runs one match turn by turn. It begins with the first call of `advance`."""

    def __init__(self, match: Match, number: int, dealer: Dealer, pace: Pace, emit: Callable[[Output], None]) -> None:
        self.match, self.number = match, number
        self.deals = match.view(None).deals
        self._dealer, self._pace, self._emit = dealer, pace, emit
        self._attendance = Attendance()
        self._must_restart = True
        self._bot_due = self._pause_ends = 0.0
        self._time_up: float | None = None
        self._asked = False
        self._choice: str | None = None
        self._ready: set[int] = set()
        self._failures = 0
        """Bots that have failed at this turn."""
        self._reported_bots: set[str] = set()
        self._interruptions = out_of_turn.Interruptions(match, number, dealer, pace)
        self._is_held = False

    def is_current(self, match: int, turn: int) -> bool:
        return (match, turn) == (self.number, self.match.serial)

    def take_over(self, change: Takeover) -> None:
        self._add(change)
        # A bot had no clock, and may have chosen its move already.
        self._must_restart |= change.seat == self.match.to_move and not change.bot

    def stop(self, how: Ended | Abandoned) -> None:
        """Ends or abandons the game. Raises `IllegalMove` if it cannot be stopped that way."""
        self._add(how)
        self._jump()

    def take_back(self, plays: int) -> None:
        self.match.take_back(plays)
        self._emit(TakeFromRecord(self.number, plays))
        self._jump()

    def move(self, move: str, now: float) -> None:
        """Takes the move of the seat to move. While others may still answer out of turn, it is kept until then."""
        seat = self.match.to_move
        assert seat is not None
        if now < self._interruptions.moment_ends:
            self.match.game.play(self.match.state, move)  # only to raise now, if it is not legal
            self._interruptions.kept = Moved(seat, move)
        else:
            self._play(Moved(seat, move), now)

    def move_out_of_turn(self, seats: Collection[int], message: OutOfTurn, now: float) -> bool:
        """Takes a move from whoever plays `seats`; False if it did not. Raises if it came in time and is not legal."""
        seat = min(seats) if message.seat is None and len(seats) == 1 else message.seat
        if message.match != self.number or seat is None or seat not in seats:
            return False
        if message.turn is not None and message.turn < self.match.taken_back_at:
            self._say_unplayed(seat, _TAKEN_BACK)
            return False
        if not self.match.still_answers(seat, message.answers):
            self._say_unplayed(seat, self._interruptions.why_too_late(seat, message.answers))
            return False
        move = out_of_turn.read(self.match, seat, message)
        if seat == self.match.to_move:  # a pass crossed it, which makes it an ordinary move
            self.move(move, now)
            return self._interruptions.kept is None
        self._play(Moved(seat, move), now)
        return True

    def move_came_late(self, seats: Collection[int], match: int, turn: int) -> None:
        """Tells whoever plays `seats` if a move out of turn had taken that turn from them."""
        for seat in seats if match == self.number else ():
            self._say_unplayed(seat, self._interruptions.why_turn_was_lost(turn, seat))

    def hold(self) -> None:
        """Keeps the bots still until the next `ready`."""
        self._is_held = True

    def ready(self, seats: Collection[int], now: float) -> None:
        if seats:
            self._is_held = False
            self._ready.update(seats)
            if self.all_ready:
                self._bot_due = min(self._bot_due, max(now, self._interruptions.moment_ends))

    @property
    def all_ready(self) -> bool:
        return self._ready >= self._attendance.present

    def bot_chose(self, move: str) -> None:
        self._choice = move

    def bot_failed(self, why: str) -> None:
        seat = self.match.to_move
        assert seat is not None
        self._report(self._attendance.bots[seat] or STAND_IN, why)
        self._failures += 1
        self._asked, self._choice = False, None

    def advance(self, now: float, attendance: Attendance) -> None:
        """Follows who is there, asks bots to think, and plays what they chose once it is due."""
        if self.match.is_abandoned:
            return
        if attendance != self._attendance or self._must_restart:
            self._attend(now, attendance)
        while self._play_what_waited(now) or self._play_for_a_bot(now):
            pass

    def wake_at(self, now: float) -> float | None:
        waiting = self._waiting()
        times = (waiting[0] if waiting else None, self._turn_due(now))
        return min((time for time in times if time is not None), default=None)

    def _attend(self, now: float, attendance: Attendance) -> None:
        before, self._attendance = self._attendance, attendance
        if attendance.is_still:
            if not before.is_still:
                self._stand_still()
        elif self._must_restart or before.is_still:
            self._must_restart = False
            self._next_turn(now, pause=0.0)
        elif attendance.running_timer != before.running_timer:  # afterwards the whole time is given again
            time_up = self._time_up
            self._set_timer(now)
            if self._time_up != time_up:
                self._show()

    def _jump(self) -> None:
        """Goes to a position that no move led to. Whatever waited for the last one is void."""
        self._interruptions = out_of_turn.Interruptions(self.match, self.number, self._dealer, self._pace)
        self.deals, self._must_restart, self._is_held = self.match.view(None).deals, True, False
        self._pause_ends, self._time_up = 0.0, None
        if not self.match.is_abandoned:
            self._show()

    def _stand_still(self) -> None:
        if kept := self._interruptions.kept:
            self._say_unplayed(kept.seat, NOT_PLAYED)
        self._interruptions.kept = self._time_up = None
        if self.match.turn:
            self._show()

    def _add(self, entry: RecordLine) -> None:
        self.match.add(entry)
        self.deals += isinstance(entry, Dealt)
        self._emit(AddToRecord(self.number, newest_line(self.match)))

    def _show(self) -> None:
        self._emit(Moment(self.match, self.number, self.match.serial, self.match.state, self._time_up))

    def _say_unplayed(self, seat: int, why: str) -> None:
        if why:
            self._emit(Tell(seat, Notice(why, unplayed=True)))

    def _report(self, bot: str, why: str) -> None:
        if bot not in self._reported_bots:
            self._reported_bots.add(bot)
            self._emit(TellHost(fallback.failure(bot, why)))

    def _play(self, move: Moved, now: float) -> None:
        turn, kept = self.match.serial, self._interruptions.kept
        self._interruptions.add(move, self._add)
        self._next_turn(now, self._show_end_of_deal())
        if kept:
            self.move_came_late((kept.seat,), self.number, turn)

    def _show_end_of_deal(self) -> float:
        """Shows the end of a deal. Returns the seconds that it takes to read: 0 if no deal has just ended."""
        if not self.match.needs_deal:
            return 0.0
        self._time_up = None
        self._show()
        return self._pace.reveal * self.match.game.reading_time

    def _next_turn(self, now: float, pause: float) -> None:
        while self.match.needs_deal:  # a deal may end at once
            self._add(Dealt(self._dealer.deal(self.match, self.number)))
            pause += self._show_end_of_deal()
        self._interruptions.begin_turn(now, self._attendance, self._report)
        # Someone may still be watching the last deal end, however quickly the others have moved since.
        self._pause_ends = max(self._pause_ends, now + pause, self._interruptions.moment_ends)
        self._set_timer(now)
        self._bot_due = max(now + pause + self._pace.beat, self._interruptions.moment_ends)
        self._asked, self._choice, self._ready, self._failures = False, None, set(), 0
        self._show()

    def _set_timer(self, now: float) -> None:
        seat, attendance = self.match.to_move, self._attendance
        is_timed = attendance.running_timer and seat is not None and not attendance.bots[seat]
        self._time_up = max(self._pause_ends, now) + attendance.running_timer if is_timed else None

    def _play_what_waited(self, now: float) -> bool:
        """Plays a bot's move out of turn, or else the move that was kept, if its time has come."""
        waiting = self._waiting()
        if waiting is None or now < waiting[0]:
            return False
        self._play(waiting[1], now)
        return True

    def _waiting(self) -> tuple[float, Moved] | None:
        attendance, planned, kept = self._attendance, self._interruptions.planned, self._interruptions.kept
        if attendance.is_deserted or attendance.is_still:
            return None
        if planned and not (self._is_held or attendance.is_asking) and attendance.bot_in(planned[1].seat):
            return planned
        return (self._interruptions.moment_ends, kept) if kept else None

    def _play_for_a_bot(self, now: float) -> bool:
        """Plays or asks for a bot's move. False if there is nothing more to do for now."""
        seat, bot = self.match.to_move, self._bot_to_move(now)
        if seat is None or bot is None:
            return False
        if not self._asked:
            self._ask(bot, seat)
        if self._choice is None or now < self._bot_due:
            return False
        try:
            move = self.match.game.read_move(self._choice)
            self.match.game.play(self.match.state, move)
        except (NotAMove, IllegalMove):
            self.bot_failed(fallback.misplay(self._choice))
            return True
        if not self._attendance.bot_in(seat):
            news = phrase("Time ran out, so a bot moves for {name}.", name=self.match.names[seat])
            self._emit(Tell(None, Notice(news)))
        self._play(Moved(seat, move, None if self._attendance.bots[seat] else bot), now)
        return True

    def _ask(self, bot: str, seat: int) -> None:
        game, view, chooser = self.match.game, self.match.view(seat), fallback.chooser(bot, self._failures)
        self._asked = True
        self._choice = self._dealer.scripted_move(self.match) if chooser else fallback.last_resort(game, view)
        if chooser and self._choice is None:
            seed = self._dealer.bot_seed(self.match, self.number)
            self._emit(Think(self.number, self.match.serial, game.id, chooser, view, seed))

    def _turn_due(self, now: float) -> float | None:
        if not self._bot_to_move(now):
            return None if self._is_held else self._time_up
        if not self._asked:  # the time ran out since the last tick
            return now
        return None if self._choice is None else self._bot_due

    def _bot_to_move(self, now: float) -> str | None:
        seat, attendance = self.match.to_move, self._attendance
        if seat is None or self._interruptions.kept or attendance.stops_bots or self._is_held:
            return None
        if self._dealer.scripted_seat(self.match) not in (None, seat):
            return None
        is_out_of_time = self._time_up is not None and now >= self._time_up
        return attendance.bot_in(seat) or (STAND_IN if is_out_of_time else None)
