"""One connection to an evening, and how fast it may send."""

from typing import NamedTuple

from msgspec import Struct, field

from jackhunt_tui.game_interface.house_rules import Rules, has_newer_rules
from jackhunt_tui.game_interface.registry import FIRST_GAMES, game_named
from jackhunt_tui.table.play.setup import Setup
from jackhunt_tui.table.protocol.allowance import Allowance
from jackhunt_tui.table.protocol.messages import ENDING, NEWER_RULES
from jackhunt_tui.table.records.match import Match
from jackhunt_tui.text.phrases import phrase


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
    is_dealer: bool = False
    """It prints the game for a headless host."""
    regular: str = ""
    """The id of the person from an earlier evening whom they have said that they are."""


class Connection(Struct, eq=False):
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
    delay: float = 0.0
    """The seconds that the table allows for a position to reach it, and for its answer to come back."""

    def knows(self, game_id: str) -> bool:
        return self.is_owner or game_id in FIRST_GAMES or game_id in self.features

    def can_follow(self, setup: Setup) -> bool:
        return self._knows_rules(setup.game, setup.rules)

    def can_read(self, match: Match) -> bool:
        was_stopped = match.was_ended or match.is_abandoned
        return self._knows_rules(match.game.id, match.header.rules) and (ENDING in self.features or not was_stopped)

    def _knows_rules(self, game_id: str, rules: Rules) -> bool:
        are_known = NEWER_RULES in self.features or not has_newer_rules(game_named(game_id).house_rules, rules)
        return self.knows(game_id) and are_known


def needs_upgrade(connection: Connection, setup: Setup) -> str:
    if connection.knows(setup.game):
        return phrase("This table plays by house rules that your jackhunt does not know. Upgrade it, and join again.")
    return phrase(
        "This table plays {game}, which your jackhunt does not know. Upgrade jackhunt, and join again.",
        game=game_named(setup.game).title,
    )
