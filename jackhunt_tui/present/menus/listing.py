"""A table on the network, in words."""

from jackhunt_tui.game_interface.registry import title_of
from jackhunt_tui.live.guest.finder import Listing
from jackhunt_tui.table.protocol.messages import Door
from jackhunt_tui.text.phrases import phrase, plural


def standing(door: Door) -> str:
    """Whether a newcomer can sit down."""
    if door.locked:
        return phrase("locked")
    if door.phase != "lobby":
        return phrase("under way, private") if door.private else phrase("under way")
    if door.taken >= door.seats:
        return phrase("full, private") if door.private else phrase("full")
    return phrase("open, private") if door.private else phrase("open")


def describe(table: Listing) -> str:
    """The table in one line."""
    door = table.door
    return plural(
        "{name}: {game}, {taken} of {count} seat taken, {standing}, at {address}",
        "{name}: {game}, {taken} of {count} seats taken, {standing}, at {address}",
        door.seats,
        name=door.name,
        game=title_of(door.game),
        taken=door.taken,
        standing=standing(door),
        address=table.address,
    )


def cells(table: Listing) -> tuple[str, str, str, str]:
    """The table's name, game, seats and standing, for a list in columns."""
    door = table.door
    seats = phrase("{taken} of {seats}", taken=door.taken, seats=door.seats)
    return door.name, title_of(door.game), seats, phrase("your seat waits") if table.yours else standing(door)
