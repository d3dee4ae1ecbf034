"""Plays a session with typed lines."""

import asyncio

from jackhunt_tui.errors import JackhuntError
from jackhunt_tui.live.session import Session
from jackhunt_tui.live.worker import Worker
from jackhunt_tui.plain import first_lines, phones
from jackhunt_tui.plain.console import Console
from jackhunt_tui.plain.way_in import follow_the_network, keep_code_in_sight
from jackhunt_tui.present.lines import commands
from jackhunt_tui.present.lines.presenter import GREETING, LinePresenter
from jackhunt_tui.present.lines.vocabulary import Vocabulary
from jackhunt_tui.present.play.hints import advice_lines, hint_job
from jackhunt_tui.table.protocol.client import TookOver
from jackhunt_tui.table.protocol.messages import Room

_SECONDS_FOR_A_NOTICE = 0.1
"""A guest may get a room a moment before the notice that says why it has changed."""


class PlainTable:
    """Carries events from a session to a console, and lines from the console back, through a `LinePresenter`."""

    def __init__(self, session: Session, console: Console, bell: bool = False) -> None:
        self._session, self._console, self._bell = session, console, bell
        self._presenter = LinePresenter(session, console.typed_by_hand, bell)
        self._vocabulary = Vocabulary(console.language)
        self._coach = Worker()
        self._caught_up = asyncio.Event()
        self._following: asyncio.Task[None] | None = None
        self._code = session.hosting.code if session.hosting else None

    async def play(self) -> None:
        """Plays until the player leaves or, where nobody is typing by hand, until the game ends."""
        self._console.say(GREETING)
        self._follow_the_network()
        tasks = [asyncio.create_task(self._listen()), asyncio.create_task(self._read())]
        try:
            done, _ = await asyncio.wait(tasks, return_when=asyncio.FIRST_COMPLETED)
            for task in done:
                task.result()
        finally:
            for task in filter(None, (*tasks, self._following)):
                task.cancel()
            self._coach.close()
            await self._session.close()

    async def _listen(self) -> None:
        while True:
            event = await self._session.events.get()
            if isinstance(event, TookOver):
                await self._go_on_as_host()
                continue
            self._console.say(*self._presenter.on(event))
            if self._presenter.is_done:
                return
            if isinstance(event, Room) and not self._session.client.owner and self._presenter.has_new_instructions:
                await asyncio.sleep(_SECONDS_FOR_A_NOTICE)
            if self._session.events.empty():
                self._console.say(*self._presenter.take_instructions())
                self._follow_the_code()
                keep_code_in_sight(self._session.hosting, self._session.client.room, self._console)
                self._caught_up.set()

    def _follow_the_code(self) -> None:
        hosting = self._session.hosting
        if hosting and hosting.code and hosting.code != self._code:
            self._code = hosting.code
            first_lines.say_new_code(hosting, self._console)
            phones.say_way_in(hosting, self._console)

    async def _go_on_as_host(self) -> None:
        guest, self._session = self._session, self._session.hand_on()
        self._presenter = LinePresenter(self._session, self._console.typed_by_hand, self._bell)
        assert self._session.hosting
        self._code = self._session.hosting.code
        first_lines.say_where(self._session.hosting, self._console)
        self._follow_the_network()
        await guest.close(goodbye=False)

    def _follow_the_network(self) -> None:
        if hosting := self._session.hosting:
            self._following = asyncio.create_task(follow_the_network(hosting, self._console))

    async def _read(self) -> None:
        while (line := await self._console.read()) is not None:
            try:
                if line and not await self._take(line):
                    break
            except asyncio.CancelledError:  # it waited for a turn, and a match's next game may bring one
                self._console.unread(line)
                raise
            except JackhuntError as error:
                self._console.say(self._vocabulary.quoting(line, error.sentence, self._session.client.game))
        else:
            await self._until_a_line_is_wanted()
            self._presenter.input_ended()
        self._console.say(*self._presenter.farewell())

    async def _take(self, typed: str) -> bool:
        """Acts on a typed line. False if the player leaves."""
        word, rest = self._vocabulary.first_word(typed), self._in_english(typed).partition(" ")[2]
        if word not in commands.LEAVING:
            self._presenter.stays()
        if word == "phones" and self._session.hosting:
            phones.switch(self._session.hosting, self._console, rest.strip())
            return True
        if word == "invite":
            first_lines.invite(self._session.hosting, self._console, rest.strip())
            return True
        while self._presenter.holds_back(word):
            await self._catch_up()
        if self._presenter.send_command(word, rest.strip()):
            return True
        if self._presenter.waits_for_turn(word):
            await self._until_a_line_is_wanted(typed)
        if word in commands.LEAVING:
            if offer := self._presenter.before_leaving():
                self._console.say(offer)
            return offer is not None
        lines = await answer(self._session, self._coach, word)
        if lines and word == "moves":
            lines = [self._vocabulary.in_own_words(line, self._session.client.game) for line in lines]
        self._console.say(*(self._presenter.play(self._in_english(typed)) if lines is None else lines))
        return True

    def _in_english(self, typed: str) -> str:
        """Reads a line by the game that is played now, which may change while the line waits for its turn."""
        return self._vocabulary.in_english(typed, self._session.client.game)

    async def _until_a_line_is_wanted(self, typed: str = "") -> None:
        while not (self._presenter.wants_a_line or self._presenter.is_move_out_of_turn(self._in_english(typed))):
            await self._catch_up()

    async def _catch_up(self) -> None:
        self._caught_up.clear()
        await self._caught_up.wait()


async def answer(session: Session, coach: Worker, word: str) -> list[str] | None:
    """The answer to a question. None if the word is no question."""
    if word not in (*commands.ABOUT_THE_TABLE, *commands.ABOUT_THE_GAME):
        return None
    if (lines := commands.reply(session, word)) is not None:
        return lines
    client = session.client
    assert client.shown
    advice = await coach.run(hint_job(client, client.shown))
    return advice_lines(client.game, advice)
