"""How a table is set, and what it needs beside the record to be resumed."""

from msgspec import Struct

from jackhunt_tui.games.house_rules import RuleValue


class Setup(Struct, frozen=True, kw_only=True):
    game: str
    capacity: int
    name: str = ""
    rules: dict[str, RuleValue] = {}
    hints: bool = False
    timer: int = 0
    """Seconds a turn; 0 for no limit."""
    seed: int | None = None


class SavedSeat(Struct, frozen=True):
    name: str
    bot: str | None = None
    token_hash: str | None = None
    """None for a bot, and for a seat of a resumed record that nobody has claimed."""
    wins: int = 0
    """Before the current match."""


class SavedTable(Struct, frozen=True):
    setup: Setup
    seats: tuple[SavedSeat, ...] = ()
    match_number: int = 0
