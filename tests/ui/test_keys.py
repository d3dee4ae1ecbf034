"""The manual agrees with the keys that are declared."""

import re
from pathlib import Path

import pytest
from textual.binding import Binding

from jackhunt_tui.game_interface.registry import GAME_IDS
from jackhunt_tui.games.shedding.terminal.board import SheddingTerminalBoard
from jackhunt_tui.ui.app import JackhuntApp
from jackhunt_tui.ui.challenges.comparison import ComparisonScreen
from jackhunt_tui.ui.challenges.daily import DailyScreen
from jackhunt_tui.ui.challenges.ladder import LadderScreen
from jackhunt_tui.ui.kit.keys import COMMANDS_KEY, key_name
from jackhunt_tui.ui.kit.menu import Menu
from jackhunt_tui.ui.kit.page import Page
from jackhunt_tui.ui.menus.history import HistoryScreen
from jackhunt_tui.ui.menus.statistics import StatisticsScreen
from jackhunt_tui.ui.menus.tables import TablesScreen
from jackhunt_tui.ui.puzzles.exercise import ExerciseScreen
from jackhunt_tui.ui.review.screen import ReviewScreen
from jackhunt_tui.ui.room.board import board_type
from jackhunt_tui.ui.room.lobby import Lobby
from jackhunt_tui.ui.room.screen import RoomScreen

DOCS = Path(__file__).parents[2] / "docs"
MANUAL = "".join((DOCS / f"{name}.md").read_text("utf-8") for name in ("screens", "practice", "friends", "challenges"))
BOTH = "Thirteen and Tiến Lên"
ARROWS = {"up": "↑", "down": "↓", "left": "←", "right": "→"}
KEY = re.compile(
    r"`((?:ctrl\+|shift\+)?(?:[a-z0-9?<>↑↓←→]|left|right|backspace|enter|esc|space|tab|home|end|pageup|pagedown))`"
)


def bound(*classes):
    own = [base for cls in classes for base in cls.__mro__ if base is cls or base is SheddingTerminalBoard]
    presses = (binding.key for cls in own for binding in Binding.make_bindings(vars(cls).get("BINDINGS", ())))
    return {ARROWS.get(press, key_name(press)) for press in presses}


def section(heading):
    return re.search(f"^## {heading}\n(.*?)(?=^##? |\\Z)", MANUAL, re.DOTALL | re.MULTILINE)[1]


def keys_of_table(heading, first_cell="Key"):
    rows = re.search(f"^\\| {first_cell} \\|.*?\n(?!\\|)", section(heading), re.DOTALL | re.MULTILINE)[0]
    return set(KEY.findall(rows))


def test_the_manual_lists_just_the_keys_that_work_everywhere():
    assert keys_of_table("Everywhere") == bound(JackhuntApp, Page, Menu) | {COMMANDS_KEY.press}


@pytest.mark.parametrize(
    ("heading", "screen"),
    [("At a table", RoomScreen), ("Review", ReviewScreen), ("Puzzles", ExerciseScreen)],
)
def test_the_manual_lists_just_a_screens_keys(heading, screen):
    assert keys_of_table(heading) == bound(screen)


@pytest.mark.parametrize("game_id", GAME_IDS)
def test_the_manual_lists_just_a_games_keys(game_id):
    tables = {"jack-hunt": ["Jack Hunt"], "thirteen": [BOTH], "tien-len": [BOTH, "Tiến Lên"]}[game_id]
    assert set().union(*(keys_of_table("At a table", each) for each in tables)) == bound(board_type(game_id))


@pytest.mark.parametrize(
    ("heading", "screens"),
    [
        ("Joining", [TablesScreen]),
        ("The lobby", [Lobby]),
        ("The rivals", [LadderScreen]),
        ("Same cards", [ComparisonScreen]),
        ("The deal of the day", [DailyScreen]),
        ("History and statistics", [HistoryScreen, StatisticsScreen]),
    ],
)
def test_the_manual_names_just_a_menus_keys(heading, screens):
    assert set(KEY.findall(section(heading))) | {"enter"} == bound(*screens) | {"enter"}


@pytest.mark.parametrize("game_id", GAME_IDS)
def test_each_key_of_a_game_that_has_a_label_or_a_line_of_help_is_bound(game_id):
    board = board_type(game_id)
    offered = {ARROWS.get(key.press, key.press) for key in (*board.KEYS, *board.keys.values())}
    assert offered <= bound(board, RoomScreen)
