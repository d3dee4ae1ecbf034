"""The cells that a key sends straight to the terminal must leave it as a whole repaint would."""

from random import Random

import pytest
from rich.cells import cell_len

from jackhunt_tui.game_interface.registry import GAME_IDS
from jackhunt_tui.ui.kit import painted
from jackhunt_tui.ui.kit.canvas import Canvas
from tests.ui.player import at_table, strips
from tests.ui.positions import solo

KEYS = ["left", "right", "right", "space", "space", "3", "4"]


def cells_of(segments):
    return [(part, style) for text, style, _ in segments for char in text for part in [char, ""][: cell_len(char)]]


def window_of(app):
    return [cells_of(line) for line in strips(app)]


@pytest.fixture
def sent(monkeypatch):
    patches = []
    monkeypatch.setattr(painted, "show_patches", lambda screen, more: patches.extend(more))
    return patches


def your_turn(game_id):
    return solo(game_id, seed=32)


@pytest.mark.parametrize("game_id", GAME_IDS)
@pytest.mark.parametrize(("size", "in_ascii"), [((80, 24), True), ((120, 40), False)])
async def test_the_patches_of_a_key_are_all_that_changes(game_id, size, in_ascii, sent):
    async with at_table(your_turn(game_id), size=size, ascii=in_ascii) as player:
        await player.sees("Your turn")
        window, count = window_of(player.app), 0
        for key in Random(1).choices(KEYS, k=12):
            await player.press(key)
            for x, y, strip in sent:
                window[y][x : x + strip.cell_length] = cells_of(strip)
            count += len(sent)
            sent.clear()
            assert window == window_of(player.app)
        assert count


async def test_no_patch_falls_on_a_notice_that_covers_the_board(sent):
    async with at_table(your_turn(GAME_IDS[0])) as player:
        await player.sees("Your turn")
        player.room.warn("A notice.\n" * 8)
        await player.sees("A notice.")
        covered = {y for y, line in enumerate(player.lines) if "A notice." in line}
        await player.press("2")
        assert "corner 2" in player.text
        assert not covered & {y for _, y, _ in sent}


async def test_a_patch_takes_in_the_whole_of_a_wide_character():
    async with at_table(your_turn(GAME_IDS[0])) as player:
        old, new = (Canvas(8, 1, player.app.look, "bg") for _ in range(2))
    old.text(0, 0, "ab東京")
    new.text(0, 0, "ab北京")
    assert new.changed_columns(0, old) == slice(2, 4)
