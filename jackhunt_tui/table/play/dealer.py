"""The source of a table's chance: its deals, and its bots' seeds."""

from random import Random, SystemRandom

from jackhunt_tui.game_interface import Deal
from jackhunt_tui.game_interface.registry import challenges_of
from jackhunt_tui.table.records.match import Match


class Dealer:
    """Makes a table's deals and its bots' seeds.

    With a seed, each draw depends only on its place in the game, so a resumed game goes on as it would have.
    """

    def __init__(self, seed: int | None) -> None:
        self._seed = seed

    def deal(self, match: Match, match_number: int) -> Deal:
        return match.game.shuffle(match.state, self._chance(f"deal {match_number} {match.view(None).deals}"))

    def bot_seed(self, match: Match, match_number: int) -> int:
        return self._chance(f"bot {match_number} {match.turn}").getrandbits(63)

    def seat_order(self, names: list[str], match_number: int) -> list[str]:
        return self._chance(f"seats {match_number} {names}").sample(names, len(names))

    def scripted_move(self, match: Match) -> str | None:
        """A move to play in place of a bot's own choice."""
        return None

    def scripted_seat(self, match: Match) -> int | None:
        """The seat that must move next, even out of turn, while all others wait."""
        return None

    def _chance(self, purpose: str) -> Random:
        return SystemRandom() if self._seed is None else Random(f"{self._seed} {purpose}")


class FixedDealer(Dealer):
    """The dealer of a challenge. Its chance follows from the record's header, alike on every system and Python."""

    def __init__(self) -> None:
        super().__init__(0)

    def deal(self, match: Match, match_number: int) -> Deal:
        return challenges_of(match.game.id).fixed_deal(match.state, _fixed(match, f"deal {match.view(None).deals}"))

    def bot_seed(self, match: Match, match_number: int) -> int:
        return int(_fixed(match, f"bot {match.turn}").random() * 2**53)


def _fixed(match: Match, purpose: str) -> Random:
    challenge = match.header.about.challenge
    assert challenge
    return Random(f"{match.game.id} {challenge.day or challenge.seed} {challenge.number} {purpose}")


class LessonDealer(Dealer):
    """A dealer that follows a lesson's script, for the deals and for the bots' moves."""

    def __init__(self) -> None:
        super().__init__(0)

    def deal(self, match: Match, match_number: int) -> Deal:
        return match.game.read_deal(match.state, match.game.lesson().script[match.turn])

    def scripted_move(self, match: Match) -> str | None:
        step = match.game.lesson().script[match.turn]
        return None if isinstance(step, dict) else step.move

    def scripted_seat(self, match: Match) -> int | None:
        step = match.game.lesson().script[match.turn]
        return None if isinstance(step, dict) else step.seat
