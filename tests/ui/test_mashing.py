"""Random keys, clicks and window sizes, and positions that a host has tampered with. Neither may crash a screen."""

import asyncio
from random import Random

import pytest
from msgspec.structs import replace
from textual import events

from jackhunt_tui.errors import ProtocolError
from jackhunt_tui.game_interface.registry import GAME_IDS
from jackhunt_tui.live.runner import Runner
from jackhunt_tui.live.session import LocalSession
from jackhunt_tui.present.forms import Row
from jackhunt_tui.present.scene import Scene
from jackhunt_tui.table.evening import Evening
from jackhunt_tui.table.people.connection import Caller
from jackhunt_tui.table.people.names import with_bots
from jackhunt_tui.table.people.person import digest
from jackhunt_tui.table.people.saved import Outline, new_evening
from jackhunt_tui.table.play.pace import PACES
from jackhunt_tui.table.play.setup import Seat, Setup
from jackhunt_tui.table.protocol.messages import Hello, SeatInfo, checked, to_wire
from jackhunt_tui.ui.menus.new_game import LearnScreen
from jackhunt_tui.ui.menus.title import TitleScreen
from jackhunt_tui.ui.review.screen import ReviewScreen
from jackhunt_tui.ui.room.blocks import log_box
from jackhunt_tui.ui.room.screen import RoomScreen
from tests.support.matches import SHORT_RULES
from tests.ui.player import at_table, running
from tests.ui.positions import LONG_NAMES, play_out, solo, start

KEYS = [*"1234pshlocrtbawynq", "question_mark", "space", "tab", "shift+tab", "escape", "ctrl+p", "home", "end"]
KEYS += [*"790jdkgxzv", "pageup", "pagedown", "backspace", "shift+left", "shift+right"]
KEYS += ["up", "down", "left", "right"] * 2 + ["enter"] * 8
TOKEN = "0" * 32
SECONDS_BETWEEN_BURSTS = (0.0, 0.01, 0.1, 0.7, 3.0)
SIZES = [(80, 24), (81, 25), (120, 40), (200, 30), (80, 60), (30, 8), (2, 2)]


async def mash(player, rng, bursts, clock):
    app = player.app
    for _ in range(bursts):
        letters = [(x, y) for y, line in enumerate(player.lines) for x, char in enumerate(line) if char.isalnum()]
        for _ in range(rng.choice((1, 1, 2, 5))):
            if rng.random() < 0.7:
                key = rng.choice(KEYS)
                app.post_message(events.Key(key, key if len(key) == 1 else None))
            else:
                anywhere = rng.randrange(app.size.width), rng.randrange(app.size.height)
                x, y = rng.choice(letters) if letters and rng.random() < 0.7 else anywhere
                for kind in (events.MouseDown, events.MouseUp):
                    app.post_message(kind(None, x, y, 0, 0, 1, False, False, False))
        if rng.random() < 0.04:
            await player.pilot.resize_terminal(*rng.choice(SIZES))
        await asyncio.sleep(0)
        while app.message_queue_size and app.is_running:  # widgets may still be busy, as under a quick hand
            await asyncio.sleep(0)
        clock.now += rng.choice(SECONDS_BETWEEN_BURSTS)
        for room in app.screen_stack:
            if isinstance(room, RoomScreen):
                room.call_later(room.catch_up)  # as its alarm would, after so long


def openings(rng):
    game = rng.choice(GAME_IDS)
    yield TitleScreen
    yield lambda: RoomScreen(solo(game, people=LONG_NAMES[: rng.randint(1, 2)], bots=2, seed=rng.random()))
    yield lambda: ReviewScreen(play_out(start("jack-hunt", LONG_NAMES[:3]), rng.random()))
    yield lambda: RoomScreen(hosted_to_its_end(game, rng))


def hosted_to_its_end(game, rng):
    """At the result, from where a rematch and the lobby are a key or two away."""
    match = play_out(start(game, LONG_NAMES[:3], SHORT_RULES[game]), rng.random())
    seats = with_bots([Seat(match.names[0])], ["easy"] * 2)
    saved = new_evening(Outline(), Setup(game=game, capacity=4, rules=match.header.rules, seed=1), seats, digest(TOKEN))
    saved = replace(saved, tables=(replace(saved.tables[0], game=1, is_in_lobby=False),))
    runner = Runner(Evening(saved, PACES["instant"]), None)
    runner.open({1: match})
    session = LocalSession(runner, Hello(match.names[0], TOKEN), Caller(is_owner=True))
    session.on_lan = True
    return session


@pytest.mark.parametrize("seed", range(4))
async def test_mashing_keys_and_buttons(seed, monkeypatch, stray_clock):
    rng = Random(seed)
    monkeypatch.setattr("jackhunt_tui.ui.menus.tables.TablesScreen._join", lambda *_: None)  # not others' tables
    monkeypatch.setattr("jackhunt_tui.ui.app.JackhuntApp.exit", lambda *_: None)
    async with running(list(openings(rng))[seed % 4], pace=rng.choice(("instant", "fast"))) as player:
        await mash(player, rng, 100, stray_clock)
        await player.resize(80, 24)
        assert player.app.is_running and len(player.lines) == 24


def tampered(value, rng):
    """The same structure with one part changed."""
    if isinstance(value, dict) and value:
        key = rng.choice(sorted(value))
        return {**value, key: tampered(value[key], rng)}
    if isinstance(value, list | tuple) and value and rng.random() < 0.7:
        place = rng.randrange(len(value))
        return [*value[:place], tampered(value[place], rng), *value[place + 1 :]]
    if isinstance(value, list | tuple):
        return rng.choice(([], value[1:], value[:-1], [*value, *value[-1:]]))
    if isinstance(value, bool):
        return not value
    return rng.choice((None, 0, 1, 2, 3, 5, 13, -999_999, 2**52 - 1, "J", "bomb"))


@pytest.mark.parametrize("game_id", GAME_IDS)
async def test_any_view_that_passes_the_check_can_be_drawn(game_id):
    rng, drawn = Random(game_id), 0
    match = play_out(
        start(
            game_id,
            LONG_NAMES[:4],
            {"rounds": 2, "bombs": "southern", "suited_runs": True} if game_id == "thirteen" else None,
        ),
        1,
    )
    game, seats = match.game, [SeatInfo(name, None, "here", 0) for name in match.names]
    views = [game.view(state, seat) for _, state in match.steps() for seat in (0, None)]
    async with at_table(solo(game_id), pace="frozen") as player:
        board = player.room.board
        for _ in range(1500):
            try:
                view = checked(tampered(to_wire(rng.choice(views)), rng), game.view_type)
                if len(view.scores) != len(seats):
                    continue
                game.check_view(view)
            except ProtocolError:
                continue
            mine = view.seat is not None and view.seat == view.to_move
            for frame in (None, *range(board.controls.frames(view))[:1]):
                board.show(Scene(view, seats, 0, mine and frame is None, frame))
                assert log_box(board.controls).text.content and (
                    board.controls.prompt() if mine or view.to_move is None else True
                )
            drawn += 1
    assert drawn > 100


async def test_paging_a_menu_that_has_no_size_yet():
    async with running(LearnScreen) as player:
        menu = player.app.focused
        menu.show([Row(str(number)) for number in range(40)])
        await player.app.on_event(events.Key("pagedown", None))
        assert menu.highlighted == 39
