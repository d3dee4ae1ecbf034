"""The whole of a game, hidden cards included, and the part of it that a seat sees."""

from collections.abc import Sequence

from msgspec import Struct
from msgspec.structs import replace

from jackhunt_tui.games.shedding.rules.cards import HAND_SIZE
from jackhunt_tui.games.shedding.rules.deals import lowest_dealt
from jackhunt_tui.games.shedding.rules.state import SheddingState, seen_by
from jackhunt_tui.games.shedding.rules.view import Turn
from jackhunt_tui.games.thirteen.rules.view import HouseRules, ThirteenView


class FinishedRound(Struct, frozen=True):
    """A round that is over: its turns, and how many cards each seat had left."""

    turns: tuple[Turn, ...]
    counts: tuple[int, ...]


class State(SheddingState, frozen=True, kw_only=True):
    """The whole of a game of Thirteen."""

    rules: HouseRules
    round_winners: tuple[int, ...] = ()
    finished: tuple[FinishedRound, ...] = ()


def start(players: int, rules: HouseRules) -> State:
    zeros = (0,) * players
    return State(rules=rules, scores=zeros, hands=zeros, counts=zeros, passed=(False,) * players)


def start_round(state: State, hands: Sequence[int]) -> State:
    """Deals a round. The last round's winner leads; in the first, the lowest card dealt must open."""
    if state.round_winners:
        leader, must_play = state.round_winners[-1], 0
    else:
        must_play, leader = lowest_dealt(hands)
    return replace(
        state,
        hands=tuple(hands),
        counts=(HAND_SIZE,) * len(hands),
        passed=(False,) * len(hands),
        to_move=leader,
        deals=state.deals + 1,
        pile=0,
        pile_seat=None,
        called=False,
        must_play=must_play,
        turns=(),
    )


def view_of(state: State, seat: int | None) -> ThirteenView:
    return ThirteenView(**seen_by(state, seat), round_winners=state.round_winners)
