"""The host's say over the seats, in the lobby: their order, and who takes whose."""

from collections.abc import Callable, Iterator
from functools import partial

from jackhunt_tui.present.forms import Row, choice, rotation_row
from jackhunt_tui.present.room import seats
from jackhunt_tui.table.protocol.client import Client
from jackhunt_tui.table.protocol.messages import Arrange, GiveSeat, Message, Room, Rotate, Shuffle
from jackhunt_tui.text.glyphs import fit
from jackhunt_tui.text.phrases import phrase

HEADING = phrase("Seats")
_NAME_WIDTH = 16


class SeatArranger:
    """Rows that choose who is next, shuffle the seats, move one of them, or seat a spectator in someone's place."""

    def __init__(self, client: Client, send: Callable[[Message], None]) -> None:
        self._client, self._send = client, send
        self._instead_of: dict[str, str] = {}

    def rows(self) -> list[Row]:
        """The box's rows. Empty once the game has begun."""
        room = self._client.room
        if room is None or room.phase != "lobby":
            return []
        shuffle = Row(
            phrase("Shuffle the seats"), partial(self._send, Shuffle()), phrase("Puts them in a random order.")
        )
        rotation = rotation_row(phrase("Who is next"), room.rotation, lambda rotation: self._send(Rotate(rotation)))
        return [rotation, shuffle, *self._seat_rows(room), *self._spectator_rows(room)]

    def _seat_rows(self, room: Room) -> Iterator[Row]:
        names = [seat.name for seat in room.seats]
        for number, name in enumerate(names):
            yield Row(
                fit(name, 2 * _NAME_WIDTH),
                help=phrase("Left and right move {name} one seat.", name=name),
                value=phrase("seat {number}", number=number + 1),
                step=partial(self._move, names, number),
                key=f"seat {name}",
            )

    def _move(self, names: list[str], number: int, by: int) -> None:
        order = names.copy()
        order.insert((number + by) % len(names), order.pop(number))
        self._send(Arrange(tuple(order)))

    def _spectator_rows(self, room: Room) -> Iterator[Row]:
        names = [seat.name for seat in room.seats]
        for name in dict.fromkeys((*seats.waiting_here(room), *room.watchers)) if names else ():
            other = self._instead_of[name] if self._instead_of.get(name) in names else names[-1]
            yield choice(
                phrase("Seat {name} in place of", name=fit(name, _NAME_WIDTH)),
                names,
                other,
                partial(self._instead_of.__setitem__, name),
                phrase("Enter seats {name}. A person who gives way goes to the end of the queue.", name=name),
                run=partial(self._send, GiveSeat(name, other)),
                key=f"spectator {name}",
            )
