"""Draws the lobby: the table with the way in on its felt, the queue, the menu and the table's terms."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from rich.cells import cell_len
from textual.geometry import Region, Size

from jackhunt_tui.live.session import Session
from jackhunt_tui.present.play.requests import Destination
from jackhunt_tui.present.room.lobby_menu import LobbyMenu
from jackhunt_tui.present.room.seats import onlookers, seats_taken
from jackhunt_tui.table.protocol.messages import Message, SeatInfo
from jackhunt_tui.text.glyphs import fit
from jackhunt_tui.text.phrases import Joined
from jackhunt_tui.ui.kit.canvas import Canvas, Span, padded, width_of, wrapped
from jackhunt_tui.ui.kit.cards import draw_back, draw_suited
from jackhunt_tui.ui.kit.keys import bindings
from jackhunt_tui.ui.kit.menu import Menu, Panel
from jackhunt_tui.ui.kit.page import Page
from jackhunt_tui.ui.room.bars import ADD_BOT_KEY, INVITE_KEY
from jackhunt_tui.ui.room.lobby_table import TablePlan, least_height, paint_queue

_MENU_WIDTH, _WIDEST_COLUMN, _LABEL_WIDTH = 35, 58, 15
_ROOMY, _LARGEST = Size(116, 27), Size(196, 46)
_LEAST_TERMS, _QUEUE_HEIGHT = 4, 4
_CARDS = (Size(13, 9), Size(9, 7), Size(7, 5))


class _LobbyAreas(NamedTuple):
    """Where each part of the lobby stands."""

    table: Region
    queue: Region
    menu: Region
    terms: Region


class Lobby(Panel):
    """The widget for a `LobbyPresenter`."""

    BINDINGS = bindings(ADD_BOT_KEY, INVITE_KEY)

    def __init__(
        self, session: Session, send: Callable[[Message], None], go_to: Callable[[Destination], None], page: Page
    ) -> None:
        self._presenter = LobbyMenu(session, send, go_to, page, page.app.setups)
        super().__init__(Menu(_LABEL_WIDTH))
        self._session, self._client = session, session.client
        self._seats: Sequence[SeatInfo] = ()
        self._place: object = None

    def on_mount(self) -> None:
        self.set_interval(2, self._follow_address)

    def _follow_address(self) -> None:
        """Redraws the host's address, which changes when the Wi-Fi does. During a game, nobody sees it here."""
        if self.display and self._session.hosting:
            self.redraw()

    def show(self, seats: Sequence[SeatInfo]) -> None:
        before, self._seats = self._place, seats
        self._place = self._client.owner, bool(self._client.seats), self._presenter.room.table
        self._presenter.remember()
        self.menu.default = self._presenter.start if self._client.owner else None
        self.menu.show(self._presenter.rows())
        if before != self._place:  # the first row is then the one that matters, and is harmless
            self.menu.highlighted = 0
        self.redraw()

    def redraw(self) -> None:
        """Redraws, and moves the menu, whose place depends on the game and the company."""
        if self.is_attached and self.menu.virtual_region != self.menu_area(self.size):
            self.rearrange()
        super().redraw()

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        return action not in ("add_bot", "invite") or self._client.owner

    def action_add_bot(self) -> None:
        self._presenter.add_bot()

    def action_invite(self) -> None:
        self._presenter.invite()
        self.menu.after_change()

    def floor(self, size: Size) -> Region:
        """The part of the widget that the lobby has to itself."""
        return size.region

    def menu_area(self, size: Size) -> Region:
        return self._areas(size).menu

    def paint(self, canvas: Canvas) -> None:
        areas, chairs = self._areas(canvas.region.size), self._presenter.chairs(self._seats)
        plan = TablePlan(areas.table, len(chairs), self._client.game.is_clockwise)
        plan.paint(canvas, chairs)
        self._paint_felt(canvas, plan.felt)
        paint_queue(canvas, areas.queue, self._presenter.queue(), onlookers(self._presenter.room))
        end = self._paint_terms(canvas, areas.terms)
        self._paint_manual(canvas, areas.terms.split_horizontal(end - areas.terms.y)[1])

    def _areas(self, size: Size) -> _LobbyAreas:
        """Lays the lobby out. In a roomy window the terms stand under the menu, and in another under everything."""
        floor = self.floor(size)
        width, height = min(floor.width, _LARGEST.width), min(floor.height, _LARGEST.height)
        whole = Region(floor.x + (floor.width - width) // 2, floor.y + (floor.height - height) // 2, width, height)
        if width >= _ROOMY.width and height >= _ROOMY.height:
            left, column = whole.shrink((1, 1, 0, 1)).split_vertical(-min(max(width * 3 // 10, 37), _WIDEST_COLUMN))
            table, queue = left.shrink((0, 2, 0, 0)).split_horizontal(-_QUEUE_HEIGHT if self._presenter.queue() else -1)
            menu, terms = column.split_horizontal(min(len(self.menu.rows), column.height - _LEAST_TERMS - 3))
            return _LobbyAreas(table, queue.shrink((0, 1, 0, 1)), menu, terms.shrink((1, 1, 0, 1)))
        least = least_height(self._presenter.room.capacity)
        lines = 2 + max(len(self._presenter.terms()), _LEAST_TERMS)  # with the queue and the heading
        above, below = whole.split_horizontal(max(least, height - lines))
        table, menu = above.split_vertical(-_MENU_WIDTH)
        queue, terms = below.shrink((0, 1, 0, 1)).split_horizontal(1)
        return _LobbyAreas(table.shrink((0, 1, 0, 1)), queue, menu, terms)

    def _paint_felt(self, canvas: Canvas, felt: Region) -> None:
        """Paints the way in, for whoever hosts. Cards lie above it, if there is room."""
        way_in = [
            [Span(padded(canvas.say(label), _LABEL_WIDTH), "muted"), Span(value, "accent", bold=True)]
            for label, value in self._presenter.way_in()
        ]
        heading = [] if way_in else [Span(canvas.say(self._client.game.title).upper(), "accent", bold=True)]
        height = len(way_in) + len(heading) + 1
        fitting = (card for card in _CARDS if card.height + height < felt.height and _spread(card) + 4 <= felt.width)
        card = next(fitting, None)
        y = felt.y + (felt.height - height - (card.height + 1 if card else 0)) // 2
        if card:
            _paint_cards(canvas, Region(felt.x, y, felt.width, card.height), card)
            y += card.height + 1
        for line in (*heading, Span(seats_taken(self._presenter.room), bold=True)):
            y = canvas.centered(y, line, within=felt).bottom
        x = felt.x + (felt.width - max(map(width_of, way_in), default=0)) // 2
        for row, spans in enumerate(way_in, y):
            canvas.spans(x, row, spans)

    def _paint_terms(self, canvas: Canvas, area: Region) -> int:
        """Paints the terms, and returns the row below. Short of room, the heading goes first, and addresses last."""
        game, others = self._client.game, self._other_address_rows(canvas, area.width)
        rows = [(row, tone) for text, tone in self._presenter.terms() for row in _hanging(canvas.say(text), area.width)]
        room, y = area.height - len(others), area.y
        if len(rows) < room:
            title = canvas.say(game.title).upper()
            full = Joined([title, game.tagline], " · ")
            canvas.heading(area.x, y, area.width, full if canvas.width_of([Span(full)]) <= area.width else title)
            y += 1
        elif len(rows) > room > 0:
            rows[room - 1 :] = [(fit(f"{rows[room - 1][0]} …", area.width), rows[room - 1][1])]
        for row, (text, tone) in enumerate([*rows, *((text, "muted") for text in others)], y):
            canvas.text(area.x, row, text, tone)
        return y + len(rows) + len(others)

    def _paint_manual(self, canvas: Canvas, area: Region) -> None:
        """Paints as many whole paragraphs of the rules as there is room for."""
        y = area.y + 1
        for heading, text in self._presenter.while_waiting():
            lines = canvas.say(text).splitlines()
            rows = [row for line in lines for row in ([line] if "  " in line else wrapped(line, area.width))]
            if max(map(cell_len, rows)) > area.width:  # a table, whose columns cannot be wrapped
                continue
            if y + len(rows) >= area.bottom:
                return
            canvas.heading(area.x, y, area.width, heading)
            for row, line in enumerate(rows, y + 1):
                canvas.text(area.x, row, line, "muted")
            y += len(rows) + 2

    def _other_address_rows(self, canvas: Canvas, width: int) -> list[str]:
        """The host's other addresses, in two rows at most. The list of people has room for all."""
        others = self._presenter.other_addresses()
        rows = wrapped(canvas.say(others), width - 2) if others else []
        return [rows[0], f"{rows[1]} …"] if len(rows) > 2 else rows


def _hanging(text: str, width: int) -> list[str]:
    """The text wrapped, with all but its first line set in."""
    first, *rest = wrapped(text, width - 2) if cell_len(text) > width else [text]
    return [first, *(f"  {row}" for row in rest)]


def _spread(card: Size) -> int:
    return 4 * card.width + 5


def _paint_cards(canvas: Canvas, area: Region, card: Size) -> None:
    """Paints the deck, and three cards turned up beside it."""
    x = area.x + (area.width - _spread(card)) // 2
    draw_back(canvas, Region(x, area.y, *card))
    for place, (rank, suit) in enumerate(zip("JQK", "♥♣♦", strict=True), 1):
        draw_suited(canvas, Region(x + 2 + place * (card.width + 1), area.y, *card), rank, suit, card.width)
