"""Remakes screenshots/ from the real app: uv run python -m tests.ui.screenshots

With a folder, a language and perhaps the names of scenes or tours, it draws every screen there instead, at 80x24.
"""

import asyncio
import os
import sys
import time
from itertools import pairwise
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory

from jackhunt_tui.live.solo import open_solo
from jackhunt_tui.table.people.names import with_bots
from jackhunt_tui.table.play.pace import PACES
from jackhunt_tui.table.play.setup import Seat, Setup
from jackhunt_tui.text import languages
from tests.ui.film import film
from tests.ui.player import at_table, strips
from tests.ui.positions import FROZEN, SHORT_NAMES
from tests.ui.readers import reading
from tests.ui.scenes import SCENES
from tests.ui.tours import TOURS

FOLDER = Path(__file__).parents[2] / "screenshots"
SMALL, LARGE = (80, 24), (120, 40)
STILLS = {
    "title": ("title", SMALL, {}),
    "jack-hunt": ("jack_hunt", LARGE, {}),
    "jack-hunt-80x24": ("reveal", SMALL, {}),
    "thirteen": ("thirteen", LARGE, {}),
    "thirteen-80x24": ("thirteen", SMALL, {}),
    "tien-len": ("tien_len", (200, 55), {}),
    "tien-len-chop": ("chop_offered", LARGE, {}),
    "tien-len-ledger": ("ledger", SMALL, {}),
    "tien-len-instant-win": ("instant_win", LARGE, {}),
    "tieng-viet": ("chop_offered", SMALL, {"language": "vi"}),
    "light-four-color": ("thirteen", SMALL, {"theme": "light", "four_color": True}),
    "high-contrast-ascii": ("jack_hunt", SMALL, {"theme": "high-contrast", "ascii": True}),
    **{name: (name, SMALL, {}) for name in ("lobby", "tables", "hint", "result", "review", "statistics", "ladder")},
}
GAME_SEED = 6
SLOWED_BY = 1.6
"""The game is played at the fast pace, and shown slower."""


async def still(name, size, settings):
    async with reading(languages.load(settings.get("language", "en")), size, **settings) as reader:
        await SCENES[name](reader, SHORT_NAMES)
        await reader.pilot.pause()
        return film([(strips(reader.app), 1)])


async def tour(name, language):
    async with reading(languages.load(language)) as reader:
        return {f"{name}-{screen}": film([(strips(reader.app), 1)]) async for screen in TOURS[name](reader)}


async def recording():
    seats = with_bots([Seat("North")], ["normal"] * 3)
    session = open_solo(Setup(game="jack-hunt", capacity=4, seed=GAME_SEED), seats, PACES["fast"])
    shots = []
    async with at_table(session, size=(100, 30), pace="fast") as player:

        async def shoot():
            while True:
                if (frame := strips(player.app)) != (shots[-1][0] if shots else None):
                    shots.append((frame, time.monotonic()))
                await asyncio.sleep(0.04)

        camera = asyncio.create_task(shoot())
        while await player.sees("Your turn", "Rematch") == "Your turn":
            view = session.client.shown.view
            corner, face = session.client.game.choose("hard", view, Random(view.deals)).split()
            for key in (corner, *["space"] * (face == "reversed" and "must hunt" not in player.lines[-2]), "enter"):
                await asyncio.sleep(0.45)
                await player.press(key)
        await asyncio.sleep(3)
        camera.cancel()
    shots.append((None, time.monotonic()))
    return film([(frame, (end - start) * SLOWED_BY) for (frame, start), (_, end) in pairwise(shots)])


def in_a_new_home(drawing):
    with TemporaryDirectory() as home:
        os.environ["JACKHUNT_HOME"] = home
        return asyncio.run(drawing)


def pictures(language, names):
    """Each with its name. Without a language, those of screenshots/."""
    if not language:
        yield from ((name, in_a_new_home(still(*scene))) for name, scene in STILLS.items())
        yield "game", in_a_new_home(recording())
        return
    for name in names or {**SCENES, **TOURS}:
        if name in SCENES:
            yield name, in_a_new_home(still(name, SMALL, {"language": language}))
        else:
            yield from in_a_new_home(tour(name, language)).items()


def main(folder=None, language="en", *names):
    os.environ["JACKHUNT_INTERFACE"] = "127.0.0.1"
    os.environ.pop("NO_COLOR", None)
    PACES["frozen"] = FROZEN
    Path(folder or FOLDER).mkdir(exist_ok=True)
    for name, picture in pictures(folder and language, names):
        path = Path(folder or FOLDER, f"{name}.svg")
        path.write_text(picture, encoding="utf-8")
        print(path)


if __name__ == "__main__":
    main(*sys.argv[1:])
