"""One phone's whole stay at a table. It outlives the page's connections, since a phone sleeps most of the time."""

import asyncio

from msgspec.structs import replace

from jackhunt_tui.live.host.phone_session import PhoneSession
from jackhunt_tui.live.host.phones import PhoneAccess
from jackhunt_tui.live.worker import Worker
from jackhunt_tui.present import timing
from jackhunt_tui.present.room import touch
from jackhunt_tui.present.room.disconnection import disconnection_of
from jackhunt_tui.present.room.presenter import RoomPresenter
from jackhunt_tui.store.settings import Settings
from jackhunt_tui.table.people.connection import Caller
from jackhunt_tui.table.play.pace import PACES
from jackhunt_tui.table.protocol.allowance import Allowance
from jackhunt_tui.table.protocol.messages import Goodbye, Hello
from jackhunt_tui.web.gestures import Beat, Enter, FromPage, Translate
from jackhunt_tui.web.page_link import PageLink
from jackhunt_tui.web.picture import Picture
from jackhunt_tui.web.screen import Screen

SECONDS_TO_WAKE = 20.0
"""How long the table waits for a sleeping phone's move, before it is told that the player is away."""
LONGEST_SLEEP_SECONDS = 30 * 60.0
_GESTURES_A_TURN = 10


class Phone:
    """A guest's session and its screen. To the table a phone that sleeps is still there, until it holds others up."""

    def __init__(self, access: PhoneAccess, coach: Worker) -> None:
        self.session = PhoneSession(access.runner, self._catch_up_soon)
        self.link: PageLink | None = None
        """None while it sleeps."""
        self.opened = 0.0
        self._access, self._coach = access, coach
        self._screen: Screen | None = None
        self._parting: touch.Parting | None = None
        self._loop = asyncio.get_running_loop()
        self._alarm: asyncio.Handle | None = None
        self._asleep_since = 0.0
        self._is_paused = False
        self._awaited_since: float | None = None
        self._gestures, self._excess = Allowance(40, 10), Allowance(200, 1)
        self._refunded_turn: object = None
        self._confirmed_record: object = None

    @property
    def owes_a_parting(self) -> bool:
        """Whether it was sent away while it slept, and has not been told."""
        return self._parting is not None

    @property
    def moved(self) -> Goodbye | None:
        """The goodbye of a handover. The page is told once the new host's page has been found."""
        goodbye = self.session.goodbye
        return goodbye if goodbye and disconnection_of(self.session, goodbye).why == "moved" else None

    def enter(self, hello: Hello, caller: Caller) -> Goodbye | None:
        """Says hello, and returns the table's refusal if it does not let the phone in."""
        if refusal := self.session.enter(hello, caller):
            return refusal
        if self._screen is None:
            pace = next((name for name, pace in PACES.items() if pace == self._access.runner.evening.pace), "normal")
            presenter = RoomPresenter(self.session, Settings(pace=pace), by_touch=True)
            self._screen = Screen(presenter, self._coach, self._catch_up_soon, self._leave)
        return None

    def wake(self, link: PageLink, enter: Enter) -> None:
        if self.link:
            self.link.show(Picture(parting=touch.IN_ANOTHER_TAB), last=True)
        self.link, self.opened, self._awaited_since = link, enter.opened, None
        assert self._screen
        self.session.sleep(False)
        self._screen.begin_again(enter)
        self._catch_up()

    def fall_asleep(self, link: PageLink) -> None:
        if self.link is link:
            self.link, self._asleep_since = None, self._loop.time()
            self.session.sleep(True)
            self._catch_up_soon()

    def take(self, gesture: FromPage) -> None:
        assert self._screen and self.link
        if isinstance(gesture, Translate):  # even past the rate, since the page has changed its own words already
            self.link.read_in(gesture.language)
        if self._gestures.spend(now := self._loop.time()):
            if isinstance(gesture, Beat):
                return
            self._screen.take(gesture)
        elif self._excess.spend(now):
            self._screen.refuse(gesture)
        else:
            self.link.show(Picture(parting=touch.FLOODED), last=True)
            self.fall_asleep(self.link)
        self._set_alarm(self._loop.call_soon(self._catch_up))  # after the other phones, and before its next gesture

    def dismiss(self) -> None:
        self.session.leave()
        self._parting = touch.PHONES_OFF

    def close(self, parting: touch.Parting | None = None) -> None:
        """Shows the page where the table stopped."""
        self._parting = parting or self._parting
        if self._screen and self.link:
            self._screen.skip_to_the_present()
        self._catch_up()
        self._screen = None
        self._set_alarm(None)

    def _leave(self) -> None:
        self.session.leave()
        self._parting = touch.LEFT

    def _catch_up_soon(self) -> None:
        """Catches up once the table is through with its effects, which may hold more for this phone."""
        if self._screen and (self._alarm is None or isinstance(self._alarm, asyncio.TimerHandle)):
            self._set_alarm(self._loop.call_soon(self._catch_up))

    def _catch_up(self) -> None:
        self._set_alarm(None)
        if (screen := self._screen) is None:
            return
        screen.update()
        if (goodbye := self.session.goodbye) and not self.moved:
            disconnection = disconnection_of(self.session, goodbye)
            self._parting, self.session.goodbye = touch.parting(disconnection), None
            if disconnection.why == "closed":
                screen.end_the_evening()
        if self.link:
            self.link.use_names(screen.given_names.in_language)
            self._show(self.link, screen.picture(self.link.language))
            wait = None if screen.presenter.wake_at is None else screen.presenter.wake_at - timing.now()
        else:
            wait = self._watch_the_sleep()
        if wait is not None and self._alarm is None:
            self._alarm = self._loop.call_later(wait, self._catch_up)
        self._follow_the_game(screen.presenter)

    def _show(self, link: PageLink, picture: Picture) -> None:
        parting, self._parting = self._parting, None
        link.show(replace(picture, parting=parting), last=parting is not None)
        if parting:
            self.link = None

    def _watch_the_sleep(self) -> float | None:
        """Tells the table that the player is away, once that matters. Returns the seconds until it might."""
        client, now = self.session.client, self._loop.time()
        room = client.room
        was_paused, self._is_paused = self._is_paused, bool(room and room.paused_by)
        if was_paused:  # sleep in a pause does not count
            self._awaited_since, self._asleep_since = None, now
        if self._is_paused or not client.connected:
            return None
        if not (room and room.phase == "playing" and client.seats):
            self._awaited_since = None
        elif self._awaited_since is None and client.may_move:
            self._awaited_since = now
        elif self._awaited_since is None and any(seat.presence == "away" for seat in room.seats):
            self._awaited_since = self._asleep_since  # if all are cut off, no bot is to play on for nobody
        due = self._asleep_since + LONGEST_SLEEP_SECONDS
        if self._awaited_since is not None:
            due = min(due, self._awaited_since + SECONDS_TO_WAKE)
        if now < due:
            return due - now
        self.session.drop()
        return None

    def _follow_the_game(self, presenter: RoomPresenter) -> None:
        client = self.session.client
        if client.shown is not self._refunded_turn and client.may_move:  # a quick player is no flood
            self._refunded_turn = client.shown
            for _ in range(_GESTURES_A_TURN):
                self._gestures.refund()
        # A host that ends with its game waits for this, so the page gets to show the last moves.
        if client.record and client.record is not self._confirmed_record and not (self.link and presenter.playing):
            self._confirmed_record = client.record
            self.session.hurry()

    def _set_alarm(self, alarm: asyncio.Handle | None) -> None:
        if self._alarm:
            self._alarm.cancel()
        self._alarm = alarm
