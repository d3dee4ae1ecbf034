"""The picture of a table, under any sheet: its lobby, its game or its result."""

from collections.abc import Callable
from functools import partial

from msgspec.structs import replace

from jackhunt_tui.present.play.presenter import GamePresenter
from jackhunt_tui.present.review.mistakes import REVIEW
from jackhunt_tui.present.room import interruptions, labels, result, seats, sentences, tables, touch
from jackhunt_tui.present.room.lobby import LobbyPresenter
from jackhunt_tui.present.room.presenter import RoomPresenter
from jackhunt_tui.present.scene import HURRY_SECONDS, Line
from jackhunt_tui.store.groups.naming import group_title
from jackhunt_tui.text.phrases import Joined
from jackhunt_tui.web.board import board_for
from jackhunt_tui.web.buttons import Buttons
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
)
from jackhunt_tui.web.players import Players


class RoomPainter:
    """Makes one picture, and adds its buttons to `buttons`."""

    def __init__(
        self, presenter: RoomPresenter, players: Players, buttons: Buttons, open_sheet: Callable[[str], None]
    ) -> None:
        self._presenter, self._client, self._room = presenter, presenter.client, presenter.room
        self._players, self._buttons, self._open_sheet = players, buttons, open_sheet

    def picture(self) -> Picture:
        game, table = self._presenter.game, tables.own_label(self._room)
        if game is None:
            main, detail = self._lobby(), group_title(self._room.name)
        else:
            main = self._result(game) if game.is_over else self._game(game)
            detail = self._client.game.deal_label(game.shown.view.deals)
        return replace(main, title=TitlePicture(self._client.game.title, Joined([table, detail], " · ")))

    def _lobby(self) -> Picture:
        lobby, client, room = LobbyPresenter(self._presenter.session), self._client, self._room
        seated = [
            SeatPicture(*self._players.fields(number), number in client.seats, [lobby.note(number, seat)])
            for number, seat in enumerate(self._presenter.viewer.countdowns.seats)
        ]
        free = [touch.FREE_SEAT] * (room.capacity - len(seated))
        terms = [*lobby.terms(), *(Line(text, "muted") for text in sentences.table_terms(room)[:2])]
        taken, notice = seats.seats_taken(room), self._presenter.abandoned
        return Picture(
            lobby=LobbyPicture(client.game.tagline, taken, seated, free, lobby.unseated(), terms, notice),
            status=Line(Joined([seats.own_place(client), seats.what_starts(room)]), "muted"),
            buttons=[*self._change_of_place(), *self._change_of_mind(touch.READY)],
        )

    def _game(self, game: GamePresenter) -> Picture:
        board, scene, room = board_for(game, self._players), game.scene, self._room
        if not self._client.seats:
            offered = self._change_of_place()
        elif room.hints:
            hint = self._buttons.add("hint", touch.HINT, game.ask_for_hint if game.has_a_move else None)
            offered = [hint, *board.buttons(self._buttons)]
        else:
            offered = board.buttons(self._buttons)
        seconds, is_urgent = scene.seconds_left, bool(game.controls.urgent_actions()) and not room.still
        return Picture(
            board=board.picture(),
            marks=board.marks(),
            turn=TurnPicture(scene.may_move, scene.may_move or is_urgent, room.game),
            timer=None if seconds is None else TimerPicture(seconds, room.timer, seconds <= HURRY_SECONDS),
            status=labels.interruption(self._client, by_touch=True) or labels.status(game, None),
            is_paused=bool(room.paused_by),
            go_on=self._go_on(game),
            buttons=offered,
            guide=GuidePicture(touch.FIRST_TURN, game.controls.first_steps),
        )

    def _go_on(self, game: GamePresenter) -> Button | None:
        """The button that ends a wait: for this player's answer, in the table's pause, or at the end of a deal."""
        if interruptions.asked_of(self._client):
            ask = partial(self._open_sheet, "consent")
            return self._buttons.add("answer", interruptions.ANSWER, ask, "lit", place="go_on")
        if self._room.paused_by:
            step = interruptions.pause_step(self._client)
            run = step and partial(self._presenter.send, step.message)
            return self._buttons.add("unpause", touch.GO_ON, run, "lit", place="go_on") if run else None
        if game.playback.paused and game.scene.view.to_move is None:
            return self._buttons.add("go_on", touch.GO_ON, game.go_on, about=game.shown[:2])
        return None

    def _result(self, game: GamePresenter) -> Picture:
        scene, client, room = game.scene, self._client, self._room
        is_ours, again = scene.view.winner in client.seats, [Line(touch.AGAIN, "good")]
        placings = [
            PlacingPicture(
                *self._players.fields(row.seat),
                row.seat == scene.you,
                again if row.is_ready else [],
                str(row.score),
                row.won,
            )
            for row in result.placings(scene, client)
        ]
        headline, verdict, unit = result.headline(scene, is_ours), result.verdict(scene), game.controls.score_label
        last_deal = board_for(game, self._players).last_deal()
        picture = Picture(result=ResultPicture(headline, verdict, is_ours, unit, placings, last_deal))
        if not (client.connected and room.host):  # a table with no host closes after its game
            return picture
        another = seats.what_starts(room) if seats.starts_itself(room) else result.MAY_START_ANOTHER
        review = partial(self._open_sheet, "review") if client.record else None
        return replace(
            picture,
            status=Line(result.who_is_next(client) or another, "muted"),
            buttons=[
                self._buttons.add("standings", touch.STANDINGS, partial(self._open_sheet, "standings")),
                *([self._buttons.add("review", REVIEW, review)] if client.seats else self._change_of_place()),
                *self._change_of_mind(touch.PLAY_AGAIN),
            ],
        )

    def _change_of_place(self) -> list[Button]:
        return [self._step(seats.change_of_place(self._presenter.session), "place", touch.WORDS["join"])]

    def _change_of_mind(self, label: str) -> list[Button]:
        return [self._step(seats.change_of_mind(self._client), "mind", label)] if self._room.host else []

    def _step(self, step: seats.Step | None, place: str, disabled_label: str) -> Button:
        if step is None:
            return self._buttons.add(place, disabled_label, None)
        look: ButtonLook = "lit" if step.action in ("sit", "ready", "again") else "plain"
        run = partial(self._presenter.send, step.message)
        return self._buttons.add(step.action, step.label, run, look, place=place)
