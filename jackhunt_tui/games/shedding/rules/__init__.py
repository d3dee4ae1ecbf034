"""The rules that both games have: cards, combinations, deals, and what a seat sees."""

from collections.abc import Sequence
from random import Random
from typing import TypeVar

from msgspec.structs import replace

from jackhunt_tui.errors import IllegalMove
from jackhunt_tui.game_interface import Deal, GameRules
from jackhunt_tui.game_interface.house_rules import HouseRule, NumberMeanings, Rules
from jackhunt_tui.games.shedding.rules import deals, moves
from jackhunt_tui.games.shedding.rules.plays import options
from jackhunt_tui.games.shedding.rules.state import SheddingState
from jackhunt_tui.games.shedding.rules.view import MAX_PLAYERS, MIN_PLAYERS, V
from jackhunt_tui.text.phrases import phrase


def _rounds_meaning(count: int) -> str:
    if count > 1:
        return phrase("{rounds} rounds, and more while the top score is tied", rounds=count)
    return phrase("1 round decides the game") if count else phrase("No last round: play until you stop")


ROUNDS = HouseRule(
    "rounds", phrase("Rounds"), 5, NumberMeanings(_rounds_meaning), newer=(0,), value_labels={0: phrase("no limit")}
)

S = TypeVar("S", bound=SheddingState)


def game_winner(scores: Sequence[int], played: int, rounds: int) -> int | None:
    """The seat with the highest score, once enough rounds are played and nobody shares it."""
    return leader(scores) if played >= rounds > 0 else None


def leader(scores: Sequence[int]) -> int | None:
    """The seat with the highest score. None while the top is tied."""
    return scores.index(max(scores)) if scores.count(max(scores)) == 1 else None


class SheddingRules(GameRules[S, V]):
    """The rules that both games have: the deal, and the moves open on a turn."""

    min_players = MIN_PLAYERS
    max_players = MAX_PLAYERS
    has_private_hands = True

    def can_end_on(self, scores: Sequence[int]) -> bool:
        return leader(scores) is not None

    def end(self, state: S) -> S:
        if not state.deals:
            raise IllegalMove(phrase("No round is finished yet, so the game cannot be ended."))
        if (winner := leader(state.scores)) is None:
            raise IllegalMove(phrase("The top is tied, so the game cannot be ended yet."))
        return replace(state, winner=winner)

    def has_last_deal(self, rules: Rules) -> bool:
        return rules.get(ROUNDS.key) != 0

    def places(self, view: V) -> list[int]:
        """The seats from first to last. Among equal scores, whoever was left with more cards comes later."""
        seats = range(len(view.scores))
        return sorted(seats, key=lambda seat: (seat != view.winner, -view.scores[seat], view.counts[seat]))

    def shuffle(self, state: S, rng: Random) -> Deal:
        return deals.shuffled_deal(len(state.hands), rng)

    def read_deal(self, state: S, raw: object) -> Deal:
        return deals.read_deal(len(state.hands), raw)

    def to_move(self, state: S) -> int | None:
        return state.to_move

    def winner(self, state: S) -> int | None:
        return state.winner

    def legal(self, view: V) -> list[str]:
        return [moves.move_text(cards, call) for cards, call in options(view)]
