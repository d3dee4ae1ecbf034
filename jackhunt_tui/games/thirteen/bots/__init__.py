"""The bots. Each gets a seat's view and a source of chance, and nothing more."""

from collections.abc import Callable
from random import Random

from jackhunt_tui.games.thirteen.bots.easy import easy_move
from jackhunt_tui.games.thirteen.bots.hard import hard_move
from jackhunt_tui.games.thirteen.bots.normal import normal_move
from jackhunt_tui.games.thirteen.bots.yardsticks import greedy_move, random_move
from jackhunt_tui.games.thirteen.plays import Option
from jackhunt_tui.games.thirteen.view import ThirteenView

Bot = Callable[[ThirteenView, Random], Option]

BOTS: dict[str, Bot] = {
    "easy": easy_move,
    "normal": normal_move,
    "hard": hard_move,
    "random": random_move,
    "greedy": greedy_move,
}
