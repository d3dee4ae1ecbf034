"""What opens over a page: the menu, chat, the rules, the log, the odds, the people, hints and questions."""

import asyncio
import re
from collections.abc import Callable, Iterator
from functools import partial
from itertools import groupby

from msgspec.structs import replace

from jackhunt_tui.errors import JackhuntError
from jackhunt_tui.game_interface import Advice
from jackhunt_tui.live.worker import Worker
from jackhunt_tui.present.play import hints
from jackhunt_tui.present.play.blocks import Block, Heading, Paragraph, grid
from jackhunt_tui.present.play.feed import chat_lines
from jackhunt_tui.present.play.hints import hint_job
from jackhunt_tui.present.play.panels import panels_for
from jackhunt_tui.present.room import closing, leaving, people, seats, sentences, standings, touch
from jackhunt_tui.present.room.presenter import RoomPresenter
from jackhunt_tui.present.scene import Choice, Line
from jackhunt_tui.table.protocol.client import Shown
from jackhunt_tui.table.protocol.messages import Message
from jackhunt_tui.text.cleaning import MAX_CHAT
from jackhunt_tui.text.phrases import Language, phrase
from jackhunt_tui.web.buttons import Buttons
from jackhunt_tui.web.picture import Button, SheetPicture

_RESULTS = phrase("Results of earlier rounds")
_RULES, _LOG, _PEOPLE = touch.WORDS["rules"], phrase("Log"), phrase("At this table")


class Sheets:
    """The one sheet that is open, if any. It follows the table, and closes once it has nothing to show."""

    def __init__(
        self, presenter: RoomPresenter, coach: Worker, changed: Callable[[], None], leave: Callable[[], None]
    ) -> None:
        self._presenter, self._client = presenter, presenter.client
        self._coach, self._changed, self._leave = coach, changed, leave
        self.name = ""
        self._question: tuple[Choice, Callable[[bool], object], Callable[[], bool]] | None = None
        self._hinted: Shown | None = None
        self._advice: Advice | str = touch.THINKING
        self._thinking: asyncio.Task[None] | None = None

    def open(self, name: str) -> None:
        self.name, self._question = name, None

    def ask(self, choice: Choice, then: Callable[[bool], object], stands: Callable[[], bool] = lambda: True) -> None:
        self.name, self._question = "question", (choice, then, stands)

    def open_hints(self, shown: Shown) -> None:
        """Opens the hints. The coach is asked once a position, however often the sheet is opened."""
        self.open("hint")
        if self._hinted is None or self._hinted.view != shown.view:
            if self._thinking:
                self._thinking.cancel()
            self._hinted, self._advice = shown, touch.THINKING
            self._thinking = asyncio.create_task(self._think(shown))

    def picture(self, buttons: Buttons, language: Language) -> SheetPicture | None:
        makers: dict[str, Callable[[], SheetPicture | None]] = {
            "menu": partial(self._menu, buttons),
            "chat": self._chat,
            "rules": partial(self._rules, language),
            "log": self._log,
            "odds": self._odds,
            "standings": self._standings,
            "closing": lambda: SheetPicture(self.name, closing.HEADING, closing.blocks(self._client)),
            "results": self._results,
            "people": partial(self._people, buttons),
            "hint": partial(self._hints, buttons),
            "question": partial(self._asked, buttons),
        }
        sheet = makers[self.name]() if self.name in makers else None
        if sheet is None:
            self.open("")
        return sheet

    def _menu(self, buttons: Buttons) -> SheetPicture:
        presenter, game = self._presenter, self._presenter.game
        pages: dict[str, str] = {"rules": _RULES, "people": _PEOPLE}
        if game and presenter.allows("odds"):
            pages["odds"] = game.controls.odds_heading
        if presenter.allows("log"):
            pages["log"] = _LOG
        if game and game.controls.finished_deals:
            pages["results"] = _RESULTS
        pages["standings"] = touch.STANDINGS
        rows = [buttons.add(name, label, partial(self.open, name)) for name, label in pages.items()]
        rows += self._offers(buttons)
        rows.append(buttons.add("leave", leaving.LEAVE, self._ask_to_leave, "danger"))
        return SheetPicture(self.name, touch.WORDS["menu"], [], rows)

    def _ask_to_leave(self) -> None:
        if self._presenter.asks_before_leaving:
            self.ask(leaving.question(self._presenter.session, False), lambda agreed: agreed and self._leave())
        else:
            self._leave()

    def _chat(self) -> SheetPicture:
        lines = chat_lines(list(self._presenter.viewer.feed.talk))
        return SheetPicture(
            self.name, touch.WORDS["chat"], [Paragraph(*line) for line in lines], from_end=True, longest=MAX_CHAT
        )

    def _rules(self, language: Language) -> SheetPicture:
        game = self._client.game
        blocks: list[Block] = [Heading(_PEOPLE), *map(Paragraph, sentences.terms(self._presenter.room, on_lan=True))]
        sections = game.manual(self._presenter.room.rules)
        manual = [block for title, text in sections for block in _section(title, language.say(text))]
        return SheetPicture(self.name, game.title, [Paragraph(game.tagline, "muted"), *manual, *blocks])

    def _log(self) -> SheetPicture | None:
        game = self._presenter.game
        return SheetPicture(self.name, _LOG, panels_for(game.controls).log(), from_end=True) if game else None

    def _odds(self) -> SheetPicture | None:
        game = self._presenter.playing
        return SheetPicture(self.name, game.controls.odds_heading, panels_for(game.controls).odds()) if game else None

    def _results(self) -> SheetPicture | None:
        game = self._presenter.game
        return SheetPicture(self.name, _RESULTS, panels_for(game.controls).results()) if game else None

    def _standings(self) -> SheetPicture:
        return SheetPicture(self.name, standings.HEADING, standings.blocks(self._client))

    def _people(self, buttons: Buttons) -> SheetPicture:
        seated = grid((name, Line(role, "muted")) for name, role in people.everyone(self._client).items())
        notes = [Paragraph(*line) for line in people.notes(self._presenter.session)]
        return SheetPicture(self.name, _PEOPLE, [seated, *notes], self._offers(buttons))

    def _offers(self, buttons: Buttons) -> list[Button]:
        step = seats.change_of_place(self._presenter.session)
        return [buttons.add(step.action, step.label, partial(self._send, step.message), help=step.help)] if step else []

    def _send(self, message: Message) -> None:
        self.open("")
        self._presenter.send(message)

    def _hints(self, buttons: Buttons) -> SheetPicture | None:
        playing, game, advice = self._presenter.playing, self._client.game, self._advice
        if not (playing and self._hinted and playing.shown.view == self._hinted.view):
            return None
        if isinstance(advice, str):
            return SheetPicture(self.name, touch.HINT, [Paragraph(advice, "muted")])

        def take(move: str) -> None:
            self.open("")
            playing.take_hint(move)

        rows = [
            replace(
                buttons.move(f"hint {rated.move}", game.move_label(rated.move), partial(take, rated.move)),
                help=rated.reason,
                figure=game.rating_label(rated),
            )
            for rated in advice.moves[: hints.MOST_HINTS]
        ]
        return SheetPicture(self.name, touch.HINT, [Paragraph(game.advice_heading(advice.exact), "muted")], rows)

    async def _think(self, shown: Shown) -> None:
        try:
            self._advice = await self._coach.run(hint_job(self._client, shown))
        except JackhuntError as error:
            self._advice = error.sentence
        self._changed()

    def _asked(self, buttons: Buttons) -> SheetPicture | None:
        if self._question is None or not self._question[2]():
            return None
        choice, then, _ = self._question

        def answer(reply: bool) -> None:
            self.open("")
            then(reply)

        yes = buttons.add("yes", choice.yes, partial(answer, True), "lit")
        return SheetPicture(
            self.name,
            choice.heading,
            [Paragraph(choice.text)],
            [yes, buttons.add("no", choice.no, partial(answer, False))],
        )


def _section(title: str, text: str) -> Iterator[Block]:
    """Makes blocks of translated text that was set for a terminal. Its indented lines are columns."""
    yield Heading(title)
    for is_indented, lines in groupby(text.split("\n"), lambda line: line.startswith("  ")):
        if is_indented:
            yield grid(re.split(" {2,}", line.strip()) for line in lines)
        else:
            yield from map(Paragraph, filter(None, lines))
