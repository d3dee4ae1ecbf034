"""Lets pages in: back to their phone's place by its token, or to a new one by a name and, if need be, the code."""

from jackhunt_tui.errors import JackhuntError, Refusal
from jackhunt_tui.game_interface.registry import game_named
from jackhunt_tui.live.host.phones import PhoneAccess
from jackhunt_tui.live.worker import Worker
from jackhunt_tui.present.room import seats, touch
from jackhunt_tui.present.room.namesakes import NamesakeQuestions
from jackhunt_tui.store.groups.naming import group_title
from jackhunt_tui.table.people.connection import Caller
from jackhunt_tui.table.people.names import check_name
from jackhunt_tui.table.protocol.messages import Hello
from jackhunt_tui.text.cleaning import MAX_NAME
from jackhunt_tui.web.files import site
from jackhunt_tui.web.gestures import Enter
from jackhunt_tui.web.page_link import PageLink
from jackhunt_tui.web.phone import Phone
from jackhunt_tui.web.picture import DoorPicture, Picture

_MOST_PHONES_REMEMBERED = 200


class Entrance:
    """Holds the table's phones by token, asleep or awake, and answers each page's first message."""

    def __init__(self, access: PhoneAccess) -> None:
        self.phones: dict[str, Phone] = {}
        self._access, self._runner = access, access.runner
        self._coach, self._namesakes = Worker(), NamesakeQuestions(access.runner.evening)
        self._is_closed = False

    def admit(self, enter: Enter, link: PageLink, caller: str) -> Phone | None:
        """The page's phone. With None, the link has been given its answer."""
        if self._is_closed or self._runner.is_closed:
            return None
        if enter.build != site().build:
            link.show(Picture(reload=True))
        elif enter.name is None or enter.table != self._access.table_id:
            link.show(self._form())
        else:
            try:
                return self._seat(enter, check_name(enter.name), link, caller)
            except JackhuntError as refusal:
                link.show(self._form(refusal))
        return None

    def dismiss_all(self) -> None:
        for phone in self.phones.values():
            phone.dismiss()

    async def close(self) -> None:
        """Closes every phone. After a handover, those that are awake are sent after the table."""
        self._is_closed = True
        self._coach.close()
        moved = next((phone.moved for phone in self.phones.values() if phone.link and phone.moved), None)
        url = await self._access.page_at(moved.addresses) if moved else None
        for phone in self.phones.values():
            phone.close(touch.follow(phone.moved, url) if phone.moved else None)

    def _seat(self, enter: Enter, name: str, link: PageLink, caller: str) -> Phone | None:
        known = self.phones.get(enter.token)
        if known and known.link and known.opened > enter.opened:
            link.show(Picture(parting=touch.IN_ANOTHER_TAB))
            return None
        if known and (known.session.client.connected or known.owes_a_parting):
            known.wake(link, enter)
            return known
        phone = known or Phone(self._access, self._coach)
        hello = Hello(name, enter.token, enter.watch, rename=True, queue=True)
        if goodbye := phone.enter(hello, Caller(is_invited=False)):  # refused, unless the evening knows this token
            if enter.is_carried:
                link.show(self._form())
                return None
            if goodbye.cause == "locked":
                raise Refusal(goodbye.reason, goodbye.cause)
            self._access.check_code(enter.code, caller)
            if isinstance(who := self._namesakes.settle(enter.token, name, enter.is_namesake), str):
                link.show(self._form(question=who))
                return None
            if goodbye := phone.enter(hello, who):
                raise Refusal(touch.without_flags(goodbye.reason), goodbye.cause)
        self._remember(enter.token, phone)
        phone.wake(link, enter)
        return phone

    def _remember(self, token: str, phone: Phone) -> None:
        """Remembers a phone. The table bounds those who are at it. Of the others, the oldest are forgotten."""
        self.phones[token] = phone
        gone = [token for token, phone in self.phones.items() if not phone.session.client.connected]
        for token in gone[: max(0, len(self.phones) - _MOST_PHONES_REMEMBERED)]:
            self.phones.pop(token).close()

    def _form(self, refusal: JackhuntError | None = None, question: str = "") -> Picture:
        """The form for joining. It tells no more of a private table than a terminal's knock is told."""
        room = self._runner.room
        door = DoorPicture(
            table=self._access.table_id,
            name=group_title(room.name),
            game=game_named(room.game).title,
            seats=seats.seats_taken(room),
            private=self._access.code is not None,
            longest=MAX_NAME,
            refusal=refusal.sentence if refusal else "",
            cause=refusal.cause if isinstance(refusal, Refusal) else "code" if refusal else "",
            question=question,
        )
        return Picture(door=door)
