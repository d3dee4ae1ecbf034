"""A game under way, for one screen: positions become scenes, and gestures become moves."""

from collections.abc import Callable
from typing import Any

from jackhunt_tui.game_interface import WAIT
from jackhunt_tui.live.session import NO_HINTS_IN_A_CHALLENGE, Session
from jackhunt_tui.present import timing
from jackhunt_tui.present.play.automatic_moves import AutomaticMoves
from jackhunt_tui.present.play.controls import (
    Outcome,
    PlayEither,
    PlayMove,
    PlayOutOfTurn,
    WhoPlaysOutOfTurn,
    controls_type,
)
from jackhunt_tui.present.play.feed import FeedLog, Item, chat_lines
from jackhunt_tui.present.play.lesson import Tutor
from jackhunt_tui.present.play.meanings import GO_ON, Meaning, Meanings
from jackhunt_tui.present.play.playback import Playback, Speed
from jackhunt_tui.present.play.reactions import WORDS, Reactions
from jackhunt_tui.present.play.requests import AskAboutMove, AskWho, Open, Request, RingBell
from jackhunt_tui.present.scene import Scene
from jackhunt_tui.present.timing import Countdowns, RepeatedEnters
from jackhunt_tui.store.settings import Settings
from jackhunt_tui.table.play.pace import PACES
from jackhunt_tui.table.protocol.client import Shown
from jackhunt_tui.text.phrases import phrase

_TALK_IN_A_SCENE = 16
_SECONDS_TO_READ = 5
_SECONDS_TO_NOTICE = 0.5
"""An enter this soon after a result appears was meant for the play before it."""


class Viewer:
    """What one screen's presenters share: its session, preferences, feed and countdowns, and what they ask of it."""

    def __init__(
        self, session: Session, settings: Settings, tutor: Tutor | None, allows_motion: Callable[[], bool]
    ) -> None:
        self.session, self.client, self.settings, self.tutor = session, session.client, settings, tutor
        self.feed = FeedLog()
        self.countdowns, self.reactions = Countdowns(), Reactions()
        self.requests: list[Request] = []
        self.by_touch = False
        self._allows_motion = allows_motion

    @property
    def is_paced(self) -> bool:
        return PACES[self.settings.pace].beat > 0

    def speed(self) -> Speed:
        animates = self._allows_motion() and self.is_paced
        return Speed(PACES[self.settings.pace], animates, self.client.game.reading_time)


class GamePresenter:
    """Keeps a game's `controls` in step with the playback, and sends the moves that they come to."""

    def __init__(self, viewer: Viewer, first: Shown) -> None:
        self.viewer, self.tutor = viewer, viewer.tutor
        self.was_hasty = False
        """The last enter at a hidden hand came too soon after another to show it."""
        self._session, self._client, self._game = viewer.session, viewer.client, viewer.client.game
        self._first = first
        self._automatic, self._veil_enters = AutomaticMoves(viewer.session), RepeatedEnters()
        self._unveiled_seat: int | None = None
        self._on_answer: Callable[[bool], None] = lambda reply: None
        self._hinted_view: object = None
        self._asked_who_at: Shown | None = None
        self._holds_the_bots = False
        self._result_came = 0.0
        self.unplayed = ""
        """Why the player's last move was dropped, until they act again or have had time to read it."""
        self._unplayed_until = 0.0
        controls = controls_type(self._game.id)
        self._has_results, self._stands_out = controls.result_waits, controls.stands_out
        self.playback = Playback(viewer.speed, controls.frames, self._settled)
        self.playback.add(first)
        self.controls = controls(self._game, self._scene(), viewer.settings)
        self.controls.by_touch = viewer.by_touch
        self._keys = Meanings()
        self._keys.show({"enter": GO_ON})  # it may have started the game

    @property
    def shown(self) -> Shown:
        assert self.playback.current
        return self.playback.current

    @property
    def scene(self) -> Scene[Any]:
        return self.controls.scene

    @property
    def is_over(self) -> bool:
        """Whether the end of the game has been on show for long enough."""
        return self.shown.view.winner is not None and not self.playback.paused

    @property
    def wake_at(self) -> float | None:
        times = (self.playback.due, self._automatic.due, self._unplayed_until if self.unplayed else None)
        return min((time for time in times if time is not None), default=None)

    @property
    def is_taught(self) -> bool:
        """Whether a lesson waits for the learner's move, in turn or out of it."""
        is_latest = self.shown is self._client.shown and not self.playback.paused
        return bool(self.tutor and (self.scene.may_move or (is_latest and self.tutor.step(self.shown.turn).prompt)))

    def add(self, shown: Shown) -> None:
        game, view = self._game, shown.view
        is_urgent = game.opens_pause(view) and (len(self._client.seats) > 1 or bool(game.legal_out_of_turn(view)))
        self.playback.add(shown, is_urgent, game.ended_as_dealt(view))

    def note_unplayed(self, why: str) -> None:
        self.unplayed, self._unplayed_until = why, timing.now() + _SECONDS_TO_READ

    def update(self) -> None:
        """Does what is due, and brings the scene up to date."""
        if timing.now() >= self._unplayed_until:
            self.unplayed = ""
        self.playback.advance()
        self._automatic.play_if_due()
        scene = self._scene()
        if scene != self.scene:
            if scene.view != self.scene.view:
                self._veil_enters.scene_changed()
            self.controls.show(scene)
        if scene.may_move:
            self._attend_my_turn()
        self._hold_the_bots(self._result_waits or self._asked_who_at is not None or self._hint_waits)
        self._keys.show(self._meanings())

    def enter(self) -> None:
        """Skips a pause, shows a hidden hand, or plays the selection."""
        if self._result_waits and self.viewer.is_paced and timing.now() < self._result_came + _SECONDS_TO_NOTICE:
            return
        if self._is_late("enter") and not self.scene.veiled:  # a hidden hand waits longer, and says so
            return
        if not self.playback.is_held and (out_of_turn := self.controls.confirm_out_of_turn()):
            self._carry_out(out_of_turn)
        elif self.playback.paused and not self.scene.may_move:
            self.go_on()
        elif self.scene.veiled:
            self.was_hasty = self._veil_enters.is_repeat(self.viewer.is_paced)
            if not self.was_hasty:
                self._unveiled_seat, self.controls.refusal = self.shown.view.seat, ""
        elif self.scene.may_move:
            self.play()
        else:
            self._keys.show(self._meanings() | {"enter": GO_ON})  # the next may find that the bot has moved
            self._session.hurry()

    def go_on(self) -> None:
        """Skips a pause."""
        self.playback.skip()
        if not (self.playback.paused or self.tutor):
            self._session.hurry()

    def play(self) -> None:
        """Plays the selection, on the viewer's turn."""
        self._carry_out(self.controls.confirm())

    def gesture(self, name: str, value: int | None = None) -> None:
        if (not self.scene.veiled or name in self.controls.anyones_gestures) and not self._is_late(name):
            self._carry_out(self.controls.gesture(name, value))
            self._keys.accept_choice(self._meanings())

    def answer(self, reply: bool) -> None:
        """Takes the answer to the last `AskAboutMove`. It counts only if the position still stands."""
        self._on_answer(reply)

    def answer_who(self, seat: int | None) -> None:
        """Takes the answer to the last `AskWho`: a seat, or None if nobody owned up."""
        asked_at, self._asked_who_at = self._asked_who_at, None
        if asked_at is None or seat is None:
            return
        if seat == self.scene.view.to_move:
            self.controls.refusal = phrase("It is {name}'s turn, so they play as usual.", name=self.scene.names[seat])
        else:
            self._session.play_out_of_turn(asked_at.view, seat=seat)

    def ask_for_hint(self) -> None:
        room = self._client.room
        if self.tutor:
            self.controls.refusal = phrase("The coach joins you in real games.")
        elif self._session.challenge:
            self.controls.refusal = NO_HINTS_IN_A_CHALLENGE
        elif not (room and room.hints):
            self.controls.refusal = phrase("Hints are off at this table. The host can allow them.")
        elif not self.has_a_move:
            self.controls.refusal = phrase("The coach gives hints on your turn.")
        else:
            self._hinted_view = self.shown.view
            self.viewer.requests.append(Open("hint"))

    def take_hint(self, move: str | None) -> None:
        """Sets a hint's move up for enter. None is a hint that was closed with no move chosen."""
        if move and self.shown.view == self._hinted_view:
            self.controls.select(move)
            self._keys.accept_choice(self._meanings())
        if move in (None, WAIT):
            self._hinted_view = None

    @property
    def has_a_move(self) -> bool:
        """In turn, or out of it."""
        return self.scene.may_move or self._may_move_out_of_turn

    @property
    def _may_move_out_of_turn(self) -> bool:
        return self.shown is self._client.shown and not self.scene.is_shared and bool(self._client.moves_out_of_turn)

    @property
    def _hint_waits(self) -> bool:
        """Whether a hint is open, or its move set up, on a chance that the bots' next move would end."""
        return self._hinted_view is self.shown.view and self._may_move_out_of_turn

    def _meanings(self) -> dict[str, Meaning]:
        meanings = self.controls.meanings()
        is_skipping = self.playback.paused and not self.scene.may_move
        if self.scene.veiled or (is_skipping and (self.playback.is_held or "enter" not in meanings)):
            return meanings | {"enter": GO_ON}
        return meanings

    def _is_late(self, key: str) -> bool:
        """Whether a key was meant for what was on the screen before. A touch screen's buttons are checked by place."""
        return self.viewer.is_paced and not self.viewer.by_touch and not self._keys.is_steady(key)

    def _carry_out(self, outcome: Outcome) -> None:
        if not self.controls.refusal:  # pressing the same key again must not wipe it
            self.unplayed = ""
        if isinstance(outcome, PlayMove):
            self._play(outcome.move)
        elif isinstance(outcome, PlayOutOfTurn):
            if self._suits_the_lesson(outcome.move):
                self._session.play_out_of_turn(self.shown.view, outcome.move)
        elif isinstance(outcome, WhoPlaysOutOfTurn):
            self._asked_who_at = self.shown
            self.viewer.requests.append(AskWho(*outcome, {seat: self.scene.names[seat] for seat in self._client.seats}))
        elif isinstance(outcome, PlayEither):
            asked_at = self.scene.view

            def answered(reply: bool) -> None:
                if self.scene.view == asked_at:
                    self._play(outcome.if_yes if reply else outcome.if_no)

            self._on_answer = answered
            self.viewer.requests.append(AskAboutMove(outcome.choice))
        elif outcome:
            self.viewer.requests.append(outcome)

    def _scene(self) -> Scene[Any]:
        shown, mine = self.shown, self._client.seats
        if shown.view.seat != self._unveiled_seat:
            self._unveiled_seat = None
        veiled = len(mine) > 1 and self._game.has_private_hands and shown.view.seat != self._unveiled_seat
        must_wait = self.playback.paused and (self.playback.frame is None or self.tutor is not None)
        may_move = self._client.may_move and shown is self._client.shown and not (veiled or must_wait)
        you = mine[0] if len(mine) == 1 else None
        countdowns = self.viewer.countdowns
        seconds_left = None if self.playback.paused else countdowns.turn
        talk = tuple(chat_lines(list(self.viewer.feed.talk)[-_TALK_IN_A_SCENE:])) if self._session.on_lan else ()
        frame, is_shared = self.playback.frame, len(mine) > 1
        seats = countdowns.seats
        said = {seat: WORDS[each] for seat, each in self.viewer.reactions.by_seat([it.name for it in seats]).items()}
        return Scene(shown.view, seats, you, may_move, frame, veiled, seconds_left, is_shared, talk, said)

    def _settled(self, shown: Shown) -> bool:
        has_result = self._has_results and shown.view.to_move is None
        if shown.follows or shown is self._first:
            lines = self._game.narrate(shown.view, [seat.name for seat in self.viewer.countdowns.seats])
            stands_out = self._stands_out(shown.view)
            for number, line in enumerate(lines[:1] if has_result else lines):  # the result says the rest
                self.viewer.feed.add(Item(line, "move", stands_out and number == 0))
        # After the last result, a host's enter starts a rematch, so it must not come too late for the result.
        ends_own_game = shown.view.winner is not None and self._client.owner and bool(self._client.seats)
        if has_result and shown.follows and (not self._session.on_lan or (ends_own_game and self.viewer.is_paced)):
            self._result_came = timing.now()
            return True
        return bool(self.tutor and self.tutor.outcome(shown.turn))

    @property
    def _result_waits(self) -> bool:
        return self._has_results and self.playback.is_held and self.shown.view.to_move is None

    def _hold_the_bots(self, holds: bool) -> None:
        if holds != self._holds_the_bots and not self._session.on_lan:
            self._holds_the_bots = holds
            (self._session.hold if holds else self._session.hurry)()

    def _attend_my_turn(self) -> None:
        viewer, is_new = self.viewer, self._automatic.begin_turn(self.shown.match, self.shown.turn)
        planned = self.controls.take_planned_move()
        if planned and self._suits_the_lesson(planned) and self._session.play(planned):
            self.controls.show(self._scene())  # the table may keep the move for a moment, and say nothing
            return
        if is_new and self._session.on_lan and viewer.settings.bell:
            viewer.requests.append(RingBell())
        is_left_to_them = self.tutor or self.shown.is_taken_back
        self._automatic.plan(None if is_left_to_them else self.controls.automatic_move(), viewer.speed().pace.beat)

    def _play(self, move: str) -> None:
        is_the_turn_on_show = self._client.shown and self._client.shown[:2] == self.shown[:2]
        if is_the_turn_on_show and self._suits_the_lesson(move) and self._session.play(move):
            self._automatic.note_own_move()
            if self.playback.frame is not None:  # motion never holds a move up
                self.playback.skip()

    def _suits_the_lesson(self, move: str) -> bool:
        if self.tutor is None or move == (needed := self.tutor.step(self.shown.turn).move):
            return True
        if self.is_taught:
            self.controls.refusal = phrase("The lesson needs another move: {move}.", move=self._game.move_label(needed))
        else:
            self.controls.refusal = phrase("Not yet: the lesson will say when.")
        return False
