"""Who is at a LAN table, and what can be done about it."""

from collections.abc import Iterator
from typing import NamedTuple

from jackhunt_tui.live.session import Session
from jackhunt_tui.present.forms import ROTATIONS, level_label
from jackhunt_tui.present.room import seats
from jackhunt_tui.present.scene import Choice, Line
from jackhunt_tui.table.protocol.client import Client
from jackhunt_tui.table.protocol.messages import (
    Answer,
    Cover,
    GiveSeat,
    HandOver,
    Message,
    PlayUnsaved,
    Remove,
    Room,
    SeatInfo,
    TakeOver,
    Wait,
)
from jackhunt_tui.text.phrases import Joined, phrase

_OFFERED_SEATS = 3
"""How many from the head of the queue the host is offered, for each seat that a bot is playing."""


_OFFERED_HEIRS = 6


class Offer(NamedTuple):
    """A message that a person may send, with the question to ask first if it cannot be undone."""

    label: str
    message: Message
    question: Choice | None = None


class OfferRows(NamedTuple):
    """All that one person can do about the people at a table, in the order of a menu with a Close row."""

    above_close: list[Offer]
    below_close: list[Offer]

    @property
    def harmless_row(self) -> int:
        """Where the highlight goes when its row is gone, so that an enter meant for that row does no harm."""
        return len(self.above_close)

    @property
    def first_removal_row(self) -> int:
        return self.harmless_row + min(1, len(self.below_close))


def offers(session: Session) -> OfferRows:
    client = session.client
    above, below = list(pressing(client)), [*removals(client), *handovers(client)]
    has_place = client.seats or client.is_queued  # a row that gives up a place is never the first
    if step := seats.change_of_place(session):
        (below if has_place else above).append(Offer(step.label, step.message))
    return OfferRows(above, below)


def role(seat: SeatInfo) -> str:
    """What a seat is, other than a person who is here."""
    if seat.bot:
        return phrase("{level} bot", level=level_label(seat.bot))
    if seat.stood:
        return phrase("watching, a bot plays")
    return {"here": "", "away": phrase("away"), "covered": phrase("away, a bot plays")}[seat.presence]


def notes(session: Session) -> Iterator[Line]:
    """What stands under the seats: the spectators and, for the host, the way in."""
    room, hosting = session.client.room, session.hosting
    assert room
    if room.queue:
        yield Line(Joined([seats.queue(room), ROTATIONS[room.rotation][1]]))
    yield from (Line(text, "muted") for text in (seats.who_is_ready(room), seats.onlookers(room)) if text)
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
    """The offers that answer someone who is waiting."""
    room = client.room
    assert room
    if client.is_offered_the_table:
        yield Offer(phrase("Take the table over"), TakeOver(agreed=True))
        yield Offer(phrase("Do not take the table"), TakeOver(agreed=False))
    if not client.owner:
        return
    if room.still == "disk":
        yield Offer(phrase("Play on unsaved"), PlayUnsaved())
    for name in room.claiming:
        text = phrase("That device will see the cards of {name}. Check that {name} is the one holding it.", name=name)
        question = Choice(phrase("Give the seat back?"), text, phrase("Give it back"), phrase("Cancel"))
        yield Offer(phrase("Give {name} their seat back", name=name), Answer(name, agreed=True), question)
        yield Offer(phrase("Say no: that is not {name}", name=name), Answer(name, agreed=False))
    if room.offered_to:
        yield Offer(phrase("Take back the offer to {name}", name=room.offered_to), HandOver(""))
    yield from _seats_to_give(room)
    for seat in room.seats:
        if (seat.presence == "away" and room.phase == "playing") or seat.name in room.waiting:
            yield Offer(phrase("Let a bot play for {name} now", name=seat.name), Cover(seat.name))
        if seat.presence != "here" and not seat.stood:
            yield Offer(phrase("Wait longer for {name}", name=seat.name), Wait(seat.name))


def _seats_to_give(room: Room) -> Iterator[Offer]:
    is_playing = room.phase == "playing"
    next_ones = seats.waiting_here(room)[:_OFFERED_SEATS] if is_playing else []
    for name in dict.fromkeys(name for name in (*next_ones, *room.asking) if name not in room.claiming):
        if any(seat.bot for seat in room.seats):
            yield Offer(phrase("Give a bot's seat to {name}", name=name), Answer(name, agreed=True))
        for seat in room.seats:
            if is_playing and seat.presence == "covered":
                label = phrase("Give the seat of {other} to {name}", other=seat.name, name=name)
                yield Offer(label, GiveSeat(name, seat.name))
        if name in room.asking:
            yield Offer(phrase("Say no to {name}", name=name), Answer(name, agreed=False))


def handovers(client: Client) -> list[Offer]:
    """The guests to whom a host who goes home can offer the table. Those who have a seat come first."""
    room = client.room
    names = sorted(room.can_host, key=lambda name: name not in client.player_names) if room and client.owner else []
    return [Offer(phrase("Hand the table to {name}", name=name), HandOver(name)) for name in names[:_OFFERED_HEIRS]]


def removals(client: Client) -> Iterator[Offer]:
    room = client.room
    assert room
    if not client.owner:
        return
    for seat in room.seats:
        if seat.bot and room.phase == "lobby":
            yield Offer(phrase("Remove {name}", name=seat.name), Remove(seat.name))
    for name in dict.fromkeys((*(seat.name for seat in room.seats if not seat.bot), *room.watchers, *room.queue)):
        if name not in client.names:
            text = phrase("{name} leaves the table, and cannot take the seat back.", name=name)
            question = Choice(phrase("Remove?"), text, phrase("Remove"), phrase("Cancel"))
            yield Offer(phrase("Remove {name}", name=name), Remove(name), question)
