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
from jackhunt_tui.ui.kit.canvas import padded
from jackhunt_tui.ui.kit.dialogs import Dialog, Line, say
from jackhunt_tui.ui.kit.follows_table import FollowsTable
from jackhunt_tui.ui.kit.keys import CHANGE_KEY, CHOOSE_KEY, CLOSE_KEY, MOVE_KEY
from jackhunt_tui.ui.kit.menu import Menu
from jackhunt_tui.ui.room.bars import STANDINGS_KEY
from jackhunt_tui.ui.room.live_text import LiveText

_NAME_WIDTH, _FIGURE_WIDTH, _GAME_WIDTH, _BAR_WIDTH = 26, 9, 11, 13


class StandingsBox(LiveText):
    """Everyone who has played tonight, from the leader down, then all time, and the games from the latest back."""

    def __init__(self, client: Client) -> None:
        self._client = client
        super().__init__(standings.HEADING, lambda: list(self._lines()), STANDINGS_KEY.press)

    def _lines(self) -> Iterator[Line]:
        score = self._client.standings
        yield from _ranking_lines(standings.tonight(self._client), has_stars=True)
        yield from (Content.styled(say(note), "$jh-muted") for note in standings.notes(score))
        if score.all_time:
            yield ""
            yield from _ranking_lines(standings.all_time(self._client))
        if score.games:
            yield from ("", Content.styled(say(standings.GAMES), "bold $jh-muted"))
        for game in reversed(score.games):
            winner, *others = map(say, standings.scores(game))
            title = padded(say(title_of(game.game)), _GAME_WIDTH)
            rest = "".join(f" · {each}" for each in others)
            yield Content.assemble((f"{game.number:>3}  ", "$jh-muted"), f"{title} ", (winner, "$jh-accent"), rest)


def _ranking_lines(ranked: standings.Ranking, has_stars: bool = False) -> Iterator[Content]:
    if ranked.rows:
        columns = "".join(say(column).rjust(_FIGURE_WIDTH) for column in ranked.columns)
        yield Content.assemble((padded(say(ranked.heading), _NAME_WIDTH + 5), "bold $jh-muted"), (columns, "$jh-muted"))
    for row in ranked.rows:
        style = ("bold " if row.leads or row.is_ours else "") + ("$jh-accent" if row.leads else "$jh-text")
        figures = "".join(figure.rjust(_FIGURE_WIDTH) for figure in row.figures)
        name, stars = padded(say(row.name), _NAME_WIDTH), fit("★" * min(row.player.won, 99) * has_stars, _BAR_WIDTH)
        yield Content.assemble((f"{row.place:>3}  {name}{figures}", style), (f"   {stars}", "$jh-accent"))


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
