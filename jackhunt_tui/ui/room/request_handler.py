"""What a table's screen does when its presenter asks: it opens boxes, and takes their answers back.

The boxes are imported late, to keep the start quick.
"""

from collections.abc import Callable
from contextlib import suppress
from typing import Any

from rich.text import Text

from jackhunt_tui.errors import JackhuntError
from jackhunt_tui.live.worker import Worker
from jackhunt_tui.present.play import requests
from jackhunt_tui.present.play.controls import ChangeSetting
from jackhunt_tui.present.play.feed import Item
from jackhunt_tui.present.room.presenter import RoomPresenter
from jackhunt_tui.present.scene import Choice
from jackhunt_tui.ui.kit.follows_table import FollowsTable
from jackhunt_tui.ui.kit.page import Page
from jackhunt_tui.ui.room.bars import INVITE_KEY, TABLE_KEY, TABLES_KEY
from jackhunt_tui.ui.room.board import TerminalBoard


class RequestHandler:
    """Carries out a `RoomPresenter`'s requests on a page, which it has rebuild itself after each answer."""

    def __init__(self, page: Page, presenter: RoomPresenter, board: Callable[[], TerminalBoard[Any] | None]) -> None:
        self._page, self._app, self._board = page, page.app, board
        self._presenter, self._client = presenter, presenter.client
        self._coach = Worker()

    def close(self) -> None:
        self._coach.close()

    @property
    def _is_in_front(self) -> bool:
        """Whether the page has nothing over it but boxes."""
        return self._page is next(screen for screen in reversed(self._app.screen_stack) if isinstance(screen, Page))

    def carry_out(self, request: requests.Request) -> None:
        match request:
            case requests.RingBell():
                self._app.bell()
            case requests.Warn(text):
                self._page.warn(text)
            case requests.Open(destination):
                self.open(destination)
            case requests.NextGameBegan(notice) if not self._is_in_front:
                self._page.come_to_the_front()
                self._presenter.viewer.feed.add(Item(notice, "notice"))
            case requests.GameCleared():
                while self._is_in_front and not isinstance(self._app.screen, Page | FollowsTable):
                    self._app.pop_screen()
            case ChangeSetting(key, value):
                with suppress(JackhuntError):  # the order on screen matters more than remembering it
                    self._app.change_setting(key, value)
            case requests.AskWho():
                from jackhunt_tui.ui.room.questions import WhoPressed

                self._app.push_screen(WhoPressed(request), self._answer_who)
            case requests.AskAboutMove():
                self._ask(request)
            case requests.EndEvening(reason, leaves):
                self._page.call_later(self.show_closing, reason, leaves)
            case requests.LeaveWith(text) if self._page is self._app.screen_stack[0]:
                self._app.exit(message=Text(self._app.say(text)))
            case requests.LeaveWith(text):
                self._page.leave()
                self._app.notify(self._app.say(text), markup=False)
            case requests.OfferTable(choice):
                client, presenter = self._client, self._presenter
                self._page.call_later(self._raise, choice, lambda: client.is_offered_the_table, presenter.take_table)
            case requests.AskToPlayUnsaved(choice):
                self._page.call_later(self._raise, choice, lambda: self._client.is_still, self._presenter.play_unsaved)
            case requests.AskConsent(choice, stands, answer):
                self._page.call_later(self._raise, choice, stands, answer)
            case requests.OfferToWait() | requests.ShowGoodbye():
                self._page.call_later(self._ask, request)  # it may come before this screen is up

    def _ask(self, request: requests.AskAboutMove | requests.OfferToWait | requests.ShowGoodbye) -> None:
        from jackhunt_tui.ui.room.questions import HostLeft, MoveQuestion

        match request:
            case requests.AskAboutMove(choice):
                self._app.push_screen(MoveQuestion(choice), self._answer)
            case requests.OfferToWait(choice):
                self._app.push_screen(
                    HostLeft(self._client, choice), lambda waits: self._page.leave() if waits is False else None
                )
            case requests.ShowGoodbye(heading, reason):
                if self._page is self._app.screen_stack[0]:
                    self._app.failure = reason
                self._page.tell(heading, reason, self._page.leave)

    def _raise(self, choice: Choice, stands: Callable[[], bool], then: Callable[[bool], None]) -> None:
        from jackhunt_tui.ui.room.questions import UnaskedQuestion

        if stands():
            self._app.push_screen(UnaskedQuestion(choice, stands), lambda reply: None if reply is None else then(reply))

    def show_closing(self, note: str = "", then_leave: bool = False) -> None:
        from jackhunt_tui.ui.room.closing import closing_screen

        self._app.push_screen(closing_screen(self._client, note), lambda _: self._page.leave() if then_leave else None)

    def _answer(self, reply: bool | None) -> None:
        if reply is not None and self._presenter.playing:
            self._presenter.playing.answer(reply)
            self._page.rebuild()

    def _answer_who(self, seat: int | None) -> None:
        if self._presenter.game:
            self._presenter.game.answer_who(seat)
            self._page.rebuild()

    def _take_hint(self, move: str | None) -> None:
        if board := self._board():
            board.make_room_for_hint(False)
        if self._presenter.playing and board:
            self._presenter.playing.take_hint(move)
            board.redraw_selection()
            self._page.rebuild()

    def _open_menu(self, destination: requests.Destination) -> None:
        from jackhunt_tui.present.room.invitation import InvitationMenu
        from jackhunt_tui.present.room.table_menu import TableMenu
        from jackhunt_tui.present.room.tables_menu import TablesMenu
        from jackhunt_tui.ui.room.offer_box import InvitationBox, OfferBox

        session, page = self._presenter.session, self._page
        if destination == "people":
            box = OfferBox(lambda close: TableMenu(session, page, close, self.open), TABLE_KEY.press)
        elif destination == "invitation":
            copy = self._app.copy_to_clipboard
            box = InvitationBox(lambda close: InvitationMenu(session, page, close, copy), INVITE_KEY.press)
        else:
            box = OfferBox(lambda close: TablesMenu(session, page, close, self._app.setups), TABLES_KEY.press)
        self._app.push_screen(box)

    def open(self, destination: requests.Destination) -> None:
        from jackhunt_tui.ui.room.chat import ChatBox
        from jackhunt_tui.ui.room.evening import SeatsBox, StandingsBox
        from jackhunt_tui.ui.room.hints import Hints

        presenter, client, board = self._presenter, self._client, self._board()
        match destination:
            case "chat":
                self._app.push_screen(ChatBox(presenter.viewer.feed.talk, presenter.say, presenter.react))
            case "people" | "tables" | "invitation":
                self._open_menu(destination)
            case "seats":
                self._app.push_screen(SeatsBox(client, presenter.send))
            case "standings":
                self._app.push_screen(StandingsBox(client))
            case "hint" if presenter.playing and board:
                hints = Hints(client, presenter.playing.shown, self._coach, board.hints_at_the_side)
                board.make_room_for_hint(True)
                self._app.push_screen(hints, self._take_hint)
            case "review" if client.record:
                self._app.open_review(client.record, next(iter(client.seats), None))
            case "new_game":
                self._app.open_new_game(presenter.room.game, "easy")
            case "exit":
                self._page.leave()
