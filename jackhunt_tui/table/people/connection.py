"""One connection to an evening, and how fast it may send."""

from dataclasses import dataclass, field
from typing import NamedTuple

from jackhunt_tui.game_interface.registry import FIRST_GAMES
from jackhunt_tui.table.protocol.allowance import Allowance


class Caller(NamedTuple):
    """What the host's program has found out about whoever says hello."""

    is_owner: bool = False
    """It is the host's own screen."""
    is_invited: bool = True
    """False at a private table, for a caller who has not proved its code."""
    folder: str = ""
    """The hash of the key of their data folder, if they proved one."""
    is_namesake: bool | None = False
    """Their answer to whether they are the absent person of the name that they gave. None leaves it to the host."""


@dataclass(eq=False)
class Connection:
    """A device that is connected. It speaks for whoever has its token: several people only at a shared keyboard."""

    link: int
    token: str
    is_owner: bool
    features: tuple[str, ...]
    queues: bool
    """Whether it would rather wait for a seat than be turned away."""
    heard: int | None
    """The number of the last chat line that it has, if it said so."""
    messages: Allowance = field(default_factory=lambda: Allowance(40, 10))
    chat: Allowance = field(default_factory=lambda: Allowance(10, 1))
    excess: Allowance = field(default_factory=lambda: Allowance(200, 1))
    """Messages past the rate that are dropped, before the connection is."""
    warnings: Allowance = field(default_factory=lambda: Allowance(1, 0.5))
    unanswered: int = 0
    """Positions sent and not yet answered. Each earns one answer that no rate counts."""

    def knows(self, game_id: str) -> bool:
        return self.is_owner or game_id in FIRST_GAMES or game_id in self.features
