"""How a table is set: its game, its terms and its seats."""

from msgspec import Struct

from jackhunt_tui.game_interface.house_rules import RuleValue
from jackhunt_tui.table.protocol.messages import Rotation

STAND_IN = "normal"
"""The bot that plays for someone who is away or out of time."""


class Setup(Struct, frozen=True, kw_only=True):
    """What a table plays, for how many, and under which rules."""

    game: str
    capacity: int
    name: str = ""
    rules: dict[str, RuleValue] = {}
    hints: bool = False
    timer: int = 0
    """Seconds a turn; 0 for no limit."""
    seed: int | None = None
    rotation: Rotation = "turns"
    take_backs: bool = True


class Seat(Struct, frozen=True, omit_defaults=True):
    """One place in the game, which is a bot's or a person's."""

    name: str
    bot: str | None = None
    person: str = ""
    """Their id. It is empty for a bot, and until an evening has given the name a person."""
    games_in_a_row: int = 0
    last_place: int = 0
    """In the last game, from 1. It is 0 for someone who has just sat down."""
