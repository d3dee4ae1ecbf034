"""One screen's whole stay at a table: the lobby, then the game, then the result."""

from collections.abc import Callable
from functools import partial

from jackhunt_tui.live.session import Session
from jackhunt_tui.present import timing
from jackhunt_tui.present.forms import Row
from jackhunt_tui.present.play import reactions
from jackhunt_tui.present.play.feed import Item
from jackhunt_tui.present.play.lesson import Tutor
from jackhunt_tui.present.play.presenter import GamePresenter, Viewer
from jackhunt_tui.present.play.requests import (
    AskConsent,
    AskToPlayUnsaved,
    Destination,
    EndEvening,
    GameCleared,
    HostNow,
    LeaveWith,
    NextGameBegan,
    OfferTable,
    OfferToWait,
    Open,
    Request,
    ShowGoodbye,
    Warn,
)
from jackhunt_tui.present.room import interruptions, labels, leaving, seats
from jackhunt_tui.present.room.disconnection import Disconnection, disconnection_of
from jackhunt_tui.present.scene import Line
from jackhunt_tui.store.settings import Settings
from jackhunt_tui.table.protocol.client import Cleared, Event, LinkChanged, Shown, TookOver
from jackhunt_tui.table.protocol.messages import (
    Goodbye,
    Message,
    Notice,
    PlayUnsaved,
    React,
    Reacted,
    Rejected,
    Room,
    Said,
    Say,
    TakeOver,
    UndoAsked,
)
from jackhunt_tui.text.phrases import phrase

_COUNTDOWN_SECONDS = 0.25
_LONGEST_FEED_NOTICE = 78


class RoomPresenter:
    """Follows a session. A front end passes gestures in, calls `update`, draws, and carries out the requests."""

    def __init__(
        self,
        session: Session,
        settings: Settings,
        tutor: Tutor | None = None,
        allows_motion: Callable[[], bool] = lambda: True,
        by_touch: bool = False,
    ) -> None:
        """Starts following. A reader who plays `by_touch` has no keyboard, so no sentence names a key."""
        session.is_attended = True
        self.session, self.client = session, session.client
        self.viewer = Viewer(session, settings, tutor, allows_motion)
        self.viewer.by_touch = by_touch
        self.game: GamePresenter | None = None
        """From a game's first position until the table is back in its lobby."""
        self.abandoned = ""
        """The notice that the last game was abandoned, until the next begins."""
        self._result_enters = timing.RepeatedEnters()
        self._shows_result = False
        self._match: int | None = None
        self._asked: UndoAsked | None = None
        self._disconnection: Disconnection | None = None
        self._has_begun = self._evening_has_ended = self._is_offered = self._was_cut_off = self._waits_for_disk = False

    @property
    def room(self) -> Room:
        assert self.client.room
        return self.client.room

    @property
    def playing(self) -> GamePresenter | None:
        """The game, while its board is on show."""
        return None if self.game is None or self.game.is_over else self.game

    @property
    def wake_at(self) -> float | None:
        """When `update` next has something to do, if no event comes first."""
        times = [self.game.wake_at if self.game else None, self.viewer.reactions.due]
        if self.viewer.countdowns.running and self.client.connected:
            times.append(timing.now() + _COUNTDOWN_SECONDS)
        return min((time for time in times if time is not None), default=None)

    def update(self) -> list[Request]:
        """Takes the session's waiting events, and does what is due."""
        while not self.session.events.empty():
            self.take(self.session.events.get_nowait())
        self.viewer.reactions.update()
        if self.game:
            self.game.update()
        shows_result = bool(self.game and self.game.is_over)
        if shows_result and not self._shows_result:
            self._result_enters.scene_changed()
            if self.session.challenge:  # its own screen tells the result
                self.open("exit")
        self._shows_result, self._has_begun = shows_result, True
        requests, self.viewer.requests = self.viewer.requests, []
        return requests

    def take(self, event: Event) -> None:
        match event:
            case Room():
                self.viewer.countdowns.take(event)
                was_offered, self._is_offered = self._is_offered, self.client.is_offered_the_table
                if self._is_offered and not was_offered:
                    self.viewer.requests.append(OfferTable(leaving.TAKE_THE_TABLE))
                waited, self._waits_for_disk = self._waits_for_disk, event.still == "disk"
                if self._waits_for_disk and self.client.owner and not waited:
                    self.viewer.requests.append(AskToPlayUnsaved(leaving.PLAY_UNSAVED))
                self._ask_for_consent()
            case TookOver():
                self.viewer.requests.append(HostNow())
            case LinkChanged(connected=False):
                self._was_cut_off = True
            case Shown():
                self.viewer.countdowns.take(event)
                self._take_position(event)
            case Cleared() if self.game:
                self.game = None
                self.viewer.feed.clear()
                self.viewer.requests.append(GameCleared())
            case Said():
                self.viewer.feed.add(Item(phrase("{name}: {text}", name=event.name, text=event.text), "chat"))
            case Reacted():
                self.viewer.reactions.add(event)
                is_seated = event.name in self.client.player_names  # then it shows at their seat, and need not stay
                self.viewer.feed.add(Item(reactions.sentence(event), "move" if is_seated else "chat"))
            case Notice(abandoned=True) if not self.session.on_lan:
                self.viewer.requests.append(Open("exit") if self.session.challenge else LeaveWith(event.text))
            case Notice(abandoned=True):
                self.abandoned = event.text
                self._take_notice(event.text)
            case Notice(unplayed=True) if self.game:
                self.game.note_unplayed(event.text)
            case Notice():
                self._take_notice(event.text)
            case LinkChanged(connected=True) if self._was_cut_off or self._disconnection:
                self._disconnection, self._was_cut_off = None, False
                self._take_notice(phrase("Connected again."))
            case Rejected() if self.game:
                self.game.controls.refusal = event.reason
            case Goodbye():
                self._take_disconnection(disconnection_of(self.session, event))

    # What may be done

    def allows(self, action: str) -> bool:
        has_odds = bool(self.playing and not self.playing.scene.veiled)
        needs = {"hint": has_odds, "odds": has_odds, "enter": self.playing, "log": self.game}
        needs["results"] = bool(self.game and self.game.controls.finished_deals)
        at_the_table = {
            "people": not self.viewer.tutor and (self.session.on_lan or self.room.phase == "playing"),
            "tables": self.room.tables > 1 or self.session.hosting,
            "pause": not self.viewer.tutor and interruptions.pause_step(self.client),
            "undo": self.playing and self.client.seats and not self.viewer.tutor,
            "phones": self.session.hosting,
            "change_place": seats.change_of_place(self.session),
            "ready": not self.playing and seats.change_of_mind(self.client),
            "standings": not self.viewer.tutor,
        }
        return bool((needs | at_the_table).get(action, True))

    def actions(self, row: Row | None) -> list[str]:
        """The names of the actions to offer. `row` is the one that a menu points at."""
        if self._is_stranded:
            return ["leave"]
        if self.playing:
            return labels.game_actions(self.playing)
        actions = labels.menu_actions(self.session, row)
        if self.allows("results"):
            actions.insert(actions.index("help"), "results")
        return actions

    def send(self, message: Message) -> None:
        self.session.send(message)

    def change_place(self) -> None:
        """Stands up, asks for a seat, or leaves the queue."""
        if step := seats.change_of_place(self.session):
            self.send(step.message)

    def take_table(self, agreed: bool) -> None:
        if self.client.is_offered_the_table:
            self.send(TakeOver(agreed))

    def play_unsaved(self, agreed: bool) -> None:
        if agreed and self.room.still == "disk":
            self.send(PlayUnsaved())

    def toggle_pause(self) -> None:
        if step := interruptions.pause_step(self.client):
            self.send(step.message)

    def undo(self) -> None:
        """Asks for the last move back. A second press does not withdraw that."""
        step = interruptions.undo_step(self.client)
        if step and step.action == "undo":
            self.send(step.message)
        elif not self.room.take_backs:
            self._take_notice(phrase("Moves cannot be taken back at this table."))

    def toggle_ready(self) -> None:
        if step := seats.change_of_mind(self.client):
            self.send(step.message)

    def say(self, text: str) -> bool:
        """Sends a chat line. False if there is no connection to say it over."""
        if self.client.connected:
            self.send(Say(text))
        return self.client.connected

    def react(self, reaction: str) -> None:
        self.send(React(reaction))

    def open(self, destination: Destination) -> None:
        self.viewer.requests.append(Open(destination))

    @property
    def asks_before_leaving(self) -> bool:
        return self.room.phase == "playing" or leaving.closes_it_for_others(self.session)

    @property
    def ends_on_standings(self) -> bool:
        """Whether to show the closing page before leaving."""
        return self.session.on_lan and not self._evening_has_ended and bool(self.client.standings.games)

    # What is shown

    def title(self) -> tuple[str, str, list[Line]]:
        """The game's name, where it stands, and the flags."""
        flags = labels.flags(self.session, self._seconds_left, closed=self._disconnection is not None)
        return self.client.game.title, labels.detail(self.session, self.playing), flags

    def status(self, row: Row | None) -> Line:
        if self._is_stranded:
            return Line(self._why_stranded(), "bad")
        if interrupted := labels.interruption(self.client, self.viewer.by_touch):
            return interrupted
        return labels.status(self.playing, self._seconds_left) if self.playing else Line(row.help if row else "")

    def window_title(self) -> str | None:
        return phrase("Your turn - jackhunt") if self.session.on_lan and self.client.may_move else None

    def result_rows(self) -> list[Row]:
        from jackhunt_tui.present.room.result import next_steps

        first, *others = next_steps(self.session, self.viewer.tutor is not None, self.open)
        return [Row(first.label, partial(self._unless_repeated, first.run), first.help, key=first.key), *others]

    @property
    def _seconds_left(self) -> int | None:
        return self.viewer.countdowns.turn if self.playing and not self.playing.playback.paused else None

    @property
    def _is_stranded(self) -> bool:
        """Whether the player is cut off from the table, and not merely because the host closed it after the game."""
        disconnection = self._disconnection
        return not (
            self.client.connected
            or (disconnection and disconnection.why == "closed" and disconnection.is_after_the_game)
        )

    def _why_stranded(self) -> str:
        if self._disconnection is None:
            return labels.RECONNECTING
        return labels.AWAITING_HOST if self._disconnection.why == "host_left" else self._disconnection.reason

    def _unless_repeated(self, run: Callable[[], object] | None) -> None:
        """Runs a row, unless the enter is left over from skipping the last pauses."""
        if run and not self._result_enters.is_repeat(self.viewer.is_paced):
            run()

    def _ask_for_consent(self) -> None:
        before, asked = self._asked, interruptions.asked_of(self.client)
        self._asked = asked
        if asked and not interruptions.is_same_request(before, asked):
            self.viewer.requests.append(
                AskConsent(
                    interruptions.question(self.client, asked),
                    lambda: interruptions.is_same_request(asked, interruptions.asked_of(self.client)),
                    lambda agreed: self.send(interruptions.answer(asked, agreed)),
                )
            )

    def _take_notice(self, text: str) -> None:
        if len(text) <= _LONGEST_FEED_NOTICE:
            self.viewer.feed.add(Item(text, "notice"))
        else:
            self.viewer.feed.add_to_talk(Item(text, "notice"))
            self.viewer.requests.append(Warn(text))

    def _take_position(self, shown: Shown) -> None:
        if self._match != shown.match and shown.follows and self._has_begun:
            self.viewer.feed.clear()
        if self._match not in (None, shown.match):
            self.viewer.requests.append(
                NextGameBegan(phrase("The next game has begun. The last one is under History."))
            )
        self._match = shown.match
        if self.game is None:
            self.game, self.abandoned = GamePresenter(self.viewer, shown), ""
        else:
            self.game.add(shown)

    def _take_disconnection(self, disconnection: Disconnection) -> None:
        self._disconnection = disconnection
        if disconnection.why == "host_left":
            self.viewer.requests.append(OfferToWait(leaving.HOST_LEFT))
        elif disconnection.why == "handed_over" and not self.ends_on_standings:
            self.viewer.requests.append(LeaveWith(disconnection.reason))
        elif disconnection.why in ("closed", "handed_over") and self.ends_on_standings:
            self._evening_has_ended = True
            self.viewer.feed.add(Item(disconnection.reason, "notice"))
            self.viewer.requests.append(EndEvening(disconnection.reason, leaves=self._is_stranded))
        elif self._is_stranded:
            self.viewer.requests.append(ShowGoodbye(phrase("You are no longer at the table"), disconnection.reason))
        else:
            self.viewer.feed.add(Item(disconnection.reason, "notice"))
