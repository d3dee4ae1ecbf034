"""The statistics screen. It has the coach judge the games that it has not seen yet."""

import asyncio
from contextlib import suppress

from textual.app import ComposeResult

from jackhunt_tui.analysis.history import History, with_quality
from jackhunt_tui.errors import JackhuntError
from jackhunt_tui.live.worker import Worker
from jackhunt_tui.text.phrases import phrase
from jackhunt_tui.ui.kit.keys import BACK_KEY, HELP_KEY, Key, bindings
from jackhunt_tui.ui.kit.page import Page
from jackhunt_tui.ui.menus.charts import Charts

_GAME_KEY = Key("right", phrase("game"), "←→", action="game", also=("left", "tab"), command=phrase("Other game"))
_OPPONENTS_KEY = Key("down", phrase("opponents"), "↑↓", action="rivals(1)")


class StatisticsScreen(Page):
    """The player's results as charts, which fill in as games are read and judged."""

    BINDINGS = bindings(_GAME_KEY, _OPPONENTS_KEY, Key("up", action="rivals(-1)"))
    heading = phrase("Statistics")
    keys = (_GAME_KEY, _OPPONENTS_KEY, HELP_KEY, BACK_KEY)

    def __init__(self, history: History) -> None:
        super().__init__()
        self._history, self._charts, self._judge = history, Charts(history), Worker()

    def body(self) -> ComposeResult:
        yield self._charts

    def on_mount(self) -> None:
        self.run_worker(self._fill_in())

    def on_unmount(self) -> None:
        self._judge.close()
        self._history.save()

    def action_game(self) -> None:
        self._charts.page.next_game()
        self._charts.redraw()

    def action_rivals(self, by: int) -> None:
        self._charts.page.step_opponents(by)
        self._charts.redraw()

    async def _fill_in(self) -> None:
        history, page = self._history, self._charts.page
        while progress := page.progress():
            self.status.show(progress, "muted")
            if history.pending():  # the history screen underneath is reading them
                await asyncio.sleep(0.25)
            elif game := page.take_game_to_judge():
                with suppress(JackhuntError):
                    history.summaries[game[0]] = await self._judge.run(with_quality, *game)
            self._charts.redraw()
        self.status.show("")
