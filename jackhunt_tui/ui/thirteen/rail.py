"""The table's edge, which carries the house rules and the keys that a narrow key bar has no room for."""

from collections.abc import Callable
from functools import partial

from textual.geometry import Region

from jackhunt_tui.games.thirteen.view import ThirteenView
from jackhunt_tui.ui.kit.canvas import Canvas, Span


def draw_rail(canvas: Canvas, view: ThirteenView, press: Callable[[str], None] | None) -> None:
    rules = view.rules
    progress = "tie-break" if view.deals > rules.rounds else f"round {view.deals} of {rules.rounds}"
    terms = [progress, f"bombs: {rules.bombs}"]
    terms += ["suited runs"] * rules.suited_runs + ["no twos in runs"] * (not rules.twos_in_runs)
    canvas.box(canvas.region, "rail")
    canvas.centered(canvas.height - 1, Span(f" {' · '.join(terms)} ", "muted"))
    if press is None:
        return
    end = canvas.width - 2
    for key, does in (("s", "sort"), ("o", "unseen"), ("l", "log")):
        start = canvas.right(end, 0, Span(f" {key}", "accent", bold=True), Span(f" {does} ", "muted"))
        canvas.clickable(Region(start, 0, end - start, 1), partial(press, key))
        end = start
