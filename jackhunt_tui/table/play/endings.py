"""What is said of a game that was ended early, or abandoned."""

from collections.abc import Sequence

from jackhunt_tui.game_interface import View
from jackhunt_tui.text.phrases import Joined, phrase, with_score

ABANDONED = phrase("The game was abandoned, and counts for nobody.")


def ending_news(view: View, names: Sequence[str]) -> str:
    assert view.winner is not None
    seats = sorted(range(len(names)), key=lambda seat: -view.scores[seat])
    totals = Joined((with_score(names[seat], view.scores[seat]) for seat in seats), ", ")
    return phrase("The game was ended. {name} wins it: {totals}.", name=names[view.winner], totals=totals)
