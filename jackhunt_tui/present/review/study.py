"""A game under review: its positions from one seat, and the coach's verdicts as they come."""

from collections.abc import Callable, Iterable
from functools import partial

from jackhunt_tui.analysis.review import Verdict, decisions, in_batches, judge_batch
from jackhunt_tui.analysis.timeline import Timeline
from jackhunt_tui.game_interface import Decision, RatedMove, View
from jackhunt_tui.game_interface.reasons import Contrast
from jackhunt_tui.table.records.match import Match


class Study:
    """One seat's way through a match. Studies of the same match can share a timeline."""

    def __init__(self, match: Match, seat: int, timeline: Timeline | None = None) -> None:
        self.match, self.seat = match, seat
        self.decisions: list[Decision] = decisions(match, seat)
        self.verdicts: dict[int, Verdict] = {}
        """By turn."""
        self.timeline = timeline or Timeline(match)
        self.turn = self.first_turn

    @property
    def first_turn(self) -> int:
        return min(1, self.last_turn)

    @property
    def last_turn(self) -> int:
        return self.timeline.last_turn

    @property
    def last_choice(self) -> int:
        """The turn of the seat's last decision or, if a bot made them all, of its last move."""
        return self.decisions[-1].turn if self.decisions else self.timeline.last_turn_of(self.seat) or self.first_turn

    @property
    def view(self) -> View:
        return self.timeline.view(self.turn, self.seat)

    @property
    def decision(self) -> Decision | None:
        return next((decision for decision in self.decisions if decision.turn == self.turn), None)

    def unjudged(self) -> list[Decision]:
        """The decisions still to judge. The nearest to the position on show comes first."""
        waiting = [decision for decision in self.decisions if decision.turn not in self.verdicts]
        return sorted(waiting, key=lambda decision: abs(decision.turn - self.turn))

    def next_job(self) -> Callable[[], list[Verdict]] | None:
        """A `Worker`'s job, for `take`: the batch nearest to the position on show, of those that are still to judge."""
        if not (waiting := self.unjudged()):
            return None
        batch = next(batch for batch in in_batches(self.decisions) if waiting[0].turn <= batch[-1].turn)
        return partial(judge_batch, self.match.game.id, batch, self.match.names)

    def take(self, verdicts: Iterable[Verdict]) -> None:
        self.verdicts |= {verdict.turn: verdict for verdict in verdicts}

    def contrast(self, turn: int, better: RatedMove, worse: RatedMove) -> Contrast:
        """What sets two moves of a decision apart or, where the coach compares none, the reason for each."""
        found = self.match.game.contrast(self.decision_at(turn).view, self.match.names, better.move, worse.move)
        return found or Contrast(better.reason, worse.reason)

    def mistakes_to_retry(self) -> list[Verdict]:
        """In the order of the game. One out of turn had only two answers, so there is nothing to find."""
        in_turn = (each for each in self.mistakes() if not self.decision_at(each.turn).is_out_of_turn)
        return sorted(in_turn, key=lambda verdict: verdict.turn)

    def mistakes(self) -> list[Verdict]:
        """The mistakes, the costliest first, without the slips that are too small to matter."""
        return sorted(
            (each for each in self.verdicts.values() if each.cost and each.is_mistake), key=lambda each: -each.cost
        )

    def decision_at(self, turn: int) -> Decision:
        return next(decision for decision in self.decisions if decision.turn == turn)

    def decision_turn(self, direction: int) -> int:
        """The turn of the next or the previous decision, or else that end of the game."""
        turns = [decision.turn for decision in self.decisions if (decision.turn - self.turn) * direction > 0]
        return min(turns, default=self.last_turn) if direction > 0 else max(turns, default=self.first_turn)

    def deal_of(self, turn: int) -> int:
        return self.timeline.deals[turn]
