"""Moves from a seat whose turn it is not: the moment for them, what bots would play, and who came too late."""

from collections.abc import Callable
from random import Random
from typing import NamedTuple

from jackhunt_tui.errors import IllegalMove
from jackhunt_tui.game_interface import AnyGame, View
from jackhunt_tui.table.play.attendance import Attendance
from jackhunt_tui.table.play.dealer import Dealer
from jackhunt_tui.table.play.pace import Pace
from jackhunt_tui.table.play.setup import STAND_IN
from jackhunt_tui.table.protocol.messages import OutOfTurn
from jackhunt_tui.table.records.match import Match, Moved
from jackhunt_tui.text.cleaning import shown
from jackhunt_tui.text.phrases import phrase

_REACTION = (0.45, 0.9)
"""The share of the moment that a bot takes, as a person would: never at once, and always in time."""
_ROUND_TRIPS_ALLOWED = 2
"""An ssh tunnel holds a message back until the one before it is acknowledged, which can cost a second one."""
_LONGEST_DELAY, _DELAY_STEP = 1.0, 0.05


def allowed_for(round_trip: float) -> float:
    """The seconds by which a player's delay lengthens the moment. A Wi-Fi's few milliseconds count for nothing."""
    return min(round(_ROUND_TRIPS_ALLOWED * round_trip / _DELAY_STEP) * _DELAY_STEP, _LONGEST_DELAY)


class Planned(NamedTuple):
    """A bot's move out of turn, and the seconds after which it makes it."""

    delay: float
    seat: int
    move: str


def plan(game: AnyGame, bot: str, view: View, pace: Pace, rng: Random) -> Planned | None:
    """A bot's move out of turn, with its delay. None if it has none, or keeps it."""
    legal = game.legal_out_of_turn(view)
    move = game.choose_out_of_turn(bot, view, rng) if legal else None
    if move is None or move not in legal or view.seat is None:
        return None
    return Planned(pace.moment * rng.uniform(*_REACTION), view.seat, move)


def read(match: Match, seat: int, message: OutOfTurn) -> str:
    """The move that a message stands for. Raises if the seat may not make it."""
    if message.move:
        move = match.game.read_move(message.move)
        match.game.play_for(match.state, seat, move)
        return move
    if not (legal := match.game.legal_out_of_turn(match.view(seat))):
        raise IllegalMove(phrase("{name} has no move out of turn now.", name=match.names[seat]))
    return legal[0]


class Interruptions:
    """What a match's turn loop has to remember about moves out of turn."""

    def __init__(self, match: Match, number: int, dealer: Dealer, pace: Pace) -> None:
        self._match, self._number, self._dealer, self._pace = match, number, dealer, pace
        self.moment_ends = 0.0
        """Until then the table takes only moves out of turn."""
        self.kept: Moved | None = None
        """An ordinary move that came in that moment."""
        self.planned: tuple[float, Moved] | None = None
        """The first move out of turn that a bot will make, and when."""
        self._last_answer: Moved | None = None
        """The last move that changed what there is to answer."""
        self._lost_turns: dict[int, tuple[int, Moved]] = {}
        """By turn: the seat that was to move, and the move out of turn that came first."""
        self._open_play: tuple[object, int | None] = None, None
        """The last state that was asked about, and its play to answer."""

    def play_to_answer(self) -> int | None:
        match = self._match
        if match.game.has_moves_out_of_turn and self._open_play[0] is not match.state:
            self._open_play = match.state, match.game.play_to_answer(match.view(None))
        return self._open_play[1]

    def add(self, move: Moved, add: Callable[[Moved], None]) -> None:
        """Has a move added to the match, and notes whose move it got in ahead of."""
        before, turn, seat = self.play_to_answer(), self._match.serial, self._match.to_move
        add(move)
        if self.play_to_answer() != before:
            self._last_answer = move
        if seat is not None and seat != move.seat:
            self._lost_turns[turn] = seat, move

    def begin_turn(self, now: float, attendance: Attendance, report_bot: Callable[[str, str], None]) -> None:
        """The moment and the bots' reactions count from when the farthest player could answer, whatever they hold."""
        game, start = self._match.game, now + attendance.delay if self._pace.moment else now
        has_moment = self.play_to_answer() is not None and game.opens_pause(self._match.view(None))
        self.moment_ends = start + self._pace.moment if has_moment else 0.0
        self.kept, self.planned = None, self._plan(start, attendance, report_bot)

    def why_too_late(self, seat: int, answers: int) -> str:
        """What came before a seat's move out of turn. Empty if it was that move itself, sent twice."""
        if self.play_to_answer() == answers:
            return phrase("The lead came to you first, so your move out of turn was not played.")
        if self._last_answer is None:
            return phrase("Your move out of turn came too late, and was not played.")
        return "" if self._last_answer.seat == seat else self._got_there_first(self._last_answer)

    def why_turn_was_lost(self, turn: int, seat: int) -> str:
        """Tells a seat, once, that a move out of turn took its turn. Else it is empty."""
        lost = self._lost_turns.get(turn)
        if lost is None or lost[0] != seat:
            return ""
        return self._got_there_first(self._lost_turns.pop(turn)[1])

    def _got_there_first(self, first: Moved) -> str:
        return phrase("{name} got there first, so your move was not played.", name=self._match.names[first.seat])

    def _plan(
        self, now: float, attendance: Attendance, report_bot: Callable[[str, str], None]
    ) -> tuple[float, Moved] | None:
        match = self._match
        if self.play_to_answer() is None:
            return None
        rng, plans = Random(self._dealer.bot_seed(match, self._number)), []
        scripted = self._dealer.scripted_seat(match)
        for seat in range(len(match.names)):
            if seat == match.to_move or not (bot := attendance.bot_in(seat)):
                continue
            if scripted is None:
                try:
                    plans.append(plan(match.game, bot, match.view(seat), self._pace, rng))
                except Exception as error:  # noqa: BLE001  (no fault in a bot may stop the table)
                    report_bot(bot, shown(repr(error), 80))
            elif scripted == seat:
                plans.append(Planned(self._pace.beat, seat, self._dealer.scripted_move(match) or ""))
        if not (first := min(filter(None, plans), default=None)):
            return None
        return now + first.delay, Moved(first.seat, first.move, None if attendance.bots[first.seat] else STAND_IN)
