"""Someone at the screen: they press keys, click on what they can read, and wait for words to appear."""

import asyncio
from contextlib import asynccontextmanager
from unittest.mock import patch

from rich.cells import cell_len
from textual import events

from jackhunt_tui.cli.options import serve_phones
from jackhunt_tui.present.play import meanings
from jackhunt_tui.store.settings import Settings
from jackhunt_tui.ui.app import JackhuntApp
from jackhunt_tui.ui.room.screen import RoomScreen

PATIENCE_SECONDS = 45
_MOST_ROUNDS_TO_SETTLE = 50
_LONGEST_PAUSE = 0.1


def strips(app):
    with app._context():
        app.screen._on_timer_update()  # the frame that is due, or a quick machine would outrun the frame timer
        update = app.screen._compositor.render_full_update()
    return [[segment for strip in line for segment in strip] for line in update.strips]


def is_at_rest(app):
    widgets = app.screen.walk_children(with_self=True)
    return all(each.is_mounted for each in widgets) and not any(each.message_queue_size for each in (app, *widgets))


class Player:
    is_hasty = False

    def __init__(self, pilot):
        self.pilot, self.app = pilot, pilot.app
        self._clock = 0.0

    @property
    def lines(self):
        return ["".join(segment.text for segment in line) for line in strips(self.app)]

    @property
    def text(self):
        return "\n".join(self.lines)

    @property
    def room(self):
        return next(screen for screen in reversed(self.app.screen_stack) if isinstance(screen, RoomScreen))

    async def settle(self):
        """Keys are taken here. A player who is not hasty has read the screen first, however quick the machine is."""
        seconds = meanings.SECONDS_TO_NOTICE if self.is_hasty else 0
        with self.app._context(), patch.object(meanings, "SECONDS_TO_NOTICE", seconds):
            await self.pilot.pause(0)
            for _ in range(_MOST_ROUNDS_TO_SETTLE):  # a screen that works in the background never rests
                await self.pilot.pause(0)
                if is_at_rest(self.app):
                    return

    async def press(self, *keys):
        for key in keys:
            self.app.simulate_key(key)
            await self.settle()

    async def type(self, text):
        """All at once, as a fast typist or an input method would."""
        for char in text:
            name = {" ": "space", "\r": "enter", "\t": "tab", "?": "question_mark"}.get(char, char)
            self.app.post_message(events.Key(name, char))
        await self.settle()

    async def until(self, condition, what="the condition"):
        """Returns on a finished screen, so that what follows may look at the rest of it."""
        try:
            async with asyncio.timeout(PATIENCE_SECONDS):
                pause = 0.01
                while not await self._holds_once_settled(condition):
                    await asyncio.sleep(pause)
                    pause = min(1.5 * pause, _LONGEST_PAUSE)  # each look draws the screen, and slows a worker down
        except TimeoutError:
            raise AssertionError(f"Waited in vain for {what}:\n{self.text}") from None

    async def _holds_once_settled(self, condition):
        if not condition():
            return False
        if not self.app._exit:
            await self.settle()
        return condition()

    async def sees(self, *options):
        """Returns the first of them that is on the screen."""
        found = []

        def look():
            text = self.text
            found[:] = [option for option in options if option in text]
            return found

        await self.until(look, repr(options))
        return found[0]

    async def click(self, text, times=1):
        await self.sees(text)
        y, line = next((y, line) for y, line in enumerate(self.lines) if text in line)
        x = cell_len(line[: line.index(text)]) + cell_len(text) // 2
        self._clock += 10  # so that only clicks of one call count as a double click, however slow the machine
        for _ in range(times):
            for kind in (events.MouseDown, events.MouseUp):
                event = kind(None, x, y, 0, 0, 1, False, False, False)
                event.time = self._clock
                self.app.post_message(event)
            await self.settle()

    async def resize(self, width, height):
        await self.pilot.resize_terminal(width, height)
        await self.until(lambda: self.app.screen.size == (width, height), "the new size")  # it comes on a timer

    async def open(self, screen):
        await self.app.push_screen(screen)
        await self.settle()


def new_app(first_screen, **settings):
    app = JackhuntApp(
        Settings(**{"name": "North", "pace": "instant", "language": "en", **settings}), first_screen, serve_phones
    )
    app.animation_level = "full"  # whatever TEXTUAL_ANIMATIONS says where the tests run
    return app


@asynccontextmanager
async def running(first_screen, size=(80, 24), **settings):
    app = new_app(first_screen, **settings)
    async with app.run_test(size=size, notifications=True) as pilot:
        player = Player(pilot)
        await player.settle()
        yield player
    await app.sessions_closed()


def at_table(session, **options):
    return running(lambda: RoomScreen(session), **options)
