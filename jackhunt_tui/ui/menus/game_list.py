"""The stored games, one a row."""

from collections.abc import Callable
from datetime import datetime
from functools import partial
from pathlib import Path

from textual import events
from textual.geometry import Region

from jackhunt_tui.analysis.history import History, Summary
from jackhunt_tui.games import game_named
from jackhunt_tui.text import clean
from jackhunt_tui.ui.kit.bars import at_once
from jackhunt_tui.ui.kit.canvas import Canvas, Span, padded
from jackhunt_tui.ui.kit.painted import Painted


def _outcome(summary: Summary) -> tuple[str, str]:
    if summary.winner is None:
        return "unfinished", "accent"
    if summary.you is None:
        return f"{summary.names[summary.winner]} won", "text"
    if summary.stood_in:
        return f"a bot {'won' if summary.winner == summary.you else 'lost'}", "muted"
    return ("won", "good") if summary.winner == summary.you else ("lost", "bad")


class GameList(Painted, can_focus=True):
    """Draws only the rows in sight, so a thousand games cost no more than twenty."""

    BINDINGS = [
        at_once("up", "move(-1)"),
        at_once("down", "move(1)"),
        at_once("pageup", "page(-1)"),
        at_once("pagedown", "page(1)"),
        at_once("home", "page(-1000000)"),
        at_once("end", "page(1000000)"),
    ]

    def __init__(self, history: History, moved: Callable[[], None]) -> None:
        super().__init__()
        self.history, self.paths = history, list(history.stamps)
        self.place = 0
        self._top = 0
        self._moved = moved

    def action_move(self, by: int) -> None:
        self.place = max(0, min(len(self.paths) - 1, self.place + by))
        self.redraw()
        self._moved()

    def action_page(self, by: int) -> None:
        self.action_move(by * (self.size.height - 3))

    def on_mouse_scroll_down(self, event: events.MouseScrollDown) -> None:
        self.action_move(3)

    def on_mouse_scroll_up(self, event: events.MouseScrollUp) -> None:
        self.action_move(-3)

    def paint(self, canvas: Canvas) -> None:
        if not self.paths:
            canvas.centered(canvas.height // 2, Span("No games yet. Each game that you play is kept here.", "muted"))
            return
        rows, company = canvas.height - 2, canvas.width - 59
        self._top = max(self.place - rows + 1, min(self._top, self.place))
        canvas.text(1, 0, f"{'When':<18}{'Game':<11}{'Result':<12}{'Scores':<15} With", "accent", bold=True)
        canvas.text(1, 1, "─" * (canvas.width - 2), "line")
        for y, path in enumerate(self.paths[self._top : self._top + rows], 2):
            place, spans = self._top + y - 2, self._spans(path, company)
            if place == self.place:
                canvas.fill(Region(0, y, canvas.width, 1), "mark")
                spans = [Span(span.text, "ink", bold=True) for span in spans]
            canvas.spans(1, y, spans)
            canvas.clickable(Region(0, y, canvas.width, 1), partial(self._click, place))

    def _click(self, place: int) -> None:
        if place == self.place:
            self.app.simulate_key("enter")
        else:
            self.action_move(place - self.place)

    def _spans(self, path: Path, company: int) -> list[Span]:
        summary = self.history.summaries.get(path)
        if summary is None:
            return [Span(clean(path.name), "muted")]
        when = Span(f"{datetime.fromtimestamp(max(summary.started, 86_400)):%Y-%m-%d %H:%M}  ", "muted")
        if summary.problem:
            return [when, Span(f"Damaged: {clean(path.name)}", "bad")]
        outcome, tone = _outcome(summary)
        order = sorted(range(len(summary.names)), key=lambda seat: seat != summary.you)
        others = ", ".join(summary.names[seat] for seat in order if seat != summary.you)
        level = "" if summary.opponents == "people" else f"{summary.opponents}: "
        return [
            when,
            Span(padded(game_named(summary.game).title, 11)),
            Span(padded(outcome, 11) + " ", tone),
            Span(padded(" ".join(str(summary.scores[seat]) for seat in order), 15) + " "),
            Span(padded(level + others, company), "muted"),
        ]
