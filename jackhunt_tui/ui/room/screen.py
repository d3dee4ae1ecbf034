"""The screen of a table. It draws a `RoomPresenter`, and passes keys to it.

The lobby, the result and the boxes are imported late, to keep the start quick.
"""

import asyncio
from typing import TYPE_CHECKING, Any

from textual.app import ComposeResult
from textual.timer import Timer

from jackhunt_tui.live.session import Session
from jackhunt_tui.present import timing
from jackhunt_tui.present.forms import Row
from jackhunt_tui.present.play.lesson import Tutor
from jackhunt_tui.present.play.presenter import GamePresenter
from jackhunt_tui.present.play.requests import HostNow
from jackhunt_tui.present.room.presenter import RoomPresenter
from jackhunt_tui.ui.kit.follows_table import FollowsTable
from jackhunt_tui.ui.kit.keys import bindings
from jackhunt_tui.ui.kit.page import Page
from jackhunt_tui.ui.kit.painted import repainting_at_once
from jackhunt_tui.ui.room.bars import RESULTS_KEY, ROOM_KEYS, bar_keys, flag_spans
from jackhunt_tui.ui.room.board import TerminalBoard, board_type
from jackhunt_tui.ui.room.feed import Feed
from jackhunt_tui.ui.room.main_area import MainArea
from jackhunt_tui.ui.room.request_handler import RequestHandler

if TYPE_CHECKING:
    from jackhunt_tui.ui.kit.menu import Menu
    from jackhunt_tui.ui.room.lobby import Lobby
    from jackhunt_tui.ui.room.result import Result


class RoomScreen(Page):
    """One table on the screen: its lobby, its board or its result."""

    BINDINGS = bindings(RESULTS_KEY, *ROOM_KEYS)

    def __init__(self, session: Session, tutor: Tutor | None = None) -> None:
        super().__init__()
        self.session, self.client = session, session.client
        self.presenter = RoomPresenter(session, self.app.settings, tutor, lambda: self.app.animates)
        self.board: TerminalBoard[Any] | None = None
        self._feed = Feed(self.presenter.viewer.feed)
        self._area = MainArea(self._feed)
        self._lobby: Lobby | None = None
        self._result: Result | None = None
        self._requests = RequestHandler(self, self.presenter, lambda: self.board)
        self._alarm: tuple[float, Timer] | None = None
        self._has_left = False
        self.set_class(tutor is not None, "lesson")

    @property
    def is_shared(self) -> bool:
        return self.session.on_lan and not self._has_left

    def body(self) -> ComposeResult:
        self.catch_up()  # so that the first frame is the table
        yield self._area

    def on_mount(self) -> None:
        self.run_worker(self._listen(), group="table")

    def on_unmount(self) -> None:
        self._requests.close()
        self.app.set_terminal_title(None)
        if not self._has_left:
            self.app.close_session(self.session)

    def leave(self) -> None:
        """Leaves, and ends an evening on its standings. The others are told at once, not when the box is closed."""
        if self._has_left or not self.presenter.ends_on_standings:
            super().leave()
            return
        self._has_left = True
        self.app.close_session(self.session)
        self._requests.show_closing(then_leave=True)

    # Gestures in

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        return action != "back" and self.presenter.allows(action)

    def on_menu_pointed(self, event: "Menu.Pointed") -> None:
        event.prevent_default()
        self.catch_up()

    def action_enter(self) -> None:
        if self.presenter.playing and not self.is_too_small:
            self.presenter.playing.enter()
            self.catch_up()

    def action_hint(self) -> None:
        if self.presenter.playing:
            self.presenter.playing.ask_for_hint()
            self.catch_up()

    def _gesture(self, name: str, value: int | None) -> None:
        if self.presenter.playing and self.board:
            self.presenter.playing.gesture(name, value)
            with repainting_at_once(self):
                self.board.redraw_selection()
                self.catch_up()

    def action_odds(self) -> None:
        from jackhunt_tui.ui.room.blocks import odds_box

        assert self.board
        self.app.push_screen(odds_box(self.board.controls, lambda: self.presenter.allows("odds")))

    def action_log(self) -> None:
        from jackhunt_tui.ui.room.blocks import log_box

        board = self.board
        assert board
        self.app.push_screen(log_box(board.controls, lambda: self.board is board))

    def action_results(self) -> None:
        from jackhunt_tui.ui.room.blocks import results_box

        assert self.board
        self.app.push_screen(results_box(self.board))

    def action_chat(self) -> None:
        self._requests.open("chat")

    def action_people(self) -> None:
        self._requests.open("people")

    def action_tables(self) -> None:
        self._requests.open("tables")

    def action_pause(self) -> None:
        self.presenter.toggle_pause()

    def action_undo(self) -> None:
        self.presenter.undo()

    def action_change_place(self) -> None:
        self.presenter.change_place()

    def action_ready(self) -> None:
        self.presenter.toggle_ready()

    def action_standings(self) -> None:
        self._requests.open("standings")

    def action_phones(self) -> None:
        """Turns them on. After that it shows the code during a game, and turns them off in the lobby."""
        from jackhunt_tui.present.room.phones import TURN_OFF
        from jackhunt_tui.ui.room.phones import PhonesBox

        hosting = self.session.hosting
        assert hosting
        if self.presenter.game:
            hosting.phones.turn_on()
            self.app.push_screen(PhonesBox(hosting))
        elif hosting.phones.has_phones:
            self.confirm(TURN_OFF, self._switch_phones)
        else:
            self._switch_phones()

    def _switch_phones(self) -> None:
        assert self.session.hosting
        phones = self.session.hosting.phones
        (phones.turn_off if phones.url else phones.turn_on)()
        self.catch_up()

    def action_help(self) -> None:
        from jackhunt_tui.present.room.sentences import terms

        room = self.presenter.room
        self.app.open_help(room.game, room.rules, terms(room, self.session.on_lan))

    def action_leave(self) -> None:
        from jackhunt_tui.ui.room.questions import Leaving

        if self.presenter.asks_before_leaving:
            question = Leaving(self.session, is_lesson=self.presenter.viewer.tutor is not None)
            self.app.push_screen(question, lambda agreed: self.leave() if agreed else None)
        else:
            self.leave()

    # Drawing out

    def catch_up(self) -> None:
        """Brings the presenter up to date, and draws it."""
        if self._has_left:
            return
        presenter = self.presenter
        asked = presenter.update()
        if any(isinstance(request, HostNow) for request in asked):
            self._go_on_as_host()
            return
        if self.board and self.board.controls is not (presenter.game and presenter.game.controls):
            self._area.discard(self.board, self._result)
            self.board = self._result = None
        row = self._show_main()
        title, detail, flags = presenter.title()
        self.title_bar.show(title, detail, flag_spans(flags))
        self.key_bar.show(bar_keys(presenter.actions(row), self.board if presenter.playing else None))
        self.status.show(*presenter.status(row))
        self.app.set_terminal_title(presenter.window_title())
        for request in asked:
            self._requests.carry_out(request)
        self._feed.follow()
        self._set_alarm(presenter.wake_at)
        if isinstance(self.app.screen, FollowsTable):
            self.app.screen.follow_table()

    def rebuild(self) -> None:
        self.catch_up()

    def _go_on_as_host(self) -> None:
        guest, viewer = self.session, self.presenter.viewer
        self._requests.close()
        self.come_to_the_front()
        self.session = guest.hand_on()
        self.client = self.session.client
        self.presenter = RoomPresenter(self.session, self.app.settings, None, lambda: self.app.animates)
        self.presenter.viewer.feed = viewer.feed
        self._requests = RequestHandler(self, self.presenter, lambda: self.board)
        self._area.discard(self._lobby)
        self._lobby = None
        self.app.close_session(guest)
        self.catch_up()
        self.run_worker(self._listen(), group="table", exclusive=True)

    async def _listen(self) -> None:
        while True:
            self.presenter.take(await self.session.events.get())
            self.catch_up()
            await asyncio.sleep(0)

    def _set_alarm(self, when: float | None) -> None:
        if when is None or (self._alarm and self._alarm[0] <= when):
            return
        if self._alarm:
            self._alarm[1].stop()
        self._alarm = when, self.set_timer(max(when - timing.now(), 0.001), self._wake)

    def _wake(self) -> None:
        self._alarm = None
        self.catch_up()

    def _show_main(self) -> Row | None:
        """Shows the lobby, the board or the result. Returns the row that the menu on show points at."""
        game = self.presenter.game
        if game is None:
            return self._show_lobby().row
        if self.board is None:
            self.board = board_type(self.client.game.id)(game.controls)
            self.board.pass_on = self._gesture
        self.board.follow()
        if game.is_over:
            return self._show_result(game).row
        self._area.show(self.board)
        return None

    def _show_lobby(self) -> "Menu":
        from jackhunt_tui.ui.room.phones import LobbyWithCode

        if self._lobby is None:
            self._lobby = LobbyWithCode(self.session, self.presenter.send, self.presenter.open, self)
            self._lobby.menu.after_change = self.catch_up
        self._lobby.show(self.presenter.viewer.countdowns.seats)
        self._area.show(self._lobby)
        return self._lobby.menu

    def _show_result(self, game: GamePresenter) -> "Menu":
        from jackhunt_tui.ui.room.result import Result

        if self._result is None:
            self._result = Result(game.scene, game.controls.score_label, self.client)
            self._result.menu.after_change = self.catch_up
        is_ours = game.scene.view.winner in self.client.seats
        self._result.show(game.scene, is_ours, self.presenter.result_rows())
        self._area.show(self._result)
        return self._result.menu
