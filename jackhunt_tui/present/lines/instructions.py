"""What a reader of lines is asked to type, as their room stands."""

from collections.abc import Iterator

from jackhunt_tui.present.room import interruptions, seats, tables
from jackhunt_tui.table.protocol.client import Client
from jackhunt_tui.table.protocol.messages import Room
from jackhunt_tui.text.phrases import phrase


def instructions(client: Client, room: Room) -> Iterator[str]:
    if client.owner:
        yield from _for_the_host(client, room)
    if room.phase == "lobby" and seats.starts_itself(room) and client.seats:
        yield phrase("The game starts when everyone here has typed ready.")
    if asked := interruptions.asked_of(client):
        yield phrase("Type allow to let {name} take a move back, or deny.", name=asked.name)
    if room.paused_by and interruptions.pause_step(client):
        yield phrase("Type unpause to go on.")
    if room.offered_to in client.names:
        yield phrase("The host offers you the table. Type accept to host it on this computer, or refuse.")


def _for_the_host(client: Client, room: Room) -> Iterator[str]:
    has_seat = room.phase == "playing" and any(seat.bot or seat.presence == "covered" for seat in room.seats)
    if has_seat and (waiting := [name for name in room.queue if name in room.watchers]):
        yield phrase("To give {name} a seat that a bot is playing, type admit {name}.", name=waiting[0])
    for name in room.claiming:
        yield phrase("If the device that asks is {name}'s, type admit {name}. If not, type decline {name}.", name=name)
    if room.still == "disk":
        yield phrase("Make room on the disk, or type unsaved to play on without saving.")
    if tables.could_fill_another(client):
        yield phrase("The queue could fill another table. To open it, type tables {count}.", count=room.tables + 1)
    if room.waiting and set(room.waiting).isdisjoint(client.names):
        yield phrase("To let a bot play for someone meanwhile, type cover NAME.")
