"""Checks the names and chat lines that people type, and gives each seat a name of its own."""

from collections.abc import Iterable, Sequence
from itertools import count

from msgspec.structs import replace

from jackhunt_tui.errors import Refusal
from jackhunt_tui.game_interface.bots import RIVALS
from jackhunt_tui.table.play.setup import Seat
from jackhunt_tui.text.cleaning import MAX_CHAT, MAX_NAME, MAX_TABLE_NAME, clean, same_name
from jackhunt_tui.text.phrases import phrase

BOT_NAMES = ("Otter", "Heron", "Badger", "Lynx", "Magpie", "Gecko", "Marten", "Wren")
_MAX_ADDRESS = 200


def check_name(typed: str, limit: int = MAX_NAME) -> str:
    too_long = phrase("A name can have at most {limit} characters.", limit=limit)
    return _checked(typed, limit, phrase("A name needs at least one visible character."), too_long)


def check_table_name(typed: str) -> str:
    too_long = phrase("A table's name can have at most {limit} characters.", limit=MAX_TABLE_NAME)
    return _checked(typed, MAX_TABLE_NAME, phrase("A table's name needs at least one visible character."), too_long)


def check_address(typed: str) -> str:
    too_long = phrase("A table's address can have at most {limit} characters.", limit=_MAX_ADDRESS)
    return _checked(typed, _MAX_ADDRESS, phrase("A table's address needs at least one visible character."), too_long)


def _checked(typed: str, limit: int, if_empty: str, if_too_long: str) -> str:
    name = clean(str(typed))  # a name is stored and sent as it stands, even if it began as a phrase
    if not name:
        raise Refusal(if_empty, "name")
    if len(name) > limit:
        raise Refusal(if_too_long, "name")
    return name


def check_chat(typed: str) -> str:
    text = clean(typed)
    if len(text) > MAX_CHAT:
        raise Refusal(phrase("A chat line can have at most {limit} characters.", limit=MAX_CHAT))
    return text


def numbered(name: str, taken: Iterable[str]) -> str:
    """A name that is not taken: `Ann`, or else `Ann 2`, `Ann 3` and so on."""
    names = list(taken)
    for number in count(2):
        if not any(same_name(name, other) for other in names):
            break
        suffix = f" {number}"
        name = name.removesuffix(f" {number - 1}")[: MAX_NAME - len(suffix)].rstrip() + suffix
    return name


def bot_name(taken: Iterable[str], bot: str = "") -> str:
    """A free name for a bot. A rival has its own."""
    names = list(taken)
    if bot in RIVALS:
        return numbered(str(RIVALS[bot].name), names)
    return next((name for name in BOT_NAMES if numbered(name, names) == name), numbered(BOT_NAMES[0], names))


def with_bots(people: Iterable[Seat], levels: Iterable[str]) -> tuple[Seat, ...]:
    seats = list(people)
    for level in levels:
        seats.append(Seat(bot_name((seat.name for seat in seats), level), level))
    return tuple(seats)


def distinct(seats: Sequence[Seat]) -> list[Seat]:
    """The seats with distinct names, by which a table tells them apart."""
    named: list[Seat] = []
    for seat in seats:
        named.append(replace(seat, name=numbered(check_name(seat.name), (other.name for other in named))))
    return named
