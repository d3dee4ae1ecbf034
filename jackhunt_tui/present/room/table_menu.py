"""The menu of a table: its people, each opening what can be done for them, and then the table's own actions."""

from collections.abc import Callable, Iterator
from functools import partial

from jackhunt_tui.live.session import Session
from jackhunt_tui.present.forms import FormDisplay, Row, choice
from jackhunt_tui.present.play.requests import Destination
from jackhunt_tui.present.room import interruptions, people, seats, table_actions
from jackhunt_tui.present.room.offers import OfferMenu, offers_of
from jackhunt_tui.present.scene import Line
from jackhunt_tui.table.protocol.messages import GiveSeat
from jackhunt_tui.text.glyphs import fit
from jackhunt_tui.text.phrases import phrase

NAME_WIDTH = 32


class TableMenu(OfferMenu):
    """What `t` opens. Alone, it has only the table's own actions."""

    _other = ""
    """The seat that the host has stepped to, for someone to take."""

    def __init__(
        self,
        session: Session,
        display: FormDisplay,
        close: Callable[[], object],
        go_to: Callable[[Destination], None] = lambda destination: None,
    ) -> None:
        """Only the host's menu leads elsewhere, through `go_to`."""
        super().__init__(session, display, close)
        self._go_to = go_to

    def heading(self) -> str:
        return self.opened or phrase("At this table")

    def notes(self) -> list[Line]:
        return [] if self.opened else list(people.notes(self._session))

    def _first_rows(self) -> Iterator[Row]:
        client, room, is_on_lan = self._client, self._room, self._session.on_lan
        yield from self._rows_for(people.pressing(client))
        for name, role in people.everyone(client).items() if is_on_lan else ():
            run = partial(self._open, name) if people.offers_for(client, name) else None
            help = phrase("Enter shows what you can do for {name}.", name=name) if run else ""
            yield Row(fit(name, NAME_WIDTH), run, help, role, key=f"person {name}")
        if is_on_lan:
            yield Row(phrase("The table"), key="the table", is_heading=True)
        yield from self._rows_for(offers_of(interruptions.pause_step(client), interruptions.undo_step(client)))
        if self._session.hosting:
            yield from table_actions.term_rows(room, self._session.send)
            help = phrase("One word that a friend pastes to join.")
            yield Row(phrase("Copy the invitation"), partial(self._go_to, "invitation"), help)
            yield from self._rows_for([table_actions.locking(room)])
        yield from self._rows_for(offers_of(seats.change_of_place(self._session)))
        if self._session.challenge:
            yield from self._rows_for([table_actions.giving_up()])
        elif client.owner:
            yield from self._rows_for(table_actions.endings(client))

    def _opened_rows(self) -> Iterator[Row]:
        name = self.opened
        if not (offers := people.offers_for(self._client, name)):
            return
        yield from self._rows_for(offers.seats)
        if others := people.seats_for(self._client, name):
            other = self._other if self._other in others else others[0]
            yield choice(
                phrase("Seat them in place of"),
                others,
                other,
                partial(setattr, self, "_other"),
                phrase("Enter gives {name} the seat of {other}.", name=name, other=other),
                run=partial(self._send_and_close, GiveSeat(name, other)),
                key="in place of",
            )
        yield from self._rows_for(offers.others)
