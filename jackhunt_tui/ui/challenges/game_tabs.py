"""The tabs and the keys that choose a challenge's game."""

from collections.abc import Callable

from jackhunt_tui.game_interface.registry import challenge_games, title_of
from jackhunt_tui.text.phrases import phrase, phrase_in
from jackhunt_tui.ui.kit.canvas import Canvas
from jackhunt_tui.ui.kit.keys import Key
from jackhunt_tui.ui.kit.tabs import draw_tabs

GAME_KEYS = (
    Key("tab", phrase_in("key", "game"), action="game(1)", command=phrase("Next game")),
    Key("shift+tab", action="game(-1)"),
)


def draw_games(canvas: Canvas, x: int, y: int, game_id: str, choose: Callable[[str], object]) -> None:
    games = challenge_games()
    draw_tabs(canvas, x, y, list(map(title_of, games)), games.index(game_id), lambda place: choose(games[place]))
