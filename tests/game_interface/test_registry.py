"""The registry finds each part of a known game when it is asked for, and nothing for any other."""

import subprocess
import sys
from types import SimpleNamespace

import pytest

from jackhunt_tui.errors import UsageError
from jackhunt_tui.game_interface.registry import game_named
from jackhunt_tui.present.play.controls import controls_type
from jackhunt_tui.present.play.panels import panels_for
from jackhunt_tui.ui.room.board import board_type
from jackhunt_tui.web.board import board_for

UNKNOWN = SimpleNamespace(game=SimpleNamespace(id="whist"))
ONE_GAME = """
import sys
from jackhunt_tui.game_interface.registry import GAME_IDS, game_named, manifest_of
for game_id in GAME_IDS:
    manifest_of(game_id)
game_named("thirteen")
print(*sorted({".".join(name.split(".")[2:4]) for name in sys.modules if name.startswith("jackhunt_tui.games.")}))
"""


@pytest.mark.parametrize(
    ("find", "given"),
    [
        (game_named, "whist"),
        (controls_type, "whist"),
        (board_type, "whist"),
        (panels_for, UNKNOWN),
        (lambda game: board_for(game, None), SimpleNamespace(controls=UNKNOWN)),
    ],
)
def test_an_unknown_game_gets_no_other_games_part(find, given):
    with pytest.raises(UsageError, match='no game called "whist"'):
        find(given)


def test_playing_one_game_loads_no_drawing_and_of_the_others_only_their_manifests():
    loaded = subprocess.run([sys.executable, "-c", ONE_GAME], capture_output=True, text=True, check=True).stdout
    assert loaded.split() == [
        *("jack_hunt", "shedding", "shedding.bots", "shedding.rules", "shedding.words"),
        *("thirteen", "thirteen.bots", "thirteen.rules", "thirteen.words", "tien_len"),
    ]
