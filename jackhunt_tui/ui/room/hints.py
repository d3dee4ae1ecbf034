"""The box with the coach's hint."""

from collections.abc import Sequence

from textual.app import ComposeResult
from textual.widgets import Static

from jackhunt_tui.errors import JackhuntError
from jackhunt_tui.game_interface import RatedMove
from jackhunt_tui.live.worker import Worker
from jackhunt_tui.present.forms import Row
from jackhunt_tui.present.play.hints import hint_bars, hint_job
from jackhunt_tui.table.protocol.client import Client, Shown
from jackhunt_tui.text.phrases import Joined, phrase
from jackhunt_tui.ui.kit.dialogs import Dialog, paragraphs
from jackhunt_tui.ui.kit.follows_table import FollowsTable
from jackhunt_tui.ui.kit.keys import CHOOSE_KEY, CLOSE_KEY, MOVE_KEY, Key, bindings
from jackhunt_tui.ui.kit.menu import Menu
from jackhunt_tui.ui.room.bars import HINT_KEY

_BAR_WIDTH = 8


class Hints(Dialog[str], FollowsTable):
    """The coach's best moves. It answers with the one that the player picked."""

    BINDINGS = bindings(Key(HINT_KEY.press, action="close"))
    keys: Sequence[Key] = (MOVE_KEY.labelled(phrase("see why")), CHOOSE_KEY.labelled(phrase("select it")), CLOSE_KEY)

    def __init__(self, client: Client, shown: Shown, coach: Worker, at_the_side: bool) -> None:
        super().__init__(phrase("Hint"))
        if at_the_side:
            self.add_class("at-the-side")
            self.keys = (CHOOSE_KEY.labelled(phrase("select")), CLOSE_KEY)
        else:
            self.add_class("below-the-hand")
        self._at_the_side, self._basis = at_the_side, Static(id="basis")
        self._client, self._shown, self._coach = client, shown, coach
        self._game = client.game
        self._menu, self._reason = Menu(), Static(paragraphs([phrase("The coach is thinking...")]), id="reason")

    def body(self) -> ComposeResult:
        yield from (self._basis, self._menu, self._reason)

    def on_mount(self) -> None:
        self.run_worker(self._think())

    def follow_table(self) -> None:
        if not self._client.shown or self._client.shown.view != self._shown.view:  # the turn timer moved for us
            self.answer(None)

    def on_menu_pointed(self, event: Menu.Pointed) -> None:
        self._reason.update(paragraphs([event.row.help]))

    async def _think(self) -> None:
        try:
            advice = await self._coach.run(hint_job(self._client, self._shown))
        except JackhuntError as error:
            self._reason.update(paragraphs([error.sentence]))
            return
        if self._at_the_side:
            self._basis.update(paragraphs([self._game.advice_heading(advice.exact)]))
        else:
            self.box.border_title = paragraphs(
                [phrase("Hint · {heading}", heading=self._game.advice_heading(advice.exact))]
            )
        self._menu.show(list(map(self._row, advice.moves, hint_bars(advice))))

    def _row(self, rated: RatedMove, share: float) -> Row:
        rating = self.app.say(self._game.rating_label(rated))
        bar = ("■" * round(share * _BAR_WIDTH)).ljust(_BAR_WIDTH, "·")
        label = Joined(
            [f"{rating:>5}" if self._at_the_side else f"{rating:>6} {bar}", self._game.move_label(rated.move)]
        )
        return Row(label, lambda: self.answer(rated.move), rated.reason, key=rated.move)
