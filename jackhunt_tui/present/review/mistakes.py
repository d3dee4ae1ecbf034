"""A short review, for a small screen: the two opening sentences, and each mistake on the board with the better move."""

from collections.abc import Iterable, Sequence
from typing import Any, NamedTuple

from jackhunt_tui.analysis.review import Verdict
from jackhunt_tui.present.forms import Row
from jackhunt_tui.present.play.controls import Controls, controls_for
from jackhunt_tui.present.review.navigation import Review
from jackhunt_tui.present.review.sentences import mistake_row, remarks
from jackhunt_tui.present.review.summary import summary
from jackhunt_tui.present.scene import Line, Scene
from jackhunt_tui.store.settings import Settings
from jackhunt_tui.table.records.match import Match
from jackhunt_tui.text.phrases import Joined, phrase, phrase_in

REVIEW, BACK_TO_THE_LIST = phrase("Review"), phrase("All mistakes")
PREVIOUS, NEXT = phrase_in("step", "Previous"), phrase_in("step", "Next")


class ShownMistake(NamedTuple):
    """A mistake on the board."""

    turn: int
    controls: Controls[Any]
    """They have the better move selected."""
    remark: str


class ShortReview:
    """One seat's mistakes in a finished match, the costliest first. They are listed once all is judged."""

    def __init__(self, match: Match, seat: int, settings: Settings) -> None:
        review = Review(match, seat)
        self.study, self._seats, self._settings = review.study, review.seats, settings
        self.opening: Sequence[Line] = summary(self.study)
        self.shown: ShownMistake | None = None

    def take(self, verdicts: Iterable[Verdict]) -> None:
        """Takes the result of the study's `next_job`."""
        self.study.take(verdicts)
        self.opening = summary(self.study)

    def rows(self) -> list[Row]:
        """They wait for the last verdict, so that none moves under a finger."""
        mistakes = () if self.study.unjudged() else self.study.mistakes()
        return [mistake_row(self.study, verdict, self.show, _whole) for verdict in mistakes]

    def show(self, turn: int) -> None:
        study, decision = self.study, self.study.decision_at(turn)
        study.turn, scene = turn, Scene(decision.view, self._seats, study.seat, may_move=not decision.is_out_of_turn)
        controls = controls_for(study.match.game, scene, self._settings)
        controls.select(study.verdicts[turn].best.move)
        self.shown = ShownMistake(turn, controls, Joined(line.text for line in remarks(study, _whole)))

    def neighbor(self, direction: int) -> int | None:
        """The turn of the mistake after or before the one on show."""
        turns = self._turns()
        at = turns.index(self.study.turn) + direction
        return turns[at] if 0 <= at < len(turns) else None

    @property
    def place(self) -> str:
        study, turns = self.study, self._turns()
        number = phrase("mistake {number} of {count}", number=turns.index(study.turn) + 1, count=len(turns))
        return Joined([study.match.game.deal_label(study.deal_of(study.turn)), number], " · ")

    def _turns(self) -> list[int]:
        return [verdict.turn for verdict in self.study.mistakes()]


def _whole(label: str) -> str:
    return label
