"""The lobby's table and the result's podium, at any size and with any company."""

import pytest
from textual.geometry import Region

from jackhunt_tui.game_interface.registry import game_named
from jackhunt_tui.present.room.lobby import Chair
from jackhunt_tui.present.room.result import Placing, ranks
from jackhunt_tui.present.scene import Line
from jackhunt_tui.text.phrases import ENGLISH
from jackhunt_tui.ui.kit.canvas import Canvas
from jackhunt_tui.ui.kit.look import Look
from jackhunt_tui.ui.room.lobby_table import TablePlan, least_height, paint_queue
from jackhunt_tui.ui.room.podium import LEAST_PODIUM, TALLEST_PODIUM, paint_podium
from tests.ui.player import Player
from tests.ui.positions import LONG_NAMES
from tests.ui.scenes import SCENES, scene_app


def blank(width, height):
    return Canvas(width, height, Look("dark", False, False, False, ENGLISH), "bg")


def text_of(canvas):
    return "\n".join(canvas.strip(y).text for y in range(canvas.height))


@pytest.mark.parametrize("count", range(2, 7))
def test_every_chair_and_its_note_is_in_sight_and_the_felt_holds_the_way_in(count):
    chairs = [Chair(name, [Line("ready"), Line("★ 12")]) for name in LONG_NAMES[: count - 1]] + [Chair()]
    for width in (43, 60, 99, 100, 135):
        for height in (least_height(count), 15, 16, 22, 23, 33, 34, 41):
            canvas = blank(width, height)
            plan = TablePlan(canvas.region, count, is_clockwise=True)
            plan.paint(canvas, chairs)
            text = text_of(canvas)
            assert all(f"{seat} {chair.name[:2] or 'free'}" in text for seat, chair in enumerate(chairs, 1)), text
            assert text.count("ready") == count - 1 and plan.felt.width >= 37 and plan.felt.height >= 4, text


@pytest.mark.parametrize(("count", "last"), [(1, "1 North by"), (3, "3 李雷"), (30, "4 [bold]So…  26 more")])
def test_a_queue_names_its_head_and_counts_the_rest(count, last):
    canvas = blank(78, 1)
    paint_queue(canvas, canvas.region, list(map(Line, LONG_NAMES * 5))[:count], "Watching: Mai")
    assert all(each in text_of(canvas) for each in ("Queue  1 North", last, "Watching: Mai")), text_of(canvas)


async def test_a_crowded_lobby_says_everything_at_any_size():
    app = scene_app()
    async with app.run_test(size=(80, 24)) as pilot:
        player = Player(pilot)
        await SCENES["lobby_with_a_queue"](player, LONG_NAMES)
        for size in ((80, 24), (80, 50), (200, 24), (116, 34)):
            await player.resize(*size)
            assert "w watch" in player.text
            for words in ("host · you", "normal bot", "20:13013", "maple-river-drum", "2 Mai", "Turn timer", "Jacks."):
                assert words in player.text, player.text
    await app.sessions_closed()


@pytest.mark.parametrize("height", [LEAST_PODIUM, TALLEST_PODIUM])
def test_equal_scores_share_a_step_below_the_winner(height):
    rows = [Placing(seat, score, 0, seat == 2) for seat, score in ((2, 13), (0, 13), (1, 4), (3, 4))]
    canvas = blank(76, height)
    paint_podium(
        canvas, Region(0, 0, 76, height), ["Ann", "Bo", "Cy", "Di"], list(zip((2, 0, 1, 3), ranks(rows), strict=True))
    )
    lines = text_of(canvas).splitlines()
    cy, ann, bo, di = (
        next(y for y, line in enumerate(lines) if each in line) for each in ("1 Cy", "2 Ann", "3 Bo", "3 Di")
    )
    assert ranks(rows) == [1, 2, 3, 3] and cy < ann < bo == di


@pytest.mark.parametrize(("game", "order"), [("thirteen", "1243"), ("tien-len", "1423")])
def test_the_chairs_go_round_the_way_that_the_turns_do(game, order):
    canvas = blank(43, 12)
    TablePlan(canvas.region, 4, game_named(game).is_clockwise).paint(canvas, [Chair()] * 4)
    assert "".join(filter(str.isdigit, text_of(canvas))) == order
