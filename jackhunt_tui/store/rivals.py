"""The player's same-cards matches, from which follows how far up the ladder they are."""

from typing import Annotated, Literal

from msgspec import Meta, Struct
from msgspec.structs import replace

from jackhunt_tui.game_interface.bots import RIVALS
from jackhunt_tui.store.progress_file import ProgressFile
from jackhunt_tui.table.records.match import HexId
from jackhunt_tui.text.phrases import phrase

MatchOutcome = Literal["unfinished", "won", "drawn", "lost", "given up"]


class Attempt(Struct, frozen=True):
    """One same-cards match. Its moves are in its games' records."""

    game: str
    rival: str
    seed: HexId
    begun: Annotated[int, Meta(ge=1, le=99)] = 1
    """The games that have been given a record. One that then goes missing is not dealt again."""
    outcome: MatchOutcome = "unfinished"


class Climb(Struct, frozen=True):
    """Every match so far, the oldest first."""

    format: Literal[1] = 1
    matches: tuple[Attempt, ...] = ()

    def against(self, game_id: str, rival: str) -> list[Attempt]:
        return [each for each in self.matches if (each.game, each.rival) == (game_id, rival)]

    def with_seed(self, seed: str) -> Attempt | None:
        return next((each for each in self.matches if each.seed == seed), None)

    def unfinished(self, game_id: str, rival: str) -> Attempt | None:
        return next((each for each in self.against(game_id, rival) if each.outcome == "unfinished"), None)

    def has_beaten(self, game_id: str, rival: str) -> bool:
        return any(each.outcome == "won" for each in self.against(game_id, rival))

    def open_rivals(self, game_id: str) -> list[str]:
        """Those that may be played: all up to the one after the strongest that was beaten."""
        beaten = [number for number, rival in enumerate(RIVALS, 1) if self.has_beaten(game_id, rival)]
        return list(RIVALS)[: max(beaten, default=0) + 1]

    def after(self, attempt: Attempt) -> "Climb":
        """With a match added or brought up to date. One that is decided stays as it is."""
        known = self.with_seed(attempt.seed)
        if known and known.outcome != "unfinished":
            return self
        return replace(self, matches=(*(each for each in self.matches if each is not known), attempt))


CLIMB = ProgressFile(
    "rivals.json", Climb, lambda cause: phrase("Your progress with the rivals is not saved yet: {cause}.", cause=cause)
)
