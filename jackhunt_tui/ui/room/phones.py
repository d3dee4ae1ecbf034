"""The phones' QR code on the host's screen: in the lobby, and in a box over a game."""

from collections.abc import Iterable

from textual.app import ComposeResult
from textual.geometry import Region, Size

from jackhunt_tui.live.session import HostedHere
from jackhunt_tui.present.room import phones
from jackhunt_tui.present.room.seats import seats_taken
from jackhunt_tui.present.scene import Line
from jackhunt_tui.text.glyphs import fit
from jackhunt_tui.text.phrases import phrase
from jackhunt_tui.ui.kit.canvas import Canvas, Span, wrapped
from jackhunt_tui.ui.kit.dialogs import Dialog
from jackhunt_tui.ui.kit.follows_table import FollowsTable
from jackhunt_tui.ui.kit.keys import Key, bindings
from jackhunt_tui.ui.kit.look import SCANNED, Look
from jackhunt_tui.ui.kit.page import MIN_WIDTH
from jackhunt_tui.ui.kit.painted import Painted
from jackhunt_tui.ui.kit.tokens import token
from jackhunt_tui.ui.room.bars import PHONES_KEY
from jackhunt_tui.ui.room.lobby import Lobby

_GAP, _LEAST_TEXT_WIDTH, _WIDEST_TEXT, _LEAST_MENU_HEIGHT, _TALLEST = 2, 34, 50, 4, 28
_WORDS_HEIGHT = 6
_NO_ROOM = phrase("With ASCII only, the QR code needs a window of 120x45.")


def _code_rows(url: str, look: Look, size: Size) -> list[list[Span]]:
    """The QR code, black on white in every theme. In ASCII a module is two blank cells; none if that is too big."""
    rows = phones.wide_cells(url) if look.ascii else phones.half_cells(url)
    if look.ascii and (len(rows) > size.height or 2 * len(rows) + _GAP + _LEAST_TEXT_WIDTH > size.width):
        return []
    return [[Span(text, SCANNED[not is_dark], SCANNED[is_dark]) for text, is_dark in row] for row in rows]


def _text_rows(lines: Iterable[Line], look: Look, width: int) -> list[Span]:
    return [
        Span(row, tone, bold=tone == "accent")
        for text, tone in lines
        for row in wrapped(look.language.say(text), width)
    ]


class _Poster:
    """The code, and the area beside it, in the middle of a widget."""

    def __init__(self, hosting: HostedHere, look: Look, size: Size) -> None:
        url = hosting.phones.url
        self._rows = _code_rows(url, look, size) if url else []
        self.lines = [Line(phones.SCAN if self._rows else _NO_ROOM)] if url else []
        self.lines += phones.way_in(hosting)
        taken = sum(len(span.text) for span in self._rows[0]) + _GAP if self._rows else 0
        width, height = min(_WIDEST_TEXT, size.width - taken - 1), min(size.height, max(_TALLEST, len(self._rows)))
        self._left = max(0, size.width - taken - width) // 2
        self._top = max(0, size.height - len(self._rows)) // 2
        self.beside = Region(self._left + taken, (size.height - height) // 2, width, height)

    def paint_code(self, canvas: Canvas) -> None:
        for y, row in enumerate(self._rows, self._top):
            canvas.spans(self._left, y, row)

    def text_rows(self, lines: Iterable[Line], look: Look) -> list[Span]:
        return _text_rows(lines, look, self.beside.width)


class LobbyWithCode(Lobby):
    """The lobby. On the screen of a host who has phones on, their code stands beside it.

    Where there is no room for both, the code takes the place of the table.
    """

    def floor(self, size: Size) -> Region:
        column = self._column(size)
        return size.region.split_vertical(column.right)[1] if column else size.region

    def menu_area(self, size: Size) -> Region:
        if (poster := self._poster(size)) is None:
            return super().menu_area(size)
        area, above = poster.beside, len(self._rows_above_the_menu(poster))
        return Region(area.x - 1, area.y + above, area.width + 1, area.height - above)

    def paint(self, canvas: Canvas) -> None:
        if (poster := self._poster(canvas.region.size)) is None:
            super().paint(canvas)
            self._paint_column(canvas)
            return
        poster.paint_code(canvas)
        for y, row in enumerate(self._rows_above_the_menu(poster), poster.beside.y):
            canvas.spans(poster.beside.x, y, row)

    def _poster(self, size: Size) -> _Poster | None:
        hosting = self._session.hosting
        if hosting and hosting.phones.url and not self._column(size):
            return _Poster(hosting, self.app.look, size)
        return None

    def _column(self, size: Size) -> Region | None:
        """The place of the code and its words, if they fit beside the table."""
        url = self._session.hosting and self._session.hosting.phones.url
        rows = _code_rows(url, self.app.look, size) if url else []
        if not rows:
            return None
        width, height = sum(len(span.text) for span in rows[0]), len(rows) + _WORDS_HEIGHT
        fits = height <= size.height and _GAP + width + MIN_WIDTH <= size.width
        return Region(_GAP, (size.height - height) // 2, width, height) if fits else None

    def _paint_column(self, canvas: Canvas) -> None:
        hosting, column = self._session.hosting, self._column(canvas.region.size)
        if not (hosting and hosting.phones.url and column):
            return
        lines = Line(phones.SCAN), *phones.way_in(hosting)
        rows = [*_code_rows(hosting.phones.url, canvas.look, canvas.region.size), []]
        rows += [[span] for span in _text_rows(lines, canvas.look, column.width)]
        for y, row in enumerate(rows, column.y):
            canvas.spans(column.x, y, row)

    def _rows_above_the_menu(self, poster: _Poster) -> list[list[Span]]:
        presenter, look, names = self._presenter, self.app.look, [seat.name for seat in self._seats]
        hosting, width = self._session.hosting, poster.beside.width
        assert hosting
        laptops = Line(phrase("Laptops: jackhunt join {address}", address=hosting.addresses[0]), "muted")
        rows = [[span] for span in poster.text_rows([*poster.lines, laptops], look)]
        warnings = [line for line in presenter.terms() if line.tone == "bad" and line not in poster.lines]
        seats = [[Span(seats_taken(presenter.room), "accent", bold=True)]]
        for number, seat in enumerate(self._seats):
            note, tone = presenter.note(number, seat)
            name = Span(f" {fit(seat.name, width // 2)}  ", bold=True)
            seats.append([token(number, names), name, Span(fit(look.language.say(note), width // 2 - 6), tone)])
        seats += [
            [Span(fit(look.language.say(text), width), tone)] for text, tone in (*presenter.unseated(), *warnings)
        ]
        most = poster.beside.height - _LEAST_MENU_HEIGHT
        return [*rows, [], *seats, []] if len(rows) + len(seats) + 2 <= most else [*rows, *seats][:most]


class _Code(Painted):
    """The code with its address, for a box."""

    ground = "panel"

    def __init__(self, hosting: HostedHere) -> None:
        super().__init__()
        self._hosting = hosting

    def paint(self, canvas: Canvas) -> None:
        poster = _Poster(self._hosting, canvas.look, canvas.region.size)
        poster.paint_code(canvas)
        rows = [row for line in poster.lines for row in (*poster.text_rows([line], canvas.look), Span(""))]
        for y, row in enumerate(rows, (canvas.height - len(rows) + 1) // 2):
            canvas.spans(poster.beside.x, y, [row])


class PhonesBox(Dialog[None], FollowsTable):
    """The code, for someone who comes during a game."""

    BINDINGS = bindings(Key(PHONES_KEY.press, action="close"))

    def __init__(self, hosting: HostedHere) -> None:
        super().__init__(phrase("Join from a phone"))
        self._code = _Code(hosting)

    def body(self) -> ComposeResult:
        is_large = self.app.look.ascii
        self.box.styles.width, self.box.styles.height = (118, 43) if is_large else (78, 23)
        yield self._code

    def follow_table(self) -> None:
        self._code.redraw()
