"""Past games. The list opens from the file names alone, and fills in as the records are read."""

from pathlib import Path

from textual.app import ComposeResult

from jackhunt_tui.analysis.history import History, Summary, summarize_all
from jackhunt_tui.live.worker import Worker
from jackhunt_tui.store.records import load_record
from jackhunt_tui.text import clean, counted, listed
from jackhunt_tui.ui.kit.bars import HELP_KEY, Key, at_once
from jackhunt_tui.ui.kit.page import BACK_KEY, MOVE_KEY, Page
from jackhunt_tui.ui.menus import openers
from jackhunt_tui.ui.menus.game_list import GameList

_READ_AT_ONCE, _READ_IN_A_BATCH = 8, 60


class HistoryScreen(Page):
    BINDINGS = [
        at_once("enter", "open", "Resume or review this game"),
        at_once("r", "review", "Review this game"),
        at_once("s", "statistics", "Statistics"),
    ]
    heading = "History"
    keys = (MOVE_KEY, Key("enter", "open"), Key("r", "review"), Key("s", "statistics"), HELP_KEY, BACK_KEY)

    def __init__(self) -> None:
        super().__init__()
        self._list = GameList(History(), self._describe)
        self._reader = Worker()
        self._has_played = False

    def body(self) -> ComposeResult:
        history = self._list.history
        history.summaries |= summarize_all(history.pending()[:_READ_AT_ONCE])
        yield self._list

    def on_screen_resume(self) -> None:
        if self._has_played:
            self._list.history.save()
            self._list.history = History()
            self._list.paths, self._has_played = list(self._list.history.stamps), False
        self.run_worker(self._read(), exclusive=True)

    def on_unmount(self) -> None:
        self._reader.close()
        self._list.history.save()

    def action_open(self) -> None:
        path, summary = self._chosen() or (None, None)
        if path and summary and summary.resumable:
            self._has_played = True
            openers.resume(self, path, summary)
        else:
            self.action_review()

    def action_review(self) -> None:
        from jackhunt_tui.ui.review.screen import ReviewScreen

        if chosen := self._chosen():
            self._has_played = True  # a review offers "play from here"
            with self.reporting():
                self.app.push_screen(ReviewScreen(load_record(chosen[0]).match))

    def action_statistics(self) -> None:
        from jackhunt_tui.ui.menus.statistics import StatisticsScreen

        self.app.push_screen(StatisticsScreen(self._list.history))

    def _chosen(self) -> tuple[Path, Summary] | None:
        history, paths = self._list.history, self._list.paths
        if not paths:
            return None
        path = paths[self._list.place]
        return path, history.summary(path)

    def _describe(self) -> None:
        self.title_bar.show(self.heading, counted(len(self._list.paths), "game"))
        if chosen := self._chosen():
            summary = chosen[1]
            scores = listed([f"{name} {score}" for name, score in zip(summary.names, summary.scores, strict=True)])
            does = "Enter resumes it." if summary.resumable else "Enter reviews it."
            self.status.show(*((clean(summary.problem), "bad") if summary.problem else (f"{does} {scores}.", "muted")))

    async def _read(self) -> None:
        history = self._list.history
        self._list.action_move(0)
        while pending := history.pending():
            history.summaries |= await self._reader.run(summarize_all, pending[:_READ_IN_A_BATCH])
            self._list.redraw()
        history.save()
