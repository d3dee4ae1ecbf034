"""Every position of a game, in memory that grows only as fast as its record."""

from typing import Any

from jackhunt_tui.game_interface import View
from jackhunt_tui.table.records.match import Dealt, Match, Moved, Step

_KEPT_STATES = 64


class Timeline:
    """The positions of a match by turn: the number of deals and moves before them.

    A state may hold the whole game so far, so only a fixed number are kept. The rest are played again from those.
    """

    def __init__(self, match: Match) -> None:
        self._game = game = match.game
        self._steps = [entry for entry in match.entries if isinstance(entry, Step)]
        self._last_state = match.state
        self._stride = len(self._steps) // _KEPT_STATES + 1
        start = game.start(len(match.names), match.header.rules)
        self._kept = [start]
        self.deals = [0]
        """By turn: how many deals there have been."""
        for turn, (step, state) in enumerate(match.steps(), 1):
            self.deals.append(self.deals[-1] + isinstance(step, Dealt))
            if turn % self._stride == 0:
                self._kept.append(state)
        self._latest: tuple[int, Any] = 0, start

    @property
    def last_turn(self) -> int:
        return len(self._steps)

    def view(self, turn: int, seat: int | None) -> View:
        view: View = self._game.view(self._state(turn), seat)
        return view

    def last_turn_of(self, seat: int) -> int | None:
        """The last position in which the seat was to move."""
        if self.view(self.last_turn, None).to_move == seat:
            return self.last_turn
        turns = (turn for turn, step in enumerate(self._steps) if isinstance(step, Moved) and step.seat == seat)
        return next((turn for turn in sorted(turns, reverse=True) if self.view(turn, None).to_move == seat), None)

    def _state(self, turn: int) -> Any:
        if turn == self.last_turn:
            return self._last_state
        since, state = self._latest
        if not turn - turn % self._stride <= since <= turn:
            since, state = turn - turn % self._stride, self._kept[turn // self._stride]
        for step in self._steps[since:turn]:
            if isinstance(step, Dealt):
                state = self._game.deal(state, step.deal)
            elif isinstance(step, Moved):
                state = self._game.play_for(state, step.seat, step.move)
        self._latest = turn, state
        return state
