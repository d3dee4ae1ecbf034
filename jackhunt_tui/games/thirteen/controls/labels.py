"""What is written on a Thirteen table: rounds won, calls, and the house rules."""

from collections.abc import Sequence

from jackhunt_tui.games.shedding.controls.labels import Labels, ResultRow, RoundResult
from jackhunt_tui.games.shedding.rules.view import Turn
from jackhunt_tui.games.thirteen.rules.house import PRESET_LABELS
from jackhunt_tui.games.thirteen.rules.view import ThirteenView
from jackhunt_tui.present.scene import Line
from jackhunt_tui.text.phrases import phrase, phrase_in


class ThirteenLabels(Labels[ThirteenView]):
    """The words for one scene of Thirteen."""

    def score(self, seat: int) -> Line:
        won = self.view.scores[seat]
        return Line(f"★{won}" if won else "", "accent")

    def house_rules(self) -> list[str]:
        rules = self.view.rules
        return [
            phrase("bombs: {bombs}", bombs=PRESET_LABELS[rules.bombs]),
            phrase("suited runs") if rules.suited_runs else "",
            "" if rules.twos_in_runs else phrase("no twos in runs"),
        ]

    def _open_pile_caption(self, play: Turn, names: Sequence[str]) -> Line:
        if not self.view.called or play.effect == "chop":
            return super()._open_pile_caption(play, names)
        if play.effect:
            return Line(phrase("{name} CALLS: suited runs only", name=names[play.seat]), "mark")
        return Line(phrase("{name}: suited runs only", name=names[play.seat]), "mark")


def round_result(winners: Sequence[int], left: Sequence[int], names: Sequence[str]) -> RoundResult:
    """The result of the last round in `winners`, by the standings. `left` is empty if its cards were not seen."""
    winner = winners[-1]
    rows = [
        ResultRow(
            seat,
            "",
            left[seat] if left else 0,
            Line("★", "accent") if seat == winner else Line("·", "muted"),
            Line(str(winners.count(seat))),
        )
        for seat in sorted(range(len(names)), key=lambda seat: (-winners.count(seat), seat != winner))
    ]
    return RoundResult(
        phrase("{name} wins round {number}", name=names[winner], number=len(winners)), rows, phrase_in("rounds", "won")
    )
