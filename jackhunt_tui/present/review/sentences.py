"""What the coach says in a review: about the step on show, on the graph, and in the list of mistakes."""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from jackhunt_tui.analysis.review import Verdict
from jackhunt_tui.game_interface import RatedMove
from jackhunt_tui.game_interface.bots import HALF_BAR_POINTS
from jackhunt_tui.present.forms import Row
from jackhunt_tui.present.review.study import Study
from jackhunt_tui.present.scene import Line
from jackhunt_tui.text.phrases import Figure, phrase, plural

COSTLIEST_LISTED = 5
_ROWS_FOR_QUARTERS = 9
Shorten = Callable[[str], str]
"""Cuts a move's label to the room that the front end has for it."""


class Mark(NamedTuple):
    """How the graph shows one kind of decision."""

    sign: str
    tone: str
    meaning: str


_RIGHT, _MISTAKE = Mark("★", "good", phrase("right choice")), Mark("!", "bad", phrase("mistake"))
_NO_MATTER, _UNJUDGED = Mark("·", "muted", phrase("did not matter")), Mark(" ", "line", "")
GRAPH_LEGEND = (_RIGHT, _MISTAKE, _NO_MATTER)


def remarks(study: Study, shorten: Shorten) -> list[Line]:
    """The verdict on the decision on show or, at any other step, what happened."""
    game, decision, verdict = study.match.game, study.decision, study.verdicts.get(study.turn)
    if decision is None:
        return [Line(line, "muted") for line in game.narrate(study.view, study.match.names)]
    move = shorten(game.move_label(decision.move))
    if verdict is None:
        return [Line(phrase("Played: {move}.", move=move)), Line(phrase("The coach is thinking..."), "muted")]
    figure = _figure(study, verdict, verdict.played)
    rating = (
        phrase("{figure} points", figure=figure) if game.played_for_points else phrase("{figure} to win", figure=figure)
    )
    if not verdict.cost:
        sound = phrase("Played: {move} ({rating}). Nothing was clearly better.", move=move, rating=rating)
        return [Line(sound, "good"), Line(verdict.played.reason, "muted")]
    costly = phrase(
        "Played: {move} ({rating}). Better: {best} ({best_rating}).",
        move=move,
        rating=rating,
        best=shorten(game.move_label(verdict.best.move)),
        best_rating=_figure(study, verdict, verdict.best),
    )
    return [
        Line(costly, "bad" if verdict.is_mistake else "text"),
        Line(phrase("Why: {reason}", reason=why_better(study, verdict))),
    ]


def why_better(study: Study, verdict: Verdict) -> str:
    """What the best move does that the one played does not."""
    return study.contrast(verdict.turn, verdict.best, verdict.played).for_better


def graph_heading(study: Study) -> str:
    verdicts = study.verdicts.values()
    return study.match.game.review_heading(bool(verdicts) and all(verdict.exact for verdict in verdicts))


def graph_axis(study: Study, rows: int) -> list[str]:
    """The axis's labels, evenly spaced from the top down, and no more of them than `rows`."""
    in_points = study.match.game.played_for_points
    if rows == 1:
        return [phrase("pts") if in_points else phrase("win")]
    if in_points:
        labels = [phrase("gain"), f"+{HALF_BAR_POINTS}", "0", f"-{HALF_BAR_POINTS}", phrase("loss")]
    else:
        labels = ["100%", "75%", "50%", "25%", "0%"]
    return labels if rows >= _ROWS_FOR_QUARTERS else labels[::2] if rows > 2 else labels[::4]


def graph_mark(verdict: Verdict | None) -> Mark:
    if verdict is None:
        return _UNJUDGED
    return _MISTAKE if verdict.is_mistake else _RIGHT if verdict.mattered else _NO_MATTER


def costliest_heading(study: Study) -> str:
    return phrase("LOOK AGAIN") if study.unjudged() or study.mistakes() else phrase("NO CLEAR MISTAKES")


def report_rows(
    study: Study, go_to: Callable[[int], object], shorten: Shorten, try_again: Callable[[], object]
) -> list[Row]:
    """The ways from the report to the board. They keep the better moves back, for the player to find."""
    start = partial(go_to, study.first_turn)
    rows = [Row(phrase("Step through the game"), start, phrase("From the first deal on."), key="start")]
    if again := study.mistakes_to_retry():
        label = plural("Try again: find {count} better move", "Try again: find {count} better moves", len(again))
        rows.append(Row(label, try_again, phrase("Back to the board at each mistake, to play it again."), key="again"))
    return [*rows, *(mistake_row(study, verdict, go_to, shorten) for verdict in study.mistakes()[:COSTLIEST_LISTED])]


def mistake_row(study: Study, verdict: Verdict, go_to: Callable[[int], object], shorten: Shorten) -> Row:
    game = study.match.game
    label = phrase(
        "{deal}: {move}",
        deal=game.deal_label(study.deal_of(verdict.turn)),
        move=shorten(game.move_label(verdict.played.move)),
    )
    about = phrase("See it on the board, with the better move.")
    return Row(label, partial(go_to, verdict.turn), about, _cost(study, verdict), key=str(verdict.turn))


def _figure(study: Study, verdict: Verdict, rated: RatedMove) -> str:
    """A move's rating, rounded as far as still tells the move played from the better one."""
    if study.match.game.played_for_points:
        figure = Figure(f"{rated.value:+z.{2 if 0 < verdict.cost < 0.1 else 1}f}")
    else:
        figure = Figure(f"{rated.win:.{1 if 0 < verdict.cost < 0.01 else 0}%}")
    return figure if verdict.exact else phrase("≈{rating}", rating=figure)


def _cost(study: Study, verdict: Verdict) -> str:
    cost = verdict.cost
    if study.match.game.played_for_points:
        return phrase(
            "cost about {cost} points", cost=Figure(f"{cost:.{0 if cost >= 2 else 1 if cost >= 0.1 else 2}f}")
        )
    return phrase("{cost} less chance to win", cost=Figure(f"{cost:.0%}"))
