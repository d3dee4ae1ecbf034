"""Who is at a LAN table, and what can be done for each of them."""

from collections.abc import Iterator
from typing import NamedTuple

from jackhunt_tui.live.session import Session
from jackhunt_tui.present.forms import ROTATIONS, level_label
from jackhunt_tui.present.room import interruptions, tables
from jackhunt_tui.present.room.offers import Offer
from jackhunt_tui.present.room.sentences import LOCKED
from jackhunt_tui.present.scene import Choice, Line
from jackhunt_tui.table.protocol.client import Client
from jackhunt_tui.table.protocol.messages import (
    Answer,
    Cover,
    HandOver,
    PlayUnsaved,
    Remove,
    Room,
    SeatInfo,
    SendTo,
    TableInfo,
    TakeOver,
    Wait,
)
from jackhunt_tui.text.phrases import Joined, phrase, phrase_in

_OFFERED_HEIRS = 6


class PersonOffers(NamedTuple):
    """What the host can do for one person."""

    seats: list[Offer]
    others: list[Offer]


def role(seat: SeatInfo) -> str:
    """What a seat is, other than a person who is here."""
    if seat.bot:
        return phrase("{level} bot", level=level_label(seat.bot))
    if seat.stood:
        return phrase("watching, a bot plays")
    return {"here": "", "away": phrase("away"), "covered": phrase("away, a bot plays")}[seat.presence]


def everyone(client: Client) -> dict[str, str]:
    """By name, what is to be said of each. Those who ask come first, and the host has the other tables' people too."""
    room = client.room
    assert room
    found = dict.fromkeys(room.asking if client.owner else (), "")
    for seat in room.seats:
        marks = phrase_in("person", "host") if seat.name == room.host else "", role(seat)
        found[seat.name] = Joined([*marks, phrase("ready") if seat.name in room.ready else ""], " · ")
    for place, name in enumerate(room.queue, 1):
        away = "" if name in room.watchers else phrase("away")
        found[name] = Joined([phrase("number {place} in the queue", place=place), away], " · ")
    elsewhere = [each for each in tables.numbered(client) if client.owner and each[0] != room.table]
    for number, table in elsewhere:
        found |= {seat.name: Joined([tables.label(number), role(seat)], " · ") for seat in table.seats}
    for name in (*room.watchers, *(name for _, table in elsewhere for name in table.watchers)):
        found.setdefault(name, phrase("watching"))
    for name in room.asking if client.owner else ():
        found[name] = phrase("wants their seat back") if name in room.claiming else phrase("asks for a seat")
    return found


def notes(session: Session) -> Iterator[Line]:
    """What stands beside the people: who gives way to the queue and, for the host, the way in."""
    room, hosting = session.client.room, session.hosting
    assert room
    if room.queue:
        yield Line(ROTATIONS[room.rotation][1], "muted")
    if room.locked:
        yield Line(LOCKED, "muted")
    if hosting is None:
        return
    address = hosting.addresses[0]
    if hosting.code:
        yield Line(phrase("Join at {address}, with the code {code}", address=address, code=hosting.code), "accent")
    else:
        yield Line(phrase("Join at {address}", address=address), "accent")
    if elsewhere := hosting.other_addresses:
        yield Line(elsewhere, "muted")


def pressing(client: Client) -> Iterator[Offer]:
    """What the whole table is waiting for."""
    room = client.room
    assert room
    if client.is_offered_the_table:
        yield Offer(phrase("Take the table over"), TakeOver(agreed=True))
        yield Offer(phrase("Do not take the table"), TakeOver(agreed=False))
    if asked := interruptions.asked_of(client):
        allow = phrase("Let {name} take the move back", name=asked.name)
        yield Offer(allow, interruptions.answer(asked, agreed=True))
        yield Offer(interruptions.DENY, interruptions.answer(asked, agreed=False))
    if client.owner and room.still == "disk":
        yield Offer(phrase("Play on unsaved"), PlayUnsaved())
    if client.owner and room.offered_to:
        yield Offer(phrase("Take back the offer to {name}", name=room.offered_to), HandOver(""))


def offers_for(client: Client, name: str) -> PersonOffers | None:
    """None if there is nothing that this reader can do for them."""
    room = client.room
    if not (room and client.owner and name in everyone(client)):
        return None
    table, seat = _seat_of(client, name)
    if seat and seat.bot:
        return (
            PersonOffers([], [Offer(phrase("Remove {name}", name=name), Remove(name))])
            if table.phase == "lobby"
            else None
        )
    about_seats = [*_answers(client, room, name), *_absence(table, seat), *_moves(client, name)]
    others = [offer for offer in handovers(client, limit=None) if offer.message == HandOver(name)]
    if name not in client.names:
        text = phrase("{name} leaves the table, and cannot take the seat back.", name=name)
        question = Choice(phrase("Remove?"), text, phrase("Remove"), phrase("Cancel"))
        others.append(Offer(phrase("Remove {name}", name=name), Remove(name), question))
    return PersonOffers(about_seats, others) if about_seats or others or seats_for(client, name) else None


def seats_for(client: Client, name: str) -> list[str]:
    """The names of the seats that the host could give them. Those that a bot is playing for someone come first."""
    assert client.room
    own, seat = _seat_of(client, name)
    if name in client.room.claiming or (seat and (seat.bot or own.phase == "playing")):
        return []
    found = [
        other
        for table in _all_tables(client)
        for other in table.seats
        if (table is not own and table.phase != "playing" if seat else _is_open(table, other))
    ]
    return [each.name for each in sorted(found, key=lambda each: (each.presence != "covered", not each.bot))]


def handovers(client: Client, limit: int | None = _OFFERED_HEIRS) -> list[Offer]:
    """The guests to whom a host who goes home can offer the table. Those who have a seat come first."""
    room = client.room
    names = sorted(room.can_host, key=lambda name: name not in client.player_names) if room and client.owner else []
    return [Offer(phrase("Hand the table to {name}", name=name), HandOver(name)) for name in names[:limit]]


def _all_tables(client: Client) -> list[Room | TableInfo]:
    assert client.room
    return [client.room, *(table for number, table in tables.numbered(client) if number != client.room.table)]


def _seat_of(client: Client, name: str) -> tuple[Room | TableInfo, SeatInfo | None]:
    """With no seat, the table is the one that they watch."""
    every = _all_tables(client)
    seated = ((table, seat) for table in every for seat in table.seats if seat.name == name)
    return next(seated, (next((table for table in every[1:] if name in table.watchers), every[0]), None))


def _is_open(table: Room | TableInfo, seat: SeatInfo) -> bool:
    return table.phase == "lobby" or (table.phase == "playing" and bool(seat.bot or seat.presence == "covered"))


def _answers(client: Client, room: Room, name: str) -> Iterator[Offer]:
    if name in room.claiming:
        text = phrase("That device will see the cards of {name}. Check that {name} is the one holding it.", name=name)
        question = Choice(phrase("Give the seat back?"), text, phrase("Give it back"), phrase("Cancel"))
        yield Offer(phrase("Give {name} their seat back", name=name), Answer(name, agreed=True), question)
        yield Offer(phrase("Say no: that is not {name}", name=name), Answer(name, agreed=False))
    elif name in room.asking:
        if any(seat.bot for seat in _seat_of(client, name)[0].seats):
            yield Offer(phrase("Give a bot's seat to {name}", name=name), Answer(name, agreed=True))
        yield Offer(phrase("Say no to {name}", name=name), Answer(name, agreed=False))


def _absence(table: Room | TableInfo, seat: SeatInfo | None) -> Iterator[Offer]:
    if seat is None or seat.presence == "here" or seat.stood:
        return
    is_awaited = isinstance(table, Room) and seat.name in table.waiting
    if (seat.presence == "away" and table.phase == "playing") or is_awaited:
        yield Offer(phrase("Let a bot play for {name} now", name=seat.name), Cover(seat.name))
    yield Offer(phrase("Wait longer for {name}", name=seat.name), Wait(seat.name))


def _moves(client: Client, name: str) -> Iterator[Offer]:
    own, seat = _seat_of(client, name)
    if seat and own.phase == "playing":
        return
    for number, table in tables.numbered(client):
        is_theirs = any(each.name == name for each in table.seats)
        if table.phase != "playing" and len(table.seats) < table.capacity and not is_theirs:
            yield Offer(phrase("Move to table {number}", number=number), SendTo(name, number))
