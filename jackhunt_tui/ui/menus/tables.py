"""The live list of tables, and the way in to one."""

from collections.abc import Iterable
from functools import partial

from textual.app import ComposeResult
from textual.geometry import Region, Size

from jackhunt_tui.errors import JackhuntError
from jackhunt_tui.live.guest.finder import Finder, Listing, Target, is_invitation, locate
from jackhunt_tui.live.guest.handshake import JoinOptions
from jackhunt_tui.live.guest.session import join_table
from jackhunt_tui.present.forms import Row
from jackhunt_tui.present.menus.joining import ADDRESS_QUESTION, Retry, TableChoice, after_refusal, ask_for_code
from jackhunt_tui.present.menus.listing import cells
from jackhunt_tui.text.phrases import phrase
from jackhunt_tui.ui.kit.canvas import Canvas, Span, padded, wrapped
from jackhunt_tui.ui.kit.dialogs import TextDialog
from jackhunt_tui.ui.kit.keys import BACK_KEY, CHOOSE_KEY, HELP_KEY, MOVE_KEY, Key, bindings
from jackhunt_tui.ui.kit.menu import Menu, Panel
from jackhunt_tui.ui.kit.page import Page

_PATIENCE_SECONDS = 3.0
_WIDTH, _TALLEST = 78, 24
_WATCH_KEY = Key("w", phrase("watch"), action="watch", command=phrase("Watch this table"))
_ADDRESS_KEY = Key("a", phrase("type an address"), action="address", command=phrase("Type an address"))


def columns(name: str, game: str, seats: str, state: str) -> str:
    return f"{padded(name, 32)} {padded(game, 11)} {seats:<8}{state}"


class TableList(Panel):
    """The frame around the list of tables, with its headings and a few lines of advice."""

    advice = ""

    def menu_area(self, size: Size) -> Region:
        return _box(size).shrink((3, 2, 4, 2))

    def paint(self, canvas: Canvas) -> None:
        box = _box(canvas.region.size)
        canvas.box(box, "border")
        headings = map(canvas.say, (phrase("Table"), phrase("Game"), phrase("Seats"), ""))
        canvas.text(box.x + 3, box.y + 1, columns(*headings), "accent", bold=True)
        canvas.text(box.x + 2, box.y + 2, "─" * (box.width - 4), "line")
        lines = wrapped(canvas.say(self.advice), box.width - 6)[:3]
        for y, line in enumerate(lines, box.bottom - 1 - len(lines)):
            canvas.centered(y, Span(line, "muted"))


def _box(size: Size) -> Region:
    height = min(size.height, _TALLEST)
    return Region((size.width - _WIDTH) // 2, (size.height - height) // 2, _WIDTH, height)


class TablesScreen(Page):
    """Lists the tables on the network as they come and go, and joins one."""

    BINDINGS = bindings(_ADDRESS_KEY, _WATCH_KEY)
    heading = phrase("Join a table")
    keys = (MOVE_KEY, CHOOSE_KEY.labelled(phrase("join")), _WATCH_KEY, _ADDRESS_KEY, HELP_KEY, BACK_KEY)

    def __init__(self, options: JoinOptions, private: Target | None = None) -> None:
        """Makes the list. `private` is a table that has been chosen already, and has asked for its code."""
        super().__init__()
        self._choice = TableChoice(options, private)
        self._list = TableList(Menu())
        self._joining = False

    def body(self) -> ComposeResult:
        self._show([])
        self._list.advice = phrase("Looking for tables...")
        yield self._list

    def on_mount(self) -> None:
        if self._choice.tried:
            self._retry(self._choice.tried, ask_for_code(self._choice.options))

    def on_screen_resume(self) -> None:
        self.run_worker(self._browse(), group="browse", exclusive=True)

    def action_address(self) -> None:
        self.ask(ADDRESS_QUESTION, lambda typed: self._join(typed, self._choice.options))

    def take_paste(self, text: str) -> None:
        if word := next(filter(is_invitation, (text, *text.split())), None):  # it may come with its chat message
            self._join(word, self._choice.options)

    def action_watch(self) -> None:
        place, choice = self._list.menu.highlighted, self._choice
        if place is not None and place < len(choice.tables):
            self._join(choice.tables[place].target, choice.options._replace(watch=True))

    async def _browse(self) -> None:
        async with Finder() as finder:
            while True:
                await finder.wait(_PATIENCE_SECONDS)
                self._show(finder.tables, finder.problem)
                if self.is_active and (waiting := self._choice.waiting_seat()):
                    self._join(waiting, self._choice.options)

    def _show(self, tables: Iterable[Listing], problem: str | None = None) -> None:
        menu, place = self._list.menu, self._choice.update(list(tables))
        typing = Row(
            phrase("Paste an invitation, or type an address..."),
            self.action_address,
            phrase("For a table elsewhere, and networks that hide tables."),
        )
        menu.show([*map(self._row, self._choice.tables), typing])
        if place is not None:
            menu.highlighted = place
        self._list.advice = self._choice.advice(problem)
        self._list.redraw()

    def _row(self, table: Listing) -> Row:
        label = columns(*map(self.app.say, cells(table)))
        where = phrase("{table}, at {address}", table=table.door.name, address=table.address)
        return Row(
            label, partial(self._join, table.target, self._choice.options), where, key=str(table.target.fingerprint)
        )

    def _join(self, place: Target | str, options: JoinOptions) -> None:
        if not self._joining:
            self._joining = self._choice.has_tried = True
            self.status.show(phrase("Joining..."), "accent")
            self.run_worker(self._enter(place, options))

    async def _enter(self, place: Target | str, options: JoinOptions) -> None:
        def tell(text: str) -> None:
            self.status.show(text, "accent")

        try:
            if isinstance(place, str):
                place = await locate(place, tell)
            self._choice.tried = place
            session = await join_table(place, options, tell, self.app.serve_phones)
        except JackhuntError as error:
            outcome = after_refusal(error, options)
            if isinstance(outcome, Retry):
                self._retry(place, outcome)
            else:
                self.app.push_screen(TextDialog(phrase("Could not join"), [outcome]))
        else:
            self.workers.cancel_group(self, "browse")
            self.app.open_table(session)
        self.status.show("")
        self._joining = False

    def _retry(self, place: Target | str, retry: Retry) -> None:
        self.ask(retry.question, lambda answer: self._join(place, retry.options(answer)))
