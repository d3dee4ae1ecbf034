"""The app as a whole: what it says when its screen fails, its reader's language, and what it keeps out of memory."""

import subprocess
import sys
from functools import partialmethod
from gettext import NullTranslations

import pytest
from textual import events

from jackhunt_tui.errors import JackhuntError
from jackhunt_tui.live.solo import open_lesson
from jackhunt_tui.store.settings import note_first_launch
from jackhunt_tui.table.play.pace import PACES
from jackhunt_tui.text.phrases import Language
from jackhunt_tui.ui.app import JackhuntApp
from jackhunt_tui.ui.menus.title import TitleScreen
from jackhunt_tui.ui.room.screen import RoomScreen
from tests.support.wire import PATIENCE
from tests.ui.player import new_app, running
from tests.ui.positions import solo

EVERY_SCREEN_BOT_AND_HINT = """
import asyncio, pkgutil, sys
from importlib import import_module

import jackhunt_tui.ui
from jackhunt_tui.analysis.review import advise
from jackhunt_tui.game_interface.registry import GAME_IDS, load_part, manifest_of
from jackhunt_tui.live.worker import Worker
from tests.ui.positions import SHORT_NAMES, play_out, start

async def main():
    worker = Worker()
    for game_id in GAME_IDS:
        match = play_out(start(game_id, SHORT_NAMES[:3], level="easy"), 1, lambda match: match.turn > 2)
        game, view = match.game, match.view(match.to_move)
        for bot in game.bots:
            await worker.choose(game_id, bot, view, 1)
        await worker.run(advise, game_id, view, match.names, 1)
        game.odds(view), game.log(view, match.names), game.lesson(), game.manual({})
        game.tally(play_out(match, 1).state, 0)
    worker.close()

for module in pkgutil.walk_packages(jackhunt_tui.ui.__path__, "jackhunt_tui.ui."):
    import_module(module.name)
for game_id in GAME_IDS:
    load_part(game_id, manifest_of(game_id).terminal), load_part(game_id, manifest_of(game_id).panels)
asyncio.run(main())
print("textual" in sys.modules, "numpy" in sys.modules)
"""


def test_numpy_stays_in_the_workers_process(pytestconfig):
    command = [sys.executable, "-c", EVERY_SCREEN_BOT_AND_HINT]
    ran = subprocess.run(
        command, cwd=pytestconfig.rootpath, capture_output=True, text=True, timeout=PATIENCE, check=False
    )
    assert ran.stdout == "True False\n", ran.stderr


@pytest.mark.parametrize(
    ("where", "notice"),
    [
        ("a menu", "The screen failed."),
        ("a game", "The screen failed. The game is saved; go on with --resume, or join again."),
        ("a lesson", "The screen failed. The game is not saved"),
        ("a game with no folder", "The screen failed. The game is not saved"),
    ],
)
async def test_a_failed_screen_promises_a_resume_only_if_there_is_one(where, notice, home, monkeypatch):
    async def fail(pilot):
        await pilot.pause()
        pilot.app.call_later(lambda: 1 / 0)

    if where == "a game with no folder":
        home.write_text("a file is in the way")
    screens = {"a menu": TitleScreen, "a lesson": lambda: RoomScreen(open_lesson("jack-hunt", "N", PACES["instant"]))}
    monkeypatch.setattr(JackhuntApp, "run_async", partialmethod(JackhuntApp.run_async, headless=True, auto_pilot=fail))
    monkeypatch.setattr("signal.signal", lambda *_: None)
    with pytest.raises(JackhuntError) as failure:
        await new_app(screens.get(where, lambda: RoomScreen(solo("jack-hunt")))).play()
    assert str(failure.value).startswith(notice) and ("--resume" in str(failure.value)) == (where == "a game")


class Marked(NullTranslations):
    def gettext(self, message):
        return f"«{message}»"


async def test_titles_rows_bars_and_boxes_are_in_the_readers_language():
    note_first_launch()
    async with running(TitleScreen) as player:
        player.app.language = Language(Marked())
        await player.press("enter")
        for text in ("«NEW GAME»", "«Players»", "«Start the game.»", "enter «choose»"):
            await player.sees(text)
        await player.press("ctrl+p")
        for text in ("«Commands»", "«Type to search»", "««Help and rules» (?)»"):
            await player.sees(text)


async def test_input_that_comes_after_the_last_screen_has_closed_is_dropped():
    note_first_launch()
    async with running(TitleScreen) as player:
        app = player.app
    for late in (events.Key("enter", None), events.MouseUp(None, 1, 1, 0, 0, 1, False, False, False)):
        await app.on_event(late)
    assert not app.screen_stack
