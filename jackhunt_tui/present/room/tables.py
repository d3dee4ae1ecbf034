"""An evening's several tables: how each stands, and going from one to another."""

from collections.abc import Iterator

from jackhunt_tui.game_interface.registry import GAME_IDS, game_named, title_of
from jackhunt_tui.present.play.blocks import Block, Heading, Paragraph
from jackhunt_tui.present.room import seats
from jackhunt_tui.table.protocol.client import Client
from jackhunt_tui.table.protocol.messages import MAX_TABLES, GoTo, Mixing, Room, TableInfo
from jackhunt_tui.text.glyphs import fit
from jackhunt_tui.text.phrases import Joined, phrase, plural, with_score

HEADING = phrase("The tables")
MIXINGS: dict[Mixing, tuple[str, str]] = {
    "stay": (phrase("nobody"), phrase("Between games, everyone stays at their table.")),
    "results": (phrase("by result"), phrase("When tables finish together, winners move up and losers down.")),
    "random": (phrase("at random"), phrase("When tables finish together, their players are mixed.")),
}
"""Each mixing's label, and what it means."""
_ENOUGH_FOR_A_TABLE = 3


def label(number: int) -> str:
    return phrase("Table {number}", number=number)


def own_label(room: Room) -> str:
    """Empty while there is only one."""
    return label(room.table) if room.tables > 1 else ""


def numbered(client: Client) -> list[tuple[int, TableInfo]]:
    return list(enumerate(client.tables.tables, 1))


def progress(table: TableInfo) -> str:
    if table.phase == "lobby":
        free = table.capacity - len(table.seats)
        return plural("{count} seat free", "{count} seats free", free) if free > 0 else phrase("getting ready")
    if table.phase == "over":
        return phrase("finished")
    is_known = table.game in GAME_IDS and table.deals
    return phrase("paused") if table.is_paused else game_named(table.game).deal_label(table.deals) if is_known else ""


def players(table: TableInfo, width: int = 32) -> str:
    """The leader first, once there are scores. `width` is each name's."""
    names = [fit(seat.name, width) for seat in table.seats]
    if not table.scores:
        return Joined(names, ", ")
    order = sorted(range(len(names)), key=lambda seat: (seat != table.winner, -table.scores[seat]))
    return Joined((with_score(names[seat], table.scores[seat]) for seat in order), ", ")


def title(number: int, table: TableInfo) -> str:
    return Joined([label(number), title_of(table.game), progress(table)], " · ")


def overview(client: Client) -> list[Block]:
    blocks: list[Block] = []
    for number, table in numbered(client):
        blocks += [Heading(title(number, table)), Paragraph(players(table) or phrase("Nobody sits here yet."))]
    return [*blocks, *(Paragraph(line, "muted") for line in _notes(client))]


def lines(client: Client) -> list[str]:
    told = [phrase("{table}: {players}", table=title(*each), players=players(each[1])) for each in numbered(client)]
    return [*told, *_notes(client)] if told else [phrase("There is one table.")]


def step_to(client: Client, number: int) -> seats.Step | None:
    """Watching that table or, between games, moving one's seat to it."""
    room, table = client.room, client.tables.tables[number - 1]
    if not (room and client.connected) or number == room.table or client.is_claiming:
        return None
    if not (client.seats or client.has_stood):
        watch = phrase("Watch table {number}", number=number)
        return seats.Step(f"table {number}", watch, seats.own_place(client), GoTo(number))
    has_room = len(table.seats) < table.capacity or any(seat.bot for seat in table.seats)
    if "playing" in (room.phase, table.phase) or not has_room:
        return None
    move = phrase("Move to table {number}", number=number)
    return seats.Step(f"table {number}", move, phrase("You take a free seat there, or a bot's."), GoTo(number))


def steps(client: Client) -> list[seats.Step]:
    return [step for number, _ in numbered(client) if (step := step_to(client, number))]


def could_fill_another(client: Client) -> bool:
    """Whether to offer the host one more table."""
    room = client.room
    if not (room and client.owner and room.tables < MAX_TABLES):
        return False
    return len(set(room.queue) & set(room.watchers)) >= min(room.capacity, _ENOUGH_FOR_A_TABLE)


def slower_tables(client: Client) -> str:
    """After a game: what a player gains by waiting before they say "again"."""
    playing = [number for number, table in numbered(client) if table.phase == "playing"]
    if client.tables.mixing == "stay" or not (playing and client.seats):
        return ""
    return phrase("Table {number} is still playing. Wait for it to change tables, or play on here.", number=playing[0])


def _notes(client: Client) -> Iterator[str]:
    assert client.room
    yield from filter(None, (seats.queue(client.room), MIXINGS[client.tables.mixing][1]))
