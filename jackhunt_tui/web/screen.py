"""Turns one phone's `RoomPresenter` into a picture, passes its gestures in, and does what it asks."""

from collections import deque
from collections.abc import Callable
from functools import partial
from itertools import count

from msgspec.structs import replace

from jackhunt_tui.errors import JackhuntError
from jackhunt_tui.live.worker import Worker
from jackhunt_tui.present.play import requests
from jackhunt_tui.present.play.feed import Item
from jackhunt_tui.present.play.presenter import GamePresenter
from jackhunt_tui.present.room import labels, result, seats, sentences, touch
from jackhunt_tui.present.room.lobby import LobbyPresenter
from jackhunt_tui.present.room.presenter import RoomPresenter
from jackhunt_tui.present.scene import HURRY_SECONDS, Line
from jackhunt_tui.present.timing import RepeatedTaps
from jackhunt_tui.table.people.names import check_chat
from jackhunt_tui.text.phrases import Joined, Language
from jackhunt_tui.web.board import board_for
from jackhunt_tui.web.buttons import Buttons, key_of
from jackhunt_tui.web.gestures import Chat, FromPage, Select, Show, Tap
from jackhunt_tui.web.picture import (
    Button,
    ButtonLook,
    GuidePicture,
    LobbyPicture,
    Picture,
    PlacingPicture,
    ResultPicture,
    SeatPicture,
    TimerPicture,
    TitlePicture,
    TurnPicture,
    player,
)
from jackhunt_tui.web.sheets import Sheets

_NEWS_SHOWN = 12


class Screen:
    """What one phone shows: the lobby, the board or the result, under a title and perhaps a sheet."""

    def __init__(
        self, presenter: RoomPresenter, coach: Worker, changed: Callable[[], None], leave: Callable[[], None]
    ) -> None:
        self.presenter, self._client = presenter, presenter.client
        self._sheets = Sheets(presenter, coach, changed, leave)
        self._lobby = LobbyPresenter(presenter.session)
        self._buttons = Buttons()
        self._taps = RepeatedTaps()
        self._selection_number = 0
        self._news: deque[tuple[int, Item]] = deque(maxlen=_NEWS_SHOWN)
        self._news_numbers = count()
        self._seen_items: list[Item] = []
        self._last_chat = -1

    # Gestures in

    def begin_again(self, sheet: str) -> None:
        """Starts afresh for a page that has just connected."""
        self._selection_number = 0
        if sheet != self._sheets.name:
            self._sheets.open("")
        self.skip_to_the_present()

    def skip_to_the_present(self) -> None:
        self.update()
        while self.presenter.game and self.presenter.game.playback.paused:
            self.presenter.game.playback.skip()

    def take(self, gesture: FromPage) -> None:
        game = self.presenter.playing
        match gesture:
            case Select(number, selection):
                self._selection_number = number
                if game:
                    board_for(game).select(selection)
            case Tap(button, selection) if button in self._buttons.actions:
                if game and selection is not None:
                    board_for(game).select(selection)
                if not self._is_stray(button):
                    self._buttons.actions[button]()
            case Show(sheet):
                self._sheets.open(sheet)
            case Chat(text):
                try:
                    self.presenter.say(check_chat(text))
                except JackhuntError as error:
                    self._tell(error.sentence)

    def _is_stray(self, button: str) -> bool:
        """Whether a tap is the second of two, which finds a move in the place of the button that was meant."""
        key, game = key_of(button), self.presenter.game
        moves = board_for(game).moves if game else ()
        if key in moves and self._taps.is_too_soon(self.presenter.viewer.is_paced):
            return True
        if key in (*moves, "go_on"):
            self._taps.note()
        return False

    def refuse(self, gesture: FromPage) -> None:
        """Drops a gesture that is past the rate, and says so."""
        if isinstance(gesture, Select):
            self._selection_number = gesture.number
        if not (self._news and self._news[-1][1].text is touch.NOT_SENT):
            self._tell(touch.NOT_SENT)

    def update(self) -> None:
        for request in self.presenter.update():
            self._carry_out(request)
        items = list(self.presenter.viewer.feed.items)
        known, self._seen_items = set(map(id, self._seen_items)), items
        for item in items:
            if id(item) not in known:
                self._add_news(item)

    def end_the_evening(self) -> None:
        if self.presenter.room.phase != "playing" and self.presenter.ends_on_standings:
            self._sheets.open("closing")

    def _carry_out(self, request: requests.Request) -> None:
        game = self.presenter.playing
        match request:
            case requests.Warn(text):
                self._tell(text)
            case requests.Open("hint") if game:
                self._sheets.open_hints(game.shown)
            case requests.AskAboutMove(choice) if game:
                asked_at = game.scene.view
                self._sheets.ask(choice, game.answer, lambda: game.scene.view == asked_at)

    def _tell(self, text: str) -> None:
        self._add_news(Item(text, "notice"))

    def _add_news(self, item: Item) -> None:
        self._news.append((number := next(self._news_numbers), item))
        if item.kind == "chat":
            self._last_chat = number

    # Picture out

    def picture(self, language: Language) -> Picture:
        presenter, game = self.presenter, self.presenter.game
        buttons = self._buttons = Buttons(f"{game.shown.match}.{game.shown.turn}" if game else "")
        if game is None:
            main = self._lobby_picture(buttons)
        else:
            main = self._result_picture(game, buttons) if game.is_over else self._game_picture(game, buttons)
        detail = self._client.game.deal_label(game.shown.view.deals) if game else presenter.room.name
        return replace(
            main,
            title=TitlePicture(self._client.game.title, detail),
            news=[(number, item.text, item.kind) for number, item in self._news],
            last_chat=self._last_chat,
            sheet=self._sheets.picture(buttons, language),
            echo=self._selection_number,
        )

    def _lobby_picture(self, buttons: Buttons) -> Picture:
        lobby, game, room = self._lobby, self._client.game, self.presenter.room
        taken, names = self.presenter.viewer.countdowns.seats, self._client.player_names
        steps = (seats.change_of_place(self.presenter.session), seats.change_of_mind(self._client))
        seated = [
            SeatPicture(*player(names, number), number in self._client.seats, [lobby.note(number, seat)])
            for number, seat in enumerate(taken)
        ]
        free = [touch.FREE_SEAT] * (room.capacity - len(taken))
        terms = [*lobby.terms(), *(Line(text, "muted") for text in sentences.table_terms(room)[:2])]
        return Picture(
            lobby=LobbyPicture(game.tagline, seats.seats_taken(room), seated, free, lobby.unseated(), terms),
            status=Line(Joined([seats.own_place(self._client), touch.WAITING_TO_START]), "muted"),
            buttons=[self._step_button(step, buttons) for step in steps if step],
        )

    def _step_button(self, step: seats.Step, buttons: Buttons) -> Button:
        look: ButtonLook = "lit" if step.action in ("sit", "ready", "again") else "plain"
        return buttons.add(step.action, step.label, partial(self.presenter.send, step.message), look)

    def _game_picture(self, game: GamePresenter, buttons: Buttons) -> Picture:
        board, scene, room = board_for(game), game.scene, self.presenter.room
        step = None if self._client.seats else seats.change_of_place(self.presenter.session)
        offered = board.buttons(buttons) if self._client.seats else [self._step_button(step, buttons)] if step else []
        if game.playback.paused and scene.view.to_move is None:
            offered = [buttons.move("go_on", touch.GO_ON, game.enter)]
        elif room.hints and self._client.seats:
            offered.insert(0, buttons.move("hint", touch.HINT, game.ask_for_hint if scene.may_move else None))
        seconds = scene.seconds_left
        return Picture(
            board=board.picture(),
            selection=board.selection(),
            turn=TurnPicture(scene.may_move, room.game),
            timer=None if seconds is None else TimerPicture(seconds, room.timer, seconds <= HURRY_SECONDS),
            status=labels.interruption(self._client, by_touch=True) or labels.status(game, None),
            buttons=offered,
            guide=GuidePicture(touch.FIRST_TURN, game.controls.first_steps),
        )

    def _result_picture(self, game: GamePresenter, buttons: Buttons) -> Picture:
        scene = game.scene
        place, mind = seats.change_of_place(self.presenter.session), seats.change_of_mind(self._client)
        steps = [place if place and place.action == "sit" else None, mind]
        is_ours, again = scene.view.winner in self._client.seats, [Line(touch.AGAIN, "good")]
        placings = [
            PlacingPicture(
                *player(scene.names, row.seat),
                row.seat == scene.you,
                again if row.is_ready else [],
                str(row.score),
                row.won,
            )
            for row in result.placings(scene, self._client)
        ]
        headline, verdict, unit = result.headline(scene, is_ours), result.verdict(scene), game.controls.score_label
        what_next = result.who_is_next(self._client) or result.MAY_START_ANOTHER
        return Picture(
            result=ResultPicture(headline, verdict, is_ours, unit, placings, board_for(game).last_deal()),
            status=Line(what_next if self._client.connected else "", "muted"),
            buttons=[
                buttons.add("standings", touch.STANDINGS, partial(self._sheets.open, "standings")),
                *(self._step_button(step, buttons) for step in steps if step),
            ],
        )
