"""Where a review stands: whose decisions, at which step, and on the report or the board."""

from jackhunt_tui.present.review.study import Study
from jackhunt_tui.present.scene import seats_off_table
from jackhunt_tui.table.records.match import Match
from jackhunt_tui.text.glyphs import fit
from jackhunt_tui.text.phrases import phrase

_LONGEST_NAME_SHOWN = 24


class Review:
    """A reader's place in the review of a match. It opens on the report, unless the seat made no decision."""

    def __init__(self, match: Match, seat: int | None = None) -> None:
        self.match = match
        self.study = self._study(next(iter(match.header.about.you), 0) if seat is None else seat)
        self.shows_board = not self.study.decisions
        self.seats = seats_off_table(match.names, match.bots)
        self._studies = {self.study.seat: self.study}

    @property
    def title(self) -> str:
        name = fit(self.match.names[self.study.seat], _LONGEST_NAME_SHOWN)
        return phrase("{game}, as {name}", game=self.match.game.title, name=name)

    @property
    def place(self) -> str:
        study = self.study
        deal = self.match.game.deal_label(study.view.deals)
        return phrase("{deal} · step {step} of {steps}", deal=deal, step=study.turn, steps=study.last_turn)

    @property
    def turn_to_play_from(self) -> int:
        """The turn on show or, once the game is over, the seat's last choice."""
        return self.study.turn if self.study.view.winner is None else self.study.last_choice

    def go_to(self, turn: int) -> None:
        self.study.turn = max(self.study.first_turn, min(self.study.last_turn, turn))
        self.shows_board = True

    def step(self, by: int) -> None:
        """Steps through the game. From the report, a single step only opens the board."""
        self.go_to(self.study.turn + (by if self.shows_board or abs(by) > 1 else 0))

    def go_to_decision(self, direction: int) -> None:
        self.go_to(self.study.decision_turn(direction))

    def switch_view(self) -> None:
        self.shows_board = not self.shows_board

    def next_seat(self) -> None:
        """Keeps the step, and each seat's verdicts."""
        before = self.study
        seat = (before.seat + 1) % len(self.seats)
        self.study = self._studies[seat] = self._studies.get(seat) or self._study(seat, before)
        self.study.turn = min(before.turn, self.study.last_turn)

    def _study(self, seat: int, other: Study | None = None) -> Study:
        """A seat's study. Another person's seat in an unfinished game is shown only up to the deal in play."""
        match = self.match if seat in self.match.open_seats else self.match.before_last_deal()
        return Study(match, seat, other.timeline if other and other.match is match else None)
