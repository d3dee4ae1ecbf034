"""A row of tabs, of which one is lit and each can be clicked."""

from collections.abc import Callable, Sequence
from functools import partial

from textual.geometry import Region

from jackhunt_tui.game_interface.registry import challenge_games, title_of
from jackhunt_tui.text.phrases import Joined, phrase, phrase_in
from jackhunt_tui.ui.kit.canvas import Canvas, Span
from jackhunt_tui.ui.kit.keys import Key

GAME_KEYS = (
    Key("tab", phrase_in("key", "game"), action="game(1)", command=phrase("Next game")),
    Key("shift+tab", action="game(-1)"),
)


def draw_tabs(canvas: Canvas, x: int, y: int, labels: Sequence[str], lit: int, choose: Callable[[int], object]) -> None:
    for place, label in enumerate(labels):
        text = Joined([" ", label, " "], "")
        end = canvas.spans(x, y, [Span(text, "ink", "mark", True) if place == lit else Span(text, "muted")])
        canvas.clickable(Region(x, y, end - x, 1), partial(choose, place))
        x = end


def draw_games(canvas: Canvas, x: int, y: int, game_id: str, choose: Callable[[str], object]) -> None:
    games = challenge_games()
    draw_tabs(canvas, x, y, list(map(title_of, games)), games.index(game_id), lambda place: choose(games[place]))
