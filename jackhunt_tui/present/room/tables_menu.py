"""The menu of an evening's tables: how each stands, going to one, and the host's say over them."""

from collections.abc import Callable, Iterator
from functools import partial

from jackhunt_tui.game_interface.registry import title_of
from jackhunt_tui.live.session import Session
from jackhunt_tui.present.forms import FormDisplay, Row, Terms, choice
from jackhunt_tui.present.menus.terms import TermsRows
from jackhunt_tui.present.room import interruptions, seats, table_actions, tables
from jackhunt_tui.present.room.offers import Offer, OfferMenu, offers_of
from jackhunt_tui.present.scene import Line
from jackhunt_tui.store.setups import Setups
from jackhunt_tui.table.protocol.messages import (
    MAX_TABLES,
    AddBot,
    Configure,
    Mix,
    Pause,
    Reopen,
    SetTables,
    Start,
    TableInfo,
)
from jackhunt_tui.text.phrases import Joined, phrase

_NAME_WIDTH = 8


class TablesMenu(OfferMenu):
    """A row for each table. A guest's goes there, and the host's opens that table's actions."""

    def __init__(self, session: Session, display: FormDisplay, close: Callable[[], object], setups: Setups) -> None:
        super().__init__(session, display, close)
        self._terms_rows = TermsRows(display, setups, lambda game: game.title)

    @property
    def _opened_table(self) -> tuple[int, TableInfo] | None:
        return next((each for each in tables.numbered(self._client) if str(each[0]) == self.opened), None)

    def heading(self) -> str:
        return tables.title(*opened) if (opened := self._opened_table) else tables.HEADING

    def notes(self) -> list[Line]:
        if opened := self._opened_table:
            return [Line(tables.players(opened[1]))]
        mixing = "" if self._client.owner else tables.MIXINGS[self._client.tables.mixing][1]
        return [Line(text, "muted") for text in (seats.queue(self._room), mixing) if text]

    def _first_rows(self) -> Iterator[Row]:
        client, room = self._client, self._room
        for number, table in tables.numbered(client):
            step = tables.step_to(client, number)
            go = step and partial(self._send_and_close, step.message)
            label = Joined(
                [f"{'▸' if number == room.table else ' '}{number}", title_of(table.game), tables.progress(table)], "  "
            )
            help = phrase("Enter shows what you can do there.") if client.owner else step.label if step else ""
            run = partial(self._open, str(number)) if client.owner else go
            yield Row(label, run, help, tables.players(table, _NAME_WIDTH), key=f"table {number}")
        if client.owner:
            yield from self._host_rows()

    def _host_rows(self) -> Iterator[Row]:
        count, mixing, send = self._room.tables, self._client.tables.mixing, self._session.send
        if count > 1:
            yield Row(phrase("All tables"), key="all tables", is_heading=True)
            yield choice(
                phrase("Who changes tables"),
                list(tables.MIXINGS),
                mixing,
                lambda mixing: send(Mix(mixing)),
                tables.MIXINGS[mixing][1],
                lambda mixing: tables.MIXINGS[mixing][0],
            )
        if count < MAX_TABLES:
            help = phrase("The queue sits down there. It starts when its players are ready.")
            yield Row(phrase("Open another table"), partial(send, SetTables(count + 1)), help)
        if count > 1:
            close = phrase("Close table {number}", number=count)
            yield from self._rows_for([Offer(close, SetTables(count - 1), help=phrase("Its players join the queue."))])

    def _opened_rows(self) -> Iterator[Row]:
        if not (opened := self._opened_table):
            return
        (number, table), send = opened, self._session.send
        if table.phase == "playing":
            label = interruptions.GO_ON if table.is_paused else interruptions.PAUSE
            first = [Offer(label, Pause(not table.is_paused, number))]
        else:
            first = [Offer(phrase("Start the game"), Start(table=number))]
            first += [Offer(phrase("Back to the lobby"), Reopen(table=number))] if table.phase == "over" else []
        yield from self._rows_for([*offers_of(tables.step_to(self._client, number)), *first])
        if table.phase == "lobby":
            yield Row(phrase("Add a bot"), partial(send, AddBot("normal", table=number)))
            yield from self._terms_rows.rows(
                Terms(table.game, table.rules),
                lambda terms: send(Configure(terms.game, terms.rules, table.hints, table.timer, table=number)),
            )
        yield from table_actions.term_rows(table, send, number)
        yield from self._rows_for(table_actions.endings(self._client, number))
