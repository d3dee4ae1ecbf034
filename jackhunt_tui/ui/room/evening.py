"""The boxes about the whole evening: its standings, and the host's order of seats."""

from collections.abc import Callable, Iterator

from textual.app import ComposeResult
from textual.content import Content
from textual.widgets import Static

from jackhunt_tui.game_interface.registry import title_of
from jackhunt_tui.present.room import arranging, standings
from jackhunt_tui.table.protocol.client import Client
from jackhunt_tui.table.protocol.messages import Message
from jackhunt_tui.text.glyphs import fit
from jackhunt_tui.text.phrases import phrase
from jackhunt_tui.ui.kit.canvas import padded
from jackhunt_tui.ui.kit.dialogs import Dialog, FollowsTable, Line, say
from jackhunt_tui.ui.kit.keys import CHANGE_KEY, CHOOSE_KEY, CLOSE_KEY, MOVE_KEY
from jackhunt_tui.ui.kit.menu import Menu
from jackhunt_tui.ui.room.bars import STANDINGS_KEY
from jackhunt_tui.ui.room.boxes import LiveText

_NAME_WIDTH, _FIGURE_WIDTH, _GAME_WIDTH, _BAR_WIDTH = 26, 8, 11, 16


class StandingsBox(LiveText):
    """Everyone who has played tonight, from the leader down, and then the games from the latest back."""

    def __init__(self, client: Client, note: str = "") -> None:
        self._client, self._note = client, note
        super().__init__(standings.HEADING, lambda: list(self._lines()), STANDINGS_KEY.press)

    def _lines(self) -> Iterator[Line]:
        if self._note:
            yield from (self._note, "")
        entries, games = standings.entries(self._client), self._client.standings.games
        if not entries:
            yield standings.NO_GAME_YET
            return
        headings = "".join(say(column).rjust(_FIGURE_WIDTH) for column in standings.COLUMNS[: len(entries[0].figures)])
        yield Content.styled(" " * (_NAME_WIDTH + 5) + headings, "$jh-muted")
        for entry, player in zip(entries, self._client.standings.players, strict=True):
            leads = entry.place == 1 and player.won > 0
            style = ("bold " if leads or entry.is_ours else "") + ("$jh-accent" if leads else "$jh-text")
            figures = "".join(figure.rjust(_FIGURE_WIDTH) for figure in entry.figures)
            name = padded(fit(say(entry.name), _NAME_WIDTH), _NAME_WIDTH)
            stars = fit("★" * player.won, _BAR_WIDTH)
            yield Content.assemble((f"{entry.place:>3}  {name}{figures}", style), (f"   {stars}", "$jh-accent"))
        if games:
            yield from ("", Content.styled(say(phrase("Games")), "bold $jh-muted"))
        for game in reversed(games):
            winner, *others = map(say, standings.scores(game))
            title = padded(fit(say(title_of(game.game)), _GAME_WIDTH), _GAME_WIDTH)
            rest = "".join(f" · {score}" for score in others)
            yield Content.assemble((f"{game.number:>3}  ", "$jh-muted"), f"{title} ", (winner, "$jh-accent"), rest)


class SeatsBox(Dialog[None], FollowsTable):
    """Where the host reorders the seats, and seats someone by hand."""

    keys = (MOVE_KEY, CHANGE_KEY, CHOOSE_KEY, CLOSE_KEY)

    def __init__(self, client: Client, send: Callable[[Message], None]) -> None:
        super().__init__(arranging.HEADING)
        self._arranger = arranging.SeatArranger(client, send)
        self._menu, self._help = Menu(36), Static()
        self._menu.after_change = self.follow_table

    def body(self) -> ComposeResult:
        self._menu.show(self._arranger.rows())
        yield from (self._help, self._menu)

    def follow_table(self) -> None:
        if rows := self._arranger.rows():
            self._menu.show(rows)
            self._explain()
        else:
            self.answer(None)

    def on_menu_pointed(self) -> None:
        self._explain()

    def _explain(self) -> None:
        if row := self._menu.row:
            self._help.update(Content.styled(say(row.help), "$jh-muted"))
