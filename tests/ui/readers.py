"""Someone at a screen in another language, whom a test still tells in English what to wait for and what to click."""

from contextlib import asynccontextmanager
from copy import copy
from unittest.mock import patch

from jackhunt_tui.text import languages
from tests.ui.player import Player
from tests.ui.scenes import scene_app

_ENOUGH_TO_KNOW_IT_BY = 20


class Reader(Player):
    """Their `text` is the screen, and then the English of each sentence that is on it."""

    def __init__(self, pilot, english_of):
        super().__init__(pilot)
        self._english_of = english_of
        self.seen = set()
        """Every line that they have looked at."""

    @property
    def lines(self):
        lines = super().lines
        self.seen.update(lines)
        return lines

    @property
    def text(self):
        screen = super().text
        return "\n".join([screen, *self._sentences_in(screen).values()])

    async def click(self, text, times=1):
        await self.sees(text)
        sentences = self._sentences_in(super().text)
        starts = [start for start, english in sentences.items() if text in english]
        await super().click(min(starts, key=lambda start: len(sentences[start]), default=text), times)

    def _sentences_in(self, screen):
        """The English, by the start of its translation."""
        starts = {}
        for said, english in self._english_of.items():
            start = said.strip()[:_ENOUGH_TO_KNOW_IT_BY]
            if start in screen or start.upper() in screen:
                starts[start] = " ".join([starts.get(start, ""), *english])
        return starts


@asynccontextmanager
async def reading(language, size=(80, 24), /, **settings):
    """The app at its title, in that `Language`."""
    overheard, english_of = copy(language), {}

    def say(text):
        said = type(language).say(overheard, text)
        if said != text:
            english_of.setdefault(said, set()).add(str(text))
        return said

    overheard.say = say
    with patch.object(languages, "load", lambda code: overheard):
        app = scene_app(**settings)
        async with app.run_test(size=size, notifications=True) as pilot:
            yield Reader(pilot, english_of)
        await app.sessions_closed()
