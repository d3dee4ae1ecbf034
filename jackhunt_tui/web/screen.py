"""Passes one phone's gestures to its `RoomPresenter`, does what that asks, and puts its picture together."""

from collections.abc import Callable, Hashable
from typing import Any

from msgspec.structs import replace

from jackhunt_tui.errors import JackhuntError
from jackhunt_tui.live.worker import Worker
from jackhunt_tui.present.play import requests
from jackhunt_tui.present.play.meanings import SECONDS_TO_NOTICE, Meanings
from jackhunt_tui.present.room import touch
from jackhunt_tui.present.room.given_names import GivenNames
from jackhunt_tui.present.room.presenter import RoomPresenter
from jackhunt_tui.table.people.names import check_chat
from jackhunt_tui.text.phrases import ENGLISH, Language
from jackhunt_tui.web.board import PhoneBoard, board_for
from jackhunt_tui.web.buttons import Buttons
from jackhunt_tui.web.closing import closing_picture
from jackhunt_tui.web.gestures import Chat, Close, Enter, FromPage, Select, Show, Tap
from jackhunt_tui.web.news import NumberedNews
from jackhunt_tui.web.picture import PageMarks, Picture
from jackhunt_tui.web.players import Players
from jackhunt_tui.web.room_picture import RoomPainter
from jackhunt_tui.web.sheets import OpenQuestion, Sheets

# Beside each button's place, the guard follows these:
_SCREEN = ("screen",)  # which lobby, board, result or sheet lies under a finger
_BOARD = ("board",)  # where the cards lie
_SHEET = ("sheet",)  # which sheet is open
_MARKS = ("marks",)  # marks that were refused, and so jump back


class Screen:
    """What one phone shows: the lobby, the board or the result, under a title and perhaps a sheet."""

    def __init__(
        self, presenter: RoomPresenter, coach: Worker, changed: Callable[[], None], leave: Callable[[], None]
    ) -> None:
        self.presenter, self.given_names = presenter, GivenNames(presenter.client)
        self._sheets = Sheets(presenter, coach, changed, leave)
        self._news = NumberedNews()
        self._buttons, self._meanings = Buttons(), Meanings()
        self._selection_number = self._marks_refused = 0
        self._evening_has_ended = False
        self._carried_marks: PageMarks | None = None

    # Gestures in

    def begin_again(self, enter: Enter) -> None:
        """Starts afresh for a page that has just connected. Its marks are the player's latest."""
        self._selection_number, self._carried_marks = 0, enter.marks
        self._sheets.begin_again(enter.sheet)
        self.skip_to_the_present()

    def skip_to_the_present(self) -> None:
        self.update()
        while self.presenter.game and self.presenter.game.playback.paused:
            self.presenter.game.playback.skip()

    def take(self, gesture: FromPage) -> None:
        match gesture:
            case Select(number, marks, since):
                self._selection_number = number
                if not (self._is_steady(since, _SCREEN, _BOARD) and (board := self._board()) and board.take(marks)):
                    self._marks_refused += 1
            case Tap():
                self._press(gesture)
            case Show(sheet):
                self._sheets.open(sheet)
            case Close(since) if self._is_steady(since, _SHEET):
                self._sheets.close()
            case Chat(text):
                try:
                    self.presenter.say(check_chat(text))
                except JackhuntError as error:
                    self._news.tell(error.sentence)

    def _press(self, tap: Tap) -> None:
        press, board = self._buttons.presses.get(tap.button), self._board()
        if not (press and self._is_steady(tap.since, _SCREEN, press.place)):
            return
        if not press.plays_marks or (
            board and tap.marks and self._is_steady(tap.since, _MARKS) and board.take(tap.marks)
        ):
            press.run()

    def _is_steady(self, since: int | None, *controls: Hashable) -> bool:
        return since is None or all(self._meanings.is_steady(control, since) for control in controls)

    def refuse(self, gesture: FromPage) -> None:
        """Drops a gesture that is past the rate, and says so."""
        if isinstance(gesture, Select):
            self._selection_number, self._marks_refused = gesture.number, self._marks_refused + 1
        self._news.tell_once(touch.NOT_SENT)

    def update(self) -> None:
        for request in self.presenter.update():
            self._carry_out(request)
        self._news.follow(self.presenter.viewer.feed)

    def end_the_evening(self) -> None:
        if self.presenter.room.phase != "playing" and self.presenter.ends_on_standings:
            self._evening_has_ended = True
            self._sheets.review.back_to_the_list()
            self._sheets.open("")

    def _carry_out(self, request: requests.Request) -> None:
        game = self.presenter.playing
        match request:
            case requests.Warn(text):
                self._news.tell(text)
            case requests.Open("hint") if game:
                self._sheets.open_hints(game.shown)
            case requests.AskAboutMove(choice) if game:
                asked_at = self._move_in_hand()
                self._sheets.ask(OpenQuestion(choice, game.answer, lambda: self._move_in_hand() == asked_at, True))
            case requests.AskConsent():
                self._sheets.ask_for_consent(request)

    def _move_in_hand(self) -> object:
        board = self._board()
        return board and (board.game.scene.view, board.selection())

    # Picture out

    def picture(self, language: Language) -> Picture:
        presenter, game, board = self.presenter, self.presenter.game, self._board()
        if board and self._carried_marks:
            board.take(self._carried_marks)
            self._carried_marks = None
        buttons = self._buttons = Buttons(f"{game.shown.match}.{game.shown.turn}" if game else "")
        players = self._players(language)
        mistake = self._sheets.review.picture(players, buttons)
        room = mistake or RoomPainter(presenter, players, buttons, self._sheets.open).picture()
        sheet = self._sheets.picture(buttons, language)
        choices = [button.key for button in sheet.buttons] if sheet else None
        under = bool(room.lobby), bool(room.result), bool(presenter.client.seats), board and board.shows_result
        others: dict[Hashable, Hashable] = {
            _SCREEN: (self._sheets.identity, tuple(choices or ())) if sheet else under,
            _BOARD: board and board.layout,
            _SHEET: self._sheets.identity,
            _MARKS: self._marks_refused,
        }
        self._meanings.show(buttons.meanings | others)
        is_closed = self._evening_has_ended and not presenter.client.connected
        return replace(
            room,
            closing=closing_picture(presenter.client, language) if is_closed else None,
            news=list(self._news.entries),
            last_chat=self._news.last_chat,
            sheet=sheet,
            echo=self._selection_number,
            moment=(self._meanings.number, SECONDS_TO_NOTICE if presenter.viewer.is_paced else 0.0),
        )

    def _players(self, language: Language) -> Players:
        game = self.presenter.game
        names = game.scene.names if game else self.presenter.client.player_names
        return Players(list(map(language.say, names)), self.presenter.viewer.reactions.by_seat(names))

    def _board(self) -> PhoneBoard[Any] | None:
        """The board on show, for its marks."""
        game = self.presenter.playing
        return board_for(game, self._players(ENGLISH)) if game else None
