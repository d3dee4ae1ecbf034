"""Turns the positions that arrive into scenes on a board, and the board's choices into moves."""

from collections.abc import Callable
from time import monotonic
from typing import Any

from jackhunt_tui.live.session import Session
from jackhunt_tui.table.client import Shown
from jackhunt_tui.ui.kit.page import Page
from jackhunt_tui.ui.kit.stray import StrayEnters
from jackhunt_tui.ui.room.board import Board, Scene, board_type
from jackhunt_tui.ui.room.countdowns import Countdowns
from jackhunt_tui.ui.room.feed import Feed, Item
from jackhunt_tui.ui.room.habits import Habits
from jackhunt_tui.ui.room.playback import Playback
from jackhunt_tui.ui.room.tutor import Tutor


class Director:
    def __init__(
        self,
        page: Page,
        session: Session,
        first: Shown,
        feed: Feed,
        countdowns: Countdowns,
        tutor: Tutor | None,
        changed: Callable[[], None],
    ) -> None:
        self.tutor = tutor
        self.was_hasty = False
        """The last enter at a hidden hand came too soon after another to show it."""
        self._page, self._session, self._client = page, session, session.client
        self._feed, self._countdowns, self._changed = feed, countdowns, changed
        self._game = session.client.game
        self._first = first
        self._habits, self._veil_enters = Habits(), StrayEnters()
        self._unveiled_seat: int | None = None
        self._my_turn: tuple[int, int] | None = None
        self._my_turn_began = 0.0
        self.playback = Playback(page, board_type(self._game.id).frames, self._settled, changed)
        self.playback.add(first)
        self.board: Board[Any] = board_type(self._game.id)(self._scene())
        self.board.play, self.board.changed = self._play, changed

    @property
    def shown(self) -> Shown:
        assert self.playback.current
        return self.playback.current

    @property
    def is_over(self) -> bool:
        """The end of the game has been on show for long enough."""
        return self.shown.view.winner is not None and not self.playback.paused

    def update(self) -> None:
        scene = self._scene()
        if scene != self.board.scene:
            if scene.view != self.board.scene.view:
                self._veil_enters.scene_changed()
            self.board.show(scene)
        if scene.may_move and self._my_turn != (self.shown.match, self.shown.turn):
            self._begin_my_turn()

    def enter(self) -> None:
        if self.playback.paused:
            self.playback.skip()
            if not (self.playback.paused or self.tutor):
                self._session.hurry()
        elif self.board.scene.veiled:
            self.was_hasty = self._veil_enters.is_stray(self._page.app.is_paced)
            if not self.was_hasty:
                self._unveiled_seat = self.shown.view.seat
        elif self.board.scene.may_move:
            self.board.confirm()
        else:
            self._session.hurry()
        self._changed()

    def _scene(self) -> Scene[Any]:
        shown, mine = self.shown, self._client.seats
        if shown.view.seat != self._unveiled_seat:
            self._unveiled_seat = None
        veiled = len(mine) > 1 and self._game.has_private_hands and shown.view.seat != self._unveiled_seat
        may_move = self._client.may_move and shown is self._client.shown and not (veiled or self.playback.paused)
        you = mine[0] if len(mine) == 1 else None
        return Scene(shown.view, self._countdowns.seats, you, may_move, self.playback.frame, veiled)

    def _settled(self, shown: Shown) -> bool:
        if shown.follows or shown is self._first:
            for line in self._game.narrate(shown.view, [seat.name for seat in self._countdowns.seats]):
                self._feed.add(Item(line, "move"))
        return bool(self.tutor and self.tutor.outcome(shown.turn))

    def _begin_my_turn(self) -> None:
        app, shown = self._page.app, self.shown
        self._my_turn, self._my_turn_began = (shown.match, shown.turn), monotonic()
        if self._session.on_lan and app.settings.bell:
            app.bell()
        if not self.tutor and (move := self.board.automatic_move(app.settings)):
            has_company = self._session.on_lan or len(self._client.seats) > 1
            wait = self._habits.likely_wait() if has_company else app.pace.beat
            self._page.set_timer(max(wait, 0.001), lambda: self._play_for_the_player(shown, move))

    def _play_for_the_player(self, asked_at: Shown, move: str) -> None:
        if (now := self._client.shown) and (asked_at.match, asked_at.turn) == (now.match, now.turn):
            if not self._session.play(move):
                self._my_turn = None  # the link is down, so try again once it is back
            self._changed()

    def _play(self, move: str) -> None:
        if self.tutor and move != (needed := self.tutor.move(self.shown.turn)):
            self.board.refuse(f"The lesson needs another move: {self._game.move_label(needed)}.")
        elif self._session.play(move):
            self._habits.note(monotonic() - self._my_turn_began)
            self._changed()
