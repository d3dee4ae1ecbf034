"""A player's statistics from one game."""

from collections.abc import Sequence

from jackhunt_tui.games.interface import Tally
from jackhunt_tui.games.thirteen.state import FinishedRound, State


def tally(state: State, seat: int) -> list[Tally]:
    def wins_in(label: str, rounds: Sequence[FinishedRound]) -> Tally:
        return Tally(label, len(rounds), sum(not played.counts[seat] for played in rounds), "won")

    def bombed(played: FinishedRound) -> bool:
        return any(turn.seat == seat and turn.effect in ("bomb", "chop") for turn in played.turns)

    left = [played.counts[seat] for played in state.finished if played.counts[seat]]
    return [
        wins_in("Rounds", state.finished),
        wins_in("Rounds you opened", [played for played in state.finished if played.turns[0].seat == seat]),
        wins_in("Rounds you bombed or chopped", [played for played in state.finished if bombed(played)]),
        Tally("Rounds lost", len(left), sum(left), "cards left"),
    ]
