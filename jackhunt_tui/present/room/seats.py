"""Standing up, waiting for a seat and being ready: what each person is offered, and how the queue reads."""

from typing import NamedTuple

from jackhunt_tui.game_interface.registry import game_named
from jackhunt_tui.live.session import Session
from jackhunt_tui.table.protocol.client import Client
from jackhunt_tui.table.protocol.messages import Ask, Message, ReadyToPlay, Room, Stand
from jackhunt_tui.text.phrases import Joined, all_of, phrase, plural

_MOST_NAMED = 8


class Step(NamedTuple):
    """What one key does for this person now. `action` names it on the key bar."""

    action: str
    label: str
    help: str
    message: Message


def change_of_place(session: Session) -> Step | None:
    """The step of sitting down or getting up, whichever applies."""
    client, room = session.client, session.client.room
    if not (room and session.on_lan and client.connected):
        return None
    is_asking = not set(client.names).isdisjoint(room.asking)
    if client.seats:
        help = phrase("A bot plays on for you.") if room.phase == "playing" else phrase("Someone else may sit there.")
        return Step("stand", phrase("Stand up and watch"), help, Stand())
    if client.is_claiming:
        return None
    if client.has_stood:
        return Step("sit", phrase("Sit down again"), phrase("Your seat is still yours."), Ask())
    if client.is_queued or is_asking:
        return Step("leave_queue", phrase("Leave the queue"), own_place(client), Stand())
    if room.phase == "lobby" and len(room.seats) < room.capacity:
        return Step("sit", phrase("Take a seat"), own_place(client), Ask())
    return Step("sit", phrase("Ask for a seat"), own_place(client), Ask())


def change_of_mind(client: Client) -> Step | None:
    """A guest's "ready" or "again", or taking it back."""
    room = client.room
    if not (room and client.connected) or client.owner or room.phase == "playing":
        return None
    if client.is_ready:
        help = what_starts(room) if starts_itself(room) else phrase("The host sees that you are ready.")
        return Step("not_ready", phrase("Not ready"), help, ReadyToPlay(False))
    if not (client.seats or set(client.names) & set(room.coming)):
        return None
    own_start = what_starts(room) if starts_itself(room) else ""
    if room.phase == "over":
        return Step(
            "again", phrase("Play again"), own_start or phrase("Tells the host that you want another."), ReadyToPlay()
        )
    return Step(
        "ready", phrase("I am ready"), own_start or phrase("Tells the host, who starts the game."), ReadyToPlay()
    )


def starts_itself(room: Room) -> bool:
    """Whether it is one of several tables, and the host has no seat at it."""
    return room.tables > 1 and bool(room.host) and all(seat.name != room.host for seat in room.seats)


def what_starts(room: Room) -> str:
    if not room.host:
        return phrase("The game starts when every seat is taken.")
    if starts_itself(room) and len(room.seats) < game_named(room.game).min_players:
        return phrase("Waiting for another player.")
    if starts_itself(room):
        return phrase("The game starts when everyone here is ready.")
    return phrase("Waiting for the host to start the game.")


def own_place(client: Client) -> str:
    """Says where someone is who has no seat. Empty for someone who is playing."""
    if client.seats or client.room is None:
        return ""
    if client.is_claiming:
        return phrase("You have asked for your seat back.")
    if not client.is_queued:
        return phrase("You are watching.")
    place = next(place for place, name in enumerate(client.room.queue, 1) if name in client.names)
    if place == 1:
        return phrase("You are first in the queue.")
    return phrase("You are number {place} in the queue.", place=place)


def some_of(names: list[str]) -> str:
    """A list of people that stays short."""
    if others := len(names[_MOST_NAMED:]):
        return all_of([*names[:_MOST_NAMED], plural("{count} more", "{count} more", others)])
    return all_of(names)


def queue(room: Room) -> str:
    names = [name if name in room.watchers else phrase("{name} (away)", name=name) for name in room.queue]
    return phrase("Queue: {names}.", names=some_of(names)) if names else ""


def onlookers(room: Room) -> str:
    """The spectators who do not wait for a seat."""
    names = [name for name in room.watchers if name not in room.queue]
    return phrase("Watching: {names}", names=some_of(names)) if names else ""


def who_is_ready(room: Room) -> str:
    if not room.ready:
        return ""
    if room.phase == "over":
        return phrase("Again: {names}.", names=some_of(list(room.ready)))
    return phrase("Ready: {names}.", names=some_of(list(room.ready)))


def next_game(room: Room) -> str:
    """Says who comes in after a game, and who gives way."""
    if not room.coming:
        return ""
    coming = phrase("Next in: {names}.", names=all_of(room.coming))
    if room.tables > 1:  # one queue serves them all
        coming = phrase("Next in, if this table starts first: {names}.", names=all_of(room.coming))
    return Joined([coming, phrase("Giving way: {names}.", names=all_of(room.going)) if room.going else ""])


def waiting_here(room: Room) -> list[str]:
    """The names of those who want a seat and are connected, the next first."""
    return [name for name in dict.fromkeys((*room.queue, *room.asking)) if name in room.watchers]


def seats_taken(room: Room) -> str:
    return plural(
        "{taken} of {count} seat taken", "{taken} of {count} seats taken", room.capacity, taken=len(room.seats)
    )
