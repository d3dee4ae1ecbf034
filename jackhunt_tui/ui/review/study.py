"""A game under review: its positions from one seat, and the coach's verdicts as they come."""

from jackhunt_tui.analysis.review import Decision, Verdict, decisions
from jackhunt_tui.games.interface import View
from jackhunt_tui.table.match import Match


class Study:
    def __init__(self, match: Match, seat: int) -> None:
        self.match, self.seat = match, seat
        self.decisions: list[Decision] = decisions(match, seat)
        self.verdicts: dict[int, Verdict] = {}
        """By turn."""
        self._states = [match.game.start(len(match.names), match.header.rules), *(state for _, state in match.steps())]
        self.turn = self.first_turn

    @property
    def first_turn(self) -> int:
        return min(1, self.last_turn)

    @property
    def last_turn(self) -> int:
        return len(self._states) - 1

    @property
    def last_choice(self) -> int:
        """The turn of the seat's last decision or, if a bot made them all, of its last move."""
        moves = (turn for turn, state in enumerate(self._states) if self.match.game.to_move(state) == self.seat)
        return self.decisions[-1].turn if self.decisions else max(moves, default=self.first_turn)

    @property
    def view(self) -> View:
        view: View = self.match.game.view(self._states[self.turn], self.seat)
        return view

    @property
    def decision(self) -> Decision | None:
        return next((decision for decision in self.decisions if decision.turn == self.turn), None)

    def unjudged(self) -> list[Decision]:
        """The nearest to the position on show comes first."""
        waiting = [decision for decision in self.decisions if decision.turn not in self.verdicts]
        return sorted(waiting, key=lambda decision: abs(decision.turn - self.turn))

    def costliest(self) -> list[Verdict]:
        return sorted((each for each in self.verdicts.values() if each.cost), key=lambda verdict: -verdict.cost)

    def decision_turn(self, direction: int) -> int:
        """The turn of the next or the previous decision, or else that end of the game."""
        turns = [decision.turn for decision in self.decisions if (decision.turn - self.turn) * direction > 0]
        return min(turns, default=self.last_turn) if direction > 0 else max(turns, default=self.first_turn)

    def deal_of(self, turn: int) -> int:
        deals: int = self.match.game.view(self._states[turn], None).deals
        return deals
