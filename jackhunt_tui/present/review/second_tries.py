"""Try again: a review's mistakes, one after another, for the player to find the better move."""

from collections.abc import Sequence
from functools import partial

from jackhunt_tui.analysis.review import Verdict, judge
from jackhunt_tui.game_interface import RatedMove
from jackhunt_tui.present.puzzles.exercises import Exercises, Job
from jackhunt_tui.present.review.study import Study
from jackhunt_tui.store.settings import Settings
from jackhunt_tui.table.protocol.messages import SeatInfo
from jackhunt_tui.text.phrases import phrase


class SecondTries(Exercises):
    """The mistakes in the order of the game. Any move is right that the coach cannot clearly tell from the best."""

    heading = phrase("Try again")

    def __init__(self, study: Study, seats: Sequence[SeatInfo], settings: Settings) -> None:
        super().__init__(study.match.game, seats, settings)
        self._study = study
        self._mistakes = study.mistakes_to_retry()
        self._done = 0
        self._begin()

    @property
    def detail(self) -> str:
        deal = self.game.deal_label(self._study.deal_of(self._mistake.turn))
        return phrase("{game} · {deal}", game=self.game.title, deal=deal)

    @property
    def place(self) -> str:
        return phrase("mistake {number} of {count}", number=self._done + 1, count=len(self._mistakes))

    @property
    def has_next(self) -> bool:
        return self._done + 1 < len(self._mistakes)

    @property
    def _mistake(self) -> Verdict:
        return self._mistakes[self._done]

    def _begin(self) -> None:
        played = self.game.move_label(self._mistake.played.move)
        task = phrase("Your move in the game: {move}.", move=played), phrase("Find a better one.")
        self._set(self._study.decision_at(self._mistake.turn).view, task)

    def _next(self) -> None:
        self._done += 1
        self._begin()

    def _check(self, move: str) -> None:
        mistake = self._mistake
        if move == mistake.played.move:
            self._judged(mistake)
        elif move == mistake.best.move:
            self._judged(mistake._replace(played=mistake.best, cost=0.0))
        else:
            decision = self._study.decision_at(mistake.turn)._replace(move=move)
            self.job = Job(partial(judge, self.game.id, decision, self._study.match.names), self._judged)

    def _judged(self, verdict: Verdict) -> None:
        tried, mistake = verdict.played, self._mistake
        if not verdict.is_mistake and tried.value > mistake.played.value:
            self._answer(tried.move, True, self._why_better(tried))
        elif tried.move == mistake.played.move:
            self._answer(tried.move, False, [phrase("That is what you played in the game."), self._gap(tried)])
        else:
            fault = self._study.contrast(mistake.turn, mistake.best, tried).fault  # it keeps the best move back
            self._answer(tried.move, False, [self._gap(tried), fault])

    def _solution(self) -> tuple[str, Sequence[str]]:
        return self._mistake.best.move, self._why_better(self._mistake.best)

    def _why_better(self, better: RatedMove) -> list[str]:
        played, label = self._mistake.played, self.game.rating_label
        figures = phrase(
            "{measure}: {better} with this, and {played} with your move in the game ({move}).",
            measure=self.game.advice_heading(self._mistake.exact),
            better=label(better),
            played=label(played),
            move=self.game.move_label(played.move),
        )
        return [self._study.contrast(self._mistake.turn, better, played).for_better, figures]

    def _gap(self, tried: RatedMove) -> str:
        return phrase(
            "{measure}: {tried} with this, and {best} with the best move.",
            measure=self.game.advice_heading(self._mistake.exact),
            tried=self.game.rating_label(tried),
            best=self.game.rating_label(self._mistake.best),
        )
